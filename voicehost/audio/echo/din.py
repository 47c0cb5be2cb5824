"""Tells a din of players from the echo's residue: a din never pauses, and does not follow what was played."""

from collections import deque

import numpy as np

from voicehost.audio.echo.frames import HOP_SECONDS, Array

_LULL_HOPS = round(1 / HOP_SECONDS)
_DIN_DB = (-35.0, -30.0)
"""The quietest recent hop over the echo, from no din to a full one. It falls at once when a lone player stops."""
_MEAN_KEPT = 0.85
"""From one hop to the next, so that swings count from the last syllable or so."""
_FLOOR = 1e-5
"""Of the loudest band played. Swings below this are the room's."""
_STEP = 0.03
"""The most that one hop counts for, however loud: or one shout would discredit seconds of residue."""
_FULL_KINSHIP = 0.6


class Din:
    def __init__(self) -> None:
        self._recent: deque[float] = deque(maxlen=_LULL_HOPS)
        self._means: Array | None = None
        self._likeness = 1.0

    def note(self, heard: Array) -> None:
        """Takes the band powers of every hop."""
        self._recent.append(float(heard.sum()))

    def compare(self, heard: Array, played: Array, sounding: bool) -> None:
        """Follows the correlation of the two's swings in decibels. While nothing is `sounding`, it can show nothing."""
        levels = np.log(np.array([heard, played]) + _FLOOR * played.max() + 1e-9)
        means = levels if self._means is None else self._means
        one, other = levels - means
        self._means = _MEAN_KEPT * means + (1 - _MEAN_KEPT) * levels
        if sounding:
            likeness = one @ other / (np.sqrt((one @ one) * (other @ other)) + 1e-9)
            self._likeness += _STEP * min(1.0, float(np.square(other).mean())) * (float(likeness) - self._likeness)

    def kinship(self, echo: Array) -> float:
        """How far what is heard belongs to the echo: near 0 in a din, and above 0.5 without one."""
        lull_db = 10 * np.log10(min(self._recent) / (echo.sum() + 1e-9) + 1e-12)
        return max(self._likeness, float(np.interp(lull_db, _DIN_DB, (_FULL_KINSHIP, 0))))
