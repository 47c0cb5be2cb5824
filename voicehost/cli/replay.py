"""`voicehost replay`: hear a recorded evening again."""

import argparse
from pathlib import Path
from typing import Any


def add_commands(subparsers: Any) -> None:
    parser = subparsers.add_parser("replay", help="hear a game that was kept with --record again, and score it")
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--engine", choices=("whisper", "vosk"), help="in place of the one that heard it live")
    parser.add_argument("--json", action="store_true", help="print the events of `play --json`")
    parser.set_defaults(run=_replay)


def _replay(args: argparse.Namespace) -> int:
    from voicehost.hearing.engines import open_ears
    from voicehost.host.lobby import Lobby
    from voicehost.session import loop
    from voicehost.session.evening import Evening
    from voicehost.session.events import JsonEvents
    from voicehost.session.recorded_shelf import ReplayShelf
    from voicehost.session.recording import Recording
    from voicehost.session.replay_report import ReplayReport
    from voicehost.session.replay_room import ReplayRoom

    recording = Recording(args.file)
    try:
        shelf = ReplayShelf(recording.notes())
    except (ValueError, TypeError, LookupError) as error:
        raise recording.damaged() from error
    lobby = Lobby(shelf.unfinished(), shelf.defaults, live=True)
    evening = Evening(shelf, live=True, first="resume" if shelf.opens_with_game else None, lobby=lobby)
    room = ReplayRoom(recording, open_ears(args.engine or recording.engine))
    if args.json:
        loop.run(room, evening, [JsonEvents(typed=False)])
    else:
        report = ReplayReport()
        loop.run(room, evening, [report])
        report.finish()
    return 0
