"""The order of dealing: what the group has not met comes first. Pure: the history is an argument."""

import random
from collections.abc import Sequence
from typing import TypeVar

from voicehost.cards.deck import Card, ClueList, Tile
from voicehost.cards.entry import Entry

Dealt = TypeVar("Dealt", Card, ClueList, Tile, Entry)


def shuffled(items: Sequence[Dealt], seed: int | str, played: Sequence[str] = ()) -> tuple[Dealt, ...]:
    """`items` in a random order, with those that hold a text in `played` (oldest first) at the bottom.

    Played items are shuffled too, but the older half stays above the newer: once the deck has been through,
    tonight neither replays an earlier evening in order nor opens with last night's cards.
    """
    age = {text: position for position, text in enumerate(played)}

    def last_played(item: Dealt) -> int:
        entries = (item,) if isinstance(item, Entry) else item.entries
        return max(age.get(entry.text, -1) for entry in entries)

    fresh = [item for item in items if last_played(item) < 0]
    stale = sorted((item for item in items if last_played(item) >= 0), key=last_played)
    half = len(stale) // 2
    chance = random.Random(seed)
    return tuple(item for part in (fresh, stale[:half], stale[half:]) for item in chance.sample(part, len(part)))
