"""Short-time spectra, and a fingerprint of each that survives rooms, cheap speakers and drifting clocks."""

from collections import deque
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
_LOCAL_MEAN = np.full(9, 1 / 9, np.float32)


class Analyser:
    def __init__(self) -> None:
        self._previous = silence(HOP)

    def spectrum(self, hop: Samples) -> Array:
        frame, self._previous = np.concatenate([self._previous, hop]), hop
        return np.fft.rfft(frame * WINDOW)


class Fingerprinter:
    """Which harmonics have just begun, as a unit vector. Two people saying one word have different ones."""

    def __init__(self) -> None:
        self._earlier = deque([silence(PRINT_SIZE)] * 2, maxlen=2)

    def fingerprint(self, spectrum: Array) -> Array:
        loudness = np.sqrt(np.abs(spectrum[_PRINT_BINS]))
        onsets = np.maximum(loudness - self._earlier[0], 0)
        self._earlier.append(loudness)
        detail = onsets - np.convolve(onsets, _LOCAL_MEAN, "same")
        return np.asarray(detail / (np.linalg.norm(detail) + 1e-9), np.float32)


class History:
    """The latest rows of a stream, without copying them all for each new one."""

    def __init__(self, rows: int, width: int) -> None:
        self._store = np.zeros((2 * rows, width), np.float32)
        self._rows, self._end = rows, rows

    def add(self, row: Array) -> None:
        if self._end == len(self._store):
            self._store[: self._rows], self._end = self._store[self._rows :], self._rows
        self._store[self._end] = row
        self._end += 1

    def latest(self, count: int, skip: int = 0) -> Array:
        """Oldest first, ending `skip` rows before the newest."""
        return self._store[self._end - skip - count : self._end - skip]


def power(spectrum: Array) -> Array:
    return np.asarray(spectrum.real**2 + spectrum.imag**2)
