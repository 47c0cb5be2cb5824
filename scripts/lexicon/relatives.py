"""Words derived from each other that still mean much the same: "anger" and "angry", not "show" and "shower"."""

import re
from collections import defaultdict
from collections.abc import Iterator

from rapidfuzz.distance import LCSseq

from lexicon.meaning import Meanings
from lexicon.wordnet import ATTRIBUTE, DERIVED, PERTAINS, Synset, WordNet
from voicehost.judge.endings import remove_ending
from voicehost.judge.lexicon import ADJECTIVE, ADVERB, NOUN, VERB, Lemma, Link

_SUFFIXES = {
    NOUN: ("ness", "er", "or", "ist", "ment", "ion", "ation", "ity", "ance", "ence", "ery", "ry", "ter", "y"),
    ADJECTIVE: ("y", "ful", "ish", "ous", "al", "ic", "ive", "ly", "like", "en"),
    ADVERB: ("ly",),
}
_NEGATIVE = re.compile(r"less(?:ly|ness)?$")
_PLAINLY_ALIKE = 0.7
"""Enough for a pair that only a suffix connects. Lower lets in "butt" and "butter"."""
_LINK_FLOOR = 0.72
"""What likeness and the chance of the linked senses must add up to. Lower lets in "draw" and "drawer"."""
_SENSE_WEIGHT = 0.4


def relatives(wordnet: WordNet, meanings: Meanings, words: list[str]) -> dict[str, list[Link]]:
    chances: dict[tuple[Lemma, Lemma], float] = defaultdict(float)
    for word in words:
        for one, other, chance in _linked(wordnet, word):
            chances[min(one, other), max(one, other)] += chance
    pairs = {
        (one, other)
        for (one, other), chance in chances.items()
        if one.text == other.text
        or (meanings.alike(one.text, other.text) or 0.5) + _SENSE_WEIGHT * min(1, chance) ** 0.5 >= _LINK_FLOOR
    }
    pairs = {pair for pair in pairs if pair[0].text != pair[1].text or chances[pair] >= 0.1}
    pairs |= {pair for word in words if " " not in word for pair in _by_suffix(wordnet, meanings, word)}
    found: dict[str, list[Link]] = defaultdict(list)
    for one, other in sorted(pairs | {pair[::-1] for pair in pairs}):
        if bool(_NEGATIVE.search(one.text)) == bool(_NEGATIVE.search(other.text)):
            found[one.text].append(Link(one.pos, other))
    return found


def _linked(wordnet: WordNet, word: str) -> Iterator[tuple[Lemma, Lemma, float]]:
    """WordNet's own links, each with the chance of the derived word's sense. Most are met from both ends."""
    for synset in wordnet.senses[word]:
        for other, its_synset in wordnet.linked_words(word, synset, DERIVED, PERTAINS, ATTRIBUTE):
            if _shares_a_stem(word, other) and (word, synset.pos) != (other, its_synset.pos):
                chance = _chance(wordnet, word, synset) * _chance(wordnet, other, its_synset)
                yield Lemma(word, synset.pos), Lemma(other, its_synset.pos), chance**0.5 / 2


def _chance(wordnet: WordNet, word: str, synset: Synset) -> float:
    return wordnet.senses_as(word, synset.pos).get(synset, 0.0)


def _shares_a_stem(one: str, other: str) -> bool:
    """WordNet also links "dental" to "tooth"."""
    return one[0] == other[0] and 2 * LCSseq.similarity(one, other) > min(len(one), len(other))


def _by_suffix(wordnet: WordNet, meanings: Meanings, word: str) -> Iterator[tuple[Lemma, Lemma]]:
    """The links that WordNet lacks, such as "sleepy" to "sleep"."""
    likeliest = next(iter(wordnet.senses[word]))
    defined_by = re.findall("[a-z]+", likeliest.gloss)
    for suffix in _SUFFIXES.get(likeliest.pos, ()):
        for base in remove_ending(word, suffix):
            alike = meanings.alike(word, base)
            is_named = base in defined_by or any(base in remove_ending(each, "ing") for each in defined_by)
            if len(base) > 2 and alike >= _PLAINLY_ALIKE - (0.25 if is_named or suffix in ("ly", "ness") else 0):
                for pos in (NOUN, VERB, ADJECTIVE):
                    if wordnet.share(base, pos) >= 0.1:
                        yield Lemma(word, likeliest.pos), Lemma(base, pos)
