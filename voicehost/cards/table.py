"""What every kind of deck file is first read into: numbered rows of text. Also the limits on a deck."""

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

FORMAT = 1
COLUMNS = ("text", "pile", "level", "accept", "reject", "say")

MAX_BYTES = 20 * 2**20
MAX_ENTRIES = 100_000
MAX_CHARACTERS = 200
"""In one entry. Far more than anyone could shout, and the most that stays legible on a card."""
MAX_CELL_CHARACTERS = 2_000
MAX_ROWS = 1_048_576
"""Blank ones included: the height of a spreadsheet."""
MAX_COLUMNS = 64
"""Spreadsheet cells further right are not read, so a stray one costs nothing."""
HEADER_WITHIN = 50
"""How many filled rows are searched for the header."""
MAX_FILLED_ROWS = MAX_ENTRIES + HEADER_WITHIN

TOO_MANY_ENTRIES = f"it has more than {MAX_ENTRIES:,} entries, which is the limit. Split it into smaller decks."
TOO_MANY_ROWS = f"it runs past row {MAX_ROWS:,}, which is the limit. Delete the blank rows."


class UnreadableError(Exception):
    """The file as a whole cannot be a deck. The message follows its name: "x.csv is not a usable deck: it ..."."""


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it: from 1, blank rows counted."""
    cells: list[str]
    fault: str = ""


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    """Only those with something in them."""
    sheet: str = ""
    separator: str = ""
    """Set when rows were split at a character that a cell might also have held."""


def keyword(cell: str) -> str:
    """A column's name, a pile or a level, however it was typed."""
    return cell and unicodedata.normalize("NFKC", cell[:MAX_CHARACTERS]).strip(" \t\n\"'.:*\ufeff\u200b").casefold()
