"""A linear echo canceller: a Kalman filter on partitioned blocks in the frequency domain.

It learns a room within a second, and hardly unlearns it while players talk, because it weighs every
correction by how unsure it is against how much else the microphone hears.
"""

import numpy as np

from voicehost.audio.echo.drift import Drift
from voicehost.audio.echo.frames import BINS, HOP, Array, power
from voicehost.audio.samples import Samples, silence

LEAD = 2
"""Hops of filter before the estimated delay, which is only known roughly."""
PARTS = 18
"""Hops of filter in all: 0.4 s of reverberation after the lead."""

_EXPECTED_SHAPE = (0.7 ** np.maximum(0, np.arange(PARTS) - LEAD - 1))[:, None]
_WANDER = 0.0005
"""The share of the echo path that is taken to change each hop. Higher follows movement better and cancels less."""
_ERROR_MEMORY = 0.6
_MISFIT_MEMORY = 0.8
_MISFIT_BINS = 20


class Canceller:
    def __init__(self, coupling: float) -> None:
        """`coupling` is a rough guess at the echo's power over the played power."""
        self._weights = np.zeros((PARTS, BINS), np.complex64)
        self._doubt = (coupling * _EXPECTED_SHAPE * np.ones(BINS)).astype(np.float32)
        self._played = np.zeros((PARTS, BINS), np.complex64)
        self._previous = silence(HOP)
        self._error_power = silence(BINS)
        self._overlap = np.zeros(BINS // _MISFIT_BINS, np.complex64)
        self._echo_power = silence(BINS // _MISFIT_BINS)
        self._rest_power = silence(BINS // _MISFIT_BINS)
        self.drift = Drift()
        self.unlearnt = silence(BINS)
        """The power of the echo that the filter itself expects to have missed: new pitches, mostly."""
        self.misfit = 0.0
        """0 while the filter fits, and near 1 just after the echo's path has changed."""

    def cancel(self, heard: Samples, played: Samples) -> Samples:
        """One hop of each; `played` runs LEAD hops ahead of its echo."""
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._previous, played]))
        self._previous = played
        self._weights = self.drift.shifted(self._weights)
        echo = np.fft.irfft((self._weights * self._played).sum(axis=0))[HOP:]
        rest = np.asarray(heard - echo, np.float32)
        error, echo_spectrum = _late_half_spectrum(rest), _late_half_spectrum(echo)
        self._measure_misfit(error, echo_spectrum)
        self._learn(error)
        self.drift.measure(error, echo_spectrum, self._error_power + self.unlearnt)
        return rest

    def _measure_misfit(self, error: Array, echo: Array) -> None:
        """A player has nothing in common with the predicted echo; an error that does is the filter's own."""
        self._overlap = _MISFIT_MEMORY * self._overlap + _in_groups(error * echo.conj())
        self._echo_power = _MISFIT_MEMORY * self._echo_power + _in_groups(power(echo))
        self._rest_power = _MISFIT_MEMORY * self._rest_power + _in_groups(power(error))
        explained = power(self._overlap) / (self._echo_power + 1e-12)
        beyond_chance = np.maximum(explained - 0.15 * self._rest_power, 0)
        self.misfit = min(1.0, float(beyond_chance.sum() / (self._echo_power.sum() + 1e-12)))

    def _learn(self, error: Array) -> None:
        played_power = power(self._played)
        self._error_power = _ERROR_MEMORY * self._error_power + (1 - _ERROR_MEMORY) * power(error)
        self.unlearnt = (self._doubt * played_power).sum(axis=0)
        gain = self._doubt / (self.unlearnt + 2 * self._error_power + 1e-9)
        correction = np.fft.irfft(gain * self._played.conj() * error)
        self._weights += np.fft.rfft(correction[:, :HOP], 2 * HOP)
        self._doubt *= 1 - 0.5 * gain * played_power
        strength = power(self._weights)
        self._doubt += _WANDER * strength
        if self.misfit > 0.002:
            self._doubt = np.maximum(self._doubt, self.misfit * strength)
        if self.misfit > 0.2:
            self._doubt = np.maximum(self._doubt, self.misfit * strength.max(axis=0) * _EXPECTED_SHAPE.astype("f"))


def _late_half_spectrum(hop: Array) -> Array:
    return np.fft.rfft(np.concatenate([silence(HOP), hop]))


def _in_groups(bins: Array) -> Array:
    return np.asarray(bins[:-1].reshape(-1, _MISFIT_BINS).sum(axis=1))
