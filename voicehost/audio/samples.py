"""Mono audio as numpy arrays."""

import numpy as np
import soxr
from numpy.typing import NDArray

RATE = 16000
"""Of everything that is heard."""

PLAY_RATE = 22050
"""Of everything that is played, before it is converted to the device's own rate."""

Samples = NDArray[np.float32]

_FULL_SCALE = 32768


def silence(length: int) -> Samples:
    return np.zeros(length, np.float32)


def resample(samples: Samples, from_rate: float, to_rate: float) -> Samples:
    if from_rate == to_rate or not len(samples):
        return samples
    return np.asarray(soxr.resample(samples, from_rate, to_rate), np.float32)


def rms(samples: Samples) -> float:
    return float(np.sqrt(np.mean(np.square(samples)))) if len(samples) else 0.0


def decibels(amplitude: float) -> float:
    """Relative to full scale, and never under -120."""
    return float(20 * np.log10(max(amplitude, 1e-6)))


def to_pcm(samples: Samples) -> NDArray[np.int16]:
    return np.asarray(np.clip(np.round(samples * _FULL_SCALE), -_FULL_SCALE, _FULL_SCALE - 1), np.int16)


def from_pcm(pcm: NDArray[np.int16]) -> Samples:
    return np.asarray(pcm / _FULL_SCALE, np.float32)
