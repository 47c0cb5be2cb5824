"""Rows into entries, noting every fault on the way."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from voicehost.cards.cells import read_cell
from voicehost.cards.deck import PILES
from voicehost.cards.entry import Entry, Level
from voicehost.cards.header import known_columns
from voicehost.cards.table import COLUMNS, MAX_CELL_CHARACTERS, MAX_CHARACTERS, Row, Table, keyword
from voicehost.judge.words import spoken_words

_LEVELS: dict[str, Level] = {"easy": "easy", "blue": "easy", "hard": "hard", "red": "hard"}
_PILES = {name: pile for pile in PILES for name in (pile.lower(), f"pile {pile.lower()}")}
_BULLET = re.compile(r"\s*(?:[-*•]|\d+[.)])\s+")
_NO_HEADER = f"there are several columns but none is headed `text`. Add a header row from: {', '.join(COLUMNS)}"


class Placed(NamedTuple):
    place: str
    """Such as "row 7"."""
    entry: Entry


@dataclass
class Reading:
    """A fault makes a deck unusable. A warning is something that its author would want to know."""

    placed: list[Placed] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(entry for _, entry in self.placed)


def add_table(reading: Reading, table: Table, header: int, label: str) -> None:
    """`label` goes before a row's number: "row", with the sheet's name if that is needed."""
    top = table.rows[header]
    names = [keyword(cell) for cell in top.cells]
    for name in dict.fromkeys(filter(None, names)):
        if name not in COLUMNS:
            reading.warnings.append(f"{label} {top.number}: the column {quoted(name)} is ignored")
        elif names.count(name) > 1:
            reading.faults.append(f"{label} {top.number}: two columns are headed `{name}`. Rename or delete one")
    if len(known_columns(names)) == 1:
        for row in table.rows[:header]:
            reading.warnings.append(f"{label} {row.number}: {quoted(' '.join(row.cells))} is taken for a title")
    columns = {name: names.index(name) for name in COLUMNS if name in names}
    for row in table.rows[header + 1 :]:
        place = f"{label} {row.number}"
        if row.fault:
            reading.faults.append(f"{place}: {row.fault}")
        elif table.separator and any(cell.strip() for cell in row.cells[len(names) :]):
            cure = f"Put quotation marks round any cell that holds {table.separator!r}"
            reading.faults.append(f"{place}: there are more cells than the header has columns. {cure}")
        elif len(columns) == 1 or not _repeats_header(row, columns):
            _add_entry(reading, place, {name: row.cells[at] for name, at in columns.items() if at < len(row.cells)})


def add_list(reading: Reading, table: Table, label: str) -> None:
    filled = [(row.number, [cell for cell in row.cells if cell.strip()]) for row in table.rows]
    if wide := next((number for number, cells in filled if len(cells) > 1), None):
        reading.faults.append(f"{label} {wide}: {_NO_HEADER}")
        return
    reading.faults += [f"{label} {row.number}: {row.fault}" for row in table.rows if row.fault]
    lines = [(number, cells[0]) for number, cells in filled if not cells[0].startswith("# ")]
    headings = [(number, cells[0]) for number, cells in filled if cells[0].startswith("# ")]
    reading.warnings += [f"{label} {number}: {quoted(line)} is taken for a heading" for number, line in headings]
    bulleted = len(lines) > 1 and all(_BULLET.match(line) for _, line in lines)
    for number, line in lines:
        _add_entry(reading, f"{label} {number}", {"text": _BULLET.sub("", line, count=1) if bulleted else line})


def quoted(text: str) -> str:
    """Safe and short enough for a message."""
    shown = read_cell(text[:MAX_CHARACTERS])
    return f'"{shown}"' if len(shown) <= 40 else f'"{shown[:37]}..."'


def _repeats_header(row: Row, columns: dict[str, int]) -> bool:
    """As where two files were joined."""
    return all(at < len(row.cells) and keyword(row.cells[at]) == name for name, at in columns.items())


def _add_entry(reading: Reading, place: str, raw: dict[str, str]) -> None:
    cells = dict.fromkeys(COLUMNS, "") | {name: read_cell(cell[:MAX_CELL_CHARACTERS]) for name, cell in raw.items()}
    if not any(cells.values()):
        return
    text, pile, level = cells["text"], _PILES.get(keyword(cells["pile"])), _LEVELS.get(keyword(cells["level"]))
    faults = []
    if not text:
        faults.append("the `text` cell is empty. Write the entry, or delete the row")
    for name, cell in raw.items():
        limit = MAX_CHARACTERS if name in ("text", "say") else MAX_CELL_CHARACTERS
        if len(cells[name]) > limit or len(cell) > MAX_CELL_CHARACTERS:
            faults.append(f"`{name}` is over the limit of {limit:,} characters. Shorten {quoted(cell)}")
    if cells["pile"] and not pile:
        faults.append(f"the pile is {quoted(cells['pile'])}. Write A, B or C, or leave it empty")
    if cells["level"] and not level:
        faults.append(f"the level is {quoted(cells['level'])}. Write easy, hard, blue or red, or leave it empty")
    if faults:
        reading.faults += [f"{place}: {fault}" for fault in faults]
    elif not any(map(str.isalnum, text)) and not spoken_words(text):
        reading.warnings.append(f"{place}: {quoted(text)} has nothing to say aloud, and is left out")
    else:
        if "\n" in raw["text"].strip():
            reading.warnings.append(f"{place}: {quoted(text)} runs over several lines, and is read as one entry")
        entry = Entry(text, pile, level, _alternatives(cells["accept"]), _alternatives(cells["reject"]), cells["say"])
        reading.placed.append(Placed(place, entry))


def _alternatives(cell: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in cell.split("|") if part.strip())
