"""The sound devices as the host sees them: kept open, watched, and opened again when they fail."""

import functools
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from voicehost.audio.child import Child
from voicehost.audio.devices import Device, Role
from voicehost.audio.mixer import Play, Stop
from voicehost.audio.reports import Alive, Block, Choice, Ended, Gone, InEar, Opened
from voicehost.audio.sleep import SleepAlarm
from voicehost.errors import UserError
from voicehost.messages import Fault, Trouble

_OPEN_SECONDS = 15.0
_SILENT_SECONDS = 3.0
"""Without a word from the devices' process, it counts as frozen."""
_RETRY_SECONDS = 1.5
_WATCH_SECONDS = 0.1

_LOST: dict[Role | None, str] = {
    "microphone": "I've lost the microphone. Plug it back in and I'll carry on.",
    "speaker": "I've lost the speaker. Plug it back in and I'll carry on.",
    None: "The sound system has stopped. I'll carry on when it is back.",
}


@dataclass(frozen=True)
class Output:
    """Whether the speaker can be used. When it goes, the clips that were playing go with it."""

    ready: bool


News = Block | Ended | InEar | Gone | Output | Trouble


class SoundCard:
    """Raises UserError unless every chosen device opens. After that, all news goes to `tell`, on another thread."""

    def __init__(self, choice: Choice, tell: Callable[[News], None]) -> None:
        self._choice, self._tell = choice, tell
        self._inbox: queue.SimpleQueue[tuple[int, object]] = queue.SimpleQueue()
        self._attempt = 0
        self._child: Child | None = None
        self._clips: set[int] = set()
        """Those that a retry would cut off, and that will end by themselves."""
        self._lost = self._closed = False
        self._deadline = self._idle_since = 0.0
        try:
            self.devices = self._open_first()
        except BaseException:
            self.close()
            raise
        threading.Thread(target=self._supervise, args=(SleepAlarm(),), daemon=True).start()

    def send(self, order: Play | Stop) -> None:
        if child := self._child:
            if isinstance(order, Play) and not (order.music or order.loop):
                self._clips.add(order.clip)
            child.send(order)

    def close(self) -> None:
        self._closed = True
        if child := self._child:
            child.kill()

    def _open_first(self) -> dict[Role, Device]:
        self._start()
        try:
            _, opened = self._inbox.get(timeout=_OPEN_SECONDS)
        except queue.Empty:
            opened = None
        if not isinstance(opened, Opened):
            raise UserError("The sound system does not answer. Restart it or the computer, or play with --typed.")
        if opened.problems:
            raise UserError(opened.problems.get("microphone") or next(iter(opened.problems.values())))
        self._take(opened)
        return opened.devices

    def _start(self) -> None:
        self._child = Child("voicehost.audio.device_process", functools.partial(self._receive, self._attempt))
        self._child.send(self._choice)
        self._deadline = time.monotonic() + _OPEN_SECONDS

    def _receive(self, attempt: int, report: object) -> None:
        self._inbox.put((attempt, report))

    def _stop(self, retry_seconds: float) -> None:
        child, self._child = self._child, None
        if child:
            child.kill()
        self._attempt += 1
        self._clips.clear()
        self._deadline = time.monotonic() + retry_seconds
        self._tell(Output(ready=False))

    def _supervise(self, alarm: SleepAlarm) -> None:
        while not self._closed:
            try:
                attempt, report = self._inbox.get(timeout=_WATCH_SECONDS)
            except queue.Empty:
                attempt, report = -1, None
            if self._closed:
                break
            if alarm.slept():
                self._stop(retry_seconds=0)
                self._tell(Trouble(Fault.SLEPT, "The computer was asleep."))
            elif attempt == self._attempt:
                self._take(report)
            elif attempt < 0 and time.monotonic() > self._deadline:
                self._lose(None) if self._child else self._start()

    def _take(self, report: object) -> None:
        now = time.monotonic()
        self._deadline = now + _SILENT_SECONDS
        match report:
            case Opened():
                missing = report.problems.keys() - {"earpiece"}
                self._idle_since = now
                self._tell(Output(ready="speaker" not in missing))
                if missing:
                    self._report_loss(missing.pop() if len(missing) == 1 else None)
            case Alive() if not self._clips and now > self._idle_since + _RETRY_SECONDS:
                self._stop(retry_seconds=0)  # Only a new process sees a device that has come back.
            case Block():
                if self._lost:
                    self._lost = False
                    self._tell(Trouble(Fault.SOUND_BACK, "The sound is back."))
                self._tell(report)
            case Ended() | InEar():
                if isinstance(report, Ended):
                    self._clips.discard(report.clip)
                self._idle_since = now
                self._tell(report)
            case Gone("earpiece"):
                self._clips.clear()
                self._tell(report)
            case Gone():
                self._lose(report.role)
            case None:
                self._lose(None)

    def _lose(self, role: Role | None) -> None:
        self._stop(retry_seconds=_RETRY_SECONDS if self._lost else 0)
        self._report_loss(role)

    def _report_loss(self, role: Role | None) -> None:
        if not self._lost:
            self._lost = True
            self._tell(Trouble(Fault.SOUND_LOST, _LOST[role]))
