"""OpenDocument spreadsheets, streamed: their rows and cells carry repeat counts, which are never laid out blindly."""

import io
from xml.etree.ElementTree import Element, iterparse

from voicehost.cards.table import (
    MAX_CELL_CHARACTERS,
    MAX_COLUMNS,
    MAX_FILLED_ROWS,
    TOO_MANY_ENTRIES,
    Row,
    Table,
    UnreadableError,
)

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_BLANKS = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def read_ods(content: bytes) -> list[Table]:
    tables: list[Table] = []
    hidden_styles: set[str | None] = set()
    rows: list[Row] = []
    number, filled = 1, 0
    for _, element in iterparse(io.BytesIO(content)):
        if element.tag == f"{_TABLE}table-row":
            times = int(element.get(f"{_TABLE}number-rows-repeated", 1))
            if cells := _cells(element):
                filled += max(times, 0)
                if filled > MAX_FILLED_ROWS:
                    raise UnreadableError(TOO_MANY_ENTRIES)
                rows.extend(Row(number + step, cells) for step in range(times))
            number += times
            element.clear()
        elif element.tag == f"{_TABLE}table":
            if element.get(f"{_TABLE}style-name") not in hidden_styles:
                tables.append(Table(rows, element.get(f"{_TABLE}name", "")))
            rows, number = [], 1
        elif element.tag == f"{_STYLE}style" and any(part.get(f"{_TABLE}display") == "false" for part in element):
            hidden_styles.add(element.get(f"{_STYLE}name", ""))
    return tables


def _cells(row: Element) -> list[str]:
    cells: list[str] = []
    for cell in row:
        times = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        cells += [_shown(cell)] * min(times, MAX_COLUMNS - len(cells))
    while cells and not cells[-1].strip():
        cells.pop()
    return cells


def _shown(cell: Element) -> str:
    paragraphs = cell.findall(f"{_TEXT}p")  # Children only: a comment's paragraphs lie deeper.
    stored = cell.get(f"{_OFFICE}string-value") or cell.get(f"{_OFFICE}value") or ""
    return ("\n".join(map(_text, paragraphs)) or stored)[: MAX_CELL_CHARACTERS + 1]


def _text(element: Element) -> str:
    inner = "".join(_text(child) + (child.tail or "") for child in element)
    return _BLANKS.get(element.tag, "") + (element.text or "") + inner
