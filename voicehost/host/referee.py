"""The calls that mean the same in every game."""

import math
from typing import Any

from voicehost.host.calls import GAME_CALLS, STRICTNESS_CALLS, Call, Called, parse_call
from voicehost.host.outputs import Mode, Volume
from voicehost.host.script import GAME_OVER, Question, Script, Why
from voicehost.host.wording import counted, listed
from voicehost.judge.strictness import Strictness
from voicehost.messages import Expectation, Heard, Line

SAME_POINT_SECONDS = 2.0
"""A referee who calls "point" this soon after the chime has heard the same shout."""

_LEVELS = dict(zip(STRICTNESS_CALLS, (Strictness.EXACT, Strictness.NORMAL, Strictness.LOOSE), strict=True))
_RULINGS_ON_A_CREDIT = (Call.POINT, Call.NO_POINT, Call.FOUL)
_LEFT_OUT_OF_HELP = (Call.HELP, Call.BE_NORMAL)


class Referee:
    def __init__(self, script: Script[Any]) -> None:
        self._script = script
        self._stage = script.stage
        self._mode_before_stopping = Mode.PLAYING
        self.last_heard = ""

    def obey(self, called: Called, heard: Heard, question: Question, expectation: Expectation) -> Why | None:
        """Carry out a call. Gives the occasion for a prompt, if one should follow."""
        stage, call = self._stage, called.call
        if call in GAME_CALLS:
            self._rule(called, heard)
        elif call in _LEVELS:
            self._set_strictness(_LEVELS[call])
        elif call in (Call.LOUDER, Call.QUIETER):
            stage.emit(Volume(1 if call is Call.LOUDER else -1))
            stage.say(call.value)
        elif call is Call.SCORE:
            self._script.say_scores()
        elif call is Call.TIME:
            self._say_time()
        elif call is Call.WHAT_DID_YOU_HEAR:
            stage.say("heard" if self.last_heard else "heard nothing", text=self.last_heard)
        elif call in (Call.RULES, Call.HELP):
            stage.hold()
            stage.say("rules", prompt=True) if call is Call.RULES else self._help(question, expectation)
            return Why.RETURN if stage.on_the_clock else None
        elif call is Call.REPEAT:
            return Why.REPEAT
        elif call is Call.UNDO:
            return self._undo(over=question.step == GAME_OVER)
        else:
            return self._change_mode(call, over=question.step == GAME_OVER)
        return None

    def answer_stop(self, stop: bool) -> Why | None:
        self._stage.set_mode(Mode.STOPPED if stop else self._mode_before_stopping)
        self._stage.say("stopped" if stop else "carrying on")
        return None if stop else Why.RETURN

    def _rule(self, called: Called, heard: Heard) -> None:
        stage = self._stage
        if stage.mode is Mode.STOPPED:
            stage.say("is stopped")
        elif called.team is None and called.call is Call.POINT and self._same_point(heard):
            stage.say("same point", prompt=True)
        else:
            self._script.call(called, heard)
            if called.team is None and called.call in _RULINGS_ON_A_CREDIT:
                stage.forget_credit()

    def _same_point(self, heard: Heard) -> bool:
        return self._stage.seconds_since_credit(heard) <= SAME_POINT_SECONDS

    def _set_strictness(self, level: Strictness) -> None:
        stage = self._stage
        if stage.on_the_clock:
            stage.say("not mid-turn")
            return
        if level is not stage.strictness:
            stage.set_strictness(level)
        stage.say(level.value)

    def _say_time(self) -> None:
        clock = self._stage.clock
        if clock.timer is None or clock.left is None or not clock.timer.spoken:
            self._stage.say("no clock")
        else:
            self._stage.say("time left", seconds=counted(math.ceil(clock.left - 1e-6), "second"), prompt=True)

    def _help(self, question: Question, expectation: Expectation) -> None:
        stage, sides = self._stage, self._script.sides()
        calls: dict[Call, str] = {}
        for phrase in expectation.calls:  # The shortest wording of each call comes first.
            called = parse_call(phrase, sides)
            if called and called.call not in (*question.why_not, *_LEFT_OUT_OF_HELP):
                calls.setdefault(called.call, phrase)
        if stage.mode is Mode.PLAYING:
            calls.pop(Call.RESUME, None)
            stage.emit(Line(question.hint, prompt=True))
        stage.say("help calls", calls=listed([calls[call] for call in Call if call in calls], "or"), prompt=True)

    def _undo(self, over: bool) -> Why | None:
        stage = self._stage
        if stage.mode in (Mode.STOPPING, Mode.STOPPED):
            return self.answer_stop(False)
        if not stage.timeline.can_undo:
            stage.say("nothing to undo")
            return None
        scores = dict(self._script.scores())
        stage.undo()
        stage.hold()
        if over and stage.on_the_clock and stage.clock.left == 0:
            stage.set_mode(Mode.PAUSED)  # Or the buzzer would end the game again at once.
        stage.say("undone")
        if scores != self._script.scores():
            self._script.say_scores()
        return Why.RETURN

    def _change_mode(self, call: Call, over: bool) -> Why | None:
        stage = self._stage
        if call is Call.RESUME and stage.mode is not Mode.PLAYING:
            stage.set_mode(Mode.PLAYING)
            stage.say("resumed")
            return Why.RETURN
        if over or stage.mode is Mode.STOPPED:
            stage.say("game is over" if over else "is stopped")
        elif call is Call.RESUME:
            stage.say("not paused")
        elif call is Call.PAUSE:
            stage.set_mode(Mode.PAUSED)
            stage.say("paused")
        elif stage.mode is Mode.STOPPING:
            return self.answer_stop(True)
        else:
            self._mode_before_stopping = stage.mode
            stage.set_mode(Mode.STOPPING)
            return Why.NEW
        return None
