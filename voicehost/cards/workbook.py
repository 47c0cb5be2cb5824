"""Spreadsheet files: the checks that xlsx and ods share, both being zip archives of XML."""

import io
import zipfile
import zlib
from xml.etree.ElementTree import ParseError

from voicehost.cards.table import MAX_BYTES, Table, UnreadableError

DAMAGED = "it is damaged or locked by a password. Open it in a spreadsheet program, and save a copy without one."
_TOO_LARGE = f"unzipped, it is larger than the limit of {MAX_BYTES >> 20} MB. Save the deck's sheet alone, as CSV."
_MOST_PARTS = 2_000


def read_workbook(data: bytes) -> list[Table]:
    """The visible sheets, in order."""
    tables = _sheets(data)
    # Both formats can store a text once and show it in any number of cells.
    if sum(sum(map(len, row.cells)) for table in tables for row in table.rows) > MAX_BYTES:
        raise UnreadableError(_TOO_LARGE)
    return tables


def _sheets(data: bytes) -> list[Table]:
    try:
        parts = _unzip(data)
        if parts.get("mimetype", b"").startswith(b"application/vnd.oasis.opendocument.spreadsheet"):
            from voicehost.cards.ods import read_ods

            return read_ods(parts["content.xml"])
    except (zipfile.BadZipFile, zlib.error, ParseError, EOFError, RuntimeError, ValueError, KeyError, OSError):
        raise UnreadableError(DAMAGED) from None
    if "xl/workbook.xml" not in parts:
        raise UnreadableError("it is an archive or a document, not a spreadsheet. Save the deck as xlsx, ods or CSV.")
    from voicehost.cards.xlsx import read_xlsx

    return read_xlsx(data, parts)


def _unzip(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_BYTES or len(members) > _MOST_PARTS:
            raise UnreadableError(_TOO_LARGE)
        parts = {}
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise UnreadableError(DAMAGED)  # No spreadsheet uses another method, and those unpack without bound.
            with archive.open(member) as part:
                parts[member.filename] = part.read(member.file_size + 1)  # A false size then fails its checksum.
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for name, part in parts.items() if name.endswith(".xml")):
        raise UnreadableError(DAMAGED)  # XML's own way of growing past the limit.
    return parts
