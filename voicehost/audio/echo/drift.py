"""Follows two devices' clocks as they drift apart, which would otherwise undo a canceller's work in a second."""

import numpy as np

from voicehost.audio.echo.frames import BINS, HOP, Array, power

_RADIANS = np.linspace(0, np.pi, BINS, dtype=np.float32)
_STIFFNESS = 400.0
"""One over the square of a hop's expected slip in samples. It steadies the estimate while players talk."""
_FOLLOW = 0.5
_LEARN = 0.02
_FASTEST = 0.001 * HOP
_WORTH_A_SHIFT = 0.03


class Drift:
    def __init__(self) -> None:
        self._rate = 0.0
        """Samples a hop by which the echo comes later."""
        self._owed = 0.0

    def measure(self, error: Array, echo: Array, error_power: Array) -> None:
        """An echo that is a little late leaves an error like its own slope."""
        weights = _RADIANS / (error_power + 1e-9)
        slip = -float(weights @ (error * echo.conj()).imag) / (float(weights * _RADIANS @ power(echo)) + _STIFFNESS)
        self._owed += _FOLLOW * slip
        self._rate = max(-_FASTEST, min(_FASTEST, self._rate + _LEARN * slip))

    def pass_hops(self, hops: int) -> None:
        self._owed += hops * self._rate

    def shifted(self, weights: Array) -> Array:
        """The filter's partitions, moved in time as one."""
        if abs(self._owed) < _WORTH_A_SHIFT:
            return weights
        taps = np.fft.irfft(weights)[:, :HOP].ravel()
        size = len(taps) + 2 * HOP
        turn = np.exp(np.linspace(0, -np.pi * self._owed, size // 2 + 1, dtype=np.float32) * 1j)
        moved = np.fft.irfft(np.fft.rfft(taps, size) * turn)[: len(taps)]
        self._owed = 0.0
        return np.fft.rfft(moved.reshape(-1, HOP), 2 * HOP)
