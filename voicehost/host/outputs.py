"""What the host hands to the loop: lines, journal records, and the view that observers get."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol

from voicehost.judge.strictness import Strictness
from voicehost.messages import Expectation, Heard, Line, Moment, Trouble

LISTEN = "listen"
"""The step while a clock waits for the host to finish speaking."""


@dataclass(frozen=True)
class Waiting:
    """The `waiting` event. `cards` are secrets."""

    step: str
    example: str
    team: str | None
    cards: tuple[str, ...]
    scores: Mapping[str, int]
    seconds_left: float | None = None
    table: tuple[str, ...] | None = None
    paused: bool = False


@dataclass(frozen=True)
class GameOver:
    winner: str | None
    scores: Mapping[str, int]


View = Waiting | GameOver


class Mode(StrEnum):
    PLAYING = "playing"
    PAUSED = "paused"
    STOPPING = "stopping"
    """Asked whether to stop."""
    STOPPED = "stopped"


@dataclass(frozen=True)
class Record:
    """One line of the journal. With no moves, undo or strictness, it only notes the time and the mode."""

    at: float
    """Seconds since the game began."""
    clock: float = 0.0
    """Seconds used of the timer that was running, before the moves."""
    moves: tuple[Any, ...] = ()
    automatic: bool = False
    """A timer made the moves, so undo takes them back together with the step before."""
    credit_at: float | None = None
    """When the host last gave a credit of its own that still stands, after the moves."""
    strictness: Strictness | None = None
    undo: bool = False
    mode: Mode = Mode.PLAYING


@dataclass(frozen=True)
class Hush:
    """The prompt has been answered."""


@dataclass(frozen=True)
class Volume:
    steps: int


@dataclass(frozen=True)
class Overheard:
    """What was just heard, in words that give no secret away."""

    text: str


Output = Line | Hush | Volume | Overheard | Record


class Conversation(Protocol):
    """What the loop runs: one game, or a whole evening. Records in a result come before its lines."""

    @property
    def finished(self) -> bool:
        """Nothing more to listen for."""

    def start(self, now: float = 0.0) -> list[Output]: ...

    def hear(self, heard: Heard) -> list[Output]: ...

    def tick(self, moment: Moment) -> list[Output]: ...

    def trouble(self, trouble: Trouble) -> list[Output]: ...

    def expectation(self) -> Expectation: ...

    def view(self) -> View: ...

    def seconds_to_expiry(self) -> float | None:
        """How far a typed `/wait` may go."""
