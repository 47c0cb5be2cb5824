"""The challenge and the numbers, either of which may arrive in pieces."""

import math

from voicehost.cards.entry import Level
from voicehost.games.randomise import moves
from voicehost.games.randomise.state import State
from voicehost.games.randomise.turns import check_challenge
from voicehost.games.randomise.variants import Method, levels
from voicehost.host.crossings import LATE_SECONDS
from voicehost.host.own_words import transcripts
from voicehost.host.randomise.questions import method_choices, numbers_wanted
from voicehost.host.randomise.understanding import NUMBER_WORDS, read_challenge, read_correction, read_numbers
from voicehost.host.stage import Stage
from voicehost.messages import Heard

BETWEEN_NUMBERS_SECONDS = 4.0
"""Numbers called with longer gaps than this are stray words, not one answer."""


class Choosing:
    """Lasts for one question."""

    def __init__(self, stage: Stage[State]) -> None:
        self._stage = stage
        self._level: Level | None = None
        self._method: Method | None = None
        self._numbers: tuple[int, ...] = ()
        self._numbers_open_until = 0.0

    def hear_challenge(self, heard: Heard) -> None:
        state = self._stage.state
        readings = (read(text) for text in transcripts(heard) for read in (read_challenge, read_correction))
        level, method = next(filter(any, readings), (None, None))
        may_be_a_boast = state.last is not None and self._stage.move_just_before(heard, LATE_SECONDS) is not None
        if method is None and (level is None or may_be_a_boast):  # "Easy!", from the team that has just scored.
            return
        check_challenge(state, level, method)
        offered = levels(state.setup)
        self._level = level or self._level or (offered[0] if len(offered) == 1 else None)
        self._method = method or self._method or (state.methods[0] if len(state.methods) == 1 else None)
        if self._level and self._method:
            self._stage.play(moves.Declare(self._level, self._method))
        else:
            methods = method_choices(state).capitalize()
            self._stage.say("which method" if self._level else "which level", methods=methods, prompt=True)

    @property
    def lacks_one_number(self) -> bool:
        """One number alone may be a stray word."""
        return self._stage.live and 1 < len(self._numbers) < self._stage.state.size

    def ask_for_the_last_number(self) -> None:
        if self.lacks_one_number:
            self._numbers_open_until = math.inf
            self._stage.say("missed a number", prompt=True)

    def hear_numbers(self, heard: Heard) -> None:
        stage, numbers = self._stage, next(filter(None, map(read_numbers, transcripts(heard))), ())
        size = stage.state.size
        if not numbers:
            self._hear_correction(heard)
            return
        if stage.live and len(numbers) < size and heard.start <= self._numbers_open_until:
            numbers = (self._numbers + numbers)[-size:]
        self._numbers, self._numbers_open_until = numbers, heard.end + BETWEEN_NUMBERS_SECONDS
        if 0 in numbers:
            self._numbers = ()
            stage.say("bad numbers", prompt=True)
        elif size <= len(numbers) <= len(NUMBER_WORDS):  # Three numbers are a habit, even with fewer piles.
            stage.play(moves.Pick(numbers[:size]))
        elif not stage.live:  # Aloud, it would talk over the next number.
            stage.say("too few numbers", count=numbers_wanted(stage.state))

    def _hear_correction(self, heard: Heard) -> None:
        stage, declared = self._stage, self._stage.timeline.last_move
        if not isinstance(declared, moves.Declare):
            return
        level, method = next(filter(any, map(read_correction, transcripts(heard))), (None, None))
        meant = moves.Declare(level or declared.level, method or declared.method)
        if meant != declared:
            check_challenge(stage.timeline.state_before, level, method)
            stage.step_back()
            stage.play(meant)
