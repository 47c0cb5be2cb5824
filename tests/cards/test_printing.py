"""Reads the PDFs back with poppler, as a printer would see them."""

import re
import subprocess
from pathlib import Path

import pytest

from voicehost.cards import history, library
from voicehost.cards.deck import clue_lists, piles, tiles

POINTS_PER_MM = 72 / 25.4
WORDS = "aardvark badger camel dingo eagle ferret gecko heron ibis jackal koala lemur".split()


def text_of(pdf, *options):
    return subprocess.run(["pdftotext", *options, pdf, "-"], capture_output=True, encoding="utf-8", check=True).stdout


def pieces_of(pdf, columns, rows):
    """The text inside each pair of cuts on the first A4 page, in the order drawn."""
    width, height = 189 / columns, 252 / rows
    boxes = [
        (10.5 + column * width, 21 + row * height, width, height) for row in range(rows) for column in range(columns)
    ]
    crops = [[f"{round(mm * POINTS_PER_MM)}" for mm in box] for box in boxes]
    return [text_of(pdf, "-raw", "-l", "1", "-x", x, "-y", y, "-W", w, "-H", h) for x, y, w, h in crops]


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "sheets.pdf"


@pytest.mark.parametrize(
    ("game", "grid", "dealt", "heading"),
    [
        ("randomise", (3, 3), lambda deck: piles(deck)["B"], "B {}"),
        ("rollick", (2, 1), clue_lists, "List {}"),
        ("randomonium", (3, 4), tiles, "{} · edition"),
    ],
)
def test_the_host_agrees_with_the_paper(deck_command, saved, pdf, game, grid, dealt, heading):
    own = saved("text,level\n" + "".join(f"{word},{'easy' if at % 2 else 'hard'}\n" for at, word in enumerate(WORDS)))
    assert deck_command("print", game, "--deck", own, "--out", pdf)[0] == 0
    deck = library.load(game, [own])
    edition = history.paper(game, deck, pytest.fail).edition
    for item, piece in zip(dealt(deck), pieces_of(pdf, *grid), strict=False):
        assert heading.format(item.number) in piece
        assert f"edition {edition}" in piece
        assert [word for word in piece.split() if word in WORDS] == [entry.text for entry in item.entries]
    own.write_text(own.read_text().replace("camel", "llama"))
    assert history.paper(game, library.load(game, [own]), pytest.fail).outdated == edition


def test_the_built_in_deck_prints_whole_on_letter(deck_command, pdf):
    status, out, errors = deck_command("print", "randomise", "--paper", "Letter", "--out", pdf)
    assert (status, errors) == (0, "")
    assert "90 cards on 10 pages" in out
    assert 'width="612.000000" height="792.000000"' in text_of(pdf, "-bbox", "-l", "1")
    printed = " ".join(text_of(pdf, "-raw").split())
    assert [entry.text for entry in library.load("randomise").entries if entry.text not in printed] == []


def test_text_stays_text_and_what_cannot_be_drawn_is_named(deck_command, saved, pdf):
    drawable = ["Łódź café", "медведь", "θάλασσα", "**bold** (x) \\ {nb}", "<b>&amp;", "=1+1"]
    own = saved("text\tsay\n" + "\t\n".join(drawable) + "\t\n寿司\tsushi\n東京 tower\t\n")
    status, _, errors = deck_command("print", "rollick", "--deck", own, "--out", pdf)
    assert status == 0
    assert re.findall(r'"(.*?)"', errors) == ["寿司", "sushi", "東京 tower", "□□ tower"]
    printed = text_of(pdf, "-raw")
    assert [text for text in (*drawable, "sushi", "□□ tower") if text not in printed] == []


@pytest.mark.parametrize(("game", "grid"), [("randomise", (3, 3)), ("rollick", (2, 1)), ("randomonium", (3, 4))])
def test_the_longest_entries_fit_inside_the_cuts(deck_command, saved, pdf, game, grid):
    long = ["W" * 200, ("a very long way " * 13)[:200].strip(), "yak"]
    assert deck_command("print", game, "--deck", saved("\n".join([*long, "gnu"])), "--out", pdf)[0] == 0
    first = "".join(pieces_of(pdf, *grid)[0].split())
    assert [entry for entry in long if entry.replace(" ", "") not in first] == []


def test_print_refuses_what_it_cannot_do_and_loses_nothing(deck_command, saved, pdf, home):
    own = saved("yak")
    for arguments, cause in [
        (["--out", own], "is not a PDF"),
        (["--out", own.parent], "is not a PDF"),
        (["--out", Path(own, "below.pdf")], "Cannot write"),
        (["--out", pdf, "--font", own], "Cannot read the font"),
        (["--out", pdf, "--mix", saved("\n".join(map(str, range(5500))), "big.txt")], "the limit is 200"),
    ]:
        status, _, errors = deck_command("print", "randomise", "--deck", own, *arguments)
        assert status == 2 and cause in errors
    assert own.read_text() == "yak"
    assert not pdf.exists() and not list(home.iterdir())
