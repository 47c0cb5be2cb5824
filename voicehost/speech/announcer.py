"""The queue of lines: what is played, where, and in which order."""

import functools
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass

import numpy as np

from voicehost.audio.samples import PLAY_RATE, Samples, silence
from voicehost.messages import Line, Route, Sound
from voicehost.speech.outlet import Outlet
from voicehost.speech.pieces import sentences
from voicehost.speech.sounds import effect, masking_noise
from voicehost.speech.studio import Studio
from voicehost.speech.voices import Voices

_BREATH = silence(round(0.08 * PLAY_RATE))


@dataclass
class _Part:
    """A line's sound, or one of its sentences."""

    line: Line
    words: str = ""
    speech: Future[Samples] | None = None
    masked: bool = False
    is_due: bool = False
    clip: int | None = None
    """Once it has begun."""

    @property
    def needs_earpiece(self) -> bool:
        return self.masked or self.line.route is Route.EARPIECE


class Announcer:
    def __init__(self, voices: Voices, studio: Studio, outlet: Outlet) -> None:
        self._voices, self._studio, self._outlet = voices, studio, outlet
        self._parts: deque[_Part] = deque()
        self._mask_next_line = False
        self._mask: int | None = None
        self._in_ear: int | None = None

    @property
    def speaking(self) -> bool:
        return bool(self._parts)

    @property
    def masking(self) -> bool:
        return bool(self._parts) and self._parts[0].masked

    @property
    def saying(self) -> str:
        """The sentence that is on the room's speaker now."""
        part = self._parts[0] if self._parts else None
        return part.words if part and part.clip is not None and part.line.route is not Route.EARPIECE else ""

    def say(self, line: Line) -> None:
        if line.sound in (Sound.MUSIC, Sound.MUSIC_OFF) and (line.urgent or line.sound is Sound.MUSIC_OFF):
            self._drop(lambda part: not part.words and part.line.sound is Sound.MUSIC)
            self._outlet.set_music(line.sound is Sound.MUSIC)
        elif line.sound is Sound.MASKING:
            self._mask_next_line = True
        elif line.sound:
            self._parts.append(_Part(line, clip=self._play_sound(line) if line.urgent else None))
        pieces = sentences(line.say or line.text)
        for words in pieces:
            speech = self._studio.make(
                functools.partial(self._voices.speak, words, private=line.route is not Route.ROOM)
            )
            self._parts.append(_Part(line, words, speech, self._mask_next_line))
        self._mask_next_line &= not pieces
        self.carry_on()

    def prepare(self, texts: Iterable[str]) -> None:
        """Have these secrets ready to say, when there is time to spare."""
        for words in (words for text in texts for words in sentences(text)):
            self._studio.make_ahead(functools.partial(self._voices.speak, words, private=True))

    def hush(self) -> None:
        self._drop(lambda part: part.line.prompt)

    def withdraw(self, words: str) -> None:
        """Drop the lines that hold these words, which are no longer true."""
        self._drop(lambda part: words in part.line.text)

    def in_ear(self, clip: int) -> None:
        self._in_ear = clip

    def lose_earpiece(self) -> None:
        """A masked clue goes too, since the guessers would hear it."""
        self._outlet.forget(Route.EARPIECE)
        self._drop(lambda part: part.needs_earpiece)

    def lose_output(self) -> None:
        """The sentence that was cut off is said again when the sound is back."""
        self._outlet.forget()
        if self._parts and self._parts[0].words:
            self._parts[0].clip = None

    def carry_on(self) -> None:
        """Start whatever is next and ready."""
        while self._parts and self._outlet.ready:
            part = self._parts[0]
            if part.clip is None and not self._start(part):
                break
            if self._outlet.is_playing(part.clip):
                break
            self._parts.popleft()

    def unmask(self) -> None:
        """For the room to call, once the masked words have had time to come out of the speaker."""
        self._outlet.stop(self._mask)

    def _start(self, part: _Part) -> bool:
        if part.speech is None:
            if part.line.sound is Sound.MUSIC:
                self._outlet.set_music(True)
            else:
                part.clip = self._play_sound(part.line)
            return True
        if part.masked and not self._outlet.is_playing(self._mask):
            self._mask = self._outlet.play(masking_noise(), Route.EARPIECE, loop=True)
        in_room = part.line.route is not Route.EARPIECE
        if in_room and not part.is_due:
            part.is_due = True
            self._outlet.wake()  # While the words are still being synthesised.
        if not part.speech.done() or (part.masked and self._in_ear != self._mask):
            return False
        if in_room and not self._outlet.wake():
            return False
        part.clip = self._outlet.play(np.concatenate([part.speech.result(), _BREATH]), part.line.route)
        return True

    def _play_sound(self, line: Line) -> int:
        assert line.sound
        return self._outlet.play(effect(line.sound), Route.EARPIECE if line.route is Route.EARPIECE else Route.ROOM)

    def _drop(self, unwanted: Callable[[_Part], bool]) -> None:
        for part in filter(unwanted, self._parts):
            self._outlet.stop(part.clip)
            if part.speech:
                part.speech.cancel()
        self._parts = deque(part for part in self._parts if not unwanted(part))
