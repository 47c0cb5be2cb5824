"""What words do in company: compounds, and the light verbs that go with a noun."""

from collections import defaultdict

from lexicon.meaning import Meanings
from lexicon.usage import as_spoken, commonness
from lexicon.wordnet import ACTIONS, DERIVED, HYPERNYM, THINGS, USAGE, Synset, WordNet

from voicehost.judge.grammar import FUNCTION_WORDS
from voicehost.judge.lexicon import ADJECTIVE, NOUN, VERB
from voicehost.judge.sounds import pronunciations

_LIGHT_VERBS = ("have a", "take a", "do a", "make a", "give a", "go for a")
_LIKELY_SENSE = 0.15
_COMMON_COMPOUND = 1.8
"""Below this a compound is said so rarely that listening for it is wasted time."""
_MOST_COMPOUNDS = 10
_SAME_VERB = 0.75
"""The likeness at which a particle adds little: "clean up", but not "give up"."""


def light_verbs(wordnet: WordNet, word: str) -> tuple[str, ...]:
    """Empty unless the noun names something done. Taking a picture is too, though a picture can be touched."""
    photograph = next(iter(wordnet.senses_as("photograph", NOUN)))

    def is_action(synset: Synset) -> bool:
        has_verb = any(its_synset.pos == VERB for _, its_synset in wordnet.linked_words(word, synset, DERIVED))
        is_verbal = has_verb and synset.file not in THINGS and wordnet.share(word, VERB) >= _LIKELY_SENSE
        return synset.file in ACTIONS or is_verbal or photograph in wordnet.ancestors(synset)

    if not any(chance >= _LIKELY_SENSE and is_action(sense) for sense, chance in wordnet.senses_as(word, NOUN).items()):
        return ()
    article = "n" if word[0] in "aeio" else ""
    # Over the verb's own frequency, or "have a" would win for every noun.
    lifts = {verb: as_spoken(f"{verb}{article} {word}") - as_spoken(verb + article) / 2 for verb in _LIGHT_VERBS}
    ranked = sorted(lifts, key=lambda verb: -lifts[verb])
    return tuple(verb + article for verb in ranked[:2] if lifts[verb] >= lifts[ranked[0]] - 0.7)


def thing(wordnet: WordNet, word: str) -> str:
    first = next(iter(wordnet.senses_as(word, NOUN)), None)
    return THINGS.get(first.file, "") if first else ""


def keeps(wordnet: WordNet, meanings: Meanings, compound: str) -> tuple[str, ...]:
    first = next(iter(wordnet.senses[compound]))
    words = compound.split()
    head = words[0] if first.pos == VERB else words[-1]
    if first.pos == VERB and meanings.alike(compound, head) >= _SAME_VERB:
        return (head,)
    kinds = wordnet.ancestors(first) if first.pos == NOUN else {first, *wordnet.linked(first, HYPERNYM, DERIVED)}
    senses = list(wordnet.senses_as(head, first.pos).items())
    if not any(synset in kinds and (at == 0 or chance >= 0.25) for at, (synset, chance) in enumerate(senses)):
        return ()
    return tuple(word for word in words if word == head or wordnet.share(word, ADJECTIVE) > 0.5)


def common_compounds(wordnet: WordNet, meanings: Meanings, vocabulary: set[str]) -> dict[str, tuple[str, ...]]:
    """For each word, the compounds that hold it, those written as one word too, since they sound no different."""
    found: dict[str, dict[str, float]] = defaultdict(dict)
    for text in vocabulary:
        parts = text.split() if " " in text else _halves(wordnet, text)
        rank = commonness(text) - (0 if " " in text else 0.5)
        is_wanted = len(parts) in (2, 3) and rank >= _COMMON_COMPOUND and parts[0] not in FUNCTION_WORDS
        if is_wanted and not any(_is_offensive(wordnet, each) for each in (text, *parts)):
            kept = keeps(wordnet, meanings, text) if " " in text else ()
            for part in set(parts) - FUNCTION_WORDS:
                found[part][" ".join(parts)] = rank - (part in kept)
    return {
        word: tuple(sorted(ranks, key=lambda compound: (-round(ranks[compound], 2), compound))[:_MOST_COMPOUNDS])
        for word, ranks in found.items()
    }


def _is_offensive(wordnet: WordNet, text: str) -> bool:
    """The host may be asked to repeat what it heard, and children play."""
    main = next(iter(wordnet.senses.get(text, ())), None)
    labels = {word for label in wordnet.linked(main, USAGE) for word in label.words} if main else set()
    return not labels.isdisjoint({"obscenity", "ethnic slur", "disparagement"})


def _halves(wordnet: WordNet, word: str) -> list[str]:
    for at in range(3, len(word) - 2):
        halves = [word[:at], word[at:]]
        if all(
            commonness(half) >= 3.3 and wordnet.share(half, NOUN) + wordnet.share(half, ADJECTIVE) for half in halves
        ):
            joined = {start + end for start in pronunciations(halves[0]) for end in pronunciations(halves[1])}
            if joined & set(pronunciations(word)):
                return halves
    return []
