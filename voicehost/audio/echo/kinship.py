"""Tells the echo's residue from a din of players: only the residue rises and falls with what was played."""

import numpy as np

from voicehost.audio.echo.frames import Array

_MEAN_KEPT, _SUMS_KEPT = 0.85, 0.97
"""From one hop to the next. Swings count from the last syllable or so, and are compared over a few words."""
_FLOOR = 1e-5
"""Of the loudest band played. Swings below this are the room's."""


class Kinship:
    def __init__(self) -> None:
        self._means: Array | None = None
        self._sums = np.ones(3)

    def update(self, heard: Array, played: Array) -> float:
        """The correlation of the two's recent swings in decibels, from their band powers."""
        levels = np.log(np.array([heard, played]) + _FLOOR * played.max() + 1e-9)
        means = levels if self._means is None else self._means
        one, other = levels - means
        self._means = _MEAN_KEPT * means + (1 - _MEAN_KEPT) * levels
        self._sums = _SUMS_KEPT * self._sums + [one @ other, one @ one, other @ other]
        return float(self._sums[0] / (np.sqrt(self._sums[1] * self._sums[2]) + 1e-12))
