"""A save on disk: JSON lines that are only ever appended, by whoever holds the lock."""

import json
import os
import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from voicehost.errors import UserError
from voicehost.games.rules import Refused
from voicehost.host.outputs import Record
from voicehost.session.game import FORMAT, Game, write_record
from voicehost.stored import MAX_BYTES, check_version, free_name, write_atomically

_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError, Refused)
_RECORD_OPENING = b'{"at":'
_CLOCK_NOTE = re.compile(rb'{"at":[\d.]+,"clock":[\d.]+}')
"""Most of a live save, and any later line makes one obsolete."""


class InUseError(UserError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"Another voicehost is playing the game in {path}. Stop that one first, or start a new game.")


class DamagedError(Exception):
    """Not even the first line can be read."""


@dataclass(frozen=True)
class Reading:
    game: Game
    good_bytes: int
    damaged: bool
    """More is wrong than a torn last line."""
    over: bool


def read(path: Path) -> Reading:
    """As much of a save as makes sense. Changes nothing. Raises DamagedError, NewerFormatError or OSError."""
    with path.open("rb") as file:
        *lines, torn = file.read(MAX_BYTES).split(b"\n")
    try:
        head = json.loads(lines[0] if lines else torn)
        check_version(path, head["version"], FORMAT)
        game = Game.from_head(head)
        host = game.host(live=False)
        good_bytes = len(lines[0]) + 1
    except _DAMAGE as error:
        raise DamagedError from error
    records: list[Record] = []
    with suppress(*_DAMAGE):
        for number, line in enumerate(lines[1:], 2):
            if number == len(lines) or not _CLOCK_NOTE.fullmatch(line):
                record = game.read_record(json.loads(line))
                host.stage.replay(record)
                records.append(record)
            good_bytes += len(line) + 1
    damaged = good_bytes < sum(map(len, lines)) + len(lines) or not _RECORD_OPENING.startswith(
        torn[: len(_RECORD_OPENING)]
    )
    return Reading(replace(game, records=tuple(records)), good_bytes, damaged, not damaged and host.has_ended())


class Journal:
    """Raises OSError when the disk refuses; what could not be written is kept, and goes out with the next write."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0)
        self._unwritten = b""
        self._good_bytes: int | None = None

    def lock(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout:
            raise InUseError(self.path) from None

    def begin(self, game: Game) -> None:
        self._unwritten = _line(game.head())
        self.append(())

    def take_up(self, reading: Reading) -> None:
        """The next write replaces whatever follows the good part."""
        self._good_bytes = reading.good_bytes

    def keep_copy(self) -> Path:
        return Path(shutil.copyfile(self.path, free_name(self.path)))

    def append(self, records: Sequence[Record]) -> None:
        self._unwritten += b"".join(_line(write_record(record)) for record in records)
        if self._good_bytes is None:
            write_atomically(self.path, self._unwritten)
        else:
            # No fsync: it could hold up the chime, and only a power cut can lose what the system has accepted.
            with self.path.open("r+b") as file:
                if file.seek(0, os.SEEK_END) != self._good_bytes:
                    file.truncate(file.seek(self._good_bytes))
                file.write(self._unwritten)
        self._good_bytes, self._unwritten = (self._good_bytes or 0) + len(self._unwritten), b""

    def close(self) -> None:
        if self._lock.is_locked:
            with suppress(OSError):
                if self._unwritten:
                    self.append(())
            self._lock.release()


def _line(content: Any) -> bytes:
    return json.dumps(content, separators=(",", ":")).encode() + b"\n"
