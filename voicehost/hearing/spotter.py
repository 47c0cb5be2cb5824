"""Finds where the expected phrases might have been said."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from voicehost.hearing.pronounce import Sound, ways_to_say
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.trie import Chances, Trie, align

# Below this log-probability, less this much for each phone, a phrase is not worth weighing.
FAINTEST, FAINTEST_PER_PHONE = -8.0, -2.1
# Seconds. A word that takes longer was pieced together from scraps of other talk.
SLOWEST, SLOWEST_A_PHONE = 0.55, 0.13
# Endings this close together are one and the same.
SAME_ENDING_SECONDS = 0.16
# The model marks a phone a little after it begins.
ONSET_SECONDS = 0.06


@dataclass(frozen=True)
class Word:
    text: str
    sound: Sound
    start: float
    end: float


@dataclass(frozen=True)
class Spot:
    phrase: str
    words: tuple[Word, ...]
    score: float
    """The log-probability of these very sounds."""
    merit: float = 0.0
    """The log-probability by which it was ranked among the other phrases."""

    @property
    def start(self) -> float:
        return max(0.0, self.words[0].start - ONSET_SECONDS)

    @property
    def end(self) -> float:
        return self.words[-1].end

    @property
    def phones(self) -> int:
        return sum(len(word.sound) for word in self.words)

    @property
    def longest_pause(self) -> float:
        return max((b.start - a.end for a, b in zip(self.words, self.words[1:], strict=False)), default=0.0)

    def overlaps(self, start: float, end: float) -> bool:
        return min(self.end, end) - max(self.start, start) > 0.4 * min(self.end - self.start, end - start)


class Spotter:
    def __init__(self, phrases: Iterable[str]) -> None:
        self._ways = [(phrase, way) for phrase in dict.fromkeys(phrases) for way in ways_to_say(phrase)]
        self._trie = Trie([sound for _, sound in way] for _, way in self._ways)
        phones = np.array([sum(len(sound) for _, sound in way) for _, way in self._ways])
        self._faintest = FAINTEST + FAINTEST_PER_PHONE * phones

    def find(self, stretch: Stretch, ending_after: float) -> Iterator[Spot]:
        """Each phrase's best ending, likeliest first."""
        late = stretch.times >= ending_after
        if self._ways and late.any():
            endings = self._trie.endings(stretch.chances) * late[:, None]
            yield from self._spots(stretch, endings, endings)

    def alone(self, stretch: Stretch, opened: Chances | float = 0.0, closed: Chances | float = 0.0) -> Iterator[Spot]:
        """First the phrases that best explain all of the sound: "hard act" before "hard", however faint its end."""
        if self._ways and len(stretch.times):
            chances = stretch.chances
            yield from self._spots(
                stretch, self._trie.endings(chances), self._trie.endings_alone(chances, opened, closed)
            )

    def _spots(self, stretch: Stretch, endings: Chances, merits: Chances) -> Iterator[Spot]:
        """The merits choose each phrase's ending and its rank, and the endings give its score."""
        peaks = stretch.times[merits.argmax(0)]
        near_peak = np.abs(stretch.times[:, None] - peaks) <= SAME_ENDING_SECONDS
        scores, ranks = (np.log((chances * near_peak).sum(0) + 1e-300) for chances in (endings, merits))
        seen = set()
        for number in np.argsort(-ranks):
            phrase, way = self._ways[number]
            if scores[number] > self._faintest[number] and phrase not in seen:
                seen.add(phrase)
                heard = stretch.between(0, peaks[number])
                frames = align([sound for _, sound in way], heard.chances)
                words = tuple(
                    Word(text, sound, float(heard.times[first]), float(heard.times[last]))
                    for (text, sound), (first, last) in zip(way, frames, strict=True)
                )
                if all(word.end - word.start < SLOWEST + SLOWEST_A_PHONE * len(word.sound) for word in words):
                    yield Spot(phrase, words, float(scores[number]), float(ranks[number]))

    def best(self, stretch: Stretch, ending_after: float) -> Spot | None:
        return next(self.find(stretch, ending_after), None)


@lru_cache(maxsize=64)
def spotter_for(phrases: tuple[str, ...]) -> Spotter:
    """Expectations come back turn after turn."""
    return Spotter(phrases)
