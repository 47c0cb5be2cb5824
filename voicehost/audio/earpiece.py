"""The second output, which must never turn into the first."""

import time
from collections.abc import Callable

from voicehost.audio.devices import Device
from voicehost.audio.mixer import Play, Stop
from voicehost.audio.reports import Ended, Gone, InEar, Report
from voicehost.audio.samples import Samples
from voicehost.audio.streams import Speaker
from voicehost.errors import UserError

_WAKE_SECONDS = 0.5
"""A wireless earpiece loses the start of a new stream."""
_LINGER_SECONDS = 1.0
"""The stream outlives a clip by this much: for its buffers to drain, and for the next sentence."""


class Earpiece:
    """PulseAudio moves a vanished device's stream to the room's speaker. So each secret gets a new stream, which a
    missing device refuses, and the device is checked before every clip and all the while that it plays."""

    def __init__(self, device: Device | None, report: Callable[[Report], None]) -> None:
        self._device, self._report = device, report
        self._stream: Speaker | None = None
        self._waiting: list[Play | Stop] = []
        self._opened_at = self._busy_at = 0.0

    def obey(self, order: Play | Stop) -> None:
        if self._stream or isinstance(order, Play):
            self._waiting.append(order)

    def tend(self) -> None:
        """Call often."""
        if self._waiting and not self._stream and not self._open():
            return self._lose()
        if not self._stream:
            return None
        if self._stream.stalled or self._stream.unplugged:
            return self._lose()
        now = time.monotonic()
        while self._waiting and now > self._opened_at + _WAKE_SECONDS:
            order = self._waiting.pop(0)
            self._stream.mixer.obey(order)
            if isinstance(order, Play):
                self._report(InEar(order.clip))
        if self._waiting or not self._stream.mixer.idle:
            self._busy_at = now
        elif now > self._busy_at + _LINGER_SECONDS:
            self._close()
        return None

    def _open(self) -> bool:
        try:
            self._stream = Speaker("earpiece", self._device, self._played) if self._device else None
        except UserError:
            return False
        self._opened_at = time.monotonic()
        return self._stream is not None

    def _played(self, _: Samples, ended: list[int]) -> None:
        for clip in ended:
            self._report(Ended(clip))

    def _lose(self) -> None:
        self._waiting.clear()
        self._report(Gone("earpiece"))
        self._close()

    def _close(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            stream.close()
