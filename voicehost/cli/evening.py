"""Puts an evening together from the flags: its shelf, its room, and whoever watches."""

import argparse
import os
import signal
import sys
from contextlib import ExitStack, closing, suppress
from functools import partial
from types import FrameType
from typing import Literal, NoReturn

from voicehost.errors import UserError
from voicehost.games.setup import Setup
from voicehost.session import loop
from voicehost.session.disk_shelf import DiskShelf
from voicehost.session.evening import Evening, Lobby
from voicehost.session.events import JsonEvents, Transcript
from voicehost.session.observer import Observer
from voicehost.session.recorded_shelf import NotingShelf
from voicehost.session.room import Room
from voicehost.session.settings import with_remembered_devices
from voicehost.session.shelf import Shelf
from voicehost.session.typed_room import TypedRoom

_EXIT_ON_SIGNAL = 128


def host_evening(args: argparse.Namespace, defaults: Setup, first: Setup | Literal["resume"] | None) -> int:
    _leave_quietly_on_signals()
    flags = vars(args)
    with ExitStack() as stack:
        shelf: Shelf = DiskShelf(
            flags.get("deck") or (), flags.get("mix") or (), report=_report, save=flags.get("save")
        )
        stack.enter_context(closing(shelf))
        if args.record:
            if args.typed:
                raise UserError("--record keeps sound, and a typed game has none. Leave out --record or --typed.")
            shelf = NotingShelf(shelf, defaults, opens_with_game=first is not None)
        # A script that plays one typed game must never find that a stray line has started another.
        lobby = None if args.typed and first else _lobby(shelf, defaults, offer=first is None, live=not args.typed)
        evening = Evening(shelf, live=not args.typed, first=first, lobby=lobby)
        room = TypedRoom(sys.stdin or (), evening.seconds_to_expiry, _report) if args.typed else _live_room(args, shelf)
        stack.enter_context(closing(room))
        loop.run(room, evening, [_watcher(args, room, stack)])
    return 0


def _watcher(args: argparse.Namespace, room: Room, stack: ExitStack) -> Observer:
    if args.json:
        return JsonEvents(args.typed)
    if args.typed or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return Transcript(args.typed)
    from voicehost.session.scoreboard import Scoreboard

    return stack.enter_context(closing(Scoreboard(lambda: getattr(room, "level", 0.0))))


def _lobby(shelf: Shelf, defaults: Setup, *, offer: bool, live: bool) -> Lobby:
    from voicehost.host import lobby  # A typed `play` starts sooner without it.

    return lobby.Lobby(shelf.unfinished() if offer else None, defaults, live=live)


def _live_room(args: argparse.Namespace, shelf: Shelf) -> Room:
    from voicehost.session.live_room import open_live_room  # Loads PortAudio, which a typed game does without.

    others = {name: getattr(args, name) for name in ("earpiece", "voice", "engine", "record", "music")}
    opener = partial(open_live_room, **others)
    room = with_remembered_devices(opener, mic=args.mic, speaker=args.speaker, report=_report)
    if isinstance(shelf, NotingShelf):
        shelf.note_in(room.note)
    return room


def _report(message: str) -> None:
    with suppress(OSError):
        print(f"voicehost: {message}", file=sys.stderr, flush=True)


def _leave_quietly_on_signals() -> None:
    """Every move is already saved; unwinding lets go of the devices and the terminal."""

    def leave(number: int, frame: FrameType | None) -> NoReturn:
        raise SystemExit(_EXIT_ON_SIGNAL + number)

    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number is not None and signal.getsignal(number) is not signal.SIG_IGN:  # nohup means it.
            signal.signal(number, leave)
