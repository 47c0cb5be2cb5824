"""What a player said over a tile, in clauses and sentences, and which of it is only thinking aloud."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby

from voicehost.host.own_words import ways
from voicehost.judge.grammar import ARTICLES, FILLED_PAUSES
from voicehost.judge.words import clauses

MOST_WORDS = 60
"""Twenty seconds hold no more, and the search grows with the length."""

_LISTING = (*FILLED_PAUSES, *ARTICLES, *ways("and, or, plus, then, table, yours, tile"))
_MUSING = ways(
    "ok, okay, so, oh, ooh, ah, well, right, yes, yeah, no, nope, maybe, perhaps, sorry, wait, hang on, hold on, "
    "come on, let me think, let me see, let's see, i think, i know, i don't know, i dunno, dunno, "
    "i've got, i have, what about, how about, what was it, something with, something about"
)
_AT_A_LOSS = ways("i can't think of anything, i can't think of one, i can't think, i've got nothing, no idea")
"""These sound like denials."""
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\.\.)\s+")


class Talk:
    """A place is an index into `words`."""

    def __init__(self, text: str) -> None:
        numbered = [
            (word, sentence_number, clause_number)
            for sentence_number, sentence in enumerate(_SENTENCE_END.split(text))
            for clause_number, clause in enumerate(clauses(sentence))
            for word in clause
        ][-MOST_WORDS:]
        self.words = [word for word, _, _ in numbered]
        self._sentences = [sentence for _, sentence, _ in numbered]
        self._clauses = [(sentence, clause) for _, sentence, clause in numbered]

    def is_one_clause(self, places: Collection[int]) -> bool:
        return self._clauses[min(places)] == self._clauses[max(places)]

    def clauses_around(self, places: Collection[int]) -> range:
        first, last = self._clauses[min(places)], self._clauses[max(places)]
        return range(self._clauses.index(first), self._clauses.index(last) + self._clauses.count(last))

    def says_something(self, places: Sequence[int]) -> bool:
        """Two words with only a list or a thought around them are not yet a sentence (M5)."""
        return bool(_without((*_AT_A_LOSS, *_MUSING, *_LISTING), " ".join(self.words[place] for place in places)))

    def statement(self, places: Collection[int], last: int, in_their_place: str = "") -> str:
        """From the clause of the first of the `places` to the end of the sentence that holds the place `last`."""
        start, sentence = self.clauses_around(places).start, self._sentences[last]
        held = (place for place in range(start, len(self.words)) if self._sentences[place] <= sentence)
        words = [(place in places and in_their_place) or word for place, word in enumerate(self.words)]
        said = (" ".join(words[place] for place in clause) for _, clause in groupby(held, self._clauses.__getitem__))
        return ", ".join(_without(_AT_A_LOSS, clause) for clause in said)


def _without(phrases: Sequence[str], words: str) -> str:
    longest_first = "|".join(sorted(phrases, key=len, reverse=True))
    return re.sub(rf"(?<!\S)(?:{longest_first})(?!\S)", "", words).strip()
