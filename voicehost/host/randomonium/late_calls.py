"""Aloud, a "point" can come just after the buzzer, and a dispute just as the host moves on. Both still count."""

from voicehost.games.randomonium import moves
from voicehost.games.randomonium.state import Phase, State
from voicehost.host.crossings import LONGEST_TELLING_SECONDS
from voicehost.host.randomonium.disputes import objects_outright
from voicehost.host.stage import Stage
from voicehost.messages import Heard

LATE_SECONDS = 3.0
"""Time to notice that no chime came. After it the next player, with real tiles, may have made a link."""


def is_late_point(stage: Stage[State], heard: Heard) -> bool:
    before = _before(stage, moves.TimeUp())
    return before is not None and before.phase is Phase.TURN and stage.seconds_since_last_step(heard) < LATE_SECONDS


def is_late_dispute(stage: Stage[State], heard: Heard) -> bool:
    """Also for as long as the next tile is being read."""
    before = _before(stage, moves.NoObjection())
    longest = LONGEST_TELLING_SECONDS if stage.clock.stood_at(heard.start) else LATE_SECONDS
    if before is None or stage.seconds_since_last_step(heard) >= longest:
        return False
    return objects_outright(heard.text, before.links)


def _before(stage: Stage[State], move: moves.Move) -> State | None:
    """The state that this move left, if it was the last to be made."""
    step = stage.timeline.last_step
    return stage.timeline.state_before if stage.live and stage.playing and step and step.moves == (move,) else None
