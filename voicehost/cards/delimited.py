"""CSV, TSV and plain lists. The content decides which, never the file's name."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice

from voicehost.cards.header import find_header, known_columns
from voicehost.cards.table import (
    HEADER_WITHIN,
    MAX_CELL_CHARACTERS,
    MAX_FILLED_ROWS,
    MAX_ROWS,
    TOO_MANY_ENTRIES,
    TOO_MANY_ROWS,
    Row,
    Table,
    UnreadableError,
    keyword,
)

_USUAL_SEPARATORS = "\t,;|"
_WIDEST_ROW = 16_384
"""The width of a spreadsheet."""
_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_SEP_LINE = re.compile(r'\s*"?sep=(\\t|[^"\n])"?[,;\t ]*\n', re.IGNORECASE)
_LIST_LINE = re.compile(r'(?:"((?:[^"\n]|""){0,2000}(?:\n(?:[^"\n]|""){0,2000})?)"[ ,;\t]*|([^\n]*))\n')
_TABLE_VALUES = {"a", "b", "c", "easy", "hard", "blue", "red"}
_UNCLOSED = 'a cell opens with a quotation mark that never closes. Remove it, or write it as "" inside a quoted cell'
_END = "\0"
"""Read after the last line. Text never holds one, so it turns up inside a cell only if a quotation ran on."""


def read_delimited(text: str) -> Table:
    if max(text.count("\n"), text.count("\r")) > MAX_ROWS:
        raise UnreadableError(TOO_MANY_ROWS)
    text = _LINE_END.sub("\n", text) + "\n"
    declared = ""
    if sep_line := _SEP_LINE.match(text):  # Spreadsheets hide this line, so it takes no row number.
        declared, text = sep_line[1].replace("\\t", "\t"), text[sep_line.end() :]
    separator = _separator(text, declared)
    filled = list(islice(_split(text, separator) if separator else _lines(text), MAX_FILLED_ROWS + 1))
    if len(filled) > MAX_FILLED_ROWS:
        raise UnreadableError(TOO_MANY_ENTRIES)
    if wide := next((row for row in filled if len(row.cells) > _WIDEST_ROW), None):
        raise UnreadableError(f"row {wide.number} has more than {_WIDEST_ROW:,} cells. Write one entry a line.")
    return Table(filled, separator=separator)


def _separator(text: str, declared: str) -> str:
    """The character that makes a table of the text. None does for a plain list, whose commas belong to its entries."""
    lines = list(islice((line[:MAX_CELL_CHARACTERS] for line in io.StringIO(text) if line.strip()), HEADER_WITHIN))
    beside_text = re.findall(r'(?i)(?<=text)"?([^\w"\n])|([^\w"\n])"?(?=text)', "".join(lines))
    unusual = sorted({sign for pair in beside_text for sign in pair if sign})
    candidates: list[str] = list(dict.fromkeys([*declared, *_USUAL_SEPARATORS, *unusual]))
    samples = {sign: list(_split("".join(lines), sign)) for sign in candidates}
    for sign, rows in samples.items():
        place = find_header(rows)
        if place is not None and _is_header(rows[place].cells, sign):
            return sign
    for sign in candidates[: len({*declared, *_USUAL_SEPARATORS})]:
        if _is_table(samples[sign]):
            return sign
    return ""


def _is_header(cells: list[str], sign: str) -> bool:
    known = len(known_columns(cells))
    return known > 1 and (sign != " " or known == len(cells))


def _is_table(rows: list[Row]) -> bool:
    """Whether rows have columns, though no header with two known names says so."""
    place = find_header(rows)
    if place is not None and len(rows[place].cells) > 1:
        below = rows[place + 1 :]
        return sum(len(row.cells) > 1 for row in below) * 2 >= len(below)
    wide = [row.cells for row in rows if len(row.cells) > 1]
    if any(known_columns(cells) & {"pile", "level"} or len(known_columns(cells)) > 1 for cells in wide[:3]):
        return len(wide) * 2 > len(rows)
    valued = sum(any(keyword(cell) in _TABLE_VALUES for cell in cells[1:]) for cells in wide)
    return len(rows) > 1 and valued * 4 > len(rows) * 3


def _split(text: str, separator: str) -> Iterator[Row]:
    number = 0
    try:
        reader = csv.reader(chain(io.StringIO(text), [_END]), delimiter=separator, skipinitialspace=separator != " ")
        for number, cells in enumerate(reader, 1):
            if cells and cells[-1].endswith(_END):
                if cells != [_END]:
                    yield Row(number, [_END], _UNCLOSED)
            elif any(map(str.strip, cells)):
                yield Row(number, cells)
    except csv.Error:  # A cell of over 128 kB.
        yield Row(number + 1, [_END], f"a cell is far too long, or {_UNCLOSED}")


def _lines(text: str) -> Iterator[Row]:
    for number, line in enumerate(_LIST_LINE.finditer(text), 1):
        quoted, bare = line.groups()
        # A spreadsheet pads a one-column list with separators if any cell beside it was ever used.
        cells = bare.strip(",; ").split("\t") if quoted is None else [quoted.replace('""', '"')]
        if any(map(str.strip, cells)):
            yield Row(number, cells)
