"""The folder of saves: one numbered journal a game, so that a new game never overwrites an unfinished one."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from voicehost import paths
from voicehost.errors import UserError
from voicehost.session import journal
from voicehost.session.journal import DamagedError, InUseError, Journal

SAVES_KEPT = 20


def folder() -> Path:
    return paths.home() / "saves"


def saved_games() -> list[Path]:
    """Oldest first."""
    found: list[Path] = []
    with suppress(OSError):
        found = [path for path in folder().glob("*.jsonl") if path.stem.isdecimal()]
    return sorted(found, key=lambda path: int(path.stem))


def new_journal() -> Journal:
    """Locked, and not yet written. Raises OSError."""
    earlier = saved_games()
    for old in earlier[: 1 - SAVES_KEPT]:
        _discard(old)
    numbers = count(int(earlier[-1].stem) + 1 if earlier else 1)
    while True:
        candidate = Journal(folder() / f"{next(numbers):04}.jsonl")
        with suppress(InUseError):
            candidate.lock()
            if not candidate.path.exists():
                return candidate
            candidate.close()


def _discard(path: Path) -> None:
    """A save that is in use, damaged or from a newer version stays."""
    old = Journal(path)
    with suppress(OSError, UserError, DamagedError):
        old.lock()
        try:
            if journal.read(path).damaged:
                return
            path.unlink()
        finally:
            old.close()
        path.with_suffix(".lock").unlink(missing_ok=True)
