"""The one timer that may be running, and which shouts fall inside it."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from voicehost.messages import Line, Sound

LONG_TURN_SECONDS = 45
"""From here up, halfway is announced."""
WARNING_SECONDS = 10
TICKS = 5
_ROUNDING = 1e-6


@dataclass(frozen=True)
class Timer:
    key: Hashable
    """A new key starts a new countdown, once the host has finished speaking."""
    seconds: float
    spoken: bool = True
    """A game clock, with warnings and a buzzer. Otherwise a silent wait."""
    running: bool = True
    early_answers: bool = False
    """What is said while the host reads, with the clock standing, still counts."""


class Clock:
    def __init__(self) -> None:
        self.timer: Timer | None = None
        self.spent = 0.0
        self.deadline: float | None = None
        """When the time ran out, until the turn has been settled."""
        self._held_from = -math.inf
        self._held_until = -math.inf

    @property
    def left(self) -> float | None:
        return None if self.timer is None else max(0.0, self.timer.seconds - self.spent)

    @property
    def running(self) -> bool:
        """It may yet be held for a moment, while the host speaks."""
        return self.timer is not None and self.timer.running

    @property
    def is_game_clock(self) -> bool:
        return self.timer is not None and self.timer.running and self.timer.spoken

    @property
    def held(self) -> bool:
        return self._held_until == math.inf

    def follow(self, timer: Timer | None) -> None:
        """Carry on if this is still the same countdown."""
        before, self.timer = self.timer, timer
        if before is None and timer is None:
            return
        same = before is not None and timer is not None and before.key == timer.key
        if not same:
            self.spent, self.deadline = 0.0, None
        if not same or (before is not None and not before.running):
            self._held_from, self._held_until = -math.inf, math.inf

    def hold(self, now: float) -> None:
        if not self.held:
            self._held_from, self._held_until = now, math.inf

    def release(self, now: float) -> None:
        if self.held:
            self._held_until = now

    def ignores(self, spoken_at: float) -> bool:
        strict = self.is_game_clock and self.timer is not None and not self.timer.early_answers
        return strict and self.stood_at(spoken_at)

    def stood_at(self, time: float) -> bool:
        """Whether the latest hold covers this time, with or without a timer."""
        return self._held_from <= time < self._held_until

    def advance(self, seconds: float, now: float) -> list[Line]:
        """Let time pass, and give the warnings that fall in it."""
        timer, before = self.timer, self.left
        if timer is None or before is None or not timer.running or self.held or self.deadline is not None:
            return []
        after = before - seconds
        self.spent += seconds
        if after <= _ROUNDING:
            self.spent, self.deadline = timer.seconds, now + min(after, 0.0)
        if not timer.spoken:
            return []
        return [line for left, line in _warnings(timer.seconds) if after - _ROUNDING <= left < before - _ROUNDING]


def _warnings(seconds: float) -> list[tuple[float, Line]]:
    warnings: list[tuple[float, Line]] = []
    if seconds >= LONG_TURN_SECONDS:
        warnings.append((seconds / 2, Line("Halfway.", prompt=True)))
    if seconds >= 1.5 * WARNING_SECONDS:
        warnings.append((WARNING_SECONDS, Line("Ten seconds.", prompt=True)))
    warnings += [(left, Line(sound=Sound.TICK, urgent=True)) for left in range(TICKS, 0, -1)]
    return [*warnings, (0, Line(sound=Sound.BUZZER, urgent=True))]
