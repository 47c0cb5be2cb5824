"""The game's state, with the way back for "undo"."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Generic

from voicehost.games.rules import State
from voicehost.judge.strictness import Strictness


@dataclass(frozen=True)
class Position(Generic[State]):
    state: State
    strictness: Strictness
    credit_at: float | None = None


@dataclass(frozen=True)
class _Left(Generic[State]):
    """A position, and how the game moved on from it."""

    position: Position[State]
    timer_key: Hashable
    spent: float
    automatic: bool


class Timeline(Generic[State]):
    def __init__(self, position: Position[State]) -> None:
        self.position = position
        self._past: list[_Left[State]] = []

    @property
    def can_undo(self) -> bool:
        return any(not left.automatic for left in reversed(self._past))

    def begin_step(self, timer_key: Hashable, spent: float, automatic: bool) -> None:
        self._past.append(_Left(self.position, timer_key, spent, automatic))

    def undo(self) -> dict[Hashable, float]:
        """Go back to before the last step that a person made. Gives how far each timer passed on the way had run.

        Time that has passed is not given back, so a timer's own steps would only happen again: they go with it.
        """
        spent: dict[Hashable, float] = {}
        while True:
            left = self._past.pop()
            spent.setdefault(left.timer_key, left.spent)
            if not left.automatic:
                self.position = left.position
                return spent
