"""What every room with sound shares. A subclass supplies the blocks, and has them heard."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from voicehost.audio.health import MicrophoneHealth
from voicehost.audio.mixer import Play, Stop
from voicehost.audio.reports import BLOCK, Block
from voicehost.audio.samples import RATE, rms
from voicehost.messages import Expectation, Fault, Heard, Line, Moment, Trouble
from voicehost.session.listener import Hearing
from voicehost.session.recording import Recorder
from voicehost.speech.announcer import Announcer
from voicehost.speech.music import Playlist
from voicehost.speech.outlet import Outlet
from voicehost.speech.studio import Studio
from voicehost.speech.voices import Voices

_NOTICEABLE_DELAY_SECONDS = 0.3
"""A speaker that is later than this is still speaking after the host has finished."""


class SoundRoom:
    def __init__(
        self,
        voices: Voices,
        studio: Studio,
        playlist: Playlist,
        send: Callable[[Play | Stop], None],
        recorder: Recorder,
    ) -> None:
        self._voices, self._playlist, self._recorder = voices, playlist, recorder
        self._outlet = Outlet(send, studio, playlist)
        self._announcer = Announcer(voices, studio, self._outlet)
        self._health = MicrophoneHealth()
        self._events: deque[Heard | Moment | Trouble] = deque()
        self._hearing = Hearing()
        self._blocks = 0
        self._speaking_until = self._mask_until = 0.0
        self.expectation = Expectation()
        self._in_force = (0, self.expectation)
        """What hearing goes by, with the point in the timeline at which the host asked for it."""
        self.level = 0.0
        """The microphone's RMS over the last block."""

    @property
    def now(self) -> float:
        return self._blocks * BLOCK / RATE

    @property
    def speaking(self) -> bool:
        return self._announcer.speaking or self.now < self._speaking_until

    @property
    def peak(self) -> float:
        return self._health.peak

    @property
    def echo_delay(self) -> float | None:
        return self._hearing.echo_delay

    @property
    def echo_removed_db(self) -> float:
        return self._hearing.echo_removed_db

    def listen(self) -> Heard | Moment | Trouble | None:
        while not self._events:
            if self.expectation != self._in_force[1]:
                self._in_force = (self._recorder.entries, self.expectation)
            if not self._advance():
                return None
        event = self._events.popleft()
        if isinstance(event, Moment):  # The host may have said something since this was queued.
            event = replace(event, speaking=self.speaking)
            self._recorder.moment(self._blocks, event.speaking)
        return event

    def expect(self, expectation: Expectation) -> None:
        if expectation.cards != self.expectation.cards and not expectation.free_speech:
            # A credit names its card at once, and synthesis takes longer than the chime.
            cards = (f"{card.text}!" for card in expectation.cards if not card.credited)
            self._announcer.prepare(cards)
        self.expectation = expectation

    def say(self, line: Line) -> None:
        self._announcer.say(line)

    def hush(self) -> None:
        self._announcer.hush()

    def change_volume(self, steps: int) -> None:
        self._outlet.loudness.change(steps)

    def note(self, facts: dict[str, object]) -> None:
        """Kept with the recording, if there is one, and handed back in a replay."""
        self._recorder.note(facts)

    def close(self) -> None:
        self._voices.close()
        self._recorder.close()

    def _advance(self) -> bool:
        """Wait for one piece of news and take it in. False when there will be no more."""
        raise NotImplementedError

    def _take_block(self, block: Block) -> None:
        self._blocks += 1
        self.level = rms(block.heard)
        self._recorder.block(block)
        if fault := self._health.check(block.heard):
            self._take_trouble(Trouble(Fault.NOTICE, fault))

    def _take_hearing(self, hearing: Hearing) -> None:
        self._hearing = hearing
        self._events.extend(hearing.heard)

    def _take_trouble(self, trouble: Trouble) -> None:
        self._recorder.trouble(trouble)
        self._events.append(trouble)

    def _lose_earpiece(self) -> None:
        self._announcer.lose_earpiece()
        self._take_trouble(Trouble(Fault.EARPIECE_LOST, "I can't reach the earpiece."))

    def _tick(self) -> None:
        late = max(0.0, (self.echo_delay or 0) - _NOTICEABLE_DELAY_SECONDS)
        if self._announcer.speaking:
            self._speaking_until = self.now + late if late else 0.0
        if self._announcer.masking:
            self._mask_until = self.now + late + _NOTICEABLE_DELAY_SECONDS
        elif self.now > self._mask_until:
            self._announcer.unmask()
        self._outlet.tick()
        self._announcer.carry_on()
        for notices in (self._voices.notices, self._playlist.notices, self._recorder.notices):
            while notices:
                self._take_trouble(Trouble(Fault.NOTICE, notices.popleft()))
        self._events.append(Moment(self.now, self._hearing.until))
