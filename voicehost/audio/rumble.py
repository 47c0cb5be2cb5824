"""Removes what lies below a voice: mains hum, a fan, thumps on the table, the bass of music from next door.

Left in, it leaks into the echo canceller's other frequencies, and hearing takes its level for the speaker's.
"""

import numpy as np

from voicehost.audio.samples import RATE, Samples

_CUTOFF_HZ, _ORDER = 90, 4
_TAPS = 1024
"""By then the filter's response has died away."""


def _butterworth_response() -> Samples:
    """Of a high-pass filter, by the bilinear transform."""
    poles = np.exp(1j * np.pi * (2 * np.arange(_ORDER) + _ORDER + 1) / (2 * _ORDER))
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(_TAPS))[:, None]
    stages = (1 - delay) / (1 - delay - poles * np.tan(np.pi * _CUTOFF_HZ / RATE) * (1 + delay))
    return np.fft.irfft(stages.prod(axis=1)).astype(np.float32)


class RumbleFilter:
    """Adds no delay."""

    def __init__(self) -> None:
        self._response = _butterworth_response()
        self._past: Samples | None = None

    def clean(self, block: Samples) -> Samples:
        if self._past is None:  # An offset from zero would otherwise begin with a thump.
            self._past = np.full(_TAPS - 1, block.mean(), np.float32)
        sound = np.concatenate([self._past, block])
        self._past = sound[1 - _TAPS :]
        return np.asarray(np.convolve(sound, self._response, "valid"), np.float32)
