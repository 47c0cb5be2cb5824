"""Spells phrases with the words that a Vosk model knows, and finds the words that compete with them."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voicehost.judge import sounds
from voicehost.judge.words import spoken_words

Phrase = tuple[str, ...]

COMMON_WORDS = 400
"""Somewhere for chatter to go. More of them means fewer false credits, more misses and slower decoding."""
RIVALS_A_WORD = 12
"""Sound-alikes that compete with each wanted word: without them, a near miss can only be heard as the card."""
RIVAL_PHONE_EDITS = 2
RIVAL_COMMONNESS = 3.0
"""Zipf. A rarer rival takes more right guesses than it stops wrong ones, since nobody says it."""
SHORTEST_PART = 3


class Vocabulary:
    def __init__(self, knows: Callable[[str], bool], common: Sequence[str] | None = None) -> None:
        """`common` are the everyday words of the model's language, English unless given."""
        self._knows = knows
        self._rivals: dict[str, tuple[str, ...]] = {}
        self.common = tuple(dict.fromkeys(self.spell(" ".join(_commonest() if common is None else common), skip=True)))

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
        return max((other for other in alike if self._knows(other)), key=sounds.commonness, default="")


def sound_the_same(word: str, other: str) -> bool:
    return word == other or not set(_codes(word)).isdisjoint(_codes(other))


def likeness(words: Sequence[str], others: Sequence[str]) -> float:
    """From 0 to 1, by sound where the dictionary has the words and by spelling otherwise."""
    one, other = ("".join((_codes(word) or (word,))[0] for word in side) for side in (words, others))
    return Levenshtein.normalized_similarity(one, other)


def _sound_alikes(word: str) -> list[str]:
    """The nearest first, and among those the commonest."""
    ranked = [
        (edits, -sounds.commonness(other), other)
        for code in _codes(word)[:1]
        for sound, edits, _ in process.extract(
            code, _all_sounds(), scorer=Levenshtein.distance, score_cutoff=RIVAL_PHONE_EDITS, limit=None
        )
        if 2 * edits <= len(code)
        for other in _words_by_sound()[sound]
    ]
    return [other for _, _, other in sorted(ranked)]


def _codes(word: str) -> tuple[str, ...]:
    """Each pronunciation with one character a phone, which is what rapidfuzz compares quickly."""
    return tuple("".join(map(_phone_code, phones)) for phones in sounds.pronunciations(word))


@cache
def _phone_code(phone: str) -> str:
    return chr(int(phone, 36) + 0x100)


@cache
def _words_by_sound() -> dict[str, list[str]]:
    """The words that are common enough to be rivals, by their usual pronunciation."""
    found = defaultdict(list)
    for word in sounds.all_pronunciations():
        if word.replace("'", "").isalpha() and sounds.commonness(word) >= RIVAL_COMMONNESS:
            found[_codes(word)[0]].append(word)
    return dict(found)


@cache
def _all_sounds() -> list[str]:
    return list(_words_by_sound())


@cache
def _commonest() -> list[str]:
    words = (word for alike in _words_by_sound().values() for word in alike)
    return heapq.nlargest(COMMON_WORDS, words, key=sounds.commonness)
