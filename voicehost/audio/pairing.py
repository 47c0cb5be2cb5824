"""Lines up two streams that run on two clocks: what the microphone heard, and what was played."""

import statistics
from collections.abc import Iterator

import numpy as np
import soxr

from voicehost.audio.reports import BLOCK, Block
from voicehost.audio.samples import RATE, Samples, from_pcm, silence, to_pcm

_SLACK = RATE * 30 // 1000
"""How far the played stream should run ahead. Every correction moves the echo, so up to twice this is let be."""
_CALLBACKS_A_CHECK = 25
_CHANNEL_MEMORY = 0.98
_CLEARLY_LOUDER = 4.0
_OFFSET_SECONDS = 2.0
"""A cheap microphone's samples lie to one side of zero, which upsets echo cancelling. This long an average is that."""


class Pairing:
    """No sample from the microphone is ever dropped: only the played stream is padded or cut."""

    def __init__(self, microphone_rate: int, channels: int) -> None:
        self._resampler = soxr.ResampleStream(microphone_rate, RATE, 1)
        self._heard, self._played = silence(0), silence(0)
        self._leads: list[int] = []
        self._channel_powers = np.zeros(channels)
        self._channel = 0
        self._offset, self._averaged, self._most_averaged = 0.0, 0, round(_OFFSET_SECONDS * microphone_rate)

    def add_heard(self, frames: Samples) -> None:
        """Only the liveliest channel is used: one may be dead, or wired the other way up, and cancel the other."""
        frames = np.nan_to_num(frames, posinf=1, neginf=-1)
        powers = self._channel_powers = _CHANNEL_MEMORY * self._channel_powers + frames.var(axis=0)
        if powers.max() > _CLEARLY_LOUDER * powers[self._channel]:
            self._channel = int(powers.argmax())
        mono = self._centred(np.ascontiguousarray(frames[:, self._channel]))
        self._heard = np.concatenate([self._heard, self._resampler.resample_chunk(mono)])

    def _centred(self, samples: Samples) -> Samples:
        if not samples.any():  # A muted microphone is known by its exact zeros.
            return samples
        self._averaged = min(self._averaged, self._most_averaged) + len(samples)
        self._offset += float((samples - self._offset).sum()) / self._averaged
        return samples - np.float32(self._offset)

    def add_played(self, samples: Samples) -> None:
        self._played = np.concatenate([self._played, samples])
        self._leads.append(len(self._played) - len(self._heard))
        if len(self._leads) == _CALLBACKS_A_CHECK:
            excess = statistics.median_low(self._leads) - _SLACK
            if excess > _SLACK:
                self._played = self._played[excess:]
            elif excess < -_SLACK:
                self._played = np.concatenate([silence(-excess), self._played])
            self._leads.clear()

    def blocks(self) -> Iterator[Block]:
        """Rounded to 16 bits, so that a recording holds exactly what was heard."""
        while min(len(self._heard), len(self._played)) >= BLOCK:
            block = Block(from_pcm(to_pcm(self._heard[:BLOCK])), from_pcm(to_pcm(self._played[:BLOCK])))
            self._heard, self._played = self._heard[BLOCK:], self._played[BLOCK:]
            yield block
