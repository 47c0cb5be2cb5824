"""Turns what is said in a game of Randomise into its moves."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from voicehost.games.randomise import moves
from voicehost.games.randomise.rules import RULES
from voicehost.games.randomise.state import Phase, State, Turn
from voicehost.games.randomise.variants import EASY_ONLY, EXTRA_SECONDS, PILES
from voicehost.host.answers import is_one_of, is_ready
from voicehost.host.calls import Call, Called
from voicehost.host.clock import Timer
from voicehost.host.randomise.choosing import Choosing
from voicehost.host.randomise.guessing import PLACES, Guessing
from voicehost.host.randomise.late_calls import CREDITS, is_an_echo, just_lost
from voicehost.host.randomise.lines import WORDINGS
from voicehost.host.randomise.narrator import Narrator
from voicehost.host.randomise.questions import question, sides
from voicehost.host.randomise.understanding import NEW_CARD, wants_the_secret_again
from voicehost.host.script import Question, Script, Why
from voicehost.host.stage import Stage
from voicehost.messages import Heard

SLIP_SECONDS = 3.0
"""A credit this soon before "foul" was the performer's own word."""
REVEAL_WAIT_SECONDS = 3.0

_PLAIN_RULINGS = {Call.STEAL: moves.Steal(), Call.PASS: moves.Pass(), Call.NO_POINT: moves.NoPoint()}


class RandomiseScript(Script[State]):
    rules = RULES
    wordings = WORDINGS
    title = "Randomise"

    def __init__(self, stage: Stage[State]) -> None:
        super().__init__(stage)
        self._choosing = Choosing(stage)
        self._guessing = Guessing(stage)
        self._narrator = Narrator(stage, self._guessing)

    def scores(self) -> Mapping[str, int]:
        return dict(zip(sides(self.state), self.state.scores, strict=True))

    def question(self) -> Question:
        return question(self.state, self.stage.strictness)

    def timer(self) -> Timer | None:
        state, turn = self.state, self.state.turn
        if turn is not None and state.phase is Phase.GUESS:
            stage = len(turn.credited) if turn.staged else None
            # The performer goes straight on at the chime, while the host is still naming the next stage.
            return Timer((turn.number, stage), state.clock_seconds(turn), early_answers=bool(stage))
        return Timer(("reveal", state.turns_played), REVEAL_WAIT_SECONDS, spoken=False) if state.reveal_waits else None

    def contest(self) -> str | None:
        setup = self.state.setup
        eased = [f"{o.name}={o.value(setup)}" for o in (PILES, EASY_ONLY, EXTRA_SECONDS) if o.value(setup) != o.default]
        return " ".join([RULES.name, *sorted(setup.variants), *eased]) if self.state.co_op else None

    def played(self) -> Sequence[str]:
        return [card.text for card in self.state.turn.cards] if self.state.turn else ()

    def open(self) -> None:
        self._narrator.open()

    def say_scores(self) -> None:
        if self.state.co_op:
            self.stage.say("co-op score", score=self.state.scores[0])
        else:
            super().say_scores()

    def ask(self, why: Why) -> None:
        if why is not Why.REMIND:
            self._choosing = Choosing(self.stage)
        self._narrator.ask(why)

    def awaits_the_rest(self) -> bool:
        return self._choosing.lacks_one_number

    def ask_for_the_rest(self) -> None:
        self._choosing.ask_for_the_last_number()

    def has_invited_a_point(self) -> bool:
        over = self.state.last if self.state.turn is None else None
        return over is not None and bool(self._guessing.nearly_heard(over))

    def tell(self, event: moves.Event) -> None:
        self._narrator.tell(event)

    def expire(self) -> None:
        state = self.state
        move = moves.Reveal() if state.reveal_waits else moves.TimeUp()
        ends_the_game = state.phase is not Phase.OVER and RULES.apply(state, move)[0].phase is Phase.OVER
        with self._reading_the_score():
            (self.stage.play_apart if ends_the_game else self.stage.play)(move)

    def hear(self, heard: Heard) -> None:
        turn, phase = self.state.turn, self.state.phase
        with self._reading_the_score():
            if phase is Phase.CHALLENGE:
                self._choosing.hear_challenge(heard)
            elif phase is Phase.NUMBERS:
                self._choosing.hear_numbers(heard)
            elif turn and phase is Phase.READY:
                self._hear_performer(turn, heard.text)
            elif turn and turn.cards:
                (self._guessing.hear_guess if phase is Phase.GUESS else self._guessing.hear_steal)(turn, heard)

    def nearly(self, heard: Heard) -> None:
        if (turn := self.state.turn) and turn.cards and self.state.phase is Phase.GUESS:
            self._guessing.hear_near_miss(turn, heard)

    def call(self, called: Called, heard: Heard) -> None:
        stage, state, call = self.stage, self.state, called.call
        running = state.turn if state.phase is Phase.GUESS else None
        team = 0 if state.co_op and call is Call.MINUS_POINT else called.team
        with self._reading_the_score():
            if team is not None:
                stage.play(moves.Adjust(team, 1 if call is Call.POINT else -1))
                self._narrator.confirm(call, team)
            elif call is Call.MINUS_POINT:
                stage.say("which team")
            elif is_an_echo(stage, call, heard):
                stage.say("same point", prompt=True)
            elif call in CREDITS and (lost := just_lost(stage, heard)):
                self._credit_late(lost)
            elif running and (call is Call.POINT or (call is Call.THEY_GOT_IT and running.staged)):
                self._guessing.credit_on_the_referees_word(running, heard)
            elif call is Call.POINT:
                near = self._guessing.nearly_heard(state.open_turn) if state.open_turn else []
                stage.play(moves.LatePoint(near[0] if near else None))
                self._narrator.confirm(call, self.state.awards[-1].team)
            elif call is Call.FOUL:
                stage.play(moves.Foul(stage.seconds_since_credit(heard) <= SLIP_SECONDS, self._guessing.seconds))
            else:
                stage.play(moves.Whole(self._guessing.seconds) if call is Call.THEY_GOT_IT else _PLAIN_RULINGS[call])

    def _credit_late(self, lost: Turn) -> None:
        """The reveal has begun, so the stages that are left can no longer be played."""
        if len(self.state.missing(lost)) > 1:
            self.stage.say("too few stages", place=PLACES[len(lost.credited)])
        else:
            self.stage.play(moves.Whole())

    def _hear_performer(self, turn: Turn, text: str) -> None:
        if is_ready(text):
            self._guessing.start()
        elif is_one_of(text, NEW_CARD):
            self.stage.play(moves.NewCard())
        elif wants_the_secret_again(text):
            self._narrator.tell_secret(turn, again=True)

    @contextmanager
    def _reading_the_score(self) -> Iterator[None]:
        """After each turn's reveal, and after a correction between turns."""
        before = self.state
        yield
        after = self.state
        changed = (before.turns_played, before.scores) != (after.turns_played, after.scores) or before.reveal_waits
        if changed and after.turn is None and not after.reveal_waits:
            self.say_scores()
