"""Randomise's prompts and announcements."""

import math

from voicehost.cards.entry import Entry
from voicehost.games.randomise.moves import Event, Happened
from voicehost.games.randomise.scoring import BONUS
from voicehost.games.randomise.state import Phase, State, Turn
from voicehost.games.randomise.variants import CO_OP_SECONDS, STAGES, TARGET
from voicehost.games.setup import Secrets
from voicehost.host.calls import Call
from voicehost.host.randomise.guessing import PLACES, Guessing
from voicehost.host.randomise.questions import choices, numbers_wanted, sides, whose_turn
from voicehost.host.script import Why
from voicehost.host.secrets import tell_performer
from voicehost.host.stage import Stage
from voicehost.host.wording import counted, listed
from voicehost.messages import Sound

_PLAIN_NEWS = {
    Happened.TIME_UP: "time",
    Happened.STEAL_MISSED: "steal missed",
    Happened.FOULED: "foul",
    Happened.FORGIVEN: "forgiven",
    Happened.TAKEN_BACK: "taken back",
}
_PILE_SOUNDS = {"A": "Ay", "B": "Bee", "C": "See"}


class Narrator:
    def __init__(self, stage: Stage[State], guessing: Guessing) -> None:
        self._stage = stage
        self._guessing = guessing
        self._told: object = None
        self._clocks_named: set[str] = set()

    def open(self) -> None:
        stage, state = self._stage, self._stage.state
        if state.co_op:
            stage.say("welcome co-op")
        else:
            stage.say("welcome", teams=" against ".join(sides(state)), target=TARGET.value(state.setup))
        if stage.best is not None:
            stage.say("best to beat", best=stage.best)
        stage.say("welcome box" if stage.secrets is Secrets.BOX else "voices")

    def ask(self, why: Why) -> None:
        stage, state = self._stage, self._stage.state
        turn, full = state.turn, why in (Why.REPEAT, Why.REMIND)
        rivals = "Anyone" if state.co_op else sides(state)[1 - state.team]
        if state.reveal_waits:
            if why is not Why.NEW:
                stage.say("reveal waits", prompt=True)
        elif state.phase is Phase.OVER:
            self._announce_result()
        elif turn is None:
            self._ask_challenge(why)
        elif state.phase is Phase.NUMBERS:
            noun = "number" if state.size == 1 else "numbers"
            stage.say("numbers", who=rivals, count=numbers_wanted(state), noun=noun, prompt=True, full=full)
        elif state.phase is Phase.READY:
            self._ask_ready(turn, why)
        elif state.phase is Phase.GUESS:
            self._start_clock(turn, why)
        else:
            stage.say("steal" if turn.cards else "steal boxed", who=rivals, prompt=True, full=full)

    def tell(self, event: Event) -> None:
        stage, state = self._stage, self._stage.state
        turn = state.turn or state.last
        if not isinstance(event, Happened) or (turn is None and event not in _PLAIN_NEWS):
            return
        if event in _PLAIN_NEWS or turn is None:
            stage.say(_PLAIN_NEWS[event])
        elif event is Happened.DECLARED:
            stage.say("thespian" if "thespian" in state.setup.variants else turn.method, level=turn.level.capitalize())
        elif event is Happened.IDENTITY_GOT:
            stage.chime(Sound.FANFARE)
            stage.say("identity" if turn.cards else "identity unknown", identity=turn.cards)
        elif event is Happened.STOLEN:
            stage.chime()
            stage.say("stolen", team=sides(state)[1 - turn.team], points=counted(BONUS[turn.level], "point"))
        elif state.last is not None and state.last.cards:
            self._reveal(state.last)

    def confirm(self, call: Call, team: int) -> None:
        """A point, or a minus point."""
        state = self._stage.state
        self._stage.say(f"co-op {call.value}" if state.co_op else call.value, team=sides(state)[team])

    def tell_secret(self, turn: Turn, *, again: bool = False) -> None:
        stage, state = self._stage, self._stage.state
        self._told = self._telling(turn)
        who = state.players[state.seat] if state.players else f"{whose_turn(state)}'s performer"
        if stage.secrets is Secrets.BOX:
            stage.say("boxed", who=who, numbers=", ".join(map(str, turn.numbers)))
        elif stage.secrets is Secrets.PRINT:
            lines = [(card.pile, f"{card.number}, line {n}.") for card, n in zip(turn.drawn, turn.numbers, strict=True)]
            cards = tuple(Entry(f"{pile} {line}", say=f"{_PILE_SOUNDS[pile]} {line}") for pile, line in lines)
            stage.say("printed", who=who, level=turn.level, cards=cards)
        else:
            tell_performer(stage, who, turn.cards, again=again)

    def _telling(self, turn: Turn) -> object:
        return turn.number, turn.numbers, turn.redealt, turn.cards, self._stage.secrets

    def _ask_challenge(self, why: Why) -> None:
        stage, state = self._stage, self._stage.state
        if state.co_op and state.turns_played:
            stage.say("co-op time", seconds=_duration(CO_OP_SECONDS - state.seconds_used))
        elif state.team == 1 and state.scores[0] >= TARGET.value(state.setup):
            stage.say("last turn")
        elif state.sudden_death:
            stage.say("sudden death")
        named = state.players and not state.co_op
        who = f"{state.players[state.seat]} for {whose_turn(state)}" if named else whose_turn(state)
        barred = state.last_methods[state.team]
        if why is Why.NEW and barred and barred not in state.methods:
            stage.say("challenge changed", who=who, barred=barred.value, prompt=True)
        else:
            stage.say("challenge", who=who, choices=choices(state), prompt=True, full=why in (Why.REPEAT, Why.REMIND))

    def _ask_ready(self, turn: Turn, why: Why) -> None:
        stage = self._stage
        on_paper = stage.secrets in (Secrets.PRINT, Secrets.BOX)
        if self._told != self._telling(turn):
            self.tell_secret(turn)
            if "eyes-closed" in stage.setup.variants:
                stage.say("eyes closed")
        elif why is Why.REPEAT and stage.secrets is not Secrets.WHISPER:
            self.tell_secret(turn, again=True)
        stage.say("ready on paper" if on_paper else "ready", prompt=True, full=why is not Why.NEW)

    def _start_clock(self, turn: Turn, why: Why) -> None:
        stage, state = self._stage, self._stage.state
        if why is Why.REPEAT:
            if stage.secrets is Secrets.EARPIECE:
                self.tell_secret(turn, again=True)
            stage.say("guessing", team=whose_turn(state), count=counted(len(turn.credited), "card"), prompt=True)
            return
        if self._told != self._telling(turn):  # A resumed game, perhaps days later.
            self.tell_secret(turn)
        seconds = counted(math.ceil(stage.clock.left or 0), "second")
        if turn.staged:
            place = len(turn.credited)
            stage.say("go stage", method=STAGES[place].capitalize(), place=PLACES[place], seconds=seconds)
        elif stage.clock.spent:
            stage.say("go on", seconds=seconds)
        else:
            stage.say("go" if seconds in self._clocks_named else "first go", seconds=seconds)
            self._clocks_named.add(seconds)

    def _reveal(self, turn: Turn) -> None:
        self._stage.say("reveal", identity=turn.cards)
        close = [turn.cards[place].text for place in self._guessing.nearly_heard(turn)]
        if close:
            self._stage.say("nearly", cards=listed(close))

    def _announce_result(self) -> None:
        stage, state = self._stage, self._stage.state
        if state.co_op:
            stage.say("co-op over", sound=Sound.FANFARE)
            if stage.best is not None:
                stage.say("new best" if state.scores[0] > stage.best else "best stands", best=stage.best)
        elif state.winner is None:
            stage.say("drawn")
        else:
            stage.say("wins", team=sides(state)[state.winner], sound=Sound.FANFARE)


def _duration(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return " ".join(counted(count, unit) for count, unit in ((minutes, "minute"), (rest, "second")) if count)
