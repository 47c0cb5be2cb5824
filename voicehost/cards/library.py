"""The deck that a game is played with: the built-in one, the user's own, or both."""

import csv
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from voicehost import paths
from voicehost.cards.deck import Deck
from voicehost.cards.entry import Entry


def load(game: str, deck_files: Sequence[Path] = (), mix_in: Sequence[Path] = ()) -> Deck:
    """`deck_files` replace the built-in deck, and `mix_in` adds to whichever is played."""
    files = [*(deck_files or [built_in(game)]), *mix_in]
    return Deck(tuple(entry for file in files for entry in _read(Path(file))))


def built_in(game: str) -> Path:
    return paths.shipped("decks") / f"{game}.csv"


def _read(file: Path) -> list[Entry]:
    lines = file.read_text(encoding="utf-8-sig").splitlines()
    rows: list[dict[str, Any]] = list(csv.DictReader(lines if "text" in lines[0].split(",") else ["text", *lines]))
    return [Entry(row["text"], row.get("pile") or None, row.get("level") or None) for row in rows]
