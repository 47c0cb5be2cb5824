"""The game's state, with the way back for "undo"."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Generic

from voicehost.games.rules import State
from voicehost.host.outputs import Record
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
    step: Record
    """While it is still being made, only its beginning."""


class Timeline(Generic[State]):
    def __init__(self, position: Position[State]) -> None:
        self.position = position
        self._past: list[_Left[State]] = []

    @property
    def can_undo(self) -> bool:
        return any(not left.step.automatic for left in reversed(self._past))

    @property
    def last_step(self) -> Record | None:
        return self._past[-1].step if self._past else None

    @property
    def last_move(self) -> object:
        """None when the last step made none."""
        step = self.last_step
        return step.moves[-1] if step and step.moves else None

    @property
    def state_before(self) -> State:
        """What the last step began from."""
        return self._past[-1].position.state

    def begin_step(self, timer_key: Hashable, step: Record) -> None:
        self._past.append(_Left(self.position, timer_key, step))

    def end_step(self, step: Record) -> None:
        self._past[-1] = replace(self._past[-1], step=step)

    def steps_of_an_undo(self) -> list[Record]:
        """Those that it would take back, in the order in which they were made."""
        first = next(place for place in reversed(range(len(self._past))) if not self._past[place].step.automatic)
        return [left.step for left in self._past[first:]]

    def undo(self) -> dict[Hashable, float]:
        """Go back to before the last step that a person made. Gives how far each timer passed on the way had run.

        Time that has passed is not given back, so a timer's own steps would only happen again: they go with it.
        """
        spent: dict[Hashable, float] = {}
        while True:
            left = self._past.pop()
            spent.setdefault(left.timer_key, left.step.clock)
            if not left.step.automatic:
                self.position = left.position
                return spent
