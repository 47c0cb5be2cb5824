"""Redraws the peaks that an overloaded microphone cut off, since their distortion buries a word's consonants.

A voice has few strong frequencies, and clipping adds many weak ones. So two steps alternate: drop the weak ones, then
put back every sample that was not clipped. Each round drops less. This is known as social-sparsity declipping.
"""

import numpy as np

from voicehost.audio.samples import RATE, Samples, silence

_LOWEST_PEAK, _HIGHEST_PEAK = 0.98, 1.5
"""Of a clipped block. A file of floats may go far beyond full scale, and is then not clipped at all."""
_CLIPPED = 0.9
"""Resampling turns a flat top into ripples, which dip about this far."""
_OVERSHOOT = 1.05
"""The ripples' crests, where full scale does not stop them."""
_TOP, _SHOULDER, _FLAT, _FEW = 0.85, 0.65, 2.2, 3
"""A volume control after the converter lowers the ceiling. That shows as a crowd of samples in the top of the peak,
_FLAT times those in the shoulder below. A pure tone has about twice as many."""
_LOWEST_CEILING, _NEAR_THE_LOUDEST, _LOUDEST_FADES = 0.03, 0.85, 0.9995
"""Nothing passes a ceiling, so only the loudest sounds of the last quarter of a minute can have met one."""
_FRAME, _HOP = 512, 128
_WINDOW = np.sqrt(np.hanning(_FRAME + 1)[:-1] * 2 * _HOP / _FRAME).astype(np.float32)
_WEAK = np.geomspace(0.1, 1e-5, 30, dtype=np.float32)
"""For each round, as a share of the strongest frequency's power."""
_TILT = 1 + np.square(np.fft.rfftfreq(_FRAME, 1 / RATE) / 1000).astype(np.float32)
"""A vowel has little above 1 kHz, so what lies there is likelier to be distortion."""
_MOMENTUM = 0.9


class Declipper:
    """Adds no delay, and passes a block that met no ceiling untouched."""

    def __init__(self) -> None:
        self._past, self._loudest = silence(_FRAME), 0.0

    def restore(self, block: Samples) -> Samples:
        """The result may exceed full scale."""
        if ceiling := self._ceiling(block):
            block = _with_its_peaks(block / ceiling, self._past / ceiling) * ceiling
        self._past = np.concatenate([self._past, block])[-_FRAME:]
        return block

    def _ceiling(self, block: Samples) -> float:
        """0 if none was met."""
        peak = float(np.abs(block).max(initial=0))
        self._loudest = max(peak, _LOUDEST_FADES * self._loudest)
        if peak >= _LOWEST_PEAK:
            return float(peak <= _HIGHEST_PEAK)
        is_loudest = peak > max(_LOWEST_CEILING, _NEAR_THE_LOUDEST * self._loudest)
        return peak / _OVERSHOOT if is_loudest and _is_flat_topped(block / peak) else 0.0


def _is_flat_topped(shares_of_peak: Samples) -> bool:
    top, upper = (np.count_nonzero(np.abs(shares_of_peak) > least) for least in (_TOP, _SHOULDER))
    swings = min(shares_of_peak.max(), -shares_of_peak.min()) > _SHOULDER  # An offset from zero is flat too.
    return bool(swings and top > _FLAT * (upper - top + _FEW))


def _with_its_peaks(block: Samples, past: Samples) -> Samples:
    future = np.full(_FRAME - _HOP + -len(block) % _HOP, np.inf, np.float32)  # Unknown, so it may be anything.
    lowest = np.concatenate([past, np.where(block <= -_CLIPPED, -np.inf, block), -future])
    highest = np.concatenate([past, np.where(block >= _CLIPPED, np.inf, block), future])
    guess = before = np.concatenate([past, block, silence(len(future))])
    tilted_peak = _TILT * np.square(np.abs(_spectra(guess))).max()
    for weak in _WEAK:
        spectra = _spectra(guess + _MOMENTUM * (guess - before))
        strong = spectra * np.maximum(0, 1 - weak * tilted_peak / (_lasting_power(spectra) + 1e-12))
        before, guess = guess, _sound(strong).clip(lowest, highest)
    return guess[len(past) : len(past) + len(block)]


def _spectra(sound: Samples) -> np.ndarray:
    return np.fft.rfft(np.lib.stride_tricks.sliding_window_view(sound, _FRAME)[::_HOP] * _WINDOW)


def _lasting_power(spectra: np.ndarray) -> np.ndarray:
    """Averaged with the neighbouring frames, since a voice's harmonics go on."""
    power = spectra.real**2 + spectra.imag**2
    padded = np.concatenate([power[:1], power, power[-1:]])
    return np.asarray((padded[:-2] + power + padded[2:]) / 3)


def _sound(spectra: np.ndarray) -> Samples:
    parts = (np.fft.irfft(spectra) * _WINDOW).reshape(len(spectra), -1, _HOP)
    hops = np.zeros((len(spectra) + _FRAME // _HOP - 1, _HOP), np.float32)
    for part in range(_FRAME // _HOP):
        hops[part : part + len(spectra)] += parts[:, part]
    return hops.ravel()
