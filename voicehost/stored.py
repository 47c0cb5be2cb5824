"""Small versioned JSON files: written whole or not at all, and never lost or overwritten by mistake."""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from voicehost.errors import UserError

T = TypeVar("T")

MAX_BYTES = 50_000_000
"""Far above anything that voicehost writes; a larger file is something else, and is not read into memory."""


class NewerFormatError(UserError):
    def __init__(self, path: Path, found: int, known: int) -> None:
        super().__init__(
            f"{path} was written by a newer voicehost (format {found}; this one reads up to {known}) and was left "
            "untouched. Upgrade voicehost, or set VOICEHOST_HOME to another folder."
        )


class StoredFile:
    """A JSON object whose key `version` holds its format. `report` is told of faults that need not stop a game."""

    def __init__(self, path: Path, version: int, report: Callable[[str], None]) -> None:
        self.path = path
        self._version = version
        self._report = report

    def read(self, parse: Callable[[dict[str, Any]], T]) -> T | None:
        """The parsed file, or None if it is missing, unreadable or damaged. Raises NewerFormatError.

        `parse` rejects content by raising ValueError, TypeError, LookupError or AttributeError.
        """
        try:
            return parse(self._load())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self._report(f"Could not read {self.path}: {reason(error)}. Going on without it.")
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            self._report(f"{self.path} is damaged. It is kept as {set_aside(self.path)}.")
        return None

    def write(self, content: Mapping[str, Any]) -> bool:
        """Replace the file, unless a newer voicehost wrote it. False, and reported, when that was not possible."""
        try:
            self.read(dict)
            text = json.dumps({"version": self._version, **content}, indent=1)
            write_atomically(self.path, f"{text}\n".encode())
        except NewerFormatError as error:
            self._report(str(error))
            return False
        except OSError as error:
            self._report(f"Could not save {self.path}: {reason(error)}. Free some space, or set VOICEHOST_HOME.")
            return False
        return True

    def _load(self) -> dict[str, Any]:
        if self.path.stat().st_size > MAX_BYTES:
            raise ValueError("too large")
        content: dict[str, Any] = json.loads(self.path.read_bytes())
        check_version(self.path, content["version"], self._version)
        return content


def check_version(path: Path, found: object, known: int) -> None:
    if not isinstance(found, int) or isinstance(found, bool) or found < 1:
        raise ValueError(f"not a format version: {found!r}")
    if found > known:
        raise NewerFormatError(path, found, known)


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def set_aside(path: Path) -> Path:
    """Rename a damaged file so that nothing overwrites it, and say where it now is."""
    try:
        return path.rename(free_name(path))
    except OSError:
        return path


def free_name(damaged: Path) -> Path:
    names = (damaged.with_name(f"{damaged.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
