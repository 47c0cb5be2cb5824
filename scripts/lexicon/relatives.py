"""Words derived from each other that still mean much the same: "anger" and "angry", not "show" and "shower"."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, groupby

from lexicon.meaning import Meanings
from lexicon.usage import commonness
from lexicon.wordnet import ACTIONS, ATTRIBUTE, DERIVED, PERSON, PERTAINS, THINGS, Synset, WordNet
from rapidfuzz.distance import LCSseq, Prefix

from voicehost.judge.endings import add_ending, remove_ending
from voicehost.judge.lexicon import ADJECTIVE, ADVERB, NOUN, VERB, Lemma, Link

_SUFFIXES = {
    NOUN: ("ness", "er", "or", "ist", "ment", "ion", "ation", "ity", "ance", "ence", "ery", "ry", "ter", "dom", "y"),
    ADJECTIVE: ("y", "ful", "ish", "ous", "al", "ic", "ive", "ly", "like", "en"),
    ADVERB: ("ly",),
}
_NEGATIVE = re.compile(r"less(?:ly|ness)?$")
_PLAINLY_ALIKE = 0.7
"""Enough for a pair that only a suffix connects. Lower lets in "butt" and "butter"."""
_LINK_FLOOR = 0.72
"""What likeness and the chance of the linked senses must add up to. Lower lets in "draw" and "drawer"."""
_SENSE_WEIGHT = 0.4
_MAIN_SENSE = 0.35
_LEAST_CHANCE = 0.1
_FAINTLY_ALIKE = 0.45
"""Enough where the definition names the base, or the suffix seldom changes the meaning."""
_STEMS_ALIKE, _COMMON = 0.66, 3.0
"""For a pair that only its first letters connect. Rarer words seem alike merely for sharing them."""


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
    pairs = {pair for pair in pairs if pair[0].text != pair[1].text or chances[pair] >= _LEAST_CHANCE}
    pairs |= set(_by_stem(wordnet, meanings, words))
    pairs |= {pair for word in words if " " not in word for pair in _by_suffix(wordnet, meanings, word)}
    found: dict[str, list[Link]] = defaultdict(list)
    for one, other in sorted(pairs | {pair[::-1] for pair in pairs}):
        is_opposed = bool(_NEGATIVE.search(one.text)) != bool(_NEGATIVE.search(other.text))
        has_drifted = _has_drifted(wordnet, one, other) or _has_drifted(wordnet, other, one)
        if not (is_opposed or has_drifted or _is_another_pastime(wordnet, meanings, one, other)):
            found[one.text].append(Link(one.pos, other))
    return found


def _linked(wordnet: WordNet, word: str) -> Iterator[tuple[Lemma, Lemma, float]]:
    """WordNet's own links, each with the chance of the derived word's sense. Most are met from both ends."""
    for synset in wordnet.senses[word]:
        for other, its_synset in wordnet.linked_words(word, synset, DERIVED, PERTAINS, ATTRIBUTE):
            is_side_sense = _is_side_sense(wordnet, word, synset) or _is_side_sense(wordnet, other, its_synset)
            if _shares_a_stem(word, other) and (word, synset.pos) != (other, its_synset.pos) and not is_side_sense:
                chance = _chance(wordnet, word, synset) * _chance(wordnet, other, its_synset)
                yield Lemma(word, synset.pos), Lemma(other, its_synset.pos), chance**0.5 / 2


def _chance(wordnet: WordNet, word: str, synset: Synset) -> float:
    return wordnet.senses_as(word, synset.pos).get(synset, 0.0)


def _is_side_sense(wordnet: WordNet, word: str, synset: Synset) -> bool:
    """On a card a thing is the thing: "mole" has nothing to do with "molar"."""
    if synset.pos != NOUN or synset.file in ACTIONS:
        return False
    main = next(iter(wordnet.senses_as(word, NOUN)))
    return main.file in THINGS and synset.file != main.file and _chance(wordnet, word, synset) < _MAIN_SENSE


def _has_drifted(wordnet: WordNet, lemma: Lemma, base: Lemma) -> bool:
    """Derived, but now the name of another thing: a slipper, a duckling, a kingdom."""
    if lemma.pos != NOUN or len(lemma.text) <= len(base.text):
        return False
    if base.pos == NOUN and lemma.text.endswith(("ling", "let", "ette", "dom", "ess")):
        return not lemma.text.endswith("ness") and not base.text.endswith(("l", "le"))
    main = next(iter(wordnet.senses_as(lemma.text, NOUN)))
    return lemma.text.endswith(("er", "or")) and main.file in THINGS and main.file != PERSON


def _is_another_pastime(wordnet: WordNet, meanings: Meanings, noun: Lemma, other: Lemma) -> bool:
    """Fishing is about fish, but bowling is not about a bowl, nor booking about a book."""
    main = next(iter(wordnet.senses_as(noun.text, NOUN))) if noun.pos == NOUN else None
    gerunds = add_ending(noun.text, "ing")
    if main is None or main.file == PERSON or not (other == Lemma(noun.text, VERB) or other.text in gerunds):
        return False
    is_a_deed = main.file not in THINGS and wordnet.share(noun.text, VERB) >= _MAIN_SENSE
    return not is_a_deed and 0 < max(meanings.alike(noun.text, gerund) for gerund in gerunds) < _PLAINLY_ALIKE


def _by_stem(wordnet: WordNet, meanings: Meanings, words: list[str]) -> Iterator[tuple[Lemma, Lemma]]:
    """Common words that start alike and are used alike, as different parts of speech: "dead" and "death"."""
    common = (word for word in words if " " not in word and commonness(word) >= _COMMON)
    for _, group in groupby(common, key=lambda word: word[:3]):
        mains = {word: next(iter(wordnet.senses[word])) for word in group}
        for one, other in combinations(mains, 2):
            is_other_class = mains[one].pos != mains[other].pos
            is_abstract = mains[one].file not in THINGS and mains[other].file not in THINGS
            is_alike = is_other_class and is_abstract and meanings.alike(one, other) >= _STEMS_ALIKE
            if is_alike and 2 * Prefix.similarity(one, other) > min(len(one), len(other)):
                yield Lemma(one, mains[one].pos), Lemma(other, mains[other].pos)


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
            main = next(iter(wordnet.senses.get(base, ())), None)
            if main is None or len(base) < 3 or (main.file in THINGS and not is_named):
                continue  # "Crabby" is not defined by crabs, as "muddy" is by mud.
            if alike >= (_FAINTLY_ALIKE if is_named or suffix in ("ly", "ness") else _PLAINLY_ALIKE):
                for pos in (ADJECTIVE,) if likeliest.pos == ADVERB else (NOUN, VERB, ADJECTIVE):
                    if wordnet.share(base, pos) >= 0.1:
                        yield Lemma(word, likeliest.pos), Lemma(base, pos)
