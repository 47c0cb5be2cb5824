"""What a player said over a tile, in clauses and sentences, and which of it is only thinking aloud."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from voicehost.host.own_words import ways
from voicehost.judge.grammar import ARTICLES, FILLED_PAUSES
from voicehost.judge.words import clauses, sentences

MOST_WORDS = 60
"""Twenty seconds hold no more, and the search grows with the length."""

_LISTING = FILLED_PAUSES | ARTICLES | {"and", "or", "plus", "then", "ok", "okay", "so", "table", "yours", "tile"}
_MUSING = ways(
    "well, right, yes, yeah, no, nope, maybe, perhaps, sorry, wait, hang on, hold on, come on, let me think, "
    "let me see, let's see, i think, i know, i don't know, i dunno, dunno, no idea, not that, not that one, "
    "i can't think, i can't think of anything, i can't think of one, i've got nothing, "
    "what about, how about, what was it, something with, something about"
)
_OPENING = re.compile(rf"(?:(?:{'|'.join(sorted((*_MUSING, *_LISTING), key=len, reverse=True))})(?: |$))*")
_FINDING = re.compile(r" (?=(?:oh|ooh|ah)\b)", re.IGNORECASE)
"""These begin a clause, though a transcript may leave out the comma."""
_GOING_ON = frozenset(("they", "they're", "because", "but", "both"))
"""A sentence that begins so belongs to the one before it."""


@dataclass(frozen=True)
class _Word:
    text: str
    sentence: int
    clause: int
    is_musing: bool
    """It is among the words that open its clause and only play for time."""


class Talk:
    """A place is an index into `words`."""

    def __init__(self, text: str) -> None:
        self._said = list(_words_of(text))[-MOST_WORDS:]
        self.words = [word.text for word in self._said]

    def is_one_clause(self, places: Collection[int]) -> bool:
        return self._said[min(places)].clause == self._said[max(places)].clause

    def clauses_around(self, places: Collection[int]) -> list[int]:
        first, last = self._said[min(places)].clause, self._said[max(places)].clause
        return [place for place, word in enumerate(self._said) if first <= word.clause <= last]

    def has_moved_on_from(self, place: int) -> bool:
        """Whether another sentence follows that one."""
        return self._said[place].sentence < self._said[-1].sentence

    def says_something(self, places: Iterable[int]) -> bool:
        """Two words with only a list or a thought around them are not yet a sentence (M5)."""
        return any(not self._said[place].is_musing and self.words[place] not in _LISTING for place in places)

    def statement(self, places: Collection[int], last: int, in_their_place: str = "") -> str:
        """The sentences from the first of the `places` to the place `last`, less the clauses that say nothing."""
        numbers = range(self._said[min(places)].sentence, self._said[last].sentence + 1)
        held = (place for place, word in enumerate(self._said) if word.sentence in numbers)
        by_clause = ([*clause] for _, clause in groupby(held, lambda place: self._said[place].clause))
        kept = (clause for clause in by_clause if self.says_something(clause) or set(clause) & set(places))
        return ", ".join(" ".join((p in places and in_their_place) or self.words[p] for p in clause) for clause in kept)


def _words_of(text: str) -> Iterator[_Word]:
    sentence_number = clause_number = 0
    for sentence in sentences(text):
        parts = clauses(_FINDING.sub(", ", sentence))
        sentence_number += bool(parts) and parts[0][0] not in _GOING_ON
        for words in parts:
            opening, clause_number = _OPENING.match(" ".join(words)), clause_number + 1
            musing = len(opening.group().split()) if opening else 0
            yield from (_Word(word, sentence_number, clause_number, at < musing) for at, word in enumerate(words))
