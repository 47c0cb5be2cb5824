"""Randomonium's prompts and news. A player never has more than six words to hold in mind."""

from collections.abc import Iterable

from voicehost.cards.entry import Entry
from voicehost.games.randomonium import moves
from voicehost.games.randomonium.state import Phase, Standing, State
from voicehost.host.randomonium.questions import table_by_notice
from voicehost.host.script import Why
from voicehost.host.stage import Stage
from voicehost.host.wording import counted
from voicehost.messages import Sound


class Announcer:
    def __init__(self, stage: Stage[State]) -> None:
        self._stage = stage
        self._names = stage.setup.players
        self._turn_told = 0
        self.time_was_called = False
        """The turn that is about to end had ended once already."""

    def welcome(self) -> None:
        stage, settings = self._stage, self._stage.state.settings
        stage.say("welcome", tiles=settings.hand, rounds=f", {settings.rounds} rounds" if settings.rounds > 1 else "")
        stage.say("tight links" if "tight" in stage.setup.variants else "loose links")

    def ask(self, why: Why) -> None:
        stage, state, full = self._stage, self._stage.state, why in (Why.REPEAT, Why.REMIND)
        self._turn_told = min(self._turn_told, state.turn)  # The game may have gone back.
        match state.phase:
            case Phase.SPREAD:
                stage.say("spread", tiles=state.settings.hand, prompt=True, full=full)
            case Phase.SCRAMBLE:
                stage.say("scramble")
            case Phase.READY:
                if state.boxed:
                    stage.say("box links", full=full)
                stage.say("ready?", player=self._names[state.seat], prompt=True)
                self._turn_told = state.turn + 1
            case Phase.TURN:
                self._read_tile(state, why)
            case Phase.OBJECTIONS:
                stage.hold()
                again = any(link.settled for link in state.links) and not full
                stage.say("more objections?" if again else "objections?", prompt=True, full=full)
            case Phase.VOTE:
                self._call_vote(state, full)
            case Phase.OVER if state.winner is not None:
                stage.say("winner", player=self._names[state.winner], sound=Sound.FANFARE)

    def read_open_words(self) -> None:
        stage = self._stage
        if stage.state.boxed:
            stage.say("own table")
        else:
            stage.hold()
            stage.say("open words", words=self._words(table_by_notice(stage.state)), prompt=True)

    def say_scores(self) -> None:
        state = self._stage.state
        self._say_counts("tiles left", map(len, state.stacks))
        if state.settings.rounds > 1 and any(state.wins):
            self._say_counts("rounds won", state.wins)

    def tell(self, event: moves.Event) -> None:
        stage, state = self._stage, self._stage.state
        match event:
            case moves.Linked():
                stage.chime()
            case moves.TakenBack():
                stage.say("taken back")
            case moves.TurnEnded(seat, links, tiles_left):
                ending, self.time_was_called = "late link" if self.time_was_called else "time", False
                stage.say(ending if tiles_left else "out", player=self._names[seat])
                if links and tiles_left:
                    stage.say("tally", links=counted(links, "link"))
            case moves.Voted(seat, upheld):
                stage.say("upheld" if upheld else "failed", player=self._names[seat])
            case moves.RoundWon(seat) if state.settings.rounds > 1:
                stage.say("round won", player=self._names[seat])
                if state.phase is Phase.OVER:
                    self._say_counts("rounds won", state.wins)
                else:
                    stage.say("round", round=state.round)

    def _read_tile(self, state: State, why: Why) -> None:
        stage, tiles = self._stage, len(state.stacks[state.seat])
        stage.hold()
        if self._turn_told != state.turn or why is Why.RETURN:
            self._turn_told = state.turn
            stage.say("your turn", player=self._names[state.seat], tiles=counted(tiles, "tile"), prompt=True)
        elif tiles == 1 and why is Why.NEW:
            stage.say("last tile")
        if state.boxed:
            stage.say("go")
        else:
            stage.say(
                "table and tile", table=self._words(state.named_words), tile=self._words(state.top_tile), prompt=True
            )

    def _call_vote(self, state: State, full: bool) -> None:
        stage, link = self._stage, state.links[state.disputed]
        words = self._words((link.tile_word, link.table_word), " and ") if link.tile_word else "That link"
        stage.say("denial" if link.standing is Standing.DENIAL else "disputed", link=words, prompt=True)
        ask = "withdraw?" if state.needs_withdrawal else "supporter?"
        stage.say(ask, player=self._names[state.seat], prompt=True, full=full)

    def _say_counts(self, key: str, counts: Iterable[int]) -> None:
        self._stage.say(key, scores=", ".join(f"{name} {n}" for name, n in zip(self._names, counts, strict=True)))

    def _words(self, words: Iterable[str], between: str = ", ") -> Entry:
        """As one entry, so that each word keeps its respelling for the voice."""
        entries = [self._stage.state.settings.entries[word] for word in words]
        return Entry(between.join(e.text for e in entries), say=between.join(e.say or e.text for e in entries))
