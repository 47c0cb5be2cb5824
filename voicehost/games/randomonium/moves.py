"""Randomonium's moves, whose names and fields are the journal's format, and the events that they cause."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Begin:
    """Start the scramble or the turn."""


@dataclass(frozen=True)
class Link:
    """The words are empty in the boxed game."""

    tile_word: str = ""
    table_word: str = ""
    denial: bool = False


@dataclass(frozen=True)
class TakeBack:
    pass


@dataclass(frozen=True)
class TimeUp:
    """The end of the scramble or the turn."""


@dataclass(frozen=True)
class Dispute:
    link: int


@dataclass(frozen=True)
class Vote:
    upheld: bool


@dataclass(frozen=True)
class NoObjection:
    pass


Move = Begin | Link | TakeBack | TimeUp | Dispute | Vote | NoObjection


@dataclass(frozen=True)
class Linked:
    pass


@dataclass(frozen=True)
class TakenBack:
    pass


@dataclass(frozen=True)
class TurnEnded:
    seat: int
    links: int
    tiles_left: int


@dataclass(frozen=True)
class Voted:
    seat: int
    upheld: bool


@dataclass(frozen=True)
class RoundWon:
    seat: int


Event = Linked | TakenBack | TurnEnded | Voted | RoundWon
