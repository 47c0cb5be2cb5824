"""Aloud, a call can cross with the change of clue, tile or stage. It is then about the last one."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from voicehost.games.setup import Secrets
from voicehost.host.calls import Call
from voicehost.host.referee import SAME_POINT_SECONDS
from voicehost.host.stage import Stage
from voicehost.messages import Heard

LATE_SECONDS = 3.0
"""Time to notice that no chime came, or that the host has moved on, and to speak up."""
LONGEST_TELLING_SECONDS = 8.0
"""A clock that stands for longer has stood for something else too, such as the rules."""
EAGER_PASS_SECONDS = 0.3
"""A clue is known a little before its telling is over, and that is all that a pass needs."""


@dataclass(frozen=True)
class _Change:
    rulings: frozenset[Call]
    at: float
    standing: Hashable


class Crossings:
    def __init__(self, stage: Stage[Any], standing: Callable[[int], Hashable]) -> None:
        """`standing` gives whatever an undo or a correction would alter for a side."""
        self._stage, self._standing = stage, standing
        self._changes: dict[int, _Change] = {}

    def note(self, cause: Call, side: int) -> None:
        self._changes[side] = _Change(frozenset({cause}), self._stage.now, self._standing(side))

    def note_also(self, rulings: frozenset[Call], side: int) -> None:
        """The last clue has had these too."""
        change = self._changes[side]
        self._changes[side] = _Change(change.rulings | rulings, change.at, self._standing(side))

    def crossed_by(self, call: Call, side: int, heard: Heard) -> frozenset[Call]:
        """The rulings on the side's last clue, if the call began before the next was told, or only repeats one."""
        stage, change = self._stage, self._changes.get(side)
        # In a pause, or with the box's cards, a referee who has fallen behind gives several points in a row.
        may_cross = stage.live and stage.playing and stage.secrets is not Secrets.BOX
        if not may_cross or change is None or change.standing != self._standing(side):
            return frozenset()
        told_by = heard.start + EAGER_PASS_SECONDS * (call is Call.PASS)
        being_told = stage.clock.stood_at(change.at) and stage.clock.stood_at(told_by)
        longest = LONGEST_TELLING_SECONDS if being_told else SAME_POINT_SECONDS if call in change.rulings else 0.0
        return change.rulings if heard.start - change.at < longest else frozenset()


def crossed_move(stage: Stage[Any], heard: Heard) -> object:
    """The last move, if it was a moment ago, or the host has been speaking ever since."""
    return stage.move_just_before(heard, LONGEST_TELLING_SECONDS if stage.clock.stood_at(heard.start) else LATE_SECONDS)
