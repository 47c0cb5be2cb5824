"""ROLLICK!: what is heard becomes moves."""

from collections.abc import Hashable, Mapping
from typing import NoReturn

from voicehost.games.rollick import moves
from voicehost.games.rollick.rules import RULES
from voicehost.games.rollick.state import TURN_SECONDS, Hand, Phase, State
from voicehost.games.rules import Refused
from voicehost.games.setup import Secrets
from voicehost.host.answers import is_ready
from voicehost.host.calls import Call, Called, unprefixed
from voicehost.host.clock import Timer
from voicehost.host.crossings import Crossings, crossed_move
from voicehost.host.rollick.announcer import PREVIEW_CLUES, Announcer
from voicehost.host.rollick.lines import WORDINGS
from voicehost.host.rollick.questions import Request, foul_calls, question, request_in
from voicehost.host.script import Question, Script, Why
from voicehost.host.stage import Stage
from voicehost.judge import judge
from voicehost.messages import Certainty, Heard


class RollickScript(Script[State]):
    rules = RULES
    wordings = WORDINGS
    title = "Rollick"

    def __init__(self, stage: Stage[State]) -> None:
        super().__init__(stage)
        self._announcer = Announcer(stage)
        self._crossings = Crossings(stage, self._standing)
        self._names = self._announcer.names
        self._asked_again_in_turn = -1

    def scores(self) -> Mapping[str, int]:
        return dict(zip(self._names, self.state.scores, strict=True))

    def say_scores(self) -> None:
        super().say_scores()
        if self.state.phase is Phase.RACE and self.state.turns_played:
            self._announcer.say_standing()

    def question(self) -> Question:
        return question(self.state, self.stage.setup, self._names, self.stage.strictness)

    def timer(self) -> Timer | None:
        return Timer(self.state.turns_played, TURN_SECONDS) if self.state.phase is Phase.TURN else None

    def open(self) -> None:
        self._announcer.welcome()

    def ask(self, why: Why) -> None:
        self._announcer.ask(why)

    def has_invited_a_point(self) -> bool:
        return not self.state.hands and self._announcer.owned_up_at == (self.state.turns_played, self.state.scores)

    def tell(self, event: moves.Event) -> None:
        match event:
            case moves.Guessed(team):
                self._crossings.note(Call.POINT, team)
            case moves.Fouled(team):
                self._crossings.note(Call.FOUL, team)
            case moves.Passed():
                self._crossings.note(Call.PASS, self.state.team)
        self._announcer.tell(event)

    def expire(self) -> None:
        self.stage.play(moves.TimeUp())
        if self.state.phase is Phase.RESULT:
            self.stage.play_apart(moves.Declare())

    def hear(self, heard: Heard) -> None:
        words, phase = unprefixed(heard.text), self.state.phase
        if phase in (Phase.TURN, Phase.RACE):
            self._hear_while_acting(heard, words)
        elif phase is Phase.OVER:
            if self.reopens(heard):
                self._refuse_a_foul(foul_calls(self._names)[words])
        elif request := request_in(words):
            self._grant(request)
        elif is_ready(heard.text):
            self.stage.play(moves.Declare() if phase is Phase.RESULT else moves.Begin())

    def reopens(self, heard: Heard) -> bool:
        return self.state.phase is Phase.OVER and unprefixed(heard.text) in self.question().listen.calls

    def nearly(self, heard: Heard) -> None:
        hand = self._hand_meant(heard)
        if hand is None or heard.certainty < Certainty.NEARLY:
            return
        self._announcer.nearly_heard = hand
        if self._asked_again_in_turn != self.state.turns_played and self.stage.clock.deadline is None:
            self._asked_again_in_turn = self.state.turns_played
            self.stage.say("say again", prompt=True)

    def call(self, called: Called, heard: Heard) -> None:
        match called.call:
            case Call.POINT:
                self._point(called.team, heard)
            case Call.NO_POINT:
                self.stage.play(moves.TakeBack())
            case Call.MINUS_POINT if called.team is not None:
                self.stage.play(moves.Adjust(called.team, -1))
            case Call.FOUL if self.state.phase is Phase.TURN:
                self._on_the_clue(Call.FOUL, self.state.team, heard)
            case Call.FOUL if self.state.phase is not Phase.RACE:
                self._refuse_a_foul(self.state.winner)
            case Call.MINUS_POINT | Call.FOUL:
                raise Refused("which team")
            case Call.PASS:
                self._on_the_clue(Call.PASS, self.state.team, heard)
            case _:
                raise Refused("not in this game")

    def _refuse_a_foul(self, team: int | None) -> NoReturn:
        """No clock is running. In the speed round, an actor's slip may have been the winning guess."""
        state, last_move = self.state, self.stage.timeline.last_move
        has_just_won = state.phase is Phase.OVER and team is not None and last_move == moves.Guess(team)
        raise Refused("foul after the win" if has_just_won else "no foul now")

    def _hear_while_acting(self, heard: Heard, words: str) -> None:
        hand, fouls = self._hand_meant(heard), foul_calls(self._names)
        if hand is not None:
            self.stage.play(moves.Guess(hand.team), credit=True)
        elif words in fouls:
            self._on_the_clue(Call.FOUL, fouls[words], heard)
        elif request_in(words) is Request.CLUE_AGAIN:
            if self.stage.secrets is Secrets.BOX:
                raise Refused("no clue to tell")
            self._announcer.tell_clues(again=True)

    def _hand_meant(self, heard: Heard) -> Hand | None:
        """Whose clue this is. One that was "heard" while the host read it out is the host's own voice."""
        state, stage = self.state, self.stage
        if state.phase not in (Phase.TURN, Phase.RACE):
            return None
        clues = [(clue, hand) for hand in state.hands if (clue := state.clue(hand))]
        # One clue may hold another: "ice" and "ice skating".
        clues.sort(key=lambda pair: (pair[0].text != heard.text, -len(pair[0].text)))
        for clue, hand in clues:
            if hand in self._announcer.just_read and stage.clock.stood_at(heard.end):
                continue
            if judge(clue.text, heard.text, stage.strictness, accept=clue.accept, reject=clue.reject).accepted:
                return hand
        return None

    def _point(self, team: int | None, heard: Heard) -> None:
        state, nearly = self.state, self._announcer.nearly_heard
        if state.phase is Phase.RACE:
            team = nearly.team if team is None and nearly and nearly in state.hands else team
            if team is None:
                raise Refused("which team")
            if any(hand.team == team for hand in state.hands):
                self._on_the_clue(Call.POINT, team, heard)
            else:
                self.stage.play(moves.Adjust(team, 1))
        elif team is None and state.phase is Phase.TURN and not self._is_before_the_first_clue(heard):
            self._on_the_clue(Call.POINT, state.team, heard)
        else:
            team = state.last_team if team is None else team
            if team is None:
                raise Refused("nobody has played")
            self.stage.play(moves.Adjust(team, 1))

    def _is_before_the_first_clue(self, heard: Heard) -> bool:
        """A point for the last turn can cross the next team's "ready"."""
        stage = self.stage
        has_just_begun = stage.playing and isinstance(crossed_move(stage, heard), moves.Begin)
        return has_just_begun and stage.clock.stood_at(heard.start) and self.state.last_team is not None

    def _on_the_clue(self, call: Call, team: int, heard: Heard) -> None:
        """A point, a foul or a pass, each of which ends the team's clue."""
        stage, crossed = self.stage, self._crossings.crossed_by(call, team, heard)
        # In the speed round nobody may pass, and only a clue's own point counts towards the win.
        in_a_turn = self.state.phase is Phase.TURN
        if call in crossed:
            stage.say("same point", prompt=True)
        elif call is Call.PASS and crossed and in_a_turn and self.state.passes_left[team]:
            stage.say("no need to pass", prompt=True)
        else:
            point = moves.Adjust(team, 1) if crossed and in_a_turn else moves.Guess(team)
            stage.play({Call.POINT: point, Call.FOUL: moves.Foul(team), Call.PASS: moves.Pass()}[call])
            self._crossings.note_also(crossed | {call}, team)

    def _standing(self, team: int) -> Hashable:
        return tuple(hand for hand in self.state.hands if hand.team == team), self.state.scores[team]

    def _grant(self, request: Request) -> None:
        stage, for_children = self.stage, "children" in self.stage.setup.variants and self.state.phase is Phase.READY
        if request in (Request.MUSIC_ON, Request.MUSIC_OFF):
            self._announcer.music_wanted = request is Request.MUSIC_ON
            self._announcer.follow_music()
            stage.say(request.value[0])
        elif request in (Request.ENOUGH, Request.LAST_ROUND) and self.state.phase is Phase.READY:
            stage.play(moves.CallEnd(one_more_round=request is Request.LAST_ROUND))
            if self.state.phase is Phase.READY:
                stage.say("will end")
        elif request is Request.PREVIEW and for_children:
            self._announcer.preview()
        elif request is Request.NEW_CLUES and for_children:
            stage.play(moves.Discard(1 if stage.secrets is Secrets.PRINT else PREVIEW_CLUES))
            stage.say("discarded")
