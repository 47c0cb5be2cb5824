"""A deck file of any kind into entries, or into one message that lists every fault."""

import re
from dataclasses import replace
from pathlib import Path

from voicehost.cards.delimited import read_delimited
from voicehost.cards.encoding import decode
from voicehost.cards.header import find_header
from voicehost.cards.rows import Reading, add_list, add_table, quoted
from voicehost.cards.table import (
    FORMAT,
    HEADER_WITHIN,
    MAX_BYTES,
    MAX_ENTRIES,
    TOO_MANY_ENTRIES,
    Table,
    UnreadableError,
)
from voicehost.cards.workbook import read_workbook
from voicehost.errors import UserError
from voicehost.stored import reason

_FORMAT_LINE = re.compile(r"#?\s*voicehost deck format (\d{1,9})[,;\s]*", re.IGNORECASE)
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old Office file, or one locked by a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"<?xml": "XML",
    b"<!DOCTYPE": "a web page",
    b"<html": "a web page",
}


def read_deck(path: Path) -> Reading:
    """Raises UserError unless the deck is fit to play."""
    reading = Reading()
    try:
        tables = [_without_format_line(table) for table in _tables(_content(path), reading)]
        _add_sheets(reading, [table for table in tables if table.rows])
        if not reading.placed and not reading.faults:
            raise UnreadableError("it has no entries. Write one a line, or one a row under the header `text`.")
    except UnreadableError as error:
        raise UserError(f"Cannot use the deck {path}: {error}") from None
    if reading.faults:
        count = "1 fault" if len(reading.faults) == 1 else f"{len(reading.faults):,} faults"
        raise UserError(f"The deck {path} has {count}:" + "".join(f"\n  {fault}." for fault in reading.faults))
    return reading


def _content(path: Path) -> bytes:
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableError(f"{reason(error)}. Give the path of a CSV, text, xlsx or ods file.") from None
    if len(data) > MAX_BYTES:
        raise UnreadableError(f"it is larger than the limit of {MAX_BYTES >> 20} MB. Split it into smaller decks.")
    return data


def _tables(data: bytes, reading: Reading) -> list[Table]:
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return read_workbook(data)
    for start, kind in _OTHER_KINDS.items():
        if data.startswith(start):
            raise UnreadableError(f"it is {kind}. Save it as CSV, plain text, xlsx or ods.")
    text, guessed = decode(data)
    table = read_delimited(text)
    if guessed:
        example = next((cell for row in table.rows for cell in row.cells if not cell.isascii()), "")
        reading.warnings.append(
            f"the file is not UTF-8, and was read as {guessed}. If {quoted(example)} looks wrong, save it as UTF-8"
        )
    return [table]


def _without_format_line(table: Table) -> Table:
    for place, row in enumerate(table.rows[:HEADER_WITHIN]):
        if stated := _FORMAT_LINE.fullmatch(" ".join(row.cells).strip()):
            if int(stated[1]) > FORMAT:
                raise UnreadableError(
                    f"it is in format {stated[1]}, from a newer voicehost; this one reads up to {FORMAT}. "
                    "Upgrade voicehost."
                )
            return replace(table, rows=table.rows[:place] + table.rows[place + 1 :])
    return table


def _add_sheets(reading: Reading, tables: list[Table]) -> None:
    """Every sheet with a header is part of the deck, and the rest are notes. With no header at all, each is a list."""
    headers = [find_header(table.rows) for table in tables]
    sheets = list(zip(tables, headers, strict=True))
    if sum(len(table.rows) - (0 if header is None else header + 1) for table, header in sheets) > MAX_ENTRIES:
        raise UnreadableError(TOO_MANY_ENTRIES)
    for table, header in sheets:
        label = f"sheet {quoted(table.sheet)}, row" if len(tables) > 1 else "row"
        if header is not None:
            add_table(reading, table, header, label)
        elif all(other is None for other in headers):
            add_list(reading, table, label)
        else:
            reading.warnings.append(f"sheet {quoted(table.sheet)} has no `text` column, and is ignored")
