"""`voicehost demo`: a short game by synthetic players, with no microphone."""

import argparse
import itertools
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from voicehost.errors import UserError
from voicehost.host.registry import GAMES

if TYPE_CHECKING:
    from voicehost.audio.samples import Samples


def add_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("demo", help="hear synthetic players shout a short game; needs no microphone")
    add = parser.add_argument
    add("--game", choices=GAMES, default="randomise", metavar="NAME", help=f"{', '.join(GAMES)} (default: randomise)")
    add("--out", type=Path, metavar="FILE.wav", help="write the sound to this file in place of playing it")
    add("--speaker", metavar="NAME", help="any unambiguous part of the device's name")
    add("--engine", choices=("whisper", "vosk"), help="the speech recogniser")
    add("--json", action="store_true", help="print events as JSON lines")
    parser.set_defaults(run=_demonstrate)


def _demonstrate(args: argparse.Namespace) -> int:
    from voicehost.demo.performance import perform
    from voicehost.demo.plans import DEMONSTRATIONS
    from voicehost.demo.printing import DemoEvents, DemoTranscript
    from voicehost.hearing.engines import open_ears
    from voicehost.host.outputs import GameOver

    if args.out:
        _check_writable(args.out)
    else:
        _tell("Working the game out first. You will hear it afterwards.")
    printer = DemoEvents() if args.json else DemoTranscript()
    performance = perform(DEMONSTRATIONS[args.game], open_ears(args.engine), [printer], printer.shouted)
    ending = performance.ending
    printer.ended(ending if isinstance(ending, GameOver) else GameOver(None, ending.scores))
    if not isinstance(ending, GameOver):
        _tell("The host could not understand the players, so they gave up. `voicehost models get` checks its models.")
    if args.out or not _played(performance.sound, args.speaker):
        _write(performance.sound, args.out or _unused_name())
    return 0 if isinstance(ending, GameOver) else 1


def _check_writable(path: Path) -> None:
    """Before the game is worked out, and without touching a file that is already there."""
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise UserError(f"Cannot write {path}. Give --out a file's name, in a folder that exists and can be written.")


def _played(sound: "Samples", speaker: str | None) -> bool:
    from voicehost.audio.playback import play
    from voicehost.session.settings import with_remembered_devices

    _tell("Playing it now. Ctrl-C stops.")
    try:
        with_remembered_devices(
            lambda mic, speaker: play(sound, speaker=speaker), mic=None, speaker=speaker, report=_tell
        )
    except UserError as error:
        _tell(str(error))
        return False
    return True


def _write(sound: "Samples", path: Path) -> None:
    from voicehost.audio.files import write_wav

    write_wav(path, sound)
    _tell(f"The sound of the game is in {path}.")


def _unused_name() -> Path:
    names = itertools.chain(["voicehost-demo.wav"], (f"voicehost-demo-{number}.wav" for number in itertools.count(2)))
    return next(path for path in map(Path, names) if not path.exists())


def _tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
