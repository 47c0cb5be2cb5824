"""PortAudio streams at the devices' own rates. Their callbacks only mix and queue."""

import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from voicehost.audio.devices import Device, Role, portaudio
from voicehost.audio.mixer import Mixer
from voicehost.audio.samples import Samples
from voicehost.errors import UserError

_CALLBACKS_A_SECOND = 50
_BUFFER_SECONDS = 0.08
"""Shorter brings the chime sooner, and crackles on a busy machine."""
_STALLED_SECONDS = 1.5
_USUAL_RATES = (48000, 44100, 16000)

_KEEP_AWAKE_HERTZ = 20
_KEEP_AWAKE_LEVEL = 0.0015
"""Too low and too faint to hear, but not the digital silence that sends some speakers to sleep."""


class _Stream:
    def __init__(self, role: Role, device: Device) -> None:
        self.device = device
        self._is_input = role == "microphone"
        self.channels = min(2, device.inputs if self._is_input else device.outputs)
        sounddevice = portaudio()
        try:
            self.rate = next((rate for rate in (device.rate, *_USUAL_RATES) if self._accepts(rate)), device.rate)
            self._prepare()
            self._called_at = time.monotonic()
            self._stream = (sounddevice.InputStream if self._is_input else sounddevice.OutputStream)(
                **self._settings(self.rate),
                blocksize=self.rate // _CALLBACKS_A_SECOND,
                latency=_BUFFER_SECONDS,
                callback=self._callback,
            )
            self._stream.start()
        except sounddevice.PortAudioError as error:
            raise UserError(
                f'The {role} "{device.name}" does not open ({error.args[0]}). '
                "Close any program that is using it, or run `voicehost doctor` to choose another."
            ) from error
        self._called_at = time.monotonic()
        self._behind_server = sys.platform == "linux" and "(hw:" not in device.name and self._accepts(self.rate)

    @property
    def stalled(self) -> bool:
        """A frozen sound server leaves the stream "active": only the lack of callbacks shows it."""
        return time.monotonic() - self._called_at > _STALLED_SECONDS

    @property
    def unplugged(self) -> bool:
        """A sound server moves a lost device's stream to another, unannounced. Only opening it afresh shows that."""
        return self._behind_server and not self._accepts(self.rate)

    def close(self) -> None:
        self._stream.abort()
        self._stream.close()

    def _settings(self, rate: int) -> dict[str, object]:
        return {"device": self.device.index, "channels": self.channels, "samplerate": rate, "dtype": "float32"}

    def _accepts(self, rate: int) -> bool:
        sounddevice = portaudio()
        check = sounddevice.check_input_settings if self._is_input else sounddevice.check_output_settings
        try:
            check(**self._settings(rate))
        except sounddevice.PortAudioError:
            return False
        return True

    def _callback(self, frames: Samples, *_: Any) -> None:
        self._called_at = time.monotonic()
        self._exchange(frames)

    def _prepare(self) -> None:
        """Called once the rate is known, before the first callback."""

    def _exchange(self, frames: Samples) -> None:
        raise NotImplementedError


class Microphone(_Stream):
    def __init__(self, device: Device, heard: Callable[[Samples], None]) -> None:
        self._heard = heard
        super().__init__("microphone", device)

    def _exchange(self, frames: Samples) -> None:
        self._heard(frames.copy())


class Speaker(_Stream):
    """`played` is given each block at RATE, with the clips that ended in it."""

    def __init__(self, role: Role, device: Device, played: Callable[[Samples, list[int]], None]) -> None:
        self._played = played
        self._frames_done = 0
        super().__init__(role, device)

    def _prepare(self) -> None:
        self.mixer = Mixer(self.rate)
        turns = _KEEP_AWAKE_HERTZ * np.arange(self.rate) / self.rate
        self._keep_awake = (_KEEP_AWAKE_LEVEL * np.sin(2 * np.pi * turns)).astype(np.float32)

    def _exchange(self, frames: Samples) -> None:
        block, reference, ended = self.mixer.render(len(frames))
        block += self._keep_awake.take(np.arange(len(frames)) + self._frames_done, mode="wrap")
        self._frames_done = (self._frames_done + len(frames)) % self.rate
        frames[:] = np.clip(block, -1, 1)[:, None]
        self._played(reference, ended)
