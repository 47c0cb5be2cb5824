"""A room with no devices and no real time. The caller plays the players; the host's own sound comes back as echo."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voicehost.audio.mixer import Mixer, Play, Stop
from voicehost.audio.reports import BLOCK, Block
from voicehost.audio.samples import RATE, Samples, from_pcm, silence, to_pcm
from voicehost.hearing.ears import Ears
from voicehost.session.listener import Listener
from voicehost.session.recording import Recorder
from voicehost.session.sound_room import SoundRoom
from voicehost.speech.music import Playlist
from voicehost.speech.studio import Studio
from voicehost.speech.voice import Voice
from voicehost.speech.voices import Candidate, Voices, open_voices


@dataclass(frozen=True)
class EchoPath:
    gain: float = 0.5
    delay_seconds: float = 0.1
    reverberation: Samples | None = None
    """A room's impulse response at RATE."""


class MemoryRoom(SoundRoom):
    """`players` is called before each block, and may `add` sound or `end` the input."""

    def __init__(
        self,
        ears: Ears,
        voice: Voice | None = None,
        *,
        players: "Callable[[MemoryRoom], None] | None" = None,
        echo: EchoPath | None = None,
        keep_mix: bool = False,
        earpiece: bool = True,
        record: Path | None = None,
        music: Path | None = None,
    ) -> None:
        voices = Voices(Candidate("given", voice)) if voice else open_voices()
        super().__init__(voices, Studio(), Playlist(music), self._obey, Recorder(record))
        self.earpiece = earpiece
        """Whether one is plugged in."""
        self.echo = echo or EchoPath()
        self._listener, self._players = Listener(ears), players
        self._speaker, self._ear = Mixer(RATE), Mixer(RATE)
        self._voices_ahead, self._echo_ahead = _Track(), _Track()
        self._mix: list[Samples] | None = [] if keep_mix else None
        self._ending = self._finished = self._earpiece_missed = False

    def add(self, samples: Samples, at: float | None = None) -> float:
        """Players' sound at RATE, from now or from the time `at`. Returns when it ends."""
        offset = max(0, round(((at or 0) - self.now) * RATE))
        self._voices_ahead.add(samples, offset)
        return self.now + (offset + len(samples)) / RATE

    def end(self) -> None:
        """The input ends once all that has been added and said is over."""
        self._ending = True

    def mix(self) -> Samples:
        """The evening so far, as somebody in the room heard it. Needs `keep_mix`."""
        return np.asarray(np.concatenate([silence(0), *(self._mix or [])]).clip(-1, 1))

    def close(self) -> None:
        while self._announcer.speaking:
            self._next_block()
            self._tick()
        super().close()

    def _obey(self, order: Play | Stop) -> None:
        if isinstance(order, Stop):
            self._speaker.obey(order)
            self._ear.obey(order)
        elif not order.earpiece:
            self._speaker.obey(order)
        elif self.earpiece:
            self._ear.obey(order)
            self._announcer.in_ear(order.clip)
        else:
            self._earpiece_missed = True

    def _advance(self) -> bool:
        if self._finished:
            return False
        if self._players and not self._ending:
            self._players(self)
        if self._ending and not self._voices_ahead.remaining and not self.speaking:
            self._finished = True
            self._take_hearing(self._listener.finish())
        else:
            saying, (expected_at, expectation) = self._announcer.saying, self._in_force
            block = self._next_block()
            self._take_block(block)
            self._recorder.hearing(expected_at, 0, saying)
            self._take_hearing(self._listener.hear(block, saying, expectation))
        self._tick()
        return True

    def _next_block(self) -> Block:
        if self._earpiece_missed:
            self._earpiece_missed = False
            self._lose_earpiece()
        played, _, ended = self._speaker.render(BLOCK)
        for clip in ended + self._ear.render(BLOCK)[2]:
            self._outlet.ended(clip)
        if played.any():
            self._echo_ahead.add(self._echo_of(played), round(self.echo.delay_seconds * RATE))
        players = self._voices_ahead.take()
        if self._mix is not None:
            self._mix.append(players + played)
        return Block(from_pcm(to_pcm(players + self._echo_ahead.take())), from_pcm(to_pcm(played)))

    def _echo_of(self, played: Samples) -> Samples:
        if (response := self.echo.reverberation) is not None:
            length = len(played) + len(response)
            size = 1 << length.bit_length()
            played = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(response, size))[:length].astype(np.float32)
        return played * np.float32(self.echo.gain)


class _Track:
    """Sound that is still to come."""

    def __init__(self) -> None:
        self._ahead = silence(0)

    @property
    def remaining(self) -> int:
        return len(self._ahead)

    def add(self, samples: Samples, offset: int) -> None:
        self._ahead = np.pad(self._ahead, (0, max(0, offset + len(samples) - len(self._ahead))))
        self._ahead[offset : offset + len(samples)] += samples

    def take(self) -> Samples:
        block, self._ahead = self._ahead[:BLOCK], self._ahead[BLOCK:]
        return np.pad(block, (0, BLOCK - len(block)))
