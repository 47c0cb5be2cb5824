"""A script's question, as a pause, a stop or the host's own speech changes it."""

from typing import Any

from voicehost.host.answers import STOP_QUESTION
from voicehost.host.listening import waiting_for_names, with_calls
from voicehost.host.outputs import LISTEN, GameOver, Mode, View, Waiting
from voicehost.host.script import GAME_OVER, Question, Script
from voicehost.messages import Expectation

_STEPS_WITH_A_CLOCK = ("guess", "link", LISTEN)


def expectation_for(question: Question, script: Script[Any], just_after_a_buzzer: bool) -> Expectation:
    mode = script.stage.mode
    own = {Mode.PLAYING: question.listen, Mode.STOPPING: STOP_QUESTION}.get(mode, Expectation())
    calls, on_the_clock, paused = question.calls + question.why_not, script.stage.on_the_clock, mode is not Mode.PLAYING
    invited = just_after_a_buzzer or script.has_invited_a_point()
    expectation = with_calls(own, calls, script.sides(), on_the_clock, paused, question.calls, invited)
    is_hurried = on_the_clock and not paused and not question.names_teams
    return expectation if is_hurried else waiting_for_names(expectation, script.sides())


def view_of(question: Question, script: Script[Any]) -> View:
    stage, scores = script.stage, dict(script.scores())
    if question.step == GAME_OVER or stage.mode is Mode.STOPPED:
        return GameOver(question.team if question.step == GAME_OVER else None, scores)
    step, example, paused = question.step, question.example, stage.mode is Mode.PAUSED
    if stage.mode is Mode.STOPPING:
        step, example = "confirm", "yes"
    elif paused:
        example = "resume"
    elif stage.clock.held and stage.clock.ignores(stage.now):
        step, example = LISTEN, "/wait 1"
    left = stage.clock.left
    shown = round(left, 3) if left is not None and step in _STEPS_WITH_A_CLOCK else None
    return Waiting(step, example, question.team, question.cards, scores, shown, question.table, paused)
