"""Text on its way into and out of a spreadsheet's cell."""

import csv
import re
import unicodedata
from collections.abc import Iterable
from typing import TextIO

from voicehost.cards.entry import Entry
from voicehost.cards.table import COLUMNS

# After a semicolon too, since that is where a spreadsheet set to a European language starts a new cell.
_FORMULA = r"""(?=[' "]*[=+\-@\uff1d\uff0b\uff0d\uff20])"""
_NEEDS_GUARD = re.compile(rf"(^|;){_FORMULA}")
_GUARDED = re.compile(rf"(^|;)'{_FORMULA}")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]|_x00[01][0-9A-F]_")
"""Also as Excel spells them."""
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
"""A terminal's colour codes, soft hyphens, and marks of zero width or of direction."""


def read_cell(cell: str) -> str:
    """One line with nothing unseen in it. Undoes the guards of `write_csv`, and the `="007"` that exports use."""
    if not cell:
        return cell
    text = " ".join(_CONTROLS.sub(" ", unicodedata.normalize("NFC", _INVISIBLE.sub("", cell))).split())
    if kept := _KEPT_AS_TEXT.fullmatch(text):
        return kept[1].strip()
    return _GUARDED.sub(r"\1", text).strip() if "'" in text else text


def write_csv(entries: Iterable[Entry], out: TextIO) -> None:
    """An apostrophe goes before whatever a spreadsheet would run as a formula."""
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(COLUMNS)
    for entry in entries:
        cells = (entry.text, entry.pile, entry.level, "|".join(entry.accept), "|".join(entry.reject), entry.say)
        writer.writerow(_NEEDS_GUARD.sub(r"\1'", cell or "") for cell in cells)
