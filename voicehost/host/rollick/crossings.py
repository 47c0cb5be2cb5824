"""Aloud, a call can cross with the change of clue. It is then about the last clue, since nobody knows the next."""

from dataclasses import dataclass

from voicehost.games.rollick import moves
from voicehost.games.rollick.state import Hand, State
from voicehost.games.setup import Secrets
from voicehost.host.calls import Call
from voicehost.host.referee import SAME_POINT_SECONDS
from voicehost.host.stage import Stage
from voicehost.messages import Heard

LONGEST_TELLING_SECONDS = 4.0
"""A clock that stands for longer was paused, or the clue is being told again."""


@dataclass(frozen=True)
class _Change:
    cause: Call
    at: float
    standing: tuple[Hand | None, int]


class Crossings:
    def __init__(self, stage: Stage[State]) -> None:
        self._stage = stage
        self._changes: dict[int, _Change] = {}

    def note(self, event: moves.Event) -> None:
        match event:
            case moves.Guessed(team):
                self._note(team, Call.POINT)
            case moves.Fouled(team):
                self._note(team, Call.FOUL)
            case moves.Passed():
                self._note(self._stage.state.team, Call.PASS)

    def crossed_by(self, call: Call, team: int, heard: Heard) -> Call | None:
        """What ended the team's last clue, if the call began before the next was told, or only repeats it."""
        stage, change = self._stage, self._changes.get(team)
        if not stage.live or change is None or change.standing != self._standing(team):
            return None
        since = heard.start - change.at
        being_told = stage.clock.stood_at(change.at) and stage.clock.stood_at(heard.start)
        # With the box's cards, a referee who has fallen behind gives several points in a row.
        is_a_repeat = call is change.cause and stage.secrets is not Secrets.BOX
        longest = LONGEST_TELLING_SECONDS if being_told else SAME_POINT_SECONDS if is_a_repeat else 0.0
        return change.cause if since < longest else None

    def _note(self, team: int, cause: Call) -> None:
        self._changes[team] = _Change(cause, self._stage.now, self._standing(team))

    def _standing(self, team: int) -> tuple[Hand | None, int]:
        """An undo or a correction alters this."""
        state = self._stage.state
        return next((hand for hand in state.hands if hand.team == team), None), state.scores[team]
