"""Excel workbooks, streamed: a library that lays a sheet out in memory dies of one stray cell in the far corner."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from itertools import repeat
from typing import Any

import openpyxl

from voicehost.cards.table import (
    MAX_COLUMNS,
    MAX_FILLED_ROWS,
    MAX_ROWS,
    TOO_MANY_ENTRIES,
    TOO_MANY_ROWS,
    Row,
    Table,
    UnreadableError,
)
from voicehost.cards.workbook import DAMAGED

_UNCALCULATED = re.compile(rb"</f>(?!<v>[^<])")


def read_xlsx(data: bytes, parts: dict[str, bytes]) -> list[Table]:
    sheets = [part for name, part in parts.items() if name.startswith("xl/worksheets/")]
    if sum(b"</v>" in row or b"</is>" in row for xml in sheets for row in xml.split(b"</row>")) > MAX_FILLED_ROWS:
        raise UnreadableError(TOO_MANY_ENTRIES)  # Counted roughly first, since parsing so many takes seconds.
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles and extensions that it drops.
            values = _sheets(data, calculated=True)
            # A program that writes "=1+1" makes a formula with no result. What it wrote is then the entry.
            typed = _sheets(data, calculated=False) if any(map(_UNCALCULATED.search, sheets)) else repeat(None)
            return [Table(list(_rows(sheet, twin)), sheet.title) for sheet, twin in zip(values, typed, strict=False)]
    except UnreadableError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a malformed file.
        raise UnreadableError(DAMAGED) from error


def _sheets(data: bytes, *, calculated: bool) -> list[Any]:
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=calculated, keep_links=False)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in visible:
        sheet.reset_dimensions()  # Some programs state a size that hides rows.
    return visible


def _rows(sheet: Any, twin: Any) -> Iterator[Row]:
    typed_rows = twin.iter_rows(max_col=MAX_COLUMNS, values_only=True) if twin else repeat(repeat(None))
    gap = None
    for number, (cells, typed) in enumerate(zip(sheet.iter_rows(max_col=MAX_COLUMNS), typed_rows, strict=False), 1):
        if number > MAX_ROWS:
            raise UnreadableError(TOO_MANY_ROWS)
        if cells is gap:  # Every missing row is the same object.
            continue
        texts = [
            _shown(cell.value, cell.number_format) if cell.value is not None else formula or ""
            for cell, formula in zip(cells, typed, strict=False)
        ]
        while texts and (not isinstance(texts[-1], str) or not texts[-1] or texts[-1].isspace()):
            texts.pop()
        if texts:
            yield Row(number, [text if isinstance(text, str) else "" for text in texts])
        else:
            gap = cells


def _shown(value: object, number_format: str) -> str:
    """Near enough what the cell shows, which is near enough what was typed."""
    match value:
        case str():
            return value
        case bool():
            return str(value).upper()
        case int() | float() if number_format.endswith("%"):
            return f"{value * 100:.12g}%"
        case int() if set(number_format) == {"0"}:
            return str(value).zfill(len(number_format))
        case int() | float():
            currency = re.search(r"[£€]|(?<!\[)\$", number_format)
            return f"{currency[0] if currency else ''}{value:.15g}"
        case datetime.date():
            day = f"{value.day} " if "d" in number_format.lower() else ""
            return f"{day}{value:%B}" + (f" {value.year}" if "y" in number_format.lower() else "")
        case datetime.time():
            return f"{value.hour}:{value:%M}"
    return str(value)
