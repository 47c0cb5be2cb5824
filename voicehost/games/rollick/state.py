"""Where a game of ROLLICK! stands. A team is known by its place in the setup."""

from dataclasses import dataclass
from enum import Enum

from voicehost.cards.entry import Entry

TURN_SECONDS = 60
RACE_CLUES = 5


class Passes(Enum):
    NONE = 0
    ONE_A_ROUND = 1
    THREE_A_GAME = 3


class Phase(Enum):
    READY = "ready"
    TURN = "turn"
    RACE_READY = "race ready"
    RACE = "race"
    """The speed round."""
    RESULT = "result"
    """The last buzzer has gone. The winner is named at once, so only an undo stops here."""
    OVER = "over"


@dataclass(frozen=True)
class Stock:
    lists: tuple[tuple[Entry, ...], ...] = ()
    """Printed lists, or lists of one clue where the host says them, or none for the boxed game. Used in a ring."""
    numbers: tuple[int, ...] = ()
    """What each list is called, if they are printed."""


@dataclass(frozen=True)
class Settings:
    sizes: tuple[int, ...]
    """Players in each team. Under K11 everyone is a team of one."""
    stock: Stock
    rounds: int | None
    """None goes on until the group stops; 0 is the speed round alone."""
    passes: Passes


@dataclass(frozen=True)
class Hand:
    """The clue that a team is acting."""

    team: int
    taken: int
    """How many lists had been taken before this one."""
    position: int = 0


@dataclass(frozen=True)
class Credit:
    team: int
    for_a_clue: bool = True


@dataclass(frozen=True)
class State:
    settings: Settings
    scores: tuple[int, ...]
    passes_left: tuple[int, ...]
    order: tuple[int, ...]
    rounds: int | None
    """As in the settings, until the group calls an end to an open game."""
    phase: Phase = Phase.READY
    turns_played: int = 0
    lists_taken: int = 0
    hands: tuple[Hand, ...] = ()
    """One in a turn, and one for each team in the speed round, where they stay after the win."""
    credits: tuple[Credit, ...] = ()
    """Since the latest turn or speed round began."""
    last_team: int | None = None
    winner: int | None = None

    @property
    def round(self) -> int:
        """From 1."""
        return self.turns_played // len(self.order) + 1

    @property
    def opens_round(self) -> bool:
        return self.turns_played % len(self.order) == 0

    @property
    def opens_last_round(self) -> bool:
        """Of several, in a game whose length was fixed at the start (K8)."""
        return self.opens_round and self.round == self.settings.rounds and self.round > 1

    @property
    def out_of_turns(self) -> bool:
        return self.rounds is not None and self.round > self.rounds

    @property
    def team(self) -> int:
        return self.order[self.turns_played % len(self.order)]

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(team for team, score in enumerate(self.scores) if score == max(self.scores))

    @property
    def racers(self) -> tuple[int, ...]:
        return self.order if self.settings.rounds == 0 else self.leaders

    def clue(self, hand: Hand) -> Entry | None:
        lists = self.settings.stock.lists
        return lists[hand.taken % len(lists)][hand.position] if lists else None

    def guessed(self, team: int) -> int:
        return self.credits.count(Credit(team))

    def guessers(self, team: int) -> tuple[int, ...]:
        """Seats within the team, from 0 (K4)."""
        size = self.settings.sizes[team]
        count = guesser_count(size)
        return tuple(((self.round - 1) * count + step) % size for step in range(count))


def guesser_count(team_size: int) -> int:
    """K10."""
    return max(1, team_size // 2 - 1)
