"""The child process that holds the sound devices.

PortAudio can block for ever on a frozen sound server, lists devices only once, and needs its callbacks on time while
models load. In a process of its own it can be killed, and the next one sees the devices as they then are.
"""

import contextlib
import os
import queue
import sys
import threading
import time

from voicehost.audio.child import Parent
from voicehost.audio.devices import Device, Role, find_device
from voicehost.audio.earpiece import Earpiece
from voicehost.audio.mixer import Play, Stop
from voicehost.audio.pairing import Pairing
from voicehost.audio.reports import Alive, Choice, Ended, Gone, Opened, Report
from voicehost.audio.samples import Samples
from voicehost.audio.streams import Microphone, Speaker
from voicehost.errors import UserError

_WATCH_SECONDS = 0.03
_UNPLUG_CHECK_SECONDS = 1.0


class _Devices:
    def __init__(self, parent: Parent, choice: Choice) -> None:
        self._parent, self._choice = parent, choice
        self._outbox: queue.SimpleQueue[Report | tuple[Role, Samples]] = queue.SimpleQueue()
        self._for_earpiece: queue.SimpleQueue[Play | Stop] = queue.SimpleQueue()
        self._microphone: Microphone | None = None
        self._speaker: Speaker | None = None
        self._opened = Opened({}, {})
        self._open("speaker", choice.speaker)
        if choice.listen:
            self._open("microphone", choice.microphone)
        if choice.earpiece:
            self._open("earpiece", choice.earpiece)
        parent.send(self._opened)

    def run(self) -> None:
        """Every call to PortAudio is made from this thread."""
        threading.Thread(target=self._report, daemon=True).start()
        threading.Thread(target=self._obey, daemon=True).start()
        earpiece = Earpiece(self._opened.devices.get("earpiece"), self._outbox.put)
        checked_at = time.monotonic()
        while True:
            with contextlib.suppress(queue.Empty):
                earpiece.obey(self._for_earpiece.get(timeout=_WATCH_SECONDS))
            earpiece.tend()
            if time.monotonic() > checked_at + _UNPLUG_CHECK_SECONDS:
                self._check()
                checked_at = time.monotonic()

    def _open(self, role: Role, name: str | None) -> None:
        try:
            device = find_device(role, name)
            self._start(role, device)
        except UserError as error:
            self._opened.problems[role] = str(error)
        else:
            self._opened.devices[role] = device

    def _start(self, role: Role, device: Device) -> None:
        if role == "microphone":
            self._microphone = Microphone(device, lambda frames: self._outbox.put(("microphone", frames)))
        elif role == "speaker":
            self._speaker = Speaker(role, device, self._played)
        elif device == self._opened.devices.get("speaker"):
            raise UserError(f'"{device.name}" is the room\'s speaker. Give --earpiece or --speaker another device.')

    def _played(self, reference: Samples, ended: list[int]) -> None:
        self._outbox.put(("speaker", reference))
        for clip in ended:
            self._outbox.put(Ended(clip))

    def _check(self) -> None:
        """The system's default device may move as it likes; one that was asked for by name may not."""
        streams: list[tuple[Role, Microphone | Speaker | None, str | None]] = [
            ("microphone", self._microphone, self._choice.microphone),
            ("speaker", self._speaker, self._choice.speaker),
        ]
        gone = [role for role, stream, name in streams if stream and (stream.stalled or (name and stream.unplugged))]
        if gone:
            self._outbox.put(Gone(gone[0] if len(gone) == 1 else None))
        elif self._opened.problems.keys() - {"earpiece"}:
            self._outbox.put(Alive())

    def _obey(self) -> None:
        for order in self._parent.messages():
            assert isinstance(order, Play | Stop)
            if isinstance(order, Stop) or order.earpiece:
                self._for_earpiece.put(order)
            if self._speaker and (isinstance(order, Stop) or not order.earpiece):
                self._speaker.mixer.obey(order)

    def _report(self) -> None:
        microphone = self._microphone
        pairing = Pairing(microphone.rate, microphone.channels) if microphone and self._speaker else None
        while True:
            item = self._outbox.get()
            if not isinstance(item, tuple):
                self._parent.send(item)
            elif pairing:
                (pairing.add_heard if item[0] == "microphone" else pairing.add_played)(item[1])
                for block in pairing.blocks():
                    self._parent.send(block)


def main() -> None:
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.nice(-10)  # Where that is allowed, sound comes before recognition.
    parent = Parent()
    choice = next(parent.messages())
    assert isinstance(choice, Choice)
    _Devices(parent, choice).run()


if __name__ == "__main__":
    main()
