"""Finds the tile's word and the table's word in a spoken sentence. Whether it makes sense is for the players (M8)."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from voicehost.host.randomonium.talk import Talk
from voicehost.judge import closeness, denies, mentioned_as
from voicehost.judge.words import spoken_words

MISHEARD_CLOSENESS = 0.72
"""How like a word a transcript must be when the link's other word is plain: one wrong sound in a long word.
Lower would take rhymes such as "noon" for "moon", and so credit table talk."""
_READING_OUT = 3
"""This many words in play that make no part of a link are a list, read out by the host or muttered by a player."""


@dataclass(frozen=True)
class Found:
    tile_word: str
    table_word: str
    is_sentence: bool
    denial: bool
    is_settled: bool
    """It lies in one clause, and another sentence has begun, so no further words will change its meaning."""


@dataclass(frozen=True)
class _Mention:
    word: str
    span: range
    likeness: float
    """2 for the very word, 1 for a form of it, less for a likely mishearing."""


_Pair = tuple[_Mention, _Mention]


def find_link(sentence: str, tile: Sequence[str], table: Sequence[str], *, misheard: bool = False) -> Found | None:
    """Where several pairs would do, the plainest wins, then the one that comes first in `tile` and `table`."""
    talk = Talk(sentence)
    all_mine, all_theirs = _mentions(tile, talk.words), _mentions(table, talk.words)
    muttered = _muttered(talk, (*all_mine, *all_theirs))
    mine, theirs = _outside(muttered, all_mine), _outside(muttered, all_theirs)
    if misheard and bool(mine) != bool(theirs):
        mine = mine or _outside(muttered, _mishearings(tile, talk.words))
        theirs = theirs or _outside(muttered, _mishearings(table, talk.words))
    # Muttering comes before a link. A list that goes on after it is being read out.
    pairs = [pair for pair in _pairs(mine, theirs) if min(_places_of(pair)) > max(muttered, default=-1)]
    # Players think aloud, so a clause that makes a link by itself comes first.
    for pair in pairs:
        if talk.is_one_clause(places := _places_of(pair)):
            found = _link(talk, pair, talk.clauses_around(places), (*mine, *theirs))
            if found and found.is_sentence:
                return found
    everywhere = range(len(talk.words))
    if pairs:
        return _link(talk, pairs[0], [place for place in everywhere if place not in muttered], (*mine, *theirs))
    pairs = _pairs(all_mine, all_theirs)
    found = _link(talk, pairs[0], everywhere, (*all_mine, *all_theirs)) if pairs else None
    return found and replace(found, is_sentence=False)


def closest(candidates: Sequence[str], sentence: str) -> str:
    """The one that the sentence came nearest to saying; the first, if it is empty."""
    words = Talk(sentence).words
    found = _mentions(candidates, words) or _mishearings(candidates, words, at_least=0.5)
    return max(found, key=lambda mention: mention.likeness).word if found else candidates[0]


def _muttered(talk: Talk, mentions: Collection[_Mention]) -> set[int]:
    """The places of a list of words in play, each in a clause that says nothing else."""
    named = {place for mention in mentions for place in mention.span}
    bare = [m for m in mentions if not talk.says_something([p for p in talk.clauses_around(m.span) if p not in named])]
    listed = {m.word for m in bare if not any(set(m.span) < set(longer.span) for longer in bare)}
    return {place for m in bare for place in m.span} if len(listed) >= _READING_OUT else set()


def _pairs(mine: Iterable[_Mention], theirs: Iterable[_Mention]) -> list[_Pair]:
    """The plainest first."""
    pairs = ((one, other) for one, other in product(mine, theirs) if set(one.span).isdisjoint(other.span))
    return sorted(pairs, key=_plainness, reverse=True)


def _outside(places: set[int], mentions: Iterable[_Mention]) -> list[_Mention]:
    return [mention for mention in mentions if places.isdisjoint(mention.span)]


def _link(talk: Talk, pair: _Pair, within: Sequence[int], mentions: Collection[_Mention]) -> Found | None:
    used = _places_of(pair)
    plain = (m for m in mentions if m.likeness > 1 and m.span.start in within)
    further = {m.word: m.span for m in plain if used.isdisjoint(m.span)}
    if len(further) >= _READING_OUT:
        return None
    listed = used.union(*further.values()) if len(further) > 1 else used
    is_sentence = talk.says_something([place for place in within if place not in listed])
    # A tile such as "forget-me-not" denies nothing.
    denial = all(denies(talk.statement(used, within[-1], mask)) for mask in ("", "thing"))
    is_settled = talk.is_one_clause(used) and talk.has_moved_on_from(max(used))
    return Found(pair[0].word, pair[1].word, is_sentence, denial, is_settled)


def _places_of(pair: _Pair) -> set[int]:
    return {*pair[0].span, *pair[1].span}


def _plainness(pair: _Pair) -> tuple[float, int, int]:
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
    for length in range(max(1, shortest), longest + 1):
        yield from (range(start, start + length) for start in range(len(words) - length + 1))


def _text(words: Sequence[str], span: range) -> str:
    return " ".join(words[span.start : span.stop])
