"""Learns how long the speaker can be silent and still play the very start of the next sound."""

from voicehost.audio.echo.frames import HOP_SECONDS
from voicehost.audio.samples import Samples

_START_HOPS = 14
_CAME_BACK = 0.5
"""The share of the predicted echo that must really be in the microphone. Players' voices do not add to it."""


class Wakefulness:
    def __init__(self) -> None:
        self.proven_seconds = 0.0
        self._silent_hops = self._gap_hops = self._hops_since = 0
        self._found = self._predicted = 0.0

    def skip(self, silent_hops: int) -> None:
        self._silent_hops += silent_hops

    def update(self, playing: bool, heard: Samples, echo: Samples) -> None:
        if playing and self._silent_hops > _START_HOPS:
            self._gap_hops, self._hops_since, self._found, self._predicted = self._silent_hops, 0, 0.0, 0.0
        self._silent_hops = 0 if playing else self._silent_hops + 1
        self._hops_since += 1
        if self._hops_since <= _START_HOPS:
            self._found += float(heard @ echo)
            self._predicted += float(echo @ echo)
        if self._hops_since == _START_HOPS and self._found > _CAME_BACK * self._predicted > 0:
            self.proven_seconds = max(self.proven_seconds, self._gap_hops * HOP_SECONDS)
