"""Removes the residue that cancelling leaves. Hearing evens out levels, so a faint host is heard as well as a loud one.

It works on loudness alone, so it still holds when the canceller gets nowhere: drifting clocks, a distorting speaker.
"""

import numpy as np

from voicehost.audio.echo.din import Din
from voicehost.audio.echo.frames import BINS, Array, power

_EDGES = np.array([0, 8, 16, 24, 32, 42, 54, 68, 84, 104, 128, 156, 190, 230, 280, 340])
BANDS = len(_EDGES)
_WIDTHS = np.diff([*_EDGES, BINS])

_RING = 0.85
"""The share of an echo's power that may be left a hop later. This allows for a very live room."""
_SPILL = 0.003
"""The share of the loudest band that distortion may put into any other."""
_SOUNDING = 0.05
"""The least power played in a band whose echo shows."""
_TAIL_RING = 0.93
_LEAST_TAIL, _MOST_TAIL = 0.0003, 0.008
"""Reverberation that outlasts the canceller's filter, as a share of the echo's recent peak."""
_TAIL_QUANTILE = 0.85
_TAIL_STEP = 0.15
_LEAK_QUANTILE = 0.5
_LEAK_STEP = 0.5
_MARGIN = 8.0
"""How far over the predicted residue a player must be. Higher lets less of the host through, and of the player."""
_KINSHIP_TO_LEARN, _KINSHIP_TO_TRUST = (0.4, 0.6), (0.3, 0.55)
"""From none to full. A din would pass for residue, and then the players in it would be taken out."""
_LEAST_TRUST = 0.1
"""The share of the predicted residue that is assumed when the sound has no kinship with what was played."""
_PLAYER_SHARE = 0.4
_PLAYER_HOLD_HOPS = 8
_UNDER_PLAYERS = 0.1
"""Residue up to this share of the players' power is let through. Hearing ignores a faint voice beside a near one, but
loses words that have holes in them."""
_PLAYERS_FADE, _LULL = 0.93, 0.03
"""Their power is remembered between syllables, but not through a hop that has less than `_LULL` of it."""
_VOICE_BANDS = 5
"""A voice stands out in so many at once. A pitch of the host's that the canceller has yet to learn fills only a few."""
_NOISE_RISE = 1.05
_NOISE_RISE_UNDER_ECHO = 1.002
"""Slow, or the residue itself would come to pass for the room's noise."""


class Suppressor:
    def __init__(self) -> None:
        self._ringing = np.zeros(BANDS)
        self._echo_ringing = np.zeros(BANDS)
        self._leak = np.zeros(BANDS)
        self._tail = np.full(BANDS, _MOST_TAIL / 4)
        self._smoothed = np.zeros(BANDS)
        self._noise = np.full(BANDS, np.inf)
        self._player_hops = 0
        self._players_power = 0.0
        self._din = Din()
        self._chance = np.random.default_rng(0)

    def expect_leak(self, leak: float) -> None:
        """A first guess at the residue's power over the played power."""
        self._leak[:] = leak

    def follow_noise(self, level: Array, rise: float = _NOISE_RISE) -> None:
        self._din.note(level)
        self._players_power = min(_PLAYERS_FADE * self._players_power, float(level.sum()) / _LULL)
        self._smoothed = 0.7 * self._smoothed + 0.3 * level if self._smoothed.any() else level
        self._noise = np.minimum(self._noise * rise + 1e-9, self._smoothed)

    def suppress(self, rest: Array, played: Array, echo: Array, missed: Array) -> tuple[Array, Array]:
        """What may be a player's in the spectrum `rest`, and what to listen to: that, with its holes filled.

        `played` and `echo` are band powers: of what went to the speaker, and of what the canceller took out.
        """
        level = bands(rest)
        self.follow_noise(level, _NOISE_RISE_UNDER_ECHO)
        self._ringing = np.maximum(_RING * self._ringing, played + _SPILL * played.max())
        self._echo_ringing = np.maximum(_TAIL_RING * self._echo_ringing, echo + _SPILL * echo.max())
        residue = self._leak * self._ringing + self._tail * self._echo_ringing + missed
        self._din.compare(level, self._ringing, sounding=played.max() > _SOUNDING)
        kinship = self._din.kinship(self._echo_ringing)
        residue *= _LEAST_TRUST ** np.interp(kinship, _KINSHIP_TO_TRUST, (1, 0))
        self._learn(level, played, float(np.interp(kinship, _KINSHIP_TO_LEARN, (0, 1))))
        unexplained = np.maximum(level - _MARGIN * residue - 3 * self._noise, 0)
        is_player = unexplained.sum() > _PLAYER_SHARE * level.sum()
        self._player_hops = _PLAYER_HOLD_HOPS if is_player else max(0, self._player_hops - 1)
        severity = 1.5 if self._player_hops else 4 * _MARGIN
        kept = np.clip(1 - severity * residue / (level + 1e-12), 0, 1)
        if is_player and np.count_nonzero(unexplained) >= _VOICE_BANDS:
            self._players_power = max(self._players_power, float(unexplained.sum()))
        passed = np.clip(np.sqrt(_UNDER_PLAYERS * self._players_power / (residue.sum() + 1e-12)), kept, 1)
        filler = np.sqrt(np.repeat((1 - passed**2) * np.minimum(self._noise, level) / _WIDTHS / 2, _WIDTHS))
        noise = self._chance.standard_normal(2 * BINS).view(np.complex128)
        return rest * np.repeat(kept, _WIDTHS), rest * np.repeat(passed, _WIDTHS) + filler * noise

    def _learn(self, level: Array, played: Array, readiness_to_rise: float) -> None:
        """Follows a quantile, which a player's shout hardly moves, and only where the host is loud enough to tell."""
        telling = (played > 0.2 * self._ringing) & (played > _SOUNDING)
        above = level - 2 * self._noise > self._leak * self._ringing
        step = np.where(above, _LEAK_QUANTILE * readiness_to_rise, _LEAK_QUANTILE - 1) * _LEAK_STEP
        self._leak = np.maximum(self._leak * np.exp(step * telling), 1e-7)
        above = level - 5 * self._noise > self._tail * self._echo_ringing
        step = np.where(above, _TAIL_QUANTILE * readiness_to_rise, _TAIL_QUANTILE - 1) * _TAIL_STEP
        telling = (level < _MARGIN * _MOST_TAIL * self._echo_ringing) & (self._echo_ringing > 100 * self._noise)
        self._tail = np.clip(self._tail * np.exp(step * telling), _LEAST_TAIL, _MOST_TAIL)


def bands(spectrum: Array) -> Array:
    return band_sums(power(spectrum))


def band_sums(powers: Array) -> Array:
    return np.add.reduceat(powers, _EDGES)
