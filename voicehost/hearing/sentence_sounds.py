"""How well a transcript fits the phones, and where a hoped-for word would fit in it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from voicehost.hearing.pronounce import Sound, ways_to_say
from voicehost.hearing.trie import Chances, Trie

MOST_WAYS = 6
# A misheard word comes out as up to this many: "tattoos" as "to twos".
MOST_WORDS_REPLACED = 3


class Sounded:
    """A transcript's words, each as it was most likely pronounced."""

    def __init__(self, words: Sequence[str], chances: Chances) -> None:
        self._chances = chances
        ways = [_ways(word) or ((),) for word in words]
        self._sounds = [first for first, *_ in ways]
        others = [(place, place + 1, way) for place, (_, *rest) in enumerate(ways) for way in rest]
        plain, *scores = self._scores([(0, 0, ()), *others])
        for score, (place, _, way) in sorted(zip(scores, others, strict=True)):
            if score > plain:
                self._sounds[place] = way
        self.score = float(self._scores([(0, 0, ())])[0])
        """The log-probability that the frames hold just this."""

    def places_for(self, phrases: Iterable[str]) -> Iterator[tuple[str, slice, float]]:
        """Each phrase, the words that it would best replace, and the score then."""
        count = len(self._sounds)
        spans = [(a, b) for a in range(count) for b in range(a + 1, min(count, a + MOST_WORDS_REPLACED) + 1)]
        for phrase in phrases:
            if changes := [(*span, way) for span in spans for way in _ways(phrase)]:
                scores = self._scores(changes)
                yield phrase, slice(*changes[scores.argmax()][:2]), float(scores.max())

    def _scores(self, changes: Sequence[tuple[int, int, Sound]]) -> NDArray[np.float64]:
        sounds = self._sounds
        trie = Trie([tuple(chain(*sounds[:first], way, *sounds[last:]))] for first, last, way in changes)
        return np.log(trie.filling(self._chances) + 1e-300)


def _ways(text: str) -> tuple[Sound, ...]:
    return tuple(tuple(phone for _, sound in way for phone in sound) for way in ways_to_say(text)[:MOST_WAYS])
