"""Where a game of Randomonium stands. A player is known by their seat, from 0."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from voicehost.cards.entry import Entry
from voicehost.games.randomonium.grid import Grid, Tile

SCRAMBLE_SECONDS = 20
TURN_SECONDS = 20
OBJECTION_SECONDS = 5

BLANK: Tile = ("", "", "", "")
"""A tile of the boxed game: the host counts it, but cannot read it."""


class Phase(Enum):
    SPREAD = "spread"
    """Real tiles are being laid out for the scramble."""
    SCRAMBLE = "scramble"
    READY = "ready"
    TURN = "turn"
    OBJECTIONS = "objections"
    VOTE = "vote"
    OVER = "over"


class Standing(Enum):
    UNCHALLENGED = "unchallenged"
    DENIAL = "denial"
    """The host heard one, and will dispute it at the buzzer."""
    UPHELD = "upheld"
    FAILED = "failed"


@dataclass(frozen=True)
class Settings:
    players: int
    hand: int
    rounds: int
    tiles: tuple[Tile, ...]
    """In dealing order, used in a ring. Empty for the boxed game."""
    entries: Mapping[str, Entry]


@dataclass(frozen=True)
class Played:
    tile: Tile
    tile_word: str
    table_word: str
    standing: Standing = Standing.UNCHALLENGED

    @property
    def settled(self) -> bool:
        return self.standing in (Standing.UPHELD, Standing.FAILED)


@dataclass(frozen=True)
class State:
    settings: Settings
    wins: tuple[int, ...]
    phase: Phase = Phase.READY
    stacks: tuple[tuple[Tile, ...], ...] = ()
    """Top tile first."""
    spare: tuple[Tile, ...] = ()
    grid: Grid = Grid()  # noqa: RUF009 (frozen)
    dealt_from: int = 0
    """Where in the ring this round's deal began."""
    seat: int = 0
    turn: int = 0
    """Turns begun, over all rounds."""
    idle_turns: int = 0
    links: tuple[Played, ...] = ()
    """This turn's."""
    disputed: int = 0
    """The place in `links` of the one being voted on."""
    anchor: str = ""
    """An older open word that the host keeps naming all turn, so that there is less to take in."""
    winner: int | None = None

    @property
    def boxed(self) -> bool:
        return not self.settings.tiles

    @property
    def round(self) -> int:
        return sum(self.wins) + 1

    @property
    def top_tile(self) -> Tile:
        return self.stacks[self.seat][0]

    @property
    def named_words(self) -> tuple[str, ...]:
        """The two open words that the host reads out (M5): an older one, and the newest."""
        older = self.grid.open_words[:-1]
        return (*((self.anchor,) if self.anchor in older else older[-1:]), *self.grid.open_words[-1:])

    @property
    def needs_withdrawal(self) -> bool:
        """With two players the only possible supporter is the challenger (M8), unless that was the host."""
        return self.settings.players == 2 and self.links[self.disputed].standing is not Standing.DENIAL
