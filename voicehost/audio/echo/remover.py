"""The whole chain: find the delay, cancel, suppress, and remember enough to tell whose voice a stretch was."""

from dataclasses import dataclass

import numpy as np

from voicehost.audio.echo.canceller import LEAD, PARTS, Canceller
from voicehost.audio.echo.delay import LAGS, DelayFinder
from voicehost.audio.echo.frames import HOP, HOP_SECONDS, PRINT_SIZE, WINDOW, Analyser, Array, Fingerprinter, History
from voicehost.audio.echo.suppressor import BANDS, Suppressor, bands
from voicehost.audio.echo.wakefulness import Wakefulness
from voicehost.audio.samples import Samples, silence

_REMEMBERED = round(20 / HOP_SECONDS)
_RELEARN_HOPS = 24
"""When the delay is found, the canceller first learns from this much of the past."""
_TAIL_HOPS = 50
"""By then the liveliest room has fallen silent."""


@dataclass(frozen=True)
class Evidence:
    """About a stretch of what was passed on to hearing."""

    kept: float
    """Of the power that cancelling left, the share that was not taken for the echo's residue."""
    likeness: float
    """How well what was kept matches something that had been played: about 0.1 by chance, 0.5 for a plain echo."""
    delay_seconds: float
    """Of that match."""


class EchoRemover:
    def __init__(self) -> None:
        self._finder = DelayFinder()
        self._canceller: Canceller | None = None
        self._suppressor = Suppressor()
        self._wakefulness = Wakefulness()
        self._analyse_heard, self._analyse_played, self._analyse_rest = Analyser(), Analyser(), Analyser()
        self._print_heard, self._print_played, self._print_kept = Fingerprinter(), Fingerprinter(), Fingerprinter()
        self._heard = History(_RELEARN_HOPS + 1, HOP)
        self._played = History(LAGS + _RELEARN_HOPS + _TAIL_HOPS, HOP)
        self._played_bands = History(LAGS + _TAIL_HOPS, BANDS)
        self._played_prints = History(_REMEMBERED + LAGS, PRINT_SIZE)
        self._kept_prints = History(_REMEMBERED, PRINT_SIZE)
        self._powers = History(_REMEMBERED, 2)
        self._overhang = silence(HOP)
        self._hops = 0
        self._before_and_after = np.zeros(2)

    @property
    def delay_seconds(self) -> float | None:
        """None until an echo has been heard."""
        return None if self._finder.lag is None else self._finder.lag * HOP_SECONDS

    @property
    def removed_db(self) -> float:
        """By cancelling alone, over the last few seconds that the host was heard."""
        before, after = self._before_and_after + 1e-12
        return max(0.0, float(10 * np.log10(before / after)))

    @property
    def speaker_awake_seconds(self) -> float:
        """The longest silence after which the start of a sound still came back."""
        return self._wakefulness.proven_seconds

    def clean(self, heard: Samples, played: Samples) -> Samples:
        """Takes whole hops. The result keeps the microphone's timing, but its last hop comes with the next call."""
        hops = [self._clean_hop(*pair) for pair in zip(heard.reshape(-1, HOP), played.reshape(-1, HOP), strict=True)]
        return np.concatenate([silence(0), *hops[self._hops == len(hops) :]])

    def evidence(self, start: float, end: float) -> Evidence:
        last = min(self._hops, max(1, round(end / HOP_SECONDS) + 1))
        first = max(0, self._hops - _REMEMBERED, min(last - 1, round(start / HOP_SECONDS)))
        count, skip = last - first, self._hops - last
        if count <= 0:
            return Evidence(kept=1.0, likeness=0.0, delay_seconds=0.0)
        before, after = self._powers.latest(count, skip).T
        weights = np.sqrt(after) / (np.sqrt(after).sum() + 1e-12)
        pairs = (self._kept_prints.latest(count, skip) * weights[:, None]) @ self._played_prints.latest(
            count + LAGS - 1, skip
        ).T
        by_lag = np.array([pairs.trace(LAGS - 1 - lag) for lag in range(LAGS)])
        kept = float(after.sum() / before.sum()) if before.any() else 1.0
        return Evidence(kept, float(by_lag.max()), int(by_lag.argmax()) * HOP_SECONDS)

    def _clean_hop(self, heard: Samples, played: Samples) -> Samples:
        self._hops += 1
        spectrum, played_spectrum = self._analyse_heard.spectrum(heard), self._analyse_played.spectrum(played)
        self._heard.add(heard)
        self._played.add(played)
        self._played_bands.add(bands(played_spectrum))
        self._played_prints.add(self._print_played.fingerprint(played_spectrum))
        if self._finder.update(self._print_heard.fingerprint(spectrum), self._played_prints.latest(LAGS)):
            self._relearn()
        rest = self._analyse_rest.spectrum(self._cancel(heard))
        kept, filler = self._suppress(spectrum, rest)
        self._kept_prints.add(self._print_kept.fingerprint(kept))
        self._powers.add(np.array([bands(rest)[1:].sum(), bands(kept)[1:].sum()]))
        frame = np.fft.irfft(kept + filler).astype(np.float32) * WINDOW
        cleaned, self._overhang = self._overhang + frame[:HOP], frame[HOP:]
        return np.asarray(cleaned, np.float32)

    def _cancel(self, heard: Samples) -> Samples:
        ahead, rest = self._ahead(), heard
        if self._canceller and self._played_bands.latest(PARTS + 1, ahead).any():
            rest = self._canceller.cancel(heard, self._played.latest(1, ahead)[0].copy())
            self._before_and_after = 0.99 * self._before_and_after + [heard @ heard, rest @ rest]
        self._wakefulness.update(bool(self._played_bands.latest(1, ahead).any()), heard, heard - rest)
        return rest

    def _suppress(self, heard: Array, rest: Array) -> tuple[Array, Array | float]:
        self._suppressor.follow_noise(rest)
        played = self._played_bands.latest(_TAIL_HOPS, self._ahead())
        if not self._canceller or not played.any():
            return rest, 0.0
        misfit_echo = self._canceller.misfit * bands(heard - rest)
        return self._suppressor.suppress(rest, played[-LEAD - 1 :].max(axis=0), misfit_echo)

    def _ahead(self) -> int:
        return max(0, (self._finder.lag or 0) - LEAD)

    def _relearn(self) -> None:
        heard, played = self._heard.latest(_RELEARN_HOPS, 1), self._played.latest(_RELEARN_HOPS, self._ahead() + 1)
        played_power = float(np.square(played).sum()) + 1e-6
        self._canceller = Canceller(coupling=float(np.square(heard).sum()) / played_power)
        rest = [self._canceller.cancel(one, other.copy()) for one, other in zip(heard, played, strict=True)]
        self._suppressor.expect_leak(float(np.square(rest).sum()) / played_power)
        self._before_and_after[:] = 0
