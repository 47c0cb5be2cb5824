"""Every common word of English, as a rival to the word that the host hopes for."""

import gzip
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost.hearing.pronounce import Sound, word_sounds
from voicehost.hearing.symbols import INDEX, SYMBOLS
from voicehost.hearing.trie import Chances, Trie

TABLE = Path(__file__).with_name("data") / "rivals.tsv.gz"
"""Word, Zipf frequency and phones, from scripts/hearing/list_rivals.py."""
# A common word is a likelier guess, though less so at a party than in print.
PRIOR_A_ZIPF, USUAL_ZIPF, COMMONEST = 0.9, 4.3, 5.3
STRONGEST = 40
MOST_LONGER_WORDS = 40


@dataclass(frozen=True)
class Contest:
    """Log-probabilities of one word and of its strongest rivals, over the same frames."""

    own: float
    spellings: tuple[str, ...]
    """The word and its homophones."""
    kin: tuple[str, ...]
    """Other right words that begin as it does: "dog" for "dogs"."""
    rivals: tuple[str, ...]
    scores: NDArray[np.float64]
    priors: NDArray[np.float64]

    @property
    def margin(self) -> float:
        return self.own - float(np.logaddexp.reduce(self.scores + self.priors))


class Rivals:
    def __init__(self) -> None:
        self._words: list[str] = []
        self._by_sound: dict[Sound, list[int]] = {}
        sounds, zipfs = [], []
        for word, zipf, phones in _table():
            sounds.append(tuple(map(INDEX.__getitem__, phones.split())))
            self._by_sound.setdefault(sounds[-1], []).append(len(self._words))
            self._words.append(word)
            zipfs.append(float(zipf))
        self._priors = PRIOR_A_ZIPF * (np.minimum(zipfs, COMMONEST) - USUAL_ZIPF)
        self._trie = Trie([sound] for sound in sounds)

    def contest(self, word: str, chances: Chances, allies: frozenset[str]) -> Contest:
        """`allies` would be right too, so they are no rivals."""
        own = Trie([sound] for sound in word_sounds(word)).filling(chances).sum()
        scores = np.log(self._trie.filling(chances) + 1e-60)
        scores[[number for ally in {word, *allies} for number in self._alike(ally)]] = -np.inf
        best = np.argpartition(-scores - self._priors, STRONGEST)[:STRONGEST]
        spellings = dict.fromkeys([word, *(self._words[number] for number in self._alike(word))])
        rivals = tuple(self._words[number] for number in best)
        kin = tuple(sorted(ally for ally in allies if ally[:3] == word[:3] and ally not in spellings))
        return Contest(float(np.log(own + 1e-60)), tuple(spellings), kin, rivals, scores[best], self._priors[best])

    def _alike(self, word: str) -> list[int]:
        return [number for sound in word_sounds(word) for number in self._by_sound.get(sound, ())]


@lru_cache(maxsize=256)
def longer_words(sound: Sound) -> tuple[str, ...]:
    """The commonest words that start or end with this sound and have two or more phones besides: "caterpillar"."""
    part = " ".join(SYMBOLS[phone] for phone in sound)
    start, end = f"{part} ", f" {part}"
    found = [
        (zipf, word)
        for word, zipf, phones in _table()
        if (phones.startswith(start) or phones.endswith(end)) and phones.count(" ") > len(sound)
    ]
    return tuple(word for _, word in sorted(found, reverse=True)[:MOST_LONGER_WORDS])


@cache
def _table() -> list[list[str]]:
    return [line.split("\t") for line in gzip.decompress(TABLE.read_bytes()).decode().splitlines()]
