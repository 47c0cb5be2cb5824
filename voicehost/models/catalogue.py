"""Reads models/catalogue.toml."""

import functools
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from voicehost import paths
from voicehost.errors import UserError


@dataclass(frozen=True)
class SourceFile:
    name: str
    size: int
    sha256: str
    offset: int | None = None

    @property
    def name_on_disk(self) -> str:
        return self.name if self.offset is None else f"{self.name}.{self.offset}"


@dataclass(frozen=True)
class Model:
    """The catalogue's header explains the fields."""

    name: str
    purpose: str
    licence: str
    source: str
    install: Literal["copy", "unzip", "whisper", "tuned-whisper", "tuned-encoder"]
    needs: tuple[str, ...]
    files: tuple[SourceFile, ...]
    wanted: bool
    folders: tuple[str, ...] = ()
    caveat: str = ""

    @property
    def download_bytes(self) -> int:
        return sum(file.size for file in self.files)

    def lacking_in(self, folder: Path) -> list[str]:
        """What a folder would need besides, to be this model."""
        return [need for need in self.needs if not any(_has_content(path) for path in folder.glob(need))]


@functools.cache
def catalogue() -> dict[str, Model]:
    listed = tomllib.loads(paths.shipped("models/catalogue.toml").read_text(encoding="utf-8"))["models"]
    return {name: _model(name, fields) for name, fields in listed.items()}


def look_up(name: str) -> Model:
    if name not in catalogue():
        raise UserError(f"There is no model called {name!r}. Choose from {', '.join(catalogue())}.")
    return catalogue()[name]


def _model(name: str, fields: dict[str, Any]) -> Model:
    lists: dict[str, Any] = {
        "files": tuple(SourceFile(**file) for file in fields["files"]),
        "needs": tuple(fields["needs"]),
        "folders": tuple(fields.get("folders", ())),
    }
    return Model(name=name, **fields | lists)


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0
