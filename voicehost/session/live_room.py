"""The real room. Devices and voices run in child processes, and hearing on a thread, so nothing waits for anything."""

import contextlib
import queue
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from voicehost.audio.card import News, Output, SoundCard
from voicehost.audio.reports import BLOCK_SECONDS, Block, Choice, Ended, Gone, InEar
from voicehost.hearing import engines
from voicehost.hearing.ears import Ears
from voicehost.messages import Fault, Trouble
from voicehost.models import store
from voicehost.session.listener import Hearing, Listener
from voicehost.session.recording import Recorder
from voicehost.session.sound_room import SoundRoom
from voicehost.speech.music import Playlist
from voicehost.speech.studio import BackgroundStudio
from voicehost.speech.voices import Voices, open_voices

_OVERDUE_SECONDS = 4 * BLOCK_SECONDS
"""A block this late is not waited for: a Moment goes out without it, in which no time has passed."""
_GOODBYE_SECONDS = 20.0
_DRAIN_SECONDS = 0.25
_LOAD_SECONDS = 10.0


@dataclass(frozen=True)
class _Step:
    """A block has been heard, and how."""

    hearing: Hearing
    expected_at: int
    blocks_behind: int
    saying: str


class LiveRoom(SoundRoom):
    def __init__(
        self,
        choice: Choice,
        voices: Voices,
        open_ears: Callable[[], Ears],
        *,
        playlist: Playlist | None = None,
        open_recorder: Callable[[], Recorder] = Recorder,
    ) -> None:
        self._inbox: queue.SimpleQueue[News | _Step | Exception] = queue.SimpleQueue()
        self._unheard: queue.SimpleQueue[tuple[Block, str] | None] = queue.SimpleQueue()
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(voices.close)
            self._card = SoundCard(choice, self._inbox.put)
            on_failure.callback(self._card.close)
            super().__init__(voices, BackgroundStudio(), playlist or Playlist(), self._card.send, open_recorder())
            on_failure.pop_all()
        self.devices = self._card.devices
        self._outlet.awake_for_seconds = 0.0
        self._loss = ""
        self._closed = False
        self._hearer = threading.Thread(target=self._hear, args=(open_ears,), daemon=True)
        self._hearer.start()

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._unheard.put(None)
        try:
            if sys.exc_info()[0] is None:  # Nobody who pressed Ctrl-C wants to hear the host out.
                self._finish_speaking()
        finally:
            self._card.close()
            super().close()
        self._hearer.join(_LOAD_SECONDS)  # Python must not shut down round a thread that is inside the recogniser.

    def _finish_speaking(self) -> None:
        deadline = time.monotonic() + _GOODBYE_SECONDS
        self._recorder.close()
        if self.speaking:
            while self.speaking and not self._loss and time.monotonic() < deadline:
                self._advance()
            time.sleep(_DRAIN_SECONDS)

    def _advance(self) -> bool:
        try:
            news = self._inbox.get(timeout=BLOCK_SECONDS if self._loss else _OVERDUE_SECONDS)
        except queue.Empty:
            self._tick()
            return True
        match news:
            case Block():
                self._take_block(news)
                self._unheard.put((news, self._announcer.saying))
                self._tick()
            case _Step():
                self._recorder.hearing(news.expected_at, news.blocks_behind, news.saying)
                self._take_hearing(news.hearing)
                self._outlet.awake_for_seconds = news.hearing.speaker_awake_seconds
            case Ended():
                self._outlet.ended(news.clip)
            case InEar():
                self._announcer.in_ear(news.clip)
            case Gone():
                self._lose_earpiece()
            case Output():
                self._outlet.ready = news.ready
                if not news.ready:
                    self._announcer.lose_output()
            case Trouble():
                self._follow_loss(news)
                self._take_trouble(news)
            case Exception():
                raise news
        self._announcer.carry_on()
        return True

    def _follow_loss(self, trouble: Trouble) -> None:
        if trouble.fault is Fault.SOUND_LOST:
            self._loss = trouble.message
        elif trouble.fault is Fault.SOUND_BACK:
            self._announcer.withdraw(self._loss)
            self._loss = ""

    def _hear(self, open_ears: Callable[[], Ears]) -> None:
        try:
            listener = Listener(open_ears())
            while (waiting := self._unheard.get()) and not self._closed:
                (block, saying), (expected_at, expectation) = waiting, self._in_force
                behind = self._unheard.qsize()
                self._inbox.put(_Step(listener.hear(block, saying, expectation, behind), expected_at, behind, saying))
        except Exception as error:  # Raised again by `listen`, where it can be reported.
            self._inbox.put(error)


def open_live_room(
    *,
    mic: str | None = None,
    speaker: str | None = None,
    earpiece: str | None = None,
    voice: str | None = None,
    engine: str | None = None,
    record: Path | None = None,
    music: Path | None = None,
) -> LiveRoom:
    """Returns as soon as the devices are open. The models go on loading, and no sound is lost meanwhile."""

    playlist = Playlist(music)
    engine = engine or ("vosk" if store.installed("vosk-en") else "whisper")
    for model in engines.MODELS.get(engine, ()):
        store.ensure(model)  # A host that cannot hear yet must not ask.
    return LiveRoom(
        Choice(mic, speaker, earpiece),
        open_voices(voice),
        lambda: engines.open_ears(engine),
        playlist=playlist,
        open_recorder=lambda: Recorder(record, engine),
    )
