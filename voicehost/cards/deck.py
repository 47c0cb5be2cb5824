"""A deck, and its arrangement into what each game deals. Pure: no disk, no clock.

An arrangement depends on the deck alone, in the order of its rows, so the host agrees with sheets printed on another
day or another machine. Changing how any of it is worked out would make every printed set wrong.
"""

import hashlib
import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from voicehost.cards.entry import Entry, Level, Pile
from voicehost.errors import UserError

GAMES = ("randomise", "rollick", "randomonium")
PILES: tuple[Pile, ...] = ("A", "B", "C")
ENTRIES_PER_LEVEL = 3
CLUES_PER_LIST = 20
"""More than the best team gets through in a turn, and few enough to read at arm's length."""
WORDS_PER_TILE = 4

Colour = Literal["blue", "red"]


@dataclass(frozen=True)
class Deck:
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Card:
    """A Randomise card, numbered from 1 within its pile."""

    pile: Pile
    number: int
    easy: tuple[Entry, ...]
    hard: tuple[Entry, ...]

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.easy + self.hard

    def pick(self, level: Level, number: int, avoid: Collection[str] = ()) -> Entry:
        """The entry that a number from 1 to 3 calls, or the next one whose text is not in `avoid`, if there is one."""
        side = self.easy if level == "easy" else self.hard
        in_turn = side[number - 1 :] + side[: number - 1]
        return next((entry for entry in in_turn if entry.text not in avoid), in_turn[0])


@dataclass(frozen=True)
class ClueList:
    """A printed ROLLICK! list. The numbers run on from blue to red, so a number alone names a list."""

    number: int
    colour: Colour
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Tile:
    """A Randomonium tile: the first two entries share one face, the last two the other."""

    number: int
    entries: tuple[Entry, ...]


def piles(deck: Deck) -> dict[Pile, tuple[Card, ...]]:
    """Randomise's cards, for the piles that have any. An entry with no pile is something to be: pile B."""
    sorted_out = {pile: [entry for entry in deck.entries if (entry.pile or "B") == pile] for pile in PILES}
    return {pile: _cards(pile, entries) for pile, entries in sorted_out.items() if entries}


def clues(deck: Deck, colour: Colour | None = None) -> tuple[Entry, ...]:
    """ROLLICK!'s clues of one colour, or of both. A deck without that colour gives all that it has."""
    easy, hard = _by_level(deck.entries)
    if colour is None:
        return easy + hard
    return (easy or hard) if colour == "blue" else (hard or easy)


def clue_lists(deck: Deck, colour: Colour | None = None) -> tuple[ClueList, ...]:
    """ROLLICK!'s printed lists of one colour, or of both. A deck without that colour gives all that it has."""
    easy, hard = _by_level(deck.entries)
    sides: tuple[tuple[Colour, tuple[Entry, ...]], ...] = (("blue", easy), ("red", hard))
    lists: list[ClueList] = []
    for side, entries in sides:
        count = math.ceil(len(entries) / CLUES_PER_LIST)
        for index in range(count):  # Even shares, so that no list is left with a single clue.
            share = entries[index * len(entries) // count : (index + 1) * len(entries) // count]
            lists.append(ClueList(len(lists) + 1, side, share))
    return tuple(one for one in lists if one.colour == colour) or tuple(lists)


def tiles(deck: Deck, at_least: int = 0) -> tuple[Tile, ...]:
    """Randomonium's tiles. A short word list is used again in new company until there are `at_least` tiles."""
    words = _distinct(deck.entries)
    if len(words) < WORDS_PER_TILE:
        raise UserError(f"A Randomonium tile takes four different words, and this deck has {len(words)}. Add more.")
    made: list[Tile] = []
    lap = 0
    while lap == 0 or len(made) < at_least:
        order = words if lap == 0 else sorted(words, key=lambda entry: _digest([str(lap), entry.text]))
        for start in range(0, len(order), WORDS_PER_TILE):
            if lap == 0 or len(made) < at_least:
                made.append(Tile(len(made) + 1, _run(order, start, WORDS_PER_TILE)))
        lap += 1
    return tuple(made)


def fingerprint(deck: Deck, game: str) -> str:
    """Changes exactly when the game's printed sheets would: `accept`, `reject` and `say` are not on paper."""
    items: Iterable[tuple[str, Card | ClueList | Tile]]
    if game == "randomise":
        items = ((card.pile, card) for pile in piles(deck).values() for card in pile)
    elif game == "rollick":
        items = ((one.colour, one) for one in clue_lists(deck))
    else:
        items = (("tile", tile) for tile in tiles(deck))
    return _digest("\t".join([kind, *(entry.text for entry in item.entries)]) for kind, item in items)[:16]


def edition(fingerprint: str) -> str:
    """Three digits that stand on every printed card, short enough for the host to say and a player to compare."""
    return str(100 + int(fingerprint, 16) % 900)


def _cards(pile: Pile, entries: Sequence[Entry]) -> tuple[Card, ...]:
    easy, hard = _by_level(entries)
    easy, hard = easy or hard, hard or easy
    starts = range(0, max(len(easy), len(hard)), ENTRIES_PER_LEVEL)
    return tuple(
        Card(pile, number, _run(easy, start, ENTRIES_PER_LEVEL), _run(hard, start, ENTRIES_PER_LEVEL))
        for number, start in enumerate(starts, 1)
    )


def _by_level(entries: Sequence[Entry]) -> tuple[tuple[Entry, ...], tuple[Entry, ...]]:
    """Easy, which includes entries with no level, and hard."""
    entries = _distinct(entries)
    return tuple(e for e in entries if e.level != "hard"), tuple(e for e in entries if e.level == "hard")


def _distinct(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    firsts: dict[str, Entry] = {}
    for entry in entries:
        firsts.setdefault(entry.text.casefold(), entry)
    return tuple(firsts.values())


def _run(entries: Sequence[Entry], start: int, length: int) -> tuple[Entry, ...]:
    """Consecutive entries, starting over at the end, so that every card is full."""
    return tuple(entries[(start + step) % len(entries)] for step in range(length))


def _digest(lines: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()
