"""The spoken sound check: takes measurements in a room. `diagnosis` says what they mean."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from voicehost.audio.reports import BLOCK
from voicehost.audio.samples import RATE, Samples, decibels
from voicehost.errors import UserError
from voicehost.hearing.ears import Ears
from voicehost.host.listening import turn_expectation
from voicehost.judge import Strictness
from voicehost.messages import Certainty, Expectation, Fault, Heard, Line, Moment, Sound, Trouble
from voicehost.session.sound_room import SoundRoom

WORD, CALL = "banana", "point"
LISTENING_FOR = (WORD, "pirate", "juggling")
QUIET_SECONDS = 2.0
ECHO_TAIL_SECONDS = 0.6
PATIENCE_SECONDS = 7.0
LONGEST_STEP_SECONDS = 45.0
"""By the wall clock, because the room's own stands still when its sound is lost."""


@dataclass
class Measurements:
    """Levels are in dB below the microphone's full scale."""

    load: float = 0.0
    """Seconds that hearing took for each second of unbroken talk."""
    noise_db: float = 0.0
    host_db: float = 0.0
    shout_db: float = 0.0
    peak: float = 0.0
    echo_delay: float | None = None
    echo_removed_db: float = 0.0
    word_heard: bool = False
    call_heard: bool = False
    troubles: list[str] = field(default_factory=list)


def time_hearing(ears: Ears, talk: Samples) -> float:
    """By the wall clock: a machine that is busy with something else is as slow as a slow one."""
    ears.expect(turn_expectation(LISTENING_FOR, Strictness.NORMAL))
    started = time.perf_counter()
    for at in range(0, len(talk), BLOCK):
        ears.feed(talk[at : at + BLOCK])
    return (time.perf_counter() - started) / (len(talk) / RATE)


class SoundCheck:
    def __init__(self, room: SoundRoom, found: Measurements, show: Callable[[str], None]) -> None:
        """`show` is given each request, for whoever cannot hear the speaker."""
        self._room, self._found, self._show = room, found, show

    def run(self) -> None:
        found, room = self._found, self._room
        self._say(Line("Sound check. Please keep quiet for a few seconds."))
        found.noise_db = decibels(statistics.median(self._listen(QUIET_SECONDS)[1]))
        self._say(Line(sound=Sound.CHIME))
        found.host_db = decibels(max(self._say(Line("That was the tone for a point. I am listening for my own echo."))))
        found.word_heard, loudest = self._ask(f"From where you will play, shout the word {WORD}.", WORD)
        found.shout_db = decibels(loudest)
        found.call_heard, _ = self._ask(f"Now be the referee. In your usual voice, say {CALL}.", CALL)
        found.peak, found.echo_delay, found.echo_removed_db = room.peak, room.echo_delay, room.echo_removed_db

    def announce(self, text: str) -> None:
        self._say(Line(text))

    def _ask(self, request: str, wanted: str) -> tuple[bool, float]:
        """Whether it was heard, just as a turn would hear it, and the loudest level meanwhile."""
        levels: list[float] = []
        for prompt in (request, f"I missed that. {request}"):
            self._show(prompt)
            self._say(Line(prompt), tail_seconds=0)
            self._room.expect(turn_expectation(LISTENING_FOR, Strictness.NORMAL))
            heard, more = self._listen(PATIENCE_SECONDS, wanted)
            self._room.expect(Expectation())
            levels += more[round(ECHO_TAIL_SECONDS * RATE / BLOCK) :] or more
            if heard:
                self._say(Line(sound=Sound.CHIME))
                return True, max(levels)
        return False, max(levels)

    def _say(self, line: Line, tail_seconds: float = ECHO_TAIL_SECONDS) -> list[float]:
        """The microphone's levels until the line has died away."""
        self._room.say(line)
        levels, give_up_at = [0.0], time.monotonic() + LONGEST_STEP_SECONDS
        while self._room.speaking and time.monotonic() < give_up_at and self._next():
            levels.append(self._room.level)
        return levels + self._listen(tail_seconds)[1]

    def _listen(self, seconds: float, wanted: str | None = None) -> tuple[bool, list[float]]:
        levels, until = [self._room.level], self._room.now + seconds
        give_up_at = time.monotonic() + LONGEST_STEP_SECONDS
        while time.monotonic() < give_up_at and (happened := self._next()):
            if isinstance(happened, Heard) and happened.text == wanted and happened.certainty >= Certainty.LIKELY:
                return True, levels
            if isinstance(happened, Moment):
                if happened.now <= until:
                    levels.append(self._room.level)
                if (happened.heard_until if wanted else happened.now) >= until:
                    break
        return False, levels

    def _next(self) -> Heard | Moment | Trouble | None:
        happened = self._room.listen()
        if isinstance(happened, Trouble):
            if happened.fault is Fault.SOUND_LOST:
                raise UserError(f"The sound check cannot go on. {happened.message}")
            self._found.troubles.append(happened.message)
        return happened
