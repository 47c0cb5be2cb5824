"""Short-time spectra, and a fingerprint of each that survives rooms, cheap speakers and drifting clocks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicehost.audio.samples import RATE, Samples, silence

Array = NDArray[Any]

HOP = 400
HOP_SECONDS = HOP / RATE
BINS = HOP + 1
WINDOW = np.sin(np.pi * (np.arange(2 * HOP) + 0.5) / (2 * HOP)).astype(np.float32)
"""Applied on the way in and again on the way out, so that overlapping frames add up to the signal."""

_PRINT_BINS = slice(8, 208)  # 160 to 4160 Hz
PRINT_SIZE = _PRINT_BINS.stop - _PRINT_BINS.start
PRINT_SPAN = 2
_APART = np.abs(np.subtract.outer(np.arange(PRINT_SIZE), np.arange(PRINT_SIZE)))
_NARROW_MEAN, _WIDE_MEAN = (((n >= _APART) / (n >= _APART).sum(axis=0)).astype(np.float32) for n in (4, 10))


class Analyser:
    def __init__(self) -> None:
        self._previous = silence(HOP)

    def spectrum(self, hop: Samples) -> Array:
        frame, self._previous = np.concatenate([self._previous, hop]), hop
        return np.fft.rfft(frame * WINDOW)


def loudness(spectrum: Array) -> Array:
    return np.asarray(np.sqrt(np.abs(spectrum[_PRINT_BINS])))


def fingerprints(loudnesses: Array) -> Array:
    """How the harmonics are changing, as unit vectors: two people who say the same word have different ones.

    Takes a row of `loudness` a hop, and gives PRINT_SPAN fewer.
    """
    change = loudnesses[PRINT_SPAN:] - loudnesses[:-PRINT_SPAN]
    detail = change - change @ _NARROW_MEAN
    size = np.abs(detail)
    even = detail / (size @ _WIDE_MEAN + 0.2 / PRINT_SIZE * size.sum(axis=1, keepdims=True) + 1e-9)
    return np.asarray(even / (np.sqrt((even * even).sum(axis=1, keepdims=True)) + 1e-9))


class History:
    """The latest rows of a stream, without copying them all for each new one."""

    def __init__(self, rows: int, width: int) -> None:
        self._store = np.zeros((2 * rows, width), np.float32)
        self._rows, self._end = rows, rows

    def add(self, row: Array | float) -> None:
        if self._end == len(self._store):
            self._store[: self._rows], self._end = self._store[self._rows :], self._rows
        self._store[self._end] = row
        self._end += 1

    def latest(self, count: int, skip: int = 0) -> Array:
        """Oldest first, ending `skip` rows before the newest."""
        return self._store[self._end - skip - count : self._end - skip]


def power(spectrum: Array) -> Array:
    return np.asarray(spectrum.real**2 + spectrum.imag**2)
