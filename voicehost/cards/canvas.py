"""A PDF to draw on, in millimetres, with text that shrinks and wraps to fit its box."""

import logging
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fpdf import FPDF
from fpdf.fonts import TTFFont

from voicehost.cards.entry import Entry
from voicehost.errors import UserError

Colour = tuple[int, int, int]
INK: Colour = (30, 32, 44)
GREY: Colour = (112, 116, 128)
WHITE: Colour = (255, 255, 255)

_FONT = Path(__file__).parent / "font" / "DejaVuSansCondensed-Bold.ttf"
_MM_PER_POINT = 25.4 / 72
_LINE_HEIGHT = 1.12
_CAPITAL_HEIGHT = 0.73
_SHRINK = 0.94
_SMALLEST_UNBROKEN_POINTS = 7
"""A long word shrinks this far before it is broken across lines."""
_UNSEEN = dict.fromkeys(map(ord, "\u200c\u200d\ufe0e\ufe0f"))


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def part(self, x: float, y: float, width: float, height: float) -> "Box":
        return Box(self.x + x, self.y + y, width, height)

    def inset(self, margin: float) -> "Box":
        return self.part(margin, margin, self.width - 2 * margin, self.height - 2 * margin)


class Canvas:
    def __init__(self, paper: str, extra_font: Path | None = None) -> None:
        logging.getLogger("fontTools").setLevel(logging.ERROR)  # It remarks on every table that it leaves out.
        self.pdf = FPDF(format=paper)
        self.pdf.set_auto_page_break(False)
        self.undrawn: dict[str, str] = {}
        """Entries that no font could draw, and what stands on the paper instead."""
        self._characters = {"main": self._add_font("main", _FONT)}
        if extra_font:
            try:
                self._characters["extra"] = self._add_font("extra", extra_font)
            except Exception as error:  # fontTools has many errors, and no base for them.
                raise UserError(f"Cannot read the font {extra_font}. Give the path of a .ttf or .otf file.") from error

    def panel(self, box: Box, *, fill: Colour | None = None, edge: Colour | None = None, radius: float = 0) -> None:
        self.pdf.set_fill_color(*fill or WHITE)
        self.pdf.set_draw_color(*edge or WHITE)
        self.pdf.set_line_width(0.45)
        style = ("D" if edge else "") + ("F" if fill else "")
        self.pdf.rect(*box, style=style, round_corners=bool(radius), corner_radius=radius)

    def rule(self, box: Box, colour: Colour, *, dashed: bool = False) -> None:
        """A thin line from the box's corner to the opposite one."""
        self.pdf.set_draw_color(*colour)
        self.pdf.set_line_width(0.15)
        self.pdf.set_dash_pattern(dash=1.2 if dashed else 0, gap=1.2 if dashed else 0)
        self.pdf.line(box.x, box.y, box.x + box.width, box.y + box.height)
        self.pdf.set_dash_pattern()

    def entry(self, box: Box, entry: Entry, points: float, align: float = 0) -> None:
        text = entry.text.translate(_UNSEEN)
        font = next((name for name, known in self._characters.items() if known.issuperset(text)), None)
        if font is None:
            known = self._characters["main"]
            with_gaps = "".join(sign if sign in known else "\N{WHITE SQUARE}" for sign in text)
            text = self.undrawn[entry.text] = entry.say if entry.say and known.issuperset(entry.say) else with_gaps
        self.text(box, text, points, INK, align, font or "main")

    def text(self, box: Box, text: str, points: float, colour: Colour, align: float = 0, font: str = "main") -> None:
        """At most `points` high, and centred vertically. `align` runs from 0, left, to 1, right."""
        self.pdf.set_text_color(*colour)
        while True:
            self.pdf.set_font(font, size=points)
            size = points * _MM_PER_POINT
            lines = list(self._wrap(text, box.width, break_words=points <= _SMALLEST_UNBROKEN_POINTS))
            widths = [self.pdf.get_string_width(line) for line in lines]
            if len(lines) * size * _LINE_HEIGHT <= box.height and max(widths, default=0) <= box.width:
                break
            points *= _SHRINK
        baseline = box.y + (box.height - (len(lines) - 1) * size * _LINE_HEIGHT + size * _CAPITAL_HEIGHT) / 2
        for index, (line, width) in enumerate(zip(lines, widths, strict=True)):
            self.pdf.text(box.x + (box.width - width) * align, baseline + index * size * _LINE_HEIGHT, line)

    def _wrap(self, text: str, width: float, *, break_words: bool) -> Iterator[str]:
        line = ""
        for word in text.split():
            if line and self.pdf.get_string_width(f"{line} {word}") > width:
                yield line
                line = ""
            line = f"{line} {word}".lstrip()
            while break_words and (overflow := self.pdf.get_string_width(line) / width) > 1 and len(line) > 1:
                fitting = max(1, int(len(line) / overflow))
                yield line[:fitting]
                line = line[fitting:]
        if line:
            yield line

    def _add_font(self, name: str, path: Path) -> set[str]:
        """The characters that it can draw. Scripts that run from right to left would come out backwards."""
        self.pdf.add_font(name, fname=path)
        font = self.pdf.fonts[name]
        assert isinstance(font, TTFFont)
        return {sign for sign in map(chr, font.cmap) if unicodedata.bidirectional(sign) not in ("R", "AL")}
