"""Randomise's moves, whose names and fields are stored in saves, and its events.

`seconds` is how much of the running clock had been used, which co-op takes from its five minutes.
"""

from dataclasses import dataclass
from enum import Enum, auto

from voicehost.cards.entry import Level
from voicehost.games.randomise.variants import Method


@dataclass(frozen=True)
class Declare:
    level: Level
    method: Method


@dataclass(frozen=True)
class Pick:
    numbers: tuple[int, ...]


@dataclass(frozen=True)
class NewCard:
    pass


@dataclass(frozen=True)
class Ready:
    pass


@dataclass(frozen=True)
class Credit:
    place: int
    seconds: float = 0.0


@dataclass(frozen=True)
class Whole:
    """The whole identity was shouted in time."""

    seconds: float = 0.0


@dataclass(frozen=True)
class TimeUp:
    pass


@dataclass(frozen=True)
class FinalAnswer:
    pass


@dataclass(frozen=True)
class StealGuess:
    right: bool


@dataclass(frozen=True)
class Pass:
    pass


@dataclass(frozen=True)
class Steal:
    """The referee's ruling."""


@dataclass(frozen=True)
class Reveal:
    pass


@dataclass(frozen=True)
class Foul:
    slip: bool = False
    """The last credit was the performer's own word."""
    seconds: float = 0.0


@dataclass(frozen=True)
class LatePoint:
    """For the team that just played; `place` is the card that it most likely stands for."""

    place: int | None = None


@dataclass(frozen=True)
class Adjust:
    team: int
    points: int


@dataclass(frozen=True)
class NoPoint:
    pass


Move = (
    Declare | Pick | NewCard | Ready | Credit | Whole | TimeUp | FinalAnswer | StealGuess | Pass
    | Steal | Reveal | Foul | LatePoint | Adjust | NoPoint
)  # fmt: skip


@dataclass(frozen=True)
class Scored:
    """Every change of a score is one of these."""

    team: int
    points: int


class Happened(Enum):
    DECLARED = auto()
    IDENTITY_GOT = auto()
    TIME_UP = auto()
    STEAL_MISSED = auto()
    STOLEN = auto()
    FOULED = auto()
    FORGIVEN = auto()
    TAKEN_BACK = auto()
    REVEALED = auto()


Event = Scored | Happened
