"""Finds the tile's word and the table's word in a spoken sentence. Whether it makes sense is for the players (M8)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from voicehost.judge import closeness, denies, mentioned_as
from voicehost.judge.grammar import ARTICLES, FILLED_PAUSES
from voicehost.judge.words import spoken_words

LONGEST_SENTENCE = 60
"""Words. Twenty seconds hold no more, and the search grows with the length."""
MISHEARD_CLOSENESS = 0.72
"""How like a word a transcript must be when the link's other word is plain: one wrong sound in a long word.
Lower would take rhymes such as "noon" for "moon", and so credit table talk."""

_NOT_A_LINK = FILLED_PAUSES | ARTICLES | {"and", "or", "plus", "then", "ok", "okay", "so", "table", "yours", "tile"}
"""Two words with only these around them are not yet a sentence (M5)."""
_READING_OUT = 3
"""This many further words from the tile and the table make it a list, read out by the host or a player."""


@dataclass(frozen=True)
class Found:
    tile_word: str
    table_word: str
    is_sentence: bool
    denial: bool


@dataclass(frozen=True)
class _Mention:
    word: str
    span: range
    likeness: float
    """2 for the very word, 1 for a form of it, less for a likely mishearing."""


def find_link(sentence: str, tile: Sequence[str], table: Sequence[str], *, misheard: bool = False) -> Found | None:
    """Where several pairs would do, the plainest wins, then the one that comes first in `tile` and `table`."""
    words = spoken_words(sentence)[-LONGEST_SENTENCE:]
    mine, theirs = _mentions(tile, words), _mentions(table, words)
    if misheard and bool(mine) != bool(theirs):
        mine, theirs = mine or _mishearings(tile, words), theirs or _mishearings(table, words)
    pairs = [(one, other) for one, other in product(mine, theirs) if set(one.span).isdisjoint(other.span)]
    if not pairs:
        return None
    one, other = max(pairs, key=_plainness)
    used = {*one.span, *other.span}
    further = {m.word: m.span for m in (*mine, *theirs) if m.likeness > 1 and used.isdisjoint(m.span)}
    if len(further) >= _READING_OUT:
        return None
    listed = used.union(*further.values()) if len(further) > 1 else used
    is_sentence = any(place not in listed and word not in _NOT_A_LINK for place, word in enumerate(words))
    # A tile such as "forget-me-not" denies nothing.
    masked = " ".join("thing" if place in used else word for place, word in enumerate(words))
    return Found(one.word, other.word, is_sentence, denies(sentence) and denies(masked))


def closest(candidates: Sequence[str], sentence: str) -> str:
    """The one that the sentence came nearest to saying; the first, if it is empty."""
    words = spoken_words(sentence)[-LONGEST_SENTENCE:]
    found = _mentions(candidates, words) or _mishearings(candidates, words, at_least=0.5)
    return max(found, key=lambda mention: mention.likeness).word if found else candidates[0]


def _plainness(pair: tuple[_Mention, _Mention]) -> tuple[float, int, int]:
    one, other = pair
    # Between two ends of a sentence stands its verb, which may be a word on the table too.
    return one.likeness + other.likeness, len(one.span) + len(other.span), abs(one.span.start - other.span.start)


def _mentions(candidates: Sequence[str], words: Sequence[str]) -> list[_Mention]:
    found: list[_Mention] = []
    sentence = " ".join(words)
    for candidate in candidates:
        spans = _places(spoken_words(candidate), words)
        found += [_Mention(candidate, span, 2) for span in spans]
        if not spans and (form := mentioned_as(candidate, sentence)):
            found += [_Mention(candidate, span, 1) for span in _places(form, words) or _places(form[:1], words)]
    return found


def _mishearings(
    candidates: Sequence[str], words: Sequence[str], at_least: float = MISHEARD_CLOSENESS
) -> list[_Mention]:
    spans = list(_spans(words, 1, 2))
    every = (_Mention(word, span, closeness(word, _text(words, span))) for word, span in product(candidates, spans))
    return [mention for mention in every if mention.likeness >= at_least]


def _places(phrase: Sequence[str], words: Sequence[str]) -> list[range]:
    return [span for span in _spans(words, len(phrase), len(phrase)) if _text(words, span) == " ".join(phrase)]


def _spans(words: Sequence[str], shortest: int, longest: int) -> Iterator[range]:
    for length in range(shortest, longest + 1):
        yield from (range(start, start + length) for start in range(len(words) - length + 1))


def _text(words: Sequence[str], span: range) -> str:
    return " ".join(words[span.start : span.stop])
