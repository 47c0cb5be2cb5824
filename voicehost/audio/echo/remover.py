"""The whole chain: find the delay, cancel, suppress. With nothing played lately, sound passes through untouched."""

from collections import deque

import numpy as np

from voicehost.audio.echo.canceller import LEAD, PARTS, Canceller
from voicehost.audio.echo.delay import LAGS, DelayFinder
from voicehost.audio.echo.evidence import Witness
from voicehost.audio.echo.frames import (
    HOP,
    HOP_SECONDS,
    PRINT_SIZE,
    PRINT_SPAN,
    WINDOW,
    Analyser,
    Array,
    History,
    fingerprints,
    loudness,
)
from voicehost.audio.echo.suppressor import BANDS, Suppressor, band_sums, bands
from voicehost.audio.echo.wakefulness import Wakefulness
from voicehost.audio.samples import Samples, silence

_RELEARN_HOPS = 24
"""When the delay is found, the canceller first learns from this much of the past."""
_UNLEARNT_SHARE = 0.1
"""The canceller's own estimate of what it missed is cautious, and the suppressor adds a margin of its own."""
_TAIL_HOPS = 50
"""By then the liveliest room has fallen silent."""
_CATCH_UP_HOPS = 120
"""While resting, nothing is analysed. On waking, this much of the past is: for the noise level, and for the witness."""


class EchoRemover:
    def __init__(self) -> None:
        self.witness = Witness()
        self.wakefulness = Wakefulness()
        self._finder = DelayFinder()
        self._canceller: Canceller | None = None
        self._suppressor = Suppressor()
        self._analyse_heard, self._analyse_played, self._analyse_rest = Analyser(), Analyser(), Analyser()
        self._heard = History(_RELEARN_HOPS + 1, HOP)
        self._played = History(LAGS + _RELEARN_HOPS, HOP)
        self._played_bands = History(LAGS + _TAIL_HOPS, BANDS)
        self._heard_loudness, self._played_loudness = (History(PRINT_SPAN + 1, PRINT_SIZE) for _ in range(2))
        self._overhang: Array | None = None
        self._silent_hops = LAGS + _TAIL_HOPS
        self._before_and_after = np.zeros(2)
        self._unseen: deque[Samples] = deque(maxlen=_CATCH_UP_HOPS)
        self._rested_hops = 0

    @property
    def delay_seconds(self) -> float | None:
        """None until an echo has been heard."""
        return None if self._finder.lag is None else round(self._finder.lag * HOP_SECONDS, 3)

    @property
    def removed_db(self) -> float:
        """By cancelling alone, over the last second or so that the host was heard."""
        before, after = self._before_and_after + 1e-12
        return max(0.0, float(10 * np.log10(before / after)))

    def clean(self, heard: Samples, played: Samples) -> Samples:
        """Takes whole hops. The result keeps the microphone's timing, but its last hop may come with the next call."""
        if self._silent_hops >= LAGS + _TAIL_HOPS and not played.any():
            return self._rest(heard)
        if self._rested_hops:
            self._wake()
        hops = zip(heard.reshape(-1, HOP), played.reshape(-1, HOP), strict=True)
        return np.concatenate([self._clean_hop(*pair) for pair in hops])

    def _rest(self, heard: Samples) -> Samples:
        self._unseen.extend(heard.reshape(-1, HOP))
        self._rested_hops += len(heard) // HOP
        owed, self._overhang = self._overhang is not None, None
        return np.concatenate([self._heard.latest(1)[0], heard]) if owed else heard

    def _wake(self) -> None:
        skipped = self._rested_hops - len(self._unseen)
        self.witness.skip(skipped)
        self.wakefulness.skip(skipped)
        if self._canceller:
            self._canceller.drift.pass_hops(skipped)
        while self._unseen:
            self._clean_hop(self._unseen.popleft(), silence(HOP))
        self._rested_hops, self._overhang = 0, None

    def _clean_hop(self, heard: Samples, played: Samples) -> Samples:
        self._note_played(played)
        self._heard.add(heard)
        if self._silent_hops < LAGS:
            spectrum = self._analyse_heard.spectrum(heard)
            self._heard_loudness.add(loudness(spectrum))
            if self._finder.update(_fingerprint(self._heard_loudness), self.witness.played_prints()):
                self._relearn()
        else:
            spectrum = None
        rest = self._analyse_rest.spectrum(self._cancel(heard))
        spectrum = rest if spectrum is None else spectrum
        kept, passed = self._suppress(spectrum, rest)
        self.witness.note_heard(spectrum, rest, kept, self._canceller.misfit if self._canceller else 0.0)
        frame = np.fft.irfft(passed).astype(np.float32) * WINDOW
        earlier, self._overhang = self._overhang, frame[HOP:]
        return silence(0) if earlier is None else np.asarray(earlier + frame[:HOP])

    def _note_played(self, played: Samples) -> None:
        self._silent_hops = 0 if played.any() else self._silent_hops + 1
        self._played.add(played)
        if self._silent_hops > PRINT_SPAN + 2:
            self._played_bands.add(0)
            self.witness.note_played(0)
        else:
            spectrum = self._analyse_played.spectrum(played)
            self._played_bands.add(bands(spectrum))
            self._played_loudness.add(loudness(spectrum))
            self.witness.note_played(_fingerprint(self._played_loudness))

    def _cancel(self, heard: Samples) -> Samples:
        ahead, rest = self._ahead(), heard
        recent = self._played_bands.latest(PARTS + 1, ahead)
        if self._canceller:
            self._canceller.drift.pass_hops(1)
        if self._canceller and recent.any():
            rest = self._canceller.cancel(heard, self._played.latest(1, ahead)[0].copy())
            self._before_and_after = 0.97 * self._before_and_after + [heard @ heard, rest @ rest]
        self.wakefulness.update(bool(recent[-1, 0]), heard, heard - rest)
        return rest

    def _suppress(self, heard: Array, rest: Array) -> tuple[Array, Array]:
        played = self._played_bands.latest(_TAIL_HOPS, self._ahead())
        if not self._canceller or not played.any():
            self._suppressor.follow_noise(bands(rest))
            return rest, rest
        just_played = played[-LEAD - 1 :].max(axis=0)
        echo = bands(heard - rest)
        missed = self._canceller.misfit * echo + _UNLEARNT_SHARE * band_sums(self._canceller.unlearnt)
        return self._suppressor.suppress(rest, just_played, echo, missed)

    def _ahead(self) -> int:
        return max(0, (self._finder.lag or 0) - LEAD)

    def _relearn(self) -> None:
        heard, played = self._heard.latest(_RELEARN_HOPS, 1), self._played.latest(_RELEARN_HOPS, self._ahead() + 1)
        played_power = float(np.square(played).sum()) + 1e-6
        self._canceller = Canceller(coupling=float(np.square(heard).sum()) / played_power)
        rest = [self._canceller.cancel(one, other.copy()) for one, other in zip(heard, played, strict=True)]
        self._suppressor.expect_leak(float(np.square(rest).sum()) / played_power)
        self._before_and_after[:] = 0


def _fingerprint(loudnesses: History) -> Array:
    return np.asarray(fingerprints(loudnesses.latest(PRINT_SPAN + 1))[0])
