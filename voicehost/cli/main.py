"""The `voicehost` command: finds the subcommand, and turns its failures into exit codes."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from voicehost.cli import deck, demo, doctor, hear, judge, models, play, replay
from voicehost.errors import UserError

COMMAND_MODULES = (play, replay, demo, doctor, deck, judge, hear, models)
LOBBY = "lobby"

EXIT_USER_ERROR = 2
EXIT_INTERRUPTED = 130
EXIT_BROKEN_PIPE = 141

THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def main(arguments: Sequence[str] | None = None) -> int:
    limit_threads()
    _use_utf8()
    try:
        return _run(sys.argv[1:] if arguments is None else list(arguments))
    except UserError as error:
        print(f"voicehost: {error}", file=sys.stderr)
        return EXIT_USER_ERROR
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:
        # Python flushes standard output once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return EXIT_BROKEN_PIPE


def _run(arguments: list[str]) -> int:
    try:
        args = _parser().parse_args(_with_command(arguments))
        return int(args.run(args))
    finally:
        sys.stdout.flush()


def limit_threads() -> None:
    """Call before numpy loads. Its matrices here are small, and idle pool threads spin on cores that hearing needs."""
    for variable in THREAD_LIMITS:
        os.environ.setdefault(variable, "1")


def _use_utf8() -> None:
    """Pipes on Windows, and under LANG=C, would otherwise choke on a team called Zoë."""
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "replace"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper) and (stream.encoding, stream.errors) != ("utf-8", errors):
            stream.reconfigure(encoding="utf-8", errors=errors)


def _with_command(arguments: list[str]) -> list[str]:
    """Plain `voicehost`, with or without flags, is `voicehost lobby`."""
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        return [LOBBY, *arguments]
    return arguments


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break when a flag that starts the same way is added.
        options.setdefault("allow_abbrev", False)
        super().__init__(**options)

    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}. See `{self.prog} --help`.")


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *ignored: object, **also_ignored: object) -> None:
        from importlib.metadata import version  # Too slow to import for every --help.

        print(f"voicehost {version('voicehost')}")
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog="voicehost",
        description="Runs party games by voice, offline. With no command it opens the lobby and asks what to play.",
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in COMMAND_MODULES:
        module.add_commands(subparsers)
    return parser
