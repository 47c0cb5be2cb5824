"""Sums the clips that are playing, both for the speaker and, at RATE, for the echo canceller."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voicehost.audio.samples import PLAY_RATE, RATE, Samples, resample, silence

_DUCKED = 0.3
"""Music's share of its volume while anything else plays."""
_DUCK_STEP = 0.1
"""The most that it moves in a block."""


@dataclass(frozen=True)
class Play:
    clip: int
    samples: Samples
    """At PLAY_RATE."""
    music: bool = False
    earpiece: bool = False
    loop: bool = False


@dataclass(frozen=True)
class Stop:
    clip: int


@dataclass
class _Playing:
    order: Play
    for_speaker: Samples
    for_canceller: Samples
    frames_done: int = 0
    gain: float = 1.0
    stopping: bool = False


class Mixer:
    """`obey` may be called on one thread while another calls `render`, which never waits."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._orders: deque[_Playing | Stop] = deque()
        self._playing: dict[int, _Playing] = {}
        self._frames_done = 0

    @property
    def idle(self) -> bool:
        return not self._orders and not self._playing

    def obey(self, order: Play | Stop) -> None:
        if isinstance(order, Stop):
            self._orders.append(order)
        else:
            versions = (resample(order.samples, PLAY_RATE, rate) for rate in (self._rate, RATE))
            self._orders.append(_Playing(order, next(versions), next(versions)))

    def render(self, frames: int) -> tuple[Samples, Samples, list[int]]:
        """The next block at the speaker's rate, the same block at RATE, and the clips that ended in it."""
        while self._orders:
            order = self._orders.popleft()
            if isinstance(order, _Playing):
                self._playing[order.order.clip] = order
            elif order.clip in self._playing:
                self._playing[order.clip].stopping = True
        block = silence(frames)
        reference = silence(self._at_rate(self._frames_done + frames) - self._at_rate(self._frames_done))
        self._frames_done += frames
        foreground = any(not clip.order.music for clip in self._playing.values())
        ended = [number for number, clip in self._playing.items() if self._add(clip, block, reference, foreground)]
        for number in ended:
            del self._playing[number]
        return np.clip(block, -1, 1), np.clip(reference, -1, 1), ended

    def _add(self, clip: _Playing, block: Samples, reference: Samples, foreground: bool) -> bool:
        wanted = _DUCKED if clip.order.music and foreground else 1.0
        gain = 0.0 if clip.stopping else clip.gain + max(-_DUCK_STEP, min(_DUCK_STEP, wanted - clip.gain))
        for target, source, start in (
            (block, clip.for_speaker, clip.frames_done),
            (reference, clip.for_canceller, self._at_rate(clip.frames_done)),
        ):
            span = np.arange(start, start + len(target))
            piece = source.take(span, mode="wrap") if clip.order.loop else source[start : start + len(target)]
            target[: len(piece)] += piece * np.linspace(clip.gain, gain, len(piece), dtype=np.float32)
        clip.frames_done, clip.gain = clip.frames_done + len(block), gain
        return clip.stopping or (not clip.order.loop and clip.frames_done >= len(clip.for_speaker))

    def _at_rate(self, frames: int) -> int:
        return frames * RATE // self._rate
