"""Aloud, the game may have moved on by the time that a point, a dispute or a vote comes."""

from voicehost.games.randomonium import moves
from voicehost.games.randomonium.state import State
from voicehost.host.crossings import LATE_SECONDS, crossed_move
from voicehost.host.own_words import says_among_remarks
from voicehost.host.randomonium.disputes import NEXT, PLAIN_DISPUTES, after_dispute, objects_outright
from voicehost.host.stage import Stage
from voicehost.messages import Heard


def is_late_point(stage: Stage[State], heard: Heard, buzzer_at: float | None) -> bool:
    """For the turn that has just ended. Any later, the next player may have made a link with a real tile."""
    if buzzer_at is None or not isinstance(stage.timeline.last_move, moves.TimeUp):
        return False
    is_paused_since = not stage.playing and not stage.clock.spent
    return is_paused_since or heard.start - buzzer_at < LATE_SECONDS


def is_late_dispute(stage: Stage[State], heard: Heard) -> bool:
    has_just_moved_on = stage.playing and isinstance(crossed_move(stage, heard), moves.NoObjection)
    return has_just_moved_on and objects_outright(heard.text, stage.timeline.state_before.links)


def is_too_soon_to_vote(stage: Stage[State], heard: Heard) -> bool:
    """It is a second voice in the last vote, or still answers "any objections?"."""
    if isinstance(stage.move_just_before(heard, LATE_SECONDS), moves.Vote):
        return True
    is_about_objections = after_dispute(heard.text) in PLAIN_DISPUTES or bool(says_among_remarks(heard.text, NEXT))
    return is_about_objections and crossed_move(stage, heard) is not None
