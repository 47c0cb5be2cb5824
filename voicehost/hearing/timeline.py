"""What the phone model made of the last few seconds, stitched together from overlapping looks."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from voicehost.hearing.phone_model import FRAME_SECONDS
from voicehost.hearing.symbols import BLANK, SYMBOLS, WORD_END
from voicehost.hearing.trie import Chances

KEPT_FRAMES = 750
# Runs of frames this surely blank are scored as one, which saves most of the work.
SURELY_BLANK = 0.97
# A look is least reliable at its edges, so the seam keeps clear of them.
EDGE_FRAMES = 4


@dataclass(frozen=True)
class Stretch:
    """Frames with their long blanks squeezed out."""

    times: NDArray[np.float64]
    chances: Chances

    def between(self, start: float, end: float) -> "Stretch":
        first, last = np.searchsorted(self.times, [start - 1e-6, end + 1e-6])
        return Stretch(self.times[first:last], self.chances[first:last])

    def is_same_as(self, other: "Stretch") -> bool:
        return np.array_equal(self.times, other.times) and np.array_equal(self.chances, other.chances)

    @property
    def phones(self) -> NDArray[np.float64]:
        """For each frame, the probability that it holds a phone."""
        return 1 - self.chances[:, BLANK] - self.chances[:, WORD_END]


def squeezed(start: float, chances: Chances) -> Stretch:
    blank = chances[:, BLANK] > SURELY_BLANK
    kept = np.flatnonzero(~blank | ~np.concatenate([[False], blank[:-1]])[: len(blank)])
    return Stretch(start + kept * FRAME_SECONDS, chances[kept])


def runs(times: NDArray[np.float64], pause_seconds: float) -> list[slice]:
    """The times between one longer pause and the next."""
    breaks = np.flatnonzero(np.diff(times) > pause_seconds) + 1
    return [slice(first, last) for first, last in pairwise([0, *breaks, len(times)]) if first < last]


class Timeline:
    def __init__(self) -> None:
        self._first = 0
        self._frames: Chances = _blank(0)
        """The symbols' chances, and last that of a clash."""

    def add(self, start: float, chances: Chances) -> float:
        """Lay a look over what is there. Returns the time from which it replaced the old frames."""
        place = round(start / FRAME_SECONDS) - self._first
        gap = place - len(self._frames)
        if gap > KEPT_FRAMES or place < 0:
            self._first, self._frames, place = self._first + place, _blank(0), 0
        elif gap > 0:
            self._frames = np.concatenate([self._frames, _blank(gap)])
        seam = _seam(self._frames[place:], chances)
        self._frames = np.concatenate([self._frames[: place + seam], chances[seam:]])
        replaced_from = (self._first + place + seam) * FRAME_SECONDS
        surplus = max(0, len(self._frames) - KEPT_FRAMES)
        self._first, self._frames = self._first + surplus, self._frames[surplus:]
        return replaced_from

    def since(self, start: float) -> Stretch:
        first = self._place(start)
        return squeezed((self._first + first) * FRAME_SECONDS, self._frames[first:, :-1])

    def clashes(self, start: float, end: float) -> NDArray[np.float64]:
        return self._frames[self._place(start) : self._place(end), -1]

    def _place(self, time: float) -> int:
        return max(0, round(time / FRAME_SECONDS) - self._first)


def _seam(old: Chances, new: Chances) -> int:
    """The earliest frame around which both looks hear nothing, so that no phone is lost or doubled."""
    shared = min(len(old), len(new))
    if shared <= 2 * EDGE_FRAMES:
        return 0
    busy = np.convolve(2 - old[:shared, BLANK] - new[:shared, BLANK], np.hanning(9), "same")
    cost = (busy + np.arange(shared) * 0.02)[EDGE_FRAMES:-EDGE_FRAMES]
    return EDGE_FRAMES + int(cost.argmin())


def _blank(frames: int) -> Chances:
    chances = np.full((frames, len(SYMBOLS) + 1), 1e-7)
    chances[:, BLANK] = 1
    return chances
