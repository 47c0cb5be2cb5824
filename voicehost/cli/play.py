"""`voicehost play`, `voicehost resume`, and the lobby that plain `voicehost` opens."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voicehost.errors import UserError
from voicehost.host.registry import GAMES, script_for

if TYPE_CHECKING:
    from voicehost.games.setup import Setup

_SECRETS = ("whisper", "earpiece", "print", "box")
_STRICTNESS = ("exact", "normal", "loose")


def add_commands(subparsers: Any) -> None:
    play = subparsers.add_parser(
        "play",
        help="play a game",
        usage="voicehost play GAME [flags]",
        epilog="`voicehost play GAME --help` adds that game's variants and flags.",
    )
    play.add_argument("game", choices=GAMES, metavar="GAME", help=", ".join(GAMES))
    # A game's own flags are read in a second pass, so that --help need not import any game.
    play.add_argument("rest", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    _add_play_flags(play, "a variant of the rules; repeat it for several")
    play.set_defaults(run=_play, parser_class=type(play))

    resume = subparsers.add_parser("resume", help="carry on with the last game")
    resume.add_argument("save", nargs="?", type=Path, metavar="FILE", help="an earlier save, in place of the last")
    _add_room_flags(resume)
    resume.set_defaults(run=_resume)

    lobby = subparsers.add_parser("lobby", help="set up a game by talking; the same as plain `voicehost`")
    _add_table_flags(lobby)
    _add_room_flags(lobby)
    lobby.set_defaults(run=_lobby)


def _add_play_flags(parser: argparse.ArgumentParser, variants: str) -> None:
    add = parser.add_argument
    add("--team", action="append", metavar='"NAME:PLAYER,..."', help="a team, in playing order; players are optional")
    add("--players", action="append", metavar='"NAME,..."', help="the players, where there are no teams")
    add("--variant", action="extend", nargs="+", metavar="NAME", help=variants)
    _add_table_flags(parser)
    _add_room_flags(parser)


def _add_table_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=int, metavar="N", help="deal the same cards every time")
    add("--strictness", choices=_STRICTNESS, help="how close a guess must be")
    add("--deck", action="append", type=Path, metavar="FILE", help="your own cards, in place of the built-in deck")
    add("--mix", action="append", type=Path, metavar="FILE", help="your own cards, added to the deck")
    add(
        "--secrets", choices=_SECRETS, help="how the performer learns the secret (whisper, or earpiece if one is named)"
    )


def _add_room_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    for device in ("mic", "speaker", "earpiece"):
        add(f"--{device}", metavar="NAME", help="any unambiguous part of the device's name")
    add("--voice", metavar="NAME", help="piper (the default), system, or a Piper voice's folder")
    add("--engine", choices=("whisper", "vosk"), help="the speech recogniser")
    add("--music", type=Path, metavar="FOLDER", help="your own music for between rounds")
    add("--record", type=Path, metavar="FILE", help="keep the game's audio, for `voicehost replay`")
    add("--typed", action="store_true", help="type in place of speaking; `/wait SECONDS` lets time pass")
    add("--json", action="store_true", help="print events as JSON lines, secrets included")


def _play(args: argparse.Namespace) -> int:
    from dataclasses import replace

    from voicehost.cli.evening import host_evening
    from voicehost.games.setup import Team

    rules = script_for(args.game).rules
    parser = args.parser_class(prog=f"voicehost play {args.game}")
    _add_play_flags(parser, "; ".join(f"{name}: {meaning}" for name, meaning in rules.variants.items()))
    for option in rules.options:
        listed = isinstance(option.default, str) and option.choices
        kind: dict[str, Any] = {"type": type(option.default), "choices": option.choices if listed else None}
        kind["metavar"] = "N" if isinstance(option.default, int) else None
        switch = option.default is False
        meaning = option.help if switch else f"{option.help} (default: {option.default})"
        how = {"action": "store_true"} if switch else kind
        parser.add_argument(f"--{option.name}", dest=f"option {option.name}", default=None, help=meaning, **how)
    parser.parse_args(args.rest, args)
    given = {option.name: getattr(args, f"option {option.name}") for option in rules.options}
    teams = [text.partition(":") for text in args.team or ()]
    players = _names(",".join(args.players or ()))
    if args.players and not players:
        raise UserError('--players names nobody. Write it as --players "Ann,Bob,Cy".')
    setup = replace(
        _defaults(args),
        game=args.game,
        teams=tuple(Team(name.strip(), _names(members)) for name, _, members in teams),
        players=players,
        variants=tuple(args.variant or ()),
        options={name: value for name, value in given.items() if value is not None},
    )
    return host_evening(args, _defaults(args), first=setup)


def _resume(args: argparse.Namespace) -> int:
    from voicehost.cli.evening import host_evening
    from voicehost.games.setup import Setup

    return host_evening(args, Setup(""), first="resume")


def _lobby(args: argparse.Namespace) -> int:
    from voicehost.cli.evening import host_evening

    return host_evening(args, _defaults(args), first=None)


def _defaults(args: argparse.Namespace) -> "Setup":
    from voicehost.games.setup import Secrets, Setup
    from voicehost.judge.strictness import Strictness

    secrets = Secrets(args.secrets or ("earpiece" if args.earpiece else "whisper"))
    return Setup(
        "", strictness=Strictness(args.strictness) if args.strictness else None, secrets=secrets, seed=args.seed
    )


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",") if name.strip())
