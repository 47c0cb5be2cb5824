"""Removes the residue that cancelling leaves. Hearing evens out levels, so a faint host is heard as well as a loud one.

It works on loudness alone, so it still holds when the canceller gets nowhere: drifting clocks, a distorting speaker.
"""

import numpy as np

from voicehost.audio.echo.frames import BINS, Array, power

_EDGES = np.array([0, 8, 16, 24, 32, 42, 54, 68, 84, 104, 128, 156, 190, 230, 280, 340])
_WIDTHS = np.diff([*_EDGES, BINS])

_RING = 0.75
"""The share of an echo's power that may be left a hop later. This allows for a very live room."""
_SPILL = 0.003
"""The share of the loudest band that distortion may put into any other."""
_LEAK_QUANTILE = 0.4
_LEAK_STEP = 0.5
_MARGIN = 8.0
"""How far over the predicted residue a player must be. Higher lets less of the host through, and of the player."""
_PLAYER_SHARE = 0.4
_PLAYER_HOLD_HOPS = 8
_NOISE_RISE = 1.01


class Suppressor:
    def __init__(self) -> None:
        self._ringing = np.zeros(len(_EDGES))
        self._leak = np.zeros(len(_EDGES))
        self._smoothed = np.zeros(len(_EDGES))
        self._noise = np.full(len(_EDGES), np.inf)
        self._player_hops = 0
        self._chance = np.random.default_rng(0)

    def expect_leak(self, leak: float) -> None:
        self._leak[:] = leak

    def follow_noise(self, spectrum: Array) -> None:
        self._smoothed = 0.7 * self._smoothed + 0.3 * bands(spectrum)
        self._noise = np.minimum(self._noise * _NOISE_RISE + 1e-9, self._smoothed)

    def suppress(self, rest: Array, played: Array, misfit_echo: Array) -> tuple[Array, Array]:
        """What may be a player's, and noise that stands in for what was taken out."""
        level = bands(rest)
        self._ringing = np.maximum(_RING * self._ringing, played + _SPILL * played.max())
        residue = self._leak * self._ringing + misfit_echo
        self._learn(level, played)
        unexplained = np.maximum(level - _MARGIN * residue - 3 * self._noise, 0)
        is_player = unexplained.sum() > _PLAYER_SHARE * level.sum()
        self._player_hops = _PLAYER_HOLD_HOPS if is_player else max(0, self._player_hops - 1)
        if self._player_hops:
            kept = np.clip(1 - 2 * residue / (level + 1e-12), 0, 1)
        else:
            kept = np.clip(1 - 4 * _MARGIN * residue / (level + 1e-12), 0, 1)
        filler = np.sqrt(np.repeat((1 - kept**2) * np.minimum(2 * self._noise, level) / _WIDTHS, _WIDTHS))
        noise = self._chance.standard_normal(2 * BINS).view(np.complex128)
        return rest * np.repeat(kept, _WIDTHS), filler * noise

    def _learn(self, level: Array, played: Array) -> None:
        telling = (played > 0.5 * self._ringing) & (played > 0.05)
        above = level - 2 * self._noise > self._leak * self._ringing
        step = np.where(above, _LEAK_QUANTILE, _LEAK_QUANTILE - 1) * _LEAK_STEP
        self._leak = np.maximum(self._leak * np.exp(step * telling), 1e-7)


def bands(spectrum: Array) -> Array:
    return np.add.reduceat(power(spectrum), _EDGES)


BANDS = len(_EDGES)
