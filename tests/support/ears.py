"""Ears that recognise nothing, for tests of the rooms round them."""

import numpy as np

from voicehost.audio.samples import RATE, rms
from voicehost.messages import Heard


class GullibleEars:
    """The worst case for the own-voice guard: every sound over the room's hiss is taken for `word`."""

    def __init__(self, word=None):
        self.word = word
        self.reset()

    def reset(self):
        self.fed, self.behind = [], []
        self.heard_until, self._since = 0.0, None

    def expect(self, expectation):
        self.expectation = expectation

    def feed(self, samples, behind_seconds=0.0):
        self.fed.append(samples)
        self.behind.append(behind_seconds)
        start, self.heard_until = self.heard_until, self.heard_until + len(samples) / RATE
        loud = rms(samples) > 0.002
        if loud and self._since is None:
            self._since = start
        if self._since is None or (loud and start - self._since < 0.6):
            return []
        since, self._since = self._since, None
        return [Heard(self.word, since, start)] if self.word and start - since > 0.14 else []

    def finish(self):
        return []

    @property
    def audio(self):
        return np.concatenate(self.fed)
