"""Aloud, a ruling may only echo somebody else's, or be meant for a stage that the buzzer has just ended."""

from voicehost.games.randomise import moves
from voicehost.games.randomise.state import State, Turn
from voicehost.host.calls import Call
from voicehost.host.crossings import LATE_SECONDS, crossed_move
from voicehost.host.referee import SAME_POINT_SECONDS
from voicehost.host.stage import Stage
from voicehost.messages import Heard

CREDITS = (Call.POINT, Call.THEY_GOT_IT)


def is_an_echo(stage: Stage[State], call: Call, heard: Heard) -> bool:
    """Two fouls, or a point behind the credit that won a stage or a turn. Otherwise two points may be for two cards."""
    move, turn = stage.move_just_before(heard, SAME_POINT_SECONDS), stage.state.turn
    if call in CREDITS and turn and turn.staged:
        return stage.playing and isinstance(crossed_move(stage, heard), moves.Credit)
    if call is Call.FOUL:
        return isinstance(move, moves.Foul)
    return call is Call.POINT and turn is None and isinstance(move, moves.Whole | moves.Credit)


def just_lost(stage: Stage[State], heard: Heard) -> Turn | None:
    """The turn of all or nothing whose time ran out a moment before."""
    last, ran_out = stage.state.last, isinstance(stage.move_just_before(heard, LATE_SECONDS), moves.TimeUp)
    return last if ran_out and stage.state.turn is None and last and last.staged else None
