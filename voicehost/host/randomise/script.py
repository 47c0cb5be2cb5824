"""Turns what is said in a game of Randomise into its moves."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from voicehost.cards.entry import Level
from voicehost.games.randomise import moves
from voicehost.games.randomise.rules import RULES
from voicehost.games.randomise.state import Phase, State, Turn
from voicehost.games.randomise.turns import check_challenge
from voicehost.games.randomise.variants import EASY_ONLY, EXTRA_SECONDS, PILES, Method, levels
from voicehost.host.answers import READY, is_one_of
from voicehost.host.calls import Call, Called
from voicehost.host.clock import Timer
from voicehost.host.randomise import questions
from voicehost.host.randomise import understanding as words
from voicehost.host.randomise.lines import WORDINGS
from voicehost.host.randomise.narrator import PLACES, Narrator
from voicehost.host.script import Question, Script, Why
from voicehost.host.stage import Stage
from voicehost.judge import closeness
from voicehost.messages import Certainty, Heard

SLIP_SECONDS = 3.0
"""A credit this soon before "foul" was the performer's own word."""
REVEAL_WAIT_SECONDS = 3.0
JUST_HEARD_SECONDS = 10.0
"""How long a shout that missed still tells "point" which card is meant."""
BETWEEN_NUMBERS_SECONDS = 4.0
"""Numbers called with longer gaps than this are stray words, not one answer."""


class RandomiseScript(Script[State]):
    rules = RULES
    wordings = WORDINGS
    title = "Randomise"

    def __init__(self, stage: Stage[State]) -> None:
        super().__init__(stage)
        self._narrator = Narrator(stage)
        self._half_a_challenge: tuple[Level | None, Method | None] = (None, None)
        self._numbers: tuple[int, ...] = ()
        self._numbers_at = 0.0
        self._misses: list[Heard] = []
        self._asked_again = False

    def scores(self) -> Mapping[str, int]:
        return dict(zip(questions.sides(self.state), self.state.scores, strict=True))

    def question(self) -> Question:
        return questions.question(self.state, self.stage.strictness)

    def timer(self) -> Timer | None:
        state, turn = self.state, self.state.turn
        if turn is not None and state.phase is Phase.GUESS:
            return Timer((turn.number, len(turn.credited) if turn.staged else None), state.clock_seconds(turn))
        return Timer(("reveal", state.turns_played), REVEAL_WAIT_SECONDS, spoken=False) if state.reveal_waits else None

    def contest(self) -> str | None:
        setup = self.state.setup
        easier = [
            f"{o.name}={o.value(setup)}" for o in (PILES, EASY_ONLY, EXTRA_SECONDS) if o.value(setup) != o.default
        ]
        return " ".join([RULES.name, *sorted(setup.variants), *easier]) if self.state.co_op else None

    def played(self) -> Sequence[str]:
        return [card.text for card in self.state.turn.cards] if self.state.turn else ()

    def open(self) -> None:
        self._narrator.open()

    def ask(self, why: Why) -> None:
        if why is not Why.REMIND:
            self._half_a_challenge, self._numbers = (None, None), ()
        self._narrator.ask(why)

    def tell(self, event: moves.Event) -> None:
        self._narrator.tell(event)

    def expire(self) -> None:
        if self.state.reveal_waits:
            self.stage.play(moves.Reveal())
            self.say_scores()
            return
        with self._reading_the_score():
            self.stage.play(moves.TimeUp())

    def hear(self, heard: Heard) -> None:
        turn, phase = self.state.turn, self.state.phase
        with self._reading_the_score():
            if phase is Phase.CHALLENGE:
                self._hear_challenge(heard.text)
            elif phase is Phase.NUMBERS:
                self._hear_numbers(heard)
            elif turn and phase is Phase.READY:
                self._hear_performer(turn, heard.text)
            elif turn and turn.cards:
                (self._hear_guess if phase is Phase.GUESS else self._hear_steal)(turn, heard)

    def nearly(self, heard: Heard) -> None:
        state, turn = self.state, self.state.turn
        if turn is None or state.phase is not Phase.GUESS:
            return
        places = [place for place in state.missing(turn) if turn.cards and turn.cards[place].text == heard.text]
        if places:
            self._misses.append(heard)
        if heard.certainty is Certainty.NEARLY and (places or heard.text == words.identity_text(turn.cards)):
            self._narrator.nearly_heard.update(places)
            if not self._asked_again and self.stage.clock.deadline is None:
                self._asked_again = True
                self.stage.say("say again", prompt=True)

    def call(self, called: Called, heard: Heard) -> None:
        stage, state, call = self.stage, self.state, called.call
        running = state.turn if state.phase is Phase.GUESS else None
        team = 0 if state.co_op and call is Call.MINUS_POINT else called.team
        with self._reading_the_score():
            if team is not None:
                stage.play(moves.Adjust(team, 1 if call is Call.POINT else -1))
                stage.say(call.value, team=questions.sides(state)[team])
            elif call is Call.MINUS_POINT:
                stage.say("which team")
            elif running and (call is Call.POINT or (call is Call.THEY_GOT_IT and running.staged)):
                self._credit_on_the_referees_word(running, heard)
            elif call is Call.POINT:
                near = sorted(self._narrator.nearly_heard - set(state.open_turn.credited if state.open_turn else ()))
                stage.play(moves.LatePoint(near[0] if near else None))
                stage.say("point", team=questions.sides(state)[self.state.awards[-1].team])
            elif call is Call.FOUL:
                stage.play(moves.Foul(stage.seconds_since_credit(heard) <= SLIP_SECONDS, self._seconds))
            elif call is Call.THEY_GOT_IT:
                stage.play(moves.Whole(self._seconds))
            else:
                stage.play({Call.STEAL: moves.Steal, Call.PASS: moves.Pass, Call.NO_POINT: moves.NoPoint}[call]())

    @property
    def _seconds(self) -> float:
        return round(self.stage.clock.spent, 6) if self.state.co_op and self.state.phase is Phase.GUESS else 0.0

    @contextmanager
    def _reading_the_score(self) -> Iterator[None]:
        """After each turn, and after a correction between turns."""
        before = self.state
        yield
        after = self.state
        changed = (before.turns_played, before.scores) != (after.turns_played, after.scores)
        if changed and after.turn is None and not after.reveal_waits:
            self.say_scores()

    def say_scores(self) -> None:
        if self.state.co_op:
            self.stage.say("co-op score", score=self.state.scores[0])
        else:
            super().say_scores()

    def _hear_challenge(self, text: str) -> None:
        state, (level, method) = self.state, words.read_challenge(text)
        if level is None and method is None:
            return
        check_challenge(state, level, method)
        offered = levels(state.setup)
        level = level or self._half_a_challenge[0] or (offered[0] if len(offered) == 1 else None)
        method = method or self._half_a_challenge[1] or (state.methods[0] if len(state.methods) == 1 else None)
        self._half_a_challenge = level, method
        if level and method:
            self.stage.play(moves.Declare(level, method))
        else:
            methods = questions.method_choices(state).capitalize()
            self.stage.say("which method" if level else "which level", methods=methods, prompt=True)

    def _hear_numbers(self, heard: Heard) -> None:
        numbers, size = words.read_numbers(heard.text), self.state.size
        if not numbers:
            return
        if self.stage.live and len(numbers) < size and heard.start - self._numbers_at <= BETWEEN_NUMBERS_SECONDS:
            numbers = (self._numbers + numbers)[-size:]
        self._numbers, self._numbers_at = numbers, heard.end
        if 0 in numbers:
            self._numbers = ()
            self.stage.say("bad numbers", prompt=True)
        elif size <= len(numbers) <= len(words.NUMBER_WORDS):  # Three numbers are a habit, even with fewer piles.
            self.stage.play(moves.Pick(numbers[:size]))
        elif not self.stage.live:
            self.stage.say("too few numbers", count=questions.numbers_wanted(self.state))

    def _hear_performer(self, turn: Turn, text: str) -> None:
        if is_one_of(text, READY):
            self._misses, self._asked_again, self._narrator.nearly_heard = [], False, set()
            self.stage.play(moves.Ready())
        elif is_one_of(text, words.NEW_CARD):
            self.stage.play(moves.NewCard())
        elif is_one_of(text, words.AGAIN):
            self._narrator.tell_secret(turn, again=True)

    def _hear_guess(self, turn: Turn, heard: Heard) -> None:
        stage, missing = self.stage, self.state.missing(turn)
        if not turn.staged and words.is_identity(turn.cards, heard.text, stage.strictness):
            stage.play(moves.Whole(self._seconds), credit=True)
            return
        named = words.cards_in(turn.cards, heard.text, stage.strictness)
        if not named:
            self._misses.append(heard)
        for place in missing[:1] if turn.staged else missing:
            if place in named:
                self._credit(turn, place, own=True, aloud=heard.certainty is Certainty.SURE)

    def _hear_steal(self, turn: Turn, heard: Heard) -> None:
        guess = words.marked_guess(heard.text)
        if guess == "":
            if not turn.final_answer:
                self.stage.play(moves.FinalAnswer())
            if not self.stage.live:  # Aloud, it would talk over the guess.
                self.stage.say("go ahead")
        elif guess is not None or turn.final_answer:
            right = words.is_identity(turn.cards, guess or heard.text, self.stage.strictness)
            self.stage.play(moves.StealGuess(right), credit=right)

    def _credit_on_the_referees_word(self, turn: Turn, call: Heard) -> None:
        missing = self.state.missing(turn)
        if not missing:
            self.stage.play(moves.Whole(self._seconds))
            return
        # Hearing may offer its closest card for the word "point" itself.
        recent = [miss for miss in self._misses if call.start - JUST_HEARD_SECONDS <= miss.end <= call.start]
        place = missing[0]
        if recent and not turn.staged:
            place = max(missing, key=lambda place: closeness(turn.cards[place].text, recent[-1].text))
        self._credit(turn, place, own=False, aloud=False)

    def _credit(self, turn: Turn, place: int, *, own: bool, aloud: bool) -> None:
        stage = self.stage
        self._misses = []
        stage.play(moves.Credit(place, self._seconds), credit=own)
        going_on = self.state.turn
        if going_on is None:
            return
        stage.chime()
        if aloud:
            stage.say("card", card=turn.cards[place], prompt=True)
        else:
            stage.say("card by place", place=PLACES[place].capitalize(), prompt=True)
        if not self.state.missing(going_on):
            stage.say("all together", prompt=True)
