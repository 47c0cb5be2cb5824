"""Shouts while the clock runs, and the one guess of a steal."""

import math

from voicehost.games.randomise import moves
from voicehost.games.randomise.state import Phase, State, Turn
from voicehost.host.randomise.guess_words import (
    cards_in,
    first_guess,
    is_identity,
    marked_guess,
    only_mentions_the_marker,
)
from voicehost.host.stage import Stage
from voicehost.judge import closeness
from voicehost.messages import Certainty, Heard, whole_text

PLACES = ("first", "second", "third")
JUST_HEARD_SECONDS = 10.0
"""How long a shout that missed still tells "point" which card is meant."""
BREATH_SECONDS = 1.6
"""Aloud, a guess and a "final answer" this soon after it are one utterance."""


class Guessing:
    def __init__(self, stage: Stage[State]) -> None:
        self._stage = stage
        self._misses: list[Heard] = []
        self._nearly_heard: set[int] = set()
        self._asked_again = False
        self._right_until = -math.inf
        """When a right guess without "final answer" last ended."""

    @property
    def seconds(self) -> float:
        """What a move that may stop the clock takes from co-op's five minutes."""
        state = self._stage.state
        return round(self._stage.clock.spent, 6) if state.co_op and state.phase is Phase.GUESS else 0.0

    def start(self) -> None:
        self._misses, self._nearly_heard, self._asked_again = [], set(), False
        self._stage.play(moves.Ready())

    def nearly_heard(self, turn: Turn) -> list[int]:
        """The places of the cards that are still missing, and may well have been said."""
        return sorted(self._nearly_heard.difference(turn.credited))

    def hear_guess(self, turn: Turn, heard: Heard) -> None:
        stage, missing = self._stage, self._stage.state.missing(turn)
        if not turn.staged and is_identity(turn.cards, heard.text, stage.strictness):
            stage.play(moves.Whole(self.seconds), credit=True)
            return
        named = cards_in(turn.cards, heard.text, stage.strictness)
        if not named:
            self._misses.append(heard)
        for place in missing[:1] if turn.staged else missing:
            if place in named:
                self._credit(turn, place, own=True, aloud=heard.certainty is Certainty.SURE)

    def hear_near_miss(self, turn: Turn, heard: Heard) -> None:
        places = [place for place in self._stage.state.missing(turn) if turn.cards[place].text == heard.text]
        if places:
            self._misses.append(heard)
        if heard.certainty is Certainty.NEARLY and (places or heard.text == whole_text(turn.cards)):
            self._nearly_heard.update(places)
            if not self._asked_again and self._stage.clock.deadline is None:
                self._asked_again = True
                self._stage.say("say again", prompt=True)

    def hear_steal(self, turn: Turn, heard: Heard) -> None:
        # A transcript may show that there was no guess. It is too rough to judge one by.
        stage, wording = self._stage, next(iter(heard.alternatives), heard.text)
        guess = "" if marked_guess(wording, turn.cards) == "" else marked_guess(heard.text, turn.cards)
        right = guess != "" and is_identity(turn.cards, first_guess(guess or heard.text, turn.cards), stage.strictness)
        just_right = stage.live and heard.start - self._right_until <= BREATH_SECONDS
        self._right_until = heard.end if right and guess is None else -math.inf
        if guess is None and not turn.final_answer:
            return
        if not right and only_mentions_the_marker(wording):  # A card may be made of small words: "taking off".
            return
        if guess == "" and just_right:
            stage.play(moves.StealGuess(right=True), credit=True)
        elif guess == "":
            if not turn.final_answer:
                stage.play(moves.FinalAnswer())
            if not stage.live:  # Aloud, it would talk over the guess.
                stage.say("go ahead")
        else:
            stage.play(moves.StealGuess(right), credit=right)
            if stage.live and not right:
                stage.say("steal misheard?")

    def credit_on_the_referees_word(self, turn: Turn, call: Heard) -> None:
        missing = self._stage.state.missing(turn)
        if not missing:
            self._stage.play(moves.Whole(self.seconds))
            return
        # Hearing may offer its closest card for the word "point" itself.
        recent = [miss for miss in self._misses if call.start - JUST_HEARD_SECONDS <= miss.end <= call.start]
        place = missing[0]
        if recent and not turn.staged:
            place = max(missing, key=lambda place: closeness(turn.cards[place].text, recent[-1].text))
        self._credit(turn, place, own=False, aloud=False)

    def _credit(self, turn: Turn, place: int, *, own: bool, aloud: bool) -> None:
        stage = self._stage
        self._misses = []
        stage.play(moves.Credit(place, self.seconds), credit=own)
        going_on = stage.state.turn
        if going_on is None:
            return
        stage.chime()
        if aloud:
            stage.say("card", card=turn.cards[place], prompt=True)
        else:
            stage.say("card by place", place=PLACES[place].capitalize(), prompt=True)
        if not stage.state.missing(going_on):
            stage.say("all together", prompt=True)
