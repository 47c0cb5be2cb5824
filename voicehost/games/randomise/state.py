"""Where a game of Randomise stands."""

from dataclasses import dataclass
from enum import Enum, StrEnum

from voicehost.cards.deck import Card
from voicehost.cards.entry import Entry, Level
from voicehost.games.randomise.variants import CO_OP_SECONDS, TARGET, Method, Stock, limit_seconds, methods
from voicehost.games.setup import Setup


class Phase(StrEnum):
    CHALLENGE = "challenge"
    NUMBERS = "numbers"
    READY = "ready"
    GUESS = "guess"
    STEAL = "steal"
    OVER = "over"


class Bonus(Enum):
    WON = "won"
    STOLEN = "stolen"


@dataclass(frozen=True)
class Turn:
    number: int
    """From 0."""
    team: int
    level: Level
    method: Method
    numbers: tuple[int, ...] = ()
    drawn: tuple[Card, ...] = ()
    cards: tuple[Entry, ...] = ()
    """The identity. Empty with the boxed game's own cards."""
    redealt: bool = False
    credited: tuple[int, ...] = ()
    """Places in the identity."""
    bonus: Bonus | None = None
    fouled: bool = False
    final_answer: bool = False
    """The stealing team has said that its next words are its guess."""

    @property
    def staged(self) -> bool:
        return self.method is Method.ALL_OR_NOTHING


@dataclass(frozen=True)
class Award:
    """One credit, as "no point" takes it back."""

    team: int
    points: int
    places: tuple[int, ...] = ()
    bonus: Bonus | None = None


@dataclass(frozen=True)
class State:
    setup: Setup
    stock: Stock
    scores: tuple[int, ...]
    phase: Phase = Phase.CHALLENGE
    turn: Turn | None = None
    """From the challenge until the turn and its steal are over."""
    last: Turn | None = None
    turns_played: int = 0
    awards: tuple[Award, ...] = ()
    """Since the clock last started."""
    deals: int = 0
    used: frozenset[str] = frozenset()
    last_methods: tuple[Method | None, ...] = (None, None)
    forgiven: frozenset[tuple[int, int]] = frozenset()
    """Teams and seats."""
    seconds_used: float = 0.0
    reveal_waits: bool = False
    winner: int | None = None

    @property
    def co_op(self) -> bool:
        return len(self.scores) == 1

    @property
    def size(self) -> int:
        """Cards in an identity."""
        return len(self.stock.piles)

    @property
    def team(self) -> int:
        """Whose turn it is."""
        return self.turns_played % len(self.scores)

    @property
    def players(self) -> tuple[str, ...]:
        return self.setup.players if self.co_op else self.setup.teams[self.team].players

    @property
    def seat(self) -> int:
        """The performer's place in the team. Without names the team's size is unknown, and counts as one."""
        return self.turns_played // len(self.scores) % (len(self.players) or 1)

    @property
    def methods(self) -> tuple[Method, ...]:
        """Those that the performer may pick now."""
        barred = self.last_methods[self.team] if "variety-show" in self.setup.variants else None
        return tuple(method for method in methods(self.setup) if method is not barred)

    @property
    def sudden_death(self) -> bool:
        """The teams are level, at the target or past it."""
        return not self.co_op and self.scores[0] == self.scores[1] >= TARGET.value(self.setup)

    @property
    def open_turn(self) -> Turn | None:
        """The turn that the referee can still rule on: from its clock's start until the next challenge is made."""
        if self.phase in (Phase.GUESS, Phase.STEAL):
            return self.turn
        return self.last if self.turn is None else None

    def missing(self, turn: Turn) -> tuple[int, ...]:
        return tuple(place for place in range(self.size) if place not in turn.credited)

    def clock_seconds(self, turn: Turn) -> float:
        limit = limit_seconds(self.setup, turn.method, len(turn.credited))
        return min(limit, CO_OP_SECONDS - self.seconds_used) if self.co_op else limit


def start(setup: Setup, stock: Stock) -> State:
    return State(setup, stock, scores=(0,) * (len(setup.teams) or 1))
