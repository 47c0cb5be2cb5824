"""Randomonium's table: tiles of two cells each, and where the next one may go (rule M6)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

Cell = tuple[int, int]
Place = tuple[Cell, Cell]
"""The cell of the linked word, then the cell of the other word on its face."""

Tile = tuple[str, str, str, str]
"""The two words of one face, then the two of the other."""


@dataclass(frozen=True)
class Laid:
    tile: Tile
    words: tuple[str, str]
    """The face that lies up, in the order of `place`."""
    place: Place


@dataclass(frozen=True)
class Grid:
    laid: tuple[Laid, ...] = ()
    """Oldest first."""

    @staticmethod
    def starting_with(tile: Tile) -> "Grid":
        return Grid((Laid(tile, (tile[0], tile[1]), ((0, 0), (1, 0))),))

    @cached_property
    def open_words(self) -> tuple[str, ...]:
        """Oldest first. Never empty while a tile lies here: there is always room beyond the outermost one."""
        return tuple(self._open_cells)

    @property
    def closed_words(self) -> tuple[str, ...]:
        return tuple(word for laid in self.laid for word in laid.words if word not in self._open_cells)

    def link(self, tile: Tile, tile_word: str, table_word: str) -> "Grid":
        """Lay `tile` with `tile_word` up and touching `table_word`, which must be open."""
        words = (tile_word, tile[tile.index(tile_word) ^ 1])
        places = self._places_beside(self._open_cells[table_word])
        grids = [Grid((*self.laid, Laid(tile, words, place))) for place in sorted(places, key=_reach, reverse=True)]
        # Outwards closes the fewest words, and the word that comes into play should be of use.
        return next((grid for grid in grids if grid._is_open(grid.laid[-1].place[1])), grids[0])

    def lift(self) -> tuple["Grid", Tile]:
        """Take the oldest closed tile off the table; failing that, the oldest of those with the fewest open words."""
        lifted = min(self.laid, key=lambda laid: sum(map(self._is_open, laid.place)))
        return Grid(tuple(laid for laid in self.laid if laid is not lifted)), lifted.tile

    @cached_property
    def _other_halves(self) -> dict[Cell, Cell]:
        return {cell: laid.place[1 - end] for laid in self.laid for end, cell in enumerate(laid.place)}

    @cached_property
    def _open_cells(self) -> dict[str, Cell]:
        ends = (end for laid in self.laid for end in zip(laid.words, laid.place, strict=True))
        return {word: cell for word, cell in ends if self._is_open(cell)}

    def _is_open(self, cell: Cell) -> bool:
        return any(self._places_beside(cell))

    def _places_beside(self, cell: Cell) -> Iterator[Place]:
        taken = self._other_halves
        for near in _around(cell):
            if near in taken or any(other in taken and other != cell for other in _around(near)):
                continue
            for far in _around(near):
                meets_short_edge = _in_line(taken[cell], cell, near) or _in_line(cell, near, far)
                if far != cell and meets_short_edge and not any(other in taken for other in _around(far)):
                    yield near, far


def _around(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)


def _in_line(first: Cell, middle: Cell, last: Cell) -> bool:
    return first[0] + last[0] == 2 * middle[0] and first[1] + last[1] == 2 * middle[1]


def _reach(place: Place) -> int:
    x, y = place[1]
    return x * x + y * y
