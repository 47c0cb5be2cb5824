"""Spells phrases with the words that a Vosk model knows, and finds the words that compete with them."""

import gzip
import heapq
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voicehost.hearing.rivals import TABLE
from voicehost.judge import sounds
from voicehost.judge.words import spoken_words

Phrase = tuple[str, ...]

COMMON_WORDS = 400
"""Somewhere for chatter to go. More of them means fewer false credits, more misses and slower decoding."""
RIVALS_A_WORD = 12
"""Sound-alikes that compete with each wanted word: without them, a near miss can only be heard as the card."""
RIVAL_PHONE_EDITS = 2
SHORTEST_PART = 3


class Vocabulary:
    def __init__(self, knows: Callable[[str], bool], common: Sequence[str] | None = None) -> None:
        """`common` are the everyday words of the model's language, English unless given."""
        self._knows = knows
        self._rivals: dict[str, tuple[str, ...]] = {}
        common = heapq.nlargest(COMMON_WORDS, _common_words(), key=_commonness) if common is None else common
        self.common = tuple(dict.fromkeys(self.spell(" ".join(common), skip=True)))

    def spell(self, text: str, *, skip: bool = False) -> Phrase:
        """The text in the model's words. Empty if a word has no spelling, unless `skip` passes over it."""
        words = [self._spell_word(word) for word in spoken_words(text)]
        return tuple(part for word in words for part in word) if skip or all(words) else ()

    def rivals(self, word: str) -> tuple[str, ...]:
        if word not in self._rivals:
            spelt = (self._usual_spelling(rival) for rival in _sound_alikes(word))
            others = dict.fromkeys(rival for rival in spelt if rival and not sound_the_same(rival, word))
            self._rivals[word] = tuple(others)[:RIVALS_A_WORD]
        return self._rivals[word]

    def _spell_word(self, word: str) -> Phrase:
        if spelling := self._usual_spelling(word):
            return (spelling,)
        for cut in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            halves = (self._usual_spelling(word[:cut]), self._usual_spelling(word[cut:]))
            if all(halves):
                return halves
        return ()

    def _usual_spelling(self, word: str) -> str:
        """One spelling for all that sound the same: two in a grammar would halve each other's confidence."""
        said = _codes(word)
        alike = [word, *(_words_by_sound().get(said[0], ()) if said else ())]
        return max((other for other in alike if self._knows(other)), key=_commonness, default="")


def sound_the_same(word: str, other: str) -> bool:
    return word == other or not set(_codes(word)).isdisjoint(_codes(other))


def likeness(words: Sequence[str], others: Sequence[str]) -> float:
    """From 0 to 1, by sound where the dictionary has the words and by spelling otherwise."""
    one, other = ("".join((_codes(word) or (word,))[0] for word in side) for side in (words, others))
    return Levenshtein.normalized_similarity(one, other)


def _sound_alikes(word: str) -> list[str]:
    """The nearest first, and among those the commonest."""
    ranked = [
        (edits, -_commonness(other), other)
        for code in _codes(word)[:1]
        for sound, edits, _ in process.extract(
            code, list(_words_by_sound()), scorer=Levenshtein.distance, score_cutoff=RIVAL_PHONE_EDITS, limit=None
        )
        if 2 * edits <= len(code)
        for other in _words_by_sound()[sound]
    ]
    return [other for _, _, other in sorted(ranked)]


def _codes(word: str) -> tuple[str, ...]:
    return tuple(map(_code, sounds.pronunciations(word)))


def _code(phones: Sequence[str]) -> str:
    """One character a phone, which is what rapidfuzz compares quickly."""
    return "".join(chr(0x100 + int(phone, 36)) for phone in phones)


@cache
def _common_words() -> dict[str, tuple[float, str]]:
    """Each one's Zipf frequency and usual pronunciation. Rarer words would take more catches than they stop misses."""
    found: dict[str, tuple[float, str]] = {}
    for line in gzip.decompress(TABLE.read_bytes()).decode().splitlines():
        word, zipf, phones = line.split("\t")
        found.setdefault(word, (float(zipf), _code(phones.split())))
    return found


def _commonness(word: str) -> float:
    return _common_words().get(word, (0.0, ""))[0]


@cache
def _words_by_sound() -> dict[str, list[str]]:
    found = defaultdict(list)
    for word, (_, code) in _common_words().items():
        found[code].append(word)
    return dict(found)
