"""True synonyms. WordNet proposes a pair; likely senses and likeness in use must bear it out."""

import re
from collections.abc import Iterator
from enum import Enum
from functools import cache

from lexicon.meaning import Meanings
from lexicon.wordnet import (
    ANIMAL,
    ANTONYM,
    HYPERNYM,
    HYPONYM,
    PERSON,
    REGION,
    SEE_ALSO,
    SIMILAR,
    THINGS,
    USAGE,
    Synset,
    WordNet,
)

from voicehost.judge.lexicon import ADJECTIVE, NOUN, VERB, Lemma, Link


class Tie(Enum):
    """How WordNet relates the guess to the card, and the score that the pair then needs.

    A score is the likeness of the two words plus `_SENSE_WEIGHT` times the chance of the two senses. Lowering one
    admits more synonyms, and with them the kind of pair in its comment.
    """

    SAME_ADJECTIVE = 0.35  # shy, short
    SAME_MAIN_SENSE = 0.42  # sailor, boater
    DEFINED_ALIKE = 0.47  # sticky, damp
    SAME_NOUN = 0.6  # pig, cop
    OTHER_NAME = 0.62  # lorry, wagon
    SIMILAR = 0.62  # sweet, lovely
    SAME_VERB = 0.7  # eat, feed
    NARROWER = 0.85  # dog, poodle
    BROADER = 1.15  # surgeon, doctor


_SENSE_WEIGHT = 0.4
_LEAST_CHANCE = 0.04
_MAIN_SENSE = 0.2
_LEAST_LIKENESS_OF_A_KIND = {NOUN: 0.755, VERB: 0.7}
"""Kinds of doing are closer than kinds of thing: tossing is throwing, but a poodle is more than a dog."""
_RARE_SENSE, _LEAST_LIKENESS_IN_A_RARE_SENSE = 0.1, 0.4
"""WordNet lists an adjective's figures of speech as senses: "purple" is "royal" too."""
_LEAST_LIKENESS_OF_SIBLINGS = {Tie.DEFINED_ALIKE: 0.45, Tie.SIMILAR: 0.72}
"""Two adjectives under one heading are often alternatives: "dusty" and "snowy" are both ways to be covered."""
_SETS_OF_ALTERNATIVES = {"chromatic", "achromatic", "colored", "cardinal", "ordinal", "tasty"}
"""WordNet calls the adjectives under these "similar", but they exclude each other: red and blue, two and three."""
_NAMES_ANOTHER_WORD = re.compile(r"\b(?:terms?|name|word) for\b")
_FEMALE = ("woman", "girl", "lady", "ess")
_MOST = 24


def synonyms(wordnet: WordNet, meanings: Meanings, word: str, vocabulary: set[str]) -> list[Link]:
    scores: dict[Link, float] = {}
    for synset in wordnet.senses[word]:
        chance = wordnet.senses_as(word, synset.pos)[synset]
        for tie, its_synset in _tied(wordnet, synset):
            for other in its_synset.words:
                if other not in vocabulary or other == word:
                    continue
                its_chance = _chance_of_guess(wordnet, other, its_synset)
                both = (chance * its_chance) ** 0.5
                alike = meanings.alike(word, other)
                if alike < _least_likeness(tie, synset, its_synset, chance):
                    continue
                score = alike + _SENSE_WEIGHT * both
                is_main = its_synset is synset and min(chance, its_chance) >= _MAIN_SENSE
                needed = min(tie.value, Tie.SAME_MAIN_SENSE.value) if is_main else tie.value
                if score >= needed and both >= _LEAST_CHANCE and not _ruled_out(wordnet, word, other, synset):
                    link = Link(synset.pos, Lemma(other, its_synset.pos))
                    scores[link] = max(scores.get(link, 0), score)
    return sorted(scores, key=lambda link: (-round(scores[link], 2), link))[:_MOST]


def _least_likeness(tie: Tie, synset: Synset, its_synset: Synset, chance: float) -> float:
    if tie in (Tie.NARROWER, Tie.BROADER):
        return _LEAST_LIKENESS_OF_A_KIND[synset.pos]
    if synset.pos != ADJECTIVE:
        return 0.0
    if synset.is_satellite and its_synset.is_satellite and synset is not its_synset:
        return _LEAST_LIKENESS_OF_SIBLINGS[tie]
    return _LEAST_LIKENESS_IN_A_RARE_SENSE if chance < _RARE_SENSE else 0.0


def _chance_of_guess(wordnet: WordNet, word: str, synset: Synset) -> float:
    """A verb shows what it is by its ending, so the word's other parts of speech do not count against it."""
    senses = wordnet.senses_as(word, VERB) if synset.pos == VERB else wordnet.senses[word]
    return senses.get(synset, 0.0)


def _tied(wordnet: WordNet, synset: Synset) -> Iterator[tuple[Tie, Synset]]:
    yield {NOUN: Tie.SAME_NOUN, ADJECTIVE: Tie.SAME_ADJECTIVE}.get(synset.pos, Tie.SAME_VERB), synset
    if synset.pos == ADJECTIVE:
        yield from _similar(wordnet, synset)
    for narrower in wordnet.linked(synset, HYPONYM):
        yield (Tie.OTHER_NAME if _is_other_name(wordnet, narrower) else Tie.NARROWER), narrower
    for broader in wordnet.linked(synset, HYPERNYM):
        yield (Tie.OTHER_NAME if _is_other_name(wordnet, synset) else Tie.BROADER), broader


def _similar(wordnet: WordNet, synset: Synset) -> Iterator[tuple[Tie, Synset]]:
    head = wordnet.linked(synset, SIMILAR)[0] if synset.is_satellite else synset
    if head.words[0] in _SETS_OF_ALTERNATIVES:
        return
    for other in [head, *wordnet.linked(head, SIMILAR)]:
        if other is not synset:
            yield (Tie.DEFINED_ALIKE if _defined_alike(synset, other, head) else Tie.SIMILAR), other
    for other in wordnet.linked(synset, SEE_ALSO):
        if other.words[0] not in _SETS_OF_ALTERNATIVES:
            yield Tie.SIMILAR, other


def _defined_alike(one: Synset, other: Synset, head: Synset) -> bool:
    """Is one defined by the other ("furious: marked by extreme anger"), or both by their head ("very small")."""

    def mentions(synset: Synset, named: Synset) -> bool:
        return _naming(named).search(synset.gloss) is not None

    return mentions(one, other) or mentions(other, one) or (mentions(one, head) and mentions(other, head))


@cache
def _naming(synset: Synset) -> re.Pattern[str]:
    stems = "|".join(re.escape(name if len(name) < 5 else name[: max(3, len(name) - 2)]) for name in synset.words)
    return re.compile(rf"(?<!not )\b(?:{stems})[a-z]{{0,4}}\b")


def _is_other_name(wordnet: WordNet, synset: Synset) -> bool:
    """WordNet files informal and regional names as kinds of the thing that they name."""
    return bool(wordnet.linked(synset, USAGE, REGION) or _NAMES_ANOTHER_WORD.search(synset.gloss))


def _ruled_out(wordnet: WordNet, word: str, other: str, synset: Synset) -> bool:
    """A part of the phrase, an opposite, the other sex, or a thing that is first of all a sibling or a broader word."""
    spaced = {each.replace(" ", ""): each for each in sorted(synset.words, key=len)}
    mine, theirs = (set(spaced.get(each, each).split()) for each in (word, other))
    is_creature = synset.file in (ANIMAL, PERSON)
    if mine <= theirs or theirs <= mine or (is_creature and word.endswith(_FEMALE) != other.endswith(_FEMALE)):
        return True
    if any(name == other for sense in wordnet.senses[word] for name, _ in wordnet.linked_words(word, sense, ANTONYM)):
        return True
    first, its_first = (next(iter(wordnet.senses_as(each, synset.pos)), None) for each in (word, other))
    if not first or not its_first or first is its_first or first.file not in THINGS:
        return False
    parents = set(wordnet.linked(first, HYPERNYM))
    return bool(parents & set(wordnet.linked(its_first, HYPERNYM))) or its_first in wordnet.ancestors(first) - parents
