"""Reads the table behind `--batch`, however a script, an editor or a spreadsheet saved it."""

import re
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from voicehost.cards.encoding import decode
from voicehost.cards.table import HEADER_WITHIN, MAX_BYTES, UnreadableError, keyword
from voicehost.errors import UserError

_SEPARATORS = "\t,;"


def read_batch(path: Path, columns: Sequence[str]) -> list[tuple[str, ...]]:
    """The named columns of each row that is not blank; a cell that a row lacks is empty. "-" is standard input."""
    text = re.sub("\r*\n|\r", "\n", _text(path)) + "\n"
    for separator in _SEPARATORS:
        rows = _rows(text, separator)
        for row in islice(rows, HEADER_WITHIN):
            names = [keyword(cell) for cell in row]
            if set(columns) <= set(names):
                places = [names.index(column) for column in columns]
                return [tuple(cells[at] if at < len(cells) else "" for at in places) for cells in rows]
    raise UserError(
        f"{path} has no header that names the columns {' and '.join(columns)}. "
        "Put those names on its first line, with a tab between them."
    )


def _text(path: Path) -> str:
    try:
        with open(
            sys.stdin.fileno() if str(path) == "-" else path.expanduser(), "rb", closefd=str(path) != "-"
        ) as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}. Give --batch the path of a TSV file.") from None
    if len(data) > MAX_BYTES:
        raise UserError(f"{path} is larger than the limit of {MAX_BYTES // 2**20} MB. Split it into smaller files.")
    try:
        return decode(data)[0]
    except UnreadableError:
        raise UserError(f"{path} is not a text file. Save it as tab-separated text.") from None


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    """A quoted cell may hold separators or line ends but not both, so a stray quotation mark swallows no rows."""
    quoted = "|".join(f'(?:[^"{barred}]|"")*+' for barred in ("\n", separator))
    cells: list[str] = []
    for cell in re.finditer(f'(?:"(?P<quoted>{quoted})"|(?P<plain>[^{separator}\n]*))(?P<end>[{separator}\n])', text):
        cells.append(cell["plain"] if cell["quoted"] is None else cell["quoted"].replace('""', '"'))
        if cell["end"] == "\n":
            if any(each.strip() for each in cells):
                yield cells
            cells = []
