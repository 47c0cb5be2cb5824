"""Remembers enough of the last few seconds to tell whose voice a stretch was, even when the canceller has failed."""

import math
from dataclasses import dataclass

import numpy as np

from voicehost.audio.echo.delay import LAGS
from voicehost.audio.echo.frames import HOP_SECONDS, PRINT_SIZE, PRINT_SPAN, Array, History, fingerprints, loudness

_REMEMBERED = round(20 / HOP_SECONDS)
_BY_CHANCE = 0.65
"""The best of all lags matches unrelated sound by up to this, over the root of the number of hops."""
_STUMBLING, _OVER_A_STUMBLE = 0.15, 2.0
"""A stutter puts the canceller out of step, which mangles the echo into a sound that matches nothing. From this misfit
on, a player needs this many times the echo's power."""
_STUMBLE_SHARE, _TELLING_ECHO = 0.04, 0.2
"""A stumble fills this share of a stretch, with an echo of this share of what is left. When the host starts up over a
player, its echo is at first so faint that it misfits by chance."""
_AUDIBLE = 0.01
"""Of the power of a sound's loudest hop."""


@dataclass(frozen=True)
class Evidence:
    """About a stretch of what was passed on to hearing."""

    kept: float = 1.0
    """Of the power that cancelling left, the share that was not taken for the echo's residue."""
    likeness: float = 0.0
    """How much better than by chance it matches something that had been played: 0.3 to 0.8 for a bare echo."""
    delay_seconds: float = 0.0
    """Of that match."""
    kept_seconds: float = math.inf
    """How long the sound that was kept lasts. The residue that is let through beside it may make the stretch longer."""


class Witness:
    def __init__(self) -> None:
        self._played_prints = History(_REMEMBERED + LAGS, PRINT_SIZE)
        self._kept = History(_REMEMBERED + PRINT_SPAN, PRINT_SIZE)
        self._cancelling = History(_REMEMBERED, 3)
        """The power left, the power taken out, and the misfit."""
        self._hops = 0

    def skip(self, hops: int) -> None:
        """Nothing was played in these, and nothing is known of them."""
        self._hops += hops
        for history in (self._played_prints, self._kept, self._cancelling):
            for _ in range(min(hops, _REMEMBERED + LAGS)):
                history.add(0)

    def note_played(self, fingerprint: Array | float) -> None:
        """First, once a hop."""
        self._played_prints.add(fingerprint)

    def played_prints(self) -> Array:
        return self._played_prints.latest(LAGS)

    def note_heard(self, heard: Array, rest: Array, kept: Array, misfit: float) -> None:
        """The microphone's spectrum, the same after cancelling and after suppressing, and the canceller's misfit."""
        self._hops += 1
        self._kept.add(loudness(kept))
        self._cancelling.add(np.array([*((loudness(part) ** 4).sum() for part in (rest, heard - rest)), misfit]))

    def evidence(self, start: float, end: float) -> Evidence:
        last = min(self._hops, max(1, round(end / HOP_SECONDS) + 1))
        first = max(0, self._hops - _REMEMBERED, min(last - 1, round(start / HOP_SECONDS)))
        count, skip = last - first, self._hops - last
        if count <= 0 or not (played := self._played_prints.latest(count + LAGS - 1, skip)).any():
            return Evidence()
        kept = self._kept.latest(count + PRINT_SPAN, skip)
        kept_powers = (kept[PRINT_SPAN:] ** 4).sum(axis=1)
        rest_powers, echo_powers, misfits = self._cancelling.latest(count, skip).T
        stumbled = np.mean((misfits > _STUMBLING) & (echo_powers > _TELLING_ECHO * rest_powers)) > _STUMBLE_SHARE
        if (stumbled and kept_powers.sum() < _OVER_A_STUMBLE * echo_powers.sum()) or not kept_powers.any():
            return Evidence(kept=0.0)
        weights = np.sqrt(kept_powers) / np.sqrt(kept_powers).sum()
        pairs = (fingerprints(kept) * weights[:, None]) @ played.T
        by_lag = np.array([pairs.trace(LAGS - 1 - lag) for lag in range(LAGS)])
        return Evidence(
            kept=float(kept_powers.sum() / rest_powers.sum()),
            likeness=float(by_lag.max() - _BY_CHANCE * np.linalg.norm(weights)),
            delay_seconds=int(by_lag.argmax()) * HOP_SECONDS,
            kept_seconds=int(np.ptp(np.flatnonzero(kept_powers > _AUDIBLE * kept_powers.max())) + 1) * HOP_SECONDS,
        )
