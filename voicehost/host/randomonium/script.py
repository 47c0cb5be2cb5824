"""Randomonium: what is heard becomes moves."""

from collections.abc import Mapping, Sequence

from voicehost.games.randomonium import moves
from voicehost.games.randomonium.rules import RULES
from voicehost.games.randomonium.state import OBJECTION_SECONDS, SCRAMBLE_SECONDS, TURN_SECONDS, Phase, State
from voicehost.games.rules import Refused
from voicehost.host.answers import is_ready
from voicehost.host.calls import Call, Called, parse_call, unprefixed
from voicehost.host.clock import Timer
from voicehost.host.crossings import Crossings
from voicehost.host.randomonium.announcer import Announcer
from voicehost.host.randomonium.attempts import Attempts
from voicehost.host.randomonium.disputes import (
    PLAIN_DISPUTES,
    after_dispute,
    has_objected,
    links_named,
    objects,
    vote_in,
)
from voicehost.host.randomonium.late_calls import is_late_dispute, is_late_point, is_too_soon_to_vote
from voicehost.host.randomonium.lines import WORDINGS
from voicehost.host.randomonium.links import Found, closest, find_link
from voicehost.host.randomonium.questions import OPEN_WORDS, question, table_by_notice
from voicehost.host.script import Question, Script, Why
from voicehost.host.stage import Stage
from voicehost.messages import Heard

WITHDRAWAL_SECONDS = 15
"""With two players a disputed link fails unless it is withdrawn, so silence must settle it too."""


class RandomoniumScript(Script[State]):
    rules = RULES
    wordings = WORDINGS
    title = "Randomonium"

    def __init__(self, stage: Stage[State]) -> None:
        super().__init__(stage)
        self._announcer = Announcer(stage)
        self._attempts = Attempts()
        self._buzzer_at: float | None = None
        """None when the turn was ended for a second time, as after a late point."""
        self._said_at_the_buzzer = ""
        self._crossings = Crossings(stage, lambda _: (self.state.turn, self.state.links))

    def scores(self) -> Mapping[str, int]:
        return {name: len(stack) for name, stack in zip(self.stage.setup.players, self.state.stacks, strict=True)}

    def sides(self) -> Sequence[str]:
        """Nobody can be given a point, so "point Ann" is not worth listening for."""
        return ()

    def played(self) -> Sequence[str]:
        return (*super().played(), *self.state.grid.open_words[:2])

    def say_scores(self) -> None:
        self._announcer.say_scores()

    def question(self) -> Question:
        return question(self.state, self.stage.setup.players)

    def timer(self) -> Timer | None:
        state = self.state
        match state.phase:
            case Phase.SCRAMBLE:
                return Timer((state.phase, state.round), SCRAMBLE_SECONDS)
            case Phase.TURN:
                return Timer((state.phase, state.turn), TURN_SECONDS)
            case Phase.OBJECTIONS:
                return Timer((state.phase, state.turn, state.links), OBJECTION_SECONDS, spoken=False)
            case Phase.VOTE if state.needs_withdrawal:
                return Timer((state.phase, state.turn, state.links), WITHDRAWAL_SECONDS, spoken=False)
            case _:
                return None

    def open(self) -> None:
        self._announcer.welcome()

    def ask(self, why: Why) -> None:
        self._attempts = Attempts()
        self._announcer.ask(why)

    def tell(self, event: moves.Event) -> None:
        if isinstance(event, moves.Linked):
            self._crossings.note(Call.POINT, self.state.seat)
        self._announcer.tell(event)

    def expire(self) -> None:
        phase = self.state.phase
        self._buzzer_at = self.stage.clock.deadline if phase is Phase.TURN and self.stage.live else None
        self._said_at_the_buzzer = self._attempts.latest
        settling: dict[Phase, moves.Move] = {
            Phase.OBJECTIONS: moves.NoObjection(),
            Phase.VOTE: moves.Vote(upheld=False),
        }
        self.stage.play(settling.get(phase, moves.TimeUp()))
        if phase is Phase.SCRAMBLE:
            self.stage.say("scrambled", tiles=self.state.settings.hand)

    def hear(self, heard: Heard) -> None:
        if self.reopens(heard):
            self.stage.step_back()
            self.stage.clock.spent = 0.0  # The objection may yet need putting right.
            self.stage.note()
        words, phase = unprefixed(heard.text), self.state.phase
        called = parse_call(heard.text, self.stage.setup.players)
        if called and called.team is not None:
            raise Refused("no points")
        if phase is Phase.OVER or (phase is Phase.TURN and not self.state.boxed and self._hear_link(heard)):
            return
        if words in OPEN_WORDS:
            self._announcer.read_open_words()
        elif phase is Phase.OBJECTIONS:
            self._hear_objection(heard.text)
        elif phase is Phase.VOTE:
            self._hear_vote(heard)
        elif after_dispute(heard.text) is not None:
            raise Refused("wait for the buzzer" if phase is Phase.TURN else "no dispute now")
        elif phase in (Phase.SPREAD, Phase.READY) and is_ready(heard.text):
            self.stage.play(moves.Begin())

    def reopens(self, heard: Heard) -> bool:
        return is_late_dispute(self.stage, heard)

    def nearly(self, heard: Heard) -> None:
        self._attempts.add(heard)

    def hear_so_far(self, heard: Heard) -> None:
        if self.state.phase is Phase.TURN and not self.state.boxed:
            found = self._link_in(heard)
            if found and found.is_sentence and found.is_settled:
                self._lay(found)
        elif self.state.phase is Phase.OBJECTIONS and has_objected(heard.text, self.state.links):
            self._hear_objection(heard.text)

    def call(self, called: Called, heard: Heard) -> None:
        if called.call is Call.POINT and called.team is None:
            self._point(heard)
        elif called.call is Call.NO_POINT:
            self.stage.play(moves.TakeBack())
        elif called.call in (Call.POINT, Call.MINUS_POINT):
            raise Refused("no points")
        else:
            raise Refused("no passing" if called.call is Call.PASS else "not in this game")

    def _point(self, heard: Heard) -> None:
        if self._crossings.crossed_by(Call.POINT, self.state.seat, heard):
            self.stage.say("same point", prompt=True)
        elif is_late_point(self.stage, heard, self._buzzer_at):
            self.stage.step_back()  # The turn's clock has still run out, so the host ends it again.
            self._announcer.time_was_called = True
            self._lay_nearest(self._said_at_the_buzzer)
        elif self.state.phase is Phase.TURN:
            self._lay_nearest(self._attempts.latest)
        else:
            raise Refused("no points")

    def _lay_nearest(self, said: str) -> None:
        state = self.state
        words = () if state.boxed else (closest(state.top_tile, said), closest(table_by_notice(state), said))
        self.stage.play(moves.Link(*words))

    def _hear_link(self, heard: Heard) -> bool:
        """Whether it was, or tried to be, a link."""
        state, stage, found = self.state, self.stage, self._link_in(heard)
        if found and found.is_sentence:
            self._lay(found)
            return True
        self._attempts.add(heard)
        if found:
            stage.say("make a sentence", prompt=True)
        elif found := find_link(heard.text, state.top_tile, state.grid.closed_words):
            stage.say("closed", word=state.settings.entries[found.table_word], prompt=True)
        return found is not None

    def _link_in(self, heard: Heard) -> Found | None:
        return self._attempts.link_in(heard, self.state.top_tile, table_by_notice(self.state), self.stage.live)

    def _lay(self, found: Found) -> None:
        self.stage.play(moves.Link(found.tile_word, found.table_word, found.denial), credit=True)

    def _hear_objection(self, text: str) -> None:
        links, named = self.state.links, after_dispute(text)
        is_plain = named in PLAIN_DISPUTES or (named and self.state.boxed)
        objection = True if is_plain else objects(text, links)
        if objection is False and named is None:
            self.stage.play(moves.NoObjection())
        elif objection or named:
            places = links_named(text, links)
            if places == [] or not (places or objection):
                self.stage.hold()
                raise Refused("no such dispute")
            latest = max(places or range(len(links)), key=lambda place: (not links[place].settled, place))
            self.stage.play(moves.Dispute(latest))

    def _hear_vote(self, heard: Heard) -> None:
        if is_too_soon_to_vote(self.stage, heard):
            return
        if after_dispute(heard.text) is None:
            self._vote(vote_in(heard.text))
            return
        self.stage.say("vote first")
        if self.stage.live:  # The reply cuts the question off.
            self._announcer.ask(Why.RETURN)

    def _vote(self, vote: str | None) -> None:
        if vote == "agree" and self.state.needs_withdrawal:
            raise Refused("only withdraw")
        if vote:
            self.stage.play(moves.Vote(upheld=vote != "nobody"))
