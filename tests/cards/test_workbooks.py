import datetime
import io
import struct
import zipfile

import openpyxl
import pytest

from voicehost.cards.entry import Entry
from voicehost.cards.reader import read_deck
from voicehost.cards.table import MAX_BYTES
from voicehost.errors import UserError

ODS_TYPE = "application/vnd.oasis.opendocument.spreadsheet"
NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "style", "table", "text")
)


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx(change=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(data := io.BytesIO())
    return data.getvalue()


def ods_row(*cells, times=1):
    """Padded to the sheet's full width, as LibreOffice does."""
    filled = "".join(f"<table:table-cell><text:p>{cell or ''}</text:p></table:table-cell>" for cell in cells)
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    return f'<table:table-row table:number-rows-repeated="{times}">{filled}{padding}</table:table-row>'


def ods_document(body, prolog=""):
    content = f"{prolog}<office:document-content {NAMESPACES}>{body}</office:document-content>"
    return zipped({"mimetype": ODS_TYPE, "content.xml": content})


def ods_sheet(*rows, name="Deck", style=""):
    return f'<table:table table:name="{name}" table:style-name="{style}">{"".join(rows)}</table:table>'


def ods(**sheets):
    tables = (ods_sheet(*(ods_row(*row) for row in rows), name=name) for name, rows in sheets.items())
    return ods_document("".join(tables))


def texts(path):
    return [entry.text for entry in read_deck(path).entries]


either = pytest.mark.parametrize("workbook", [xlsx, ods])


@either
def test_a_table_is_found_under_a_title_and_away_from_the_corner(saved, workbook):
    rows = [["Our deck"], [], [None, "Text", "PILE"], [None, "007", "b", "a note"], [], [None, "null"], [None, 1984]]
    assert read_deck(saved(workbook(Deck=rows))).entries == (Entry("007", "B"), Entry("null"), Entry("1984"))


@either
def test_one_column_with_no_header_is_a_plain_list(saved, workbook):
    assert texts(saved(workbook(Empty=[], Deck=[[None, "fish, chips"], [None, "yak"]]))) == ["fish, chips", "yak"]


@either
def test_every_sheet_with_a_header_is_read_and_the_others_are_named(saved, workbook):
    reading = read_deck(saved(workbook(Notes=[["Read me"]], One=[["text"], ["yak"]], Two=[["text"], ["gnu"]])))
    assert reading.entries == (Entry("yak"), Entry("gnu"))
    assert reading.warnings == ['sheet "Notes" has no `text` column, and is ignored']


@either
def test_a_fault_names_its_sheet_and_row(saved, workbook):
    with pytest.raises(UserError, match='sheet "Two", row 5: the pile is "D"'):
        read_deck(saved(workbook(One=[["text"], ["yak"]], Two=[[], [], ["text", "pile"], [], ["gnu", "D"]])))


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (7, "000", "007"),
        (0.5, "0%", "50%"),
        (3.14, "General", "3.14"),
        (5, '"£"#,##0', "£5"),
        (True, "General", "TRUE"),
        (datetime.datetime(2001, 7, 4), "d-mmm", "4 July"),
        (datetime.time(9, 5), "h:mm", "9:05"),
        ("=1+1", "General", "=1+1"),
    ],
)
def test_a_cell_is_read_as_it_shows(saved, value, number_format, shown):
    def give_format(book):
        book["Deck"]["A2"].number_format = number_format

    assert texts(saved(xlsx(give_format, Deck=[["text"], [value]]))) == [shown]


def test_hidden_sheets_are_left_out(saved):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    assert texts(saved(xlsx(hide, Deck=[["yak"]], Old=[["gnu"]]))) == ["yak"]
    style = '<style:style style:name="h"><style:table-properties table:display="false"/></style:style>'
    assert texts(saved(ods_document(style + ods_sheet(ods_row("yak")) + ods_sheet(ods_row("gnu"), style="h")))) == [
        "yak"
    ]


def test_an_ods_cell_keeps_its_spaces_and_styled_words_and_loses_its_comment(saved):
    comment = "</text:p><office:annotation><text:p>too hard?</text:p></office:annotation><text:p>"
    assert texts(saved(ods_document(ods_sheet(ods_row(f"big<text:s/><text:span>red</text:span> bus{comment}"))))) == [
        "big red bus"
    ]


def test_a_huge_sparse_sheet_is_just_read(saved):
    def scatter(book):
        book["Deck"]["A1000000"] = "gnu"
        book["Deck"]["XFD1048576"] = "stray"

    assert texts(saved(xlsx(scatter, Deck=[["text"], ["yak"]]))) == ["yak", "gnu"]
    reading = read_deck(saved(ods_document(ods_sheet(ods_row("yak"), ods_row(times=10**6), ods_row("gnu")))))
    assert [place for place, _ in reading.placed] == ["row 1", "row 1000002"]


@pytest.mark.parametrize(
    ("text", "times", "limit"),
    [("yak", 10**9, "100,000 entries"), ("yak " * 500, 20_000, "20 MB")],
    ids=["rows", "text"],
)
def test_a_row_repeated_past_a_limit_is_refused(saved, text, times, limit):
    with pytest.raises(UserError, match=limit):
        read_deck(saved(ods_document(ods_sheet(ods_row(text, times=times)))))


def test_a_zip_bomb_is_refused_even_when_it_understates_its_size(saved):
    bomb = zipped({"xl/workbook.xml": bytes(MAX_BYTES + 1)})
    with pytest.raises(UserError, match="unzipped, it is larger than the limit of 20 MB"):
        read_deck(saved(bomb))
    with pytest.raises(UserError, match="damaged"):
        read_deck(saved(bomb.replace(struct.pack("<I", MAX_BYTES + 1), struct.pack("<I", 100))))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: xlsx(Deck=[["yak"]])[:-200], "damaged"),
        (lambda: zipped({"xl/workbook.xml": "<workbook"}), "damaged"),
        (lambda: ods_document("<table:table>"), "damaged"),
        (lambda: ods_document(ods_sheet(ods_row("&a;")), prolog='<!DOCTYPE d [<!ENTITY a "yak">]>'), "damaged"),
        (lambda: zipped({"word/document.xml": "<document/>"}), "not a spreadsheet"),
    ],
)
def test_a_broken_workbook_is_refused_with_the_cause(saved, make, cause):
    with pytest.raises(UserError, match=cause):
        read_deck(saved(make()))
