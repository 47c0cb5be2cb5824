"""Pairs of words that sound alike, from the pronouncing dictionary."""

import random
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from texts import GLUE, common_words, dictionary

from voicehost.judge import Strictness, judge

CANDIDATES = 12000


@cache
def _sounds() -> dict[str, tuple[str, ...]]:
    return {word: dictionary()[word][0] for word in common_words()[:CANDIDATES]}


@cache
def sound_alikes(word: str) -> dict[int, list[str]]:
    """Other words by how many phones differ: one, or two in a longer word. None that the judge would accept."""
    sound = dictionary()[word][0]
    found: dict[int, list[str]] = {}
    close = process.extract(sound, _sounds(), scorer=Levenshtein.distance, score_cutoff=1 + (len(sound) > 3), limit=40)
    for _, distance, other in close:
        if distance and not judge(other, word, Strictness.NORMAL).accepted:
            found.setdefault(distance, []).append(other)
    return found


def near_miss(text: str, rng: random.Random) -> str | None:
    """The text with one word swapped for a sound-alike."""
    words = text.split()
    places = [place for place, word in enumerate(words) if word not in GLUE and sound_alikes(word)]
    if not places:
        return None
    place = rng.choice(places)
    words[place] = rng.choice(rng.choice(list(sound_alikes(words[place]).values())))
    return " ".join(words)


@cache
def _by_sound() -> dict[tuple[str, ...], str]:
    return {sound: word for word, sound in _sounds().items()}


def words_inside(word: str) -> list[str]:
    """Those that begin or end it and leave two phones or more: "pig" in "piglet". None that the judge would accept."""
    sound = dictionary()[word][0]
    parts = [part for size in range(3, len(sound) - 1) for part in (sound[:size], sound[-size:])]
    inside = [_by_sound()[part] for part in parts if part in _by_sound()]
    return [other for other in inside if not judge(other, word, Strictness.NORMAL).accepted]
