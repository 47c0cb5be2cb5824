"""A deck laid out on sheets of paper, with cut marks."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from voicehost.cards.canvas import GREY, INK, Box, Canvas
from voicehost.cards.deck import Card, ClueList, Deck, Tile, clue_lists, edition, fingerprint, piles, tiles
from voicehost.cards.faces import draw_card, draw_list, draw_tile
from voicehost.errors import UserError

MAX_PAGES = 200
_AREA_WIDTH, _AREA_HEIGHT = 189, 252
"""Millimetres. Fits A4 and Letter alike, inside the margins of a home printer, so the two make matching cards."""
_MARK_GAP, _MARK_LENGTH = 0.8, 3.5

Piece = TypeVar("Piece", Card, ClueList, Tile)


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    contents: str
    """Such as "90 cards"."""
    edition: str
    undrawn: dict[str, str]
    """Entries that no font could draw, and what stands on the paper instead."""


@dataclass(frozen=True)
class _Layout(Generic[Piece]):
    title: str
    noun: str
    columns: int
    rows: int
    draw: Callable[[Canvas, Box, Piece, str], None]
    advice: str


_CARDS = _Layout("Randomise", "card", 3, 3, draw_card, "Cut along the marks, and keep each pile in order.")
_LISTS = _Layout("ROLLICK!", "list", 2, 1, draw_list, "Cut along the marks, and keep the lists face down.")
_TILES = _Layout("Randomonium", "tile", 3, 4, draw_tile, "Cut along the marks, fold on the dashes, and glue.")


def print_deck(deck: Deck, game: str, paper: str = "a4", font: Path | None = None) -> Printout:
    canvas, code = Canvas(paper, font), edition(fingerprint(deck, game))
    if game == "randomise":
        return _lay_out(canvas, _CARDS, [card for pile in piles(deck).values() for card in pile], code)
    if game == "rollick":
        return _lay_out(canvas, _LISTS, clue_lists(deck), code)
    return _lay_out(canvas, _TILES, tiles(deck), code)


def _lay_out(canvas: Canvas, layout: _Layout[Piece], pieces: Sequence[Piece], code: str) -> Printout:
    per_page = layout.columns * layout.rows
    pages = math.ceil(len(pieces) / per_page)
    if pages > MAX_PAGES:
        raise UserError(f"This deck would fill {pages:,} pages, and the limit is {MAX_PAGES}. Print a smaller deck.")
    pdf = canvas.pdf
    pdf.set_title(f"{layout.title} {layout.noun}s, edition {code}")
    area = Box((pdf.w - _AREA_WIDTH) / 2, (pdf.h - _AREA_HEIGHT) / 2 - 1.5, _AREA_WIDTH, _AREA_HEIGHT)
    width, height = area.width / layout.columns, area.height / layout.rows
    for page in range(pages):
        pdf.add_page()
        _cut_marks(canvas, area, layout.columns, layout.rows)
        for place, piece in enumerate(pieces[page * per_page : (page + 1) * per_page]):
            row, column = divmod(place, layout.columns)
            layout.draw(canvas, area.part(column * width, row * height, width, height), piece, code)
        footer = f"voicehost · {layout.title} · edition {code} · sheet {page + 1} of {pages} · {layout.advice}"
        canvas.text(area.part(0, area.height + _MARK_GAP + _MARK_LENGTH + 0.5, area.width, 3.5), footer, 7, GREY, 0.5)
    contents = f"{len(pieces):,} {layout.noun}{'' if len(pieces) == 1 else 's'}"
    return Printout(bytes(pdf.output()), pages, contents, code, canvas.undrawn)


def _cut_marks(canvas: Canvas, area: Box, columns: int, rows: int) -> None:
    """In the margins for a guillotine, and as small crosses for when the margins are gone."""
    across = [area.width * column / columns for column in range(columns + 1)]
    down = [area.height * row / rows for row in range(rows + 1)]
    for x in across:
        for y in (-_MARK_GAP - _MARK_LENGTH, area.height + _MARK_GAP):
            canvas.rule(area.part(x, y, 0, _MARK_LENGTH), INK)
    for y in down:
        for x in (-_MARK_GAP - _MARK_LENGTH, area.width + _MARK_GAP):
            canvas.rule(area.part(x, y, _MARK_LENGTH, 0), INK)
        for x in across:
            canvas.rule(area.part(x - 1, y, 2, 0), GREY)
            canvas.rule(area.part(x, y - 1, 0, 2), GREY)
