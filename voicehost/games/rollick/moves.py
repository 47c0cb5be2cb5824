"""ROLLICK!'s moves, whose names and fields are the journal's format, and the events that they cause."""

from dataclasses import dataclass

from voicehost.games.rollick.state import Hand


@dataclass(frozen=True)
class Begin:
    """Start the turn or the speed round."""


@dataclass(frozen=True)
class Guess:
    team: int


@dataclass(frozen=True)
class Pass:
    pass


@dataclass(frozen=True)
class Foul:
    team: int


@dataclass(frozen=True)
class TimeUp:
    pass


@dataclass(frozen=True)
class Declare:
    """Name the winner."""


@dataclass(frozen=True)
class Adjust:
    team: int
    points: int


@dataclass(frozen=True)
class TakeBack:
    pass


@dataclass(frozen=True)
class Discard:
    """Before a turn, set aside clues that do not suit (K13)."""

    lists: int


@dataclass(frozen=True)
class CallEnd:
    """End an open game as soon as every team has had as many turns, or after the round that is about to start."""

    one_more_round: bool


Move = Begin | Guess | Pass | Foul | TimeUp | Declare | Adjust | TakeBack | Discard | CallEnd


@dataclass(frozen=True)
class Guessed:
    team: int


@dataclass(frozen=True)
class Passed:
    left: int


@dataclass(frozen=True)
class Fouled:
    team: int


@dataclass(frozen=True)
class TurnEnded:
    unguessed: Hand


@dataclass(frozen=True)
class Adjusted:
    team: int
    points: int


Event = Guessed | Passed | Fouled | TurnEnded | Adjusted
