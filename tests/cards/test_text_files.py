import re

import pytest

from voicehost.cards import library
from voicehost.cards.entry import Entry
from voicehost.cards.reader import read_deck
from voicehost.cards.table import MAX_BYTES, MAX_ENTRIES
from voicehost.errors import UserError

TABLE = "text,pile,level\ncafé,A,easy\n007,B,hard\nnull,C,\n"
ENTRIES = (Entry("café", "A", "easy"), Entry("007", "B", "hard"), Entry("null", "C"))


def texts(path):
    return [entry.text for entry in read_deck(path).entries]


def faulty_rows(path):
    with pytest.raises(UserError) as refusal:
        read_deck(path)
    return [int(number) for number in re.findall(r"\n  row (\d+):", str(refusal.value))]


@pytest.mark.parametrize(
    "content",
    [
        *(TABLE.replace(",", separator) for separator in (",", ";", "\t", "|", ":", "~", ", ", " ; ", " ")),
        *(TABLE.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n\n", "\n,,\n", ",,\n")),
        *(TABLE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le")),
        *(TABLE.encode(name) for name in ("cp1252", "mac_roman", "cp850")),
        "sep=;\n" + TABLE.replace(",", ";"),
        '\ufeff"sep=,"\r\n' + TABLE,
        "Our deck, with text by Ann\n\n" + TABLE,
        "text\n" + TABLE,
        TABLE.replace("text,pile,level", " Text ,PILE,Level:").replace("A,easy", "a,Blue").replace("hard", "RED."),
        TABLE.replace("007", '="007"').replace("é", "e\u0301\u200b").replace("null", "\x1b[32mnull\0").rstrip(),
        TABLE.replace("null", "text,pile,level\nnull"),
        'level,notes,"text",pile\neasy,x,"café",A\nhard,,"007",pile B\n,,null,C',
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(saved, content):
    assert read_deck(saved(content)).entries == ENTRIES


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("piñata|crème brûlée|Zoë", "cp1252"),
        ("piñata|crème brûlée|Zoë", "mac_roman"),
        ("Noah\u2019s ark|\u201cJaws\u201d|£5 note", "cp1252"),
        ("Noah\u2019s ark|\u201cJaws\u201d", "mac_roman"),
        ("Björk|smörgåsbord", "cp1252"),
        ("Łódź|książka|żółty", "cp1250"),
        ("медведь|кошка|Москва", "cp1251"),
        ("こんにちは|ありがとうございます|東京の天気|おはようございます", "shift_jis"),
    ],
)
def test_an_old_encoding_is_recognised_from_a_few_words_and_the_guess_is_told(saved, words, encoding):
    reading = read_deck(saved(words.replace("|", "\r\n").encode(encoding)))
    assert [entry.text for entry in reading.entries] == words.split("|")
    assert "not UTF-8" in reading.warnings[0]


def test_lines_added_in_another_encoding_do_not_spoil_the_rest(saved):
    assert texts(saved("café\n".encode() + "piñata\n".encode("cp1252"))) == ["café", "piñata"]


@pytest.mark.parametrize(
    "lines",
    [
        ["lions, tigers and bears", "ready, steady, go", "Paris, Texas"],
        ["apple", "text", "banana", "level"],
        ["Apple", "Text"],
        ["text, call or write", "walrus", "yak"],
        ['"Jaws" the shark', 'a 12" pizza', '"unclosed', "yak", "rock; paper | scissors"],
        ["007", "null", "NaN", "#N/A", "1e5", "TRUE", "#1 fan", "'tis the season"],
    ],
)
def test_every_line_of_a_plain_list_is_an_entry_as_written(saved, lines):
    assert texts(saved("\n".join(lines))) == lines


@pytest.mark.parametrize(
    "content",
    [
        'text\n"fish, chips"\nyak\n',
        "TEXT\nfish, chips\nyak\n",
        "Our deck\ntext\nfish, chips\nyak\n",
        "our deck\n\ntext\nfish, chips\nyak\n",
        "fish, chips,,\n,,\nyak,,\n",
        '"fish, chips",,\n,,\nyak,,\n',
        'text,notes\n"fish, chips",hot\nyak,\n',
        "# Food\n1. fish, chips\n2. yak\n",
        "fish, chips\n---\nyak\n",
    ],
)
def test_one_column_reads_the_same_however_it_was_saved(saved, content):
    assert texts(saved(content)) == ["fish, chips", "yak"]


def test_accept_reject_and_say_are_read(saved):
    path = saved("text,accept,reject,say\n007, James Bond | spy |,seven,double oh seven")
    assert read_deck(path).entries == (Entry("007", None, None, ("James Bond", "spy"), ("seven",), "double oh seven"),)


def test_every_fault_has_the_row_that_a_spreadsheet_shows(saved):
    rows = ["Title", "", "text;pile;level", '"two\nlines";A', "yak;D;tricky", "", ";B", "a;A;easy;b", "x" * 201, '"on']
    assert faulty_rows(saved("sep=;\n" + "\n".join(rows) + "\nswallowed;A")) == [5, 5, 7, 8, 9, 10]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no entries"),
        ("text,pile\n", "no entries"),
        ("word,pile\nyak,B\n", "none is headed `text`"),
        ("grumpy,A,easy\nyak,B,hard\n", "none is headed `text`"),
        ("yak\tanimal\nrose\tflower\n", "none is headed `text`"),
        ("text,pile,Text\na,B,c\n", "two columns are headed `text`"),
        (bytes(range(256)), "not a text file"),
        (b"%PDF-1.4\n", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
        ("# voicehost deck format 2\ntext,pile\nyak,Z", "format 2, from a newer voicehost"),
        ("voicehost deck format 2;;\nyak", "format 2, from a newer voicehost"),
    ],
)
def test_what_is_no_deck_is_refused_with_the_cause(saved, content, cause):
    with pytest.raises(UserError, match=cause):
        read_deck(saved(content))


@pytest.mark.parametrize(
    ("piece", "times", "limit"),
    [
        ("a\n", MAX_ENTRIES + 1, "100,000 entries"),
        ("a", MAX_BYTES + 1, "20 MB"),
        ("\n", 2**21, "1,048,576"),
        ("\r", 200_000, "no entries"),
        ("a\t", 20_000, "16,384 cells"),
    ],
)
def test_past_a_limit_the_limit_is_named(saved, piece, times, limit):
    with pytest.raises(UserError, match=limit):
        read_deck(saved(piece * times))


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path in (tmp_path / "gone.csv", tmp_path):
        with pytest.raises(UserError, match=re.escape(str(path))):
            read_deck(path)


def test_a_deck_replaces_the_built_in_one_and_a_mix_adds_to_it(saved):
    own, more = saved("yak"), saved("gnu", "more.txt")
    assert library.load("rollick", [own], [more]).entries == (Entry("yak"), Entry("gnu"))
    assert library.load("rollick", mix_in=[more]).entries == (*library.load("rollick").entries, Entry("gnu"))
