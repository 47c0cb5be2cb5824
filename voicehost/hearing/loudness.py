"""Follows the room's loudness, to tell when a shout has ended and the recogniser should look."""

import numpy as np

from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.spectrum import HOP, WINDOW, power

STEP_SECONDS = HOP / RATE
KEPT_SECONDS = 16
# Speech lies between these; rumble and hiss do not.
BAND_HZ = (240, 6000)
SMOOTHING_STEPS = 6
# The background is what the room falls to in the quietest fifth of the last few seconds.
FLOOR_SECONDS, FLOOR_PERCENTILE = 4.0, 20
# Lower finds fainter shouts, and spends more time on the din.
ABOVE_FLOOR_DB = 5.5
# Just after a shout, a ripple in the din is plainly none, so the bar rises as far as this.
AFTER_A_SHOUT_DB = 9.0
# About the last bit of 16-bit audio: nothing below it is a voice.
SILENCE_DB = -48.0
# A shout is over once the level has stayed this far under its peak for this long. Shorter cuts words at their stops.
FALL_DB, FALL_SECONDS = 7.0, 0.28


def level_db(audio: Samples) -> float:
    return float(10 * np.log10(_energy(audio).mean() + 1e-12))


def _energy(audio: Samples) -> Samples:
    low, high = (hertz * WINDOW // RATE for hertz in BAND_HZ)
    return np.asarray(power(audio)[:, low:high].sum(1))


class Loudness:
    """Keeps the recent audio too. Times are seconds since the start."""

    def __init__(self) -> None:
        self._audio: Samples = np.zeros(0, np.float32)
        self._energy = np.zeros(0)
        self._levels = np.zeros(0)
        self._dropped_steps = 0
        self.floor_db = SILENCE_DB

    @property
    def now(self) -> float:
        return (self._dropped_steps * HOP + len(self._audio)) / RATE

    def add(self, samples: Samples) -> None:
        self._audio = np.concatenate([self._audio, samples])
        fresh = self._audio[len(self._energy) * HOP :]
        if len(fresh) < WINDOW:
            return
        self._energy = np.concatenate([self._energy, _energy(fresh)])
        surplus = max(0, len(self._energy) - round(KEPT_SECONDS / STEP_SECONDS))
        self._audio, self._energy = self._audio[surplus * HOP :], self._energy[surplus:]
        self._dropped_steps += surplus
        smooth = np.convolve(self._energy, np.ones(SMOOTHING_STEPS) / SMOOTHING_STEPS)[: len(self._energy)]
        self._levels = 10 * np.log10(smooth + 1e-12)
        recent = self._levels[-round(FLOOR_SECONDS / STEP_SECONDS) :]
        rank = len(recent) * FLOOR_PERCENTILE // 100
        self.floor_db = max(SILENCE_DB, float(np.partition(recent, rank)[rank]))

    def audio(self, start: float, end: float) -> Samples:
        first, last = (max(0, round(time * RATE) - self._dropped_steps * HOP) for time in (start, end))
        return self._audio[first:last]

    def peak_db(self, start: float, end: float) -> float:
        return float(self._levels[self._step(start) : self._step(end) + 1].max(initial=-120))

    def trough_db(self, start: float, end: float) -> float:
        return float(self._levels[self._step(start) : self._step(end) + 1].min(initial=120))

    def rise_db(self, start: float, end: float) -> float:
        """How far the peak stands above the background."""
        return self.peak_db(start, end) - self.floor_db

    def first_sound(self, since: float) -> float | None:
        """When the room first rose above its background after `since`."""
        first = self._step(since)
        above_db = np.clip(self.peak_db(since - 2, since) - FALL_DB - self.floor_db, ABOVE_FLOOR_DB, AFTER_A_SHOUT_DB)
        loud = np.flatnonzero(self._levels[first:] > self.floor_db + above_db)
        return (self._dropped_steps + first + int(loud[0])) * STEP_SECONDS if len(loud) else None

    def has_fallen(self, since: float) -> bool:
        recent = self.peak_db(self.now - FALL_SECONDS, self.now)
        return recent < max(self.peak_db(since, self.now) - FALL_DB, self.floor_db + ABOVE_FLOOR_DB - 2)

    def lull(self, earliest: float, latest: float) -> float:
        """A quiet moment between the two, the later the better."""
        first = self._step(earliest)
        levels = self._levels[first : self._step(latest) + 1]
        if len(levels) < 2 * SMOOTHING_STEPS:
            return max(0.0, earliest)
        ahead = np.lib.stride_tricks.sliding_window_view(np.maximum(levels, self.floor_db + 3), 2 * SMOOTHING_STEPS)
        cost = ahead.max(1) - np.arange(len(ahead)) * STEP_SECONDS * 5
        return (self._dropped_steps + first + int(cost.argmin())) * STEP_SECONDS

    def _step(self, time: float) -> int:
        return max(0, round(time / STEP_SECONDS) - self._dropped_steps)
