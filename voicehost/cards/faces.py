"""What a card, a clue list and a tile look like. Colour is kept to bands and tints, to spare a home printer's ink."""

from voicehost.cards.canvas import GREY, WHITE, Box, Canvas, Colour
from voicehost.cards.deck import CLUES_PER_LIST, Card, ClueList, Tile

_PILES: dict[str, tuple[Colour, str]] = {
    "A": ((214, 84, 32), "describes you"),
    "B": ((0, 128, 122), "what you are"),
    "C": ((112, 66, 168), "what you are doing"),
}
_CLUES: dict[str, Colour] = {"blue": (28, 98, 190), "red": (200, 44, 56)}
_TILE_FACES: tuple[Colour, Colour] = ((0, 128, 122), (214, 84, 32))
_CUTTING_MARGIN = 2.5
"""Millimetres between the cut and the frame: room for wandering scissors."""
_CORNER = 3


def draw_card(canvas: Canvas, box: Box, card: Card, edition: str) -> None:
    colour, meaning = _PILES[card.pile]
    body = _frame(canvas, box, colour, band_height=13, footer=f"Randomise · edition {edition}")
    band = body.part(3, -13, body.width - 6, 13)
    canvas.text(band._replace(width=22), f"{card.pile} {card.number}", 23, WHITE)
    canvas.text(band.part(23, 0, band.width - 23, band.height), meaning, 8, WHITE, align=1)
    half = body.height / 2
    for place, (level, entries) in enumerate((("EASY", card.easy), ("HARD", card.hard))):
        side = body.part(1.5, 1.5 + place * (half - 0.5), body.width - 3, half - 1)
        if level == "HARD":
            canvas.panel(side, fill=_tint(colour, 0.12), radius=2)
        canvas.text(side.part(2, 0.7, 20, 3.6), level, 6.5, colour)
        step = (side.height - 4.5) / len(entries)
        for index, entry in enumerate(entries):
            row = side.part(2, 4 + index * step, side.width - 3.5, step)
            badge = row.part(0, (step - 5) / 2, 5, 5)
            canvas.panel(badge, fill=colour, radius=1.5)
            canvas.text(badge, str(index + 1), 9, WHITE, align=0.5)
            canvas.entry(row.part(7, 0.3, row.width - 7, step - 0.6), entry, 11.5)


def draw_list(canvas: Canvas, box: Box, clues: ClueList, edition: str) -> None:
    colour = _CLUES[clues.colour]
    body = _frame(canvas, box, colour, band_height=18, footer=f"ROLLICK! · actors' eyes only · edition {edition}")
    band = body.part(5, -18, body.width - 10, 18)
    canvas.text(band._replace(width=52), f"List {clues.number}", 30, WHITE)
    canvas.text(band.part(54, 0, band.width - 54, band.height), f"{clues.colour} clues", 12, WHITE, align=1)
    step = (body.height - 2) / CLUES_PER_LIST
    for index, entry in enumerate(clues.entries):
        row = body.part(2, 2 + index * step, body.width - 4, step)
        if index % 2:
            canvas.panel(row, fill=_tint(colour, 0.1), radius=2)
        canvas.text(row.part(0, 0, 8, step), str(index + 1), 11, colour, align=1)
        canvas.entry(row.part(12, 0.4, row.width - 14, step - 0.8), entry, 17)


def draw_tile(canvas: Canvas, box: Box, tile: Tile, edition: str) -> None:
    """Both faces on one side of the paper, to fold: home printers cannot line up two sides."""
    canvas.rule(box.part(_CUTTING_MARGIN, box.height / 2, box.width - 2 * _CUTTING_MARGIN, 0), GREY, dashed=True)
    for place, colour in enumerate(_TILE_FACES):
        face = box.part(0, place * box.height / 2, box.width, box.height / 2).inset(1.8)
        canvas.panel(face, fill=_tint(colour, 0.08), edge=colour, radius=_CORNER)
        half = face.width / 2
        canvas.rule(face.part(half, 3, 0, face.height - 7.5), colour)
        for end, entry in enumerate(tile.entries[2 * place : 2 * place + 2]):
            canvas.entry(face.part(end * half + 1.6, 3.5, half - 3.2, face.height - 7), entry, 13, align=0.5)
        canvas.text(face.part(0, face.height - 4, face.width, 3.4), f"{tile.number} · edition {edition}", 5, GREY, 0.5)


def _frame(canvas: Canvas, box: Box, colour: Colour, *, band_height: float, footer: str) -> Box:
    """Draws the outline, the band across its top and the footer, and gives the space between."""
    frame = box.inset(_CUTTING_MARGIN)
    canvas.panel(frame, edge=colour, radius=_CORNER)
    canvas.panel(frame._replace(height=band_height), fill=colour, radius=_CORNER)
    canvas.panel(frame.part(0, band_height / 2, frame.width, band_height / 2), fill=colour)
    canvas.text(frame.part(0, frame.height - 4.6, frame.width, 4.2), footer, 6.5, GREY, align=0.5)
    return frame.part(0, band_height, frame.width, frame.height - band_height - 4.6)


def _tint(colour: Colour, strength: float) -> Colour:
    red, green, blue = (round(255 - (255 - channel) * strength) for channel in colour)
    return red, green, blue
