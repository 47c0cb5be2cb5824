"""What words do in company: compounds, and the light verbs that go with a noun."""

from collections import defaultdict

from lexicon.usage import as_spoken, commonness
from lexicon.wordnet import DERIVED, HYPERNYM, THINGS, WordNet
from voicehost.judge.grammar import FUNCTION_WORDS
from voicehost.judge.lexicon import ADJECTIVE, NOUN, VERB
from voicehost.judge.sounds import pronunciations

_ACTION_FILES = {4, 9, 10, 11, 12, 22, 26}
"""WordNet's acts, thoughts, communications, events, feelings, processes and states."""
_LIGHT_VERBS = ("have a", "take a", "do a", "make a", "give a", "go for a")
_LIKELY_SENSE = 0.15
_COMMON_COMPOUND = 1.8
"""Below this a compound is said so rarely that listening for it is wasted time."""
_MOST_COMPOUNDS = 10


def light_verbs(wordnet: WordNet, word: str) -> tuple[str, ...]:
    """Empty unless the noun names something done. Taking a picture is too, though a picture can be touched."""
    photograph = next(iter(wordnet.senses_as("photograph", NOUN)))
    is_action = any(
        chance >= _LIKELY_SENSE and (synset.file in _ACTION_FILES or photograph in wordnet.ancestors(synset))
        for synset, chance in wordnet.senses_as(word, NOUN).items()
    )
    if not is_action:
        return ()
    article = "n" if word[0] in "aeio" else ""
    # Over the verb's own frequency, or "have a" would win for every noun.
    lifts = {verb: as_spoken(f"{verb}{article} {word}") - as_spoken(verb + article) / 2 for verb in _LIGHT_VERBS}
    ranked = sorted(lifts, key=lambda verb: -lifts[verb])
    return tuple(verb + article for verb in ranked[:2] if lifts[verb] >= lifts[ranked[0]] - 0.7)


def thing(wordnet: WordNet, word: str) -> str:
    first = next(iter(wordnet.senses_as(word, NOUN)), None)
    return THINGS.get(first.file, "") if first else ""


def keeps(wordnet: WordNet, compound: str) -> tuple[str, ...]:
    first = next(iter(wordnet.senses[compound]))
    words = compound.split()
    head = words[0] if first.pos == VERB else words[-1]
    kinds = wordnet.ancestors(first) if first.pos == NOUN else {first, *wordnet.linked(first, HYPERNYM, DERIVED)}
    senses = list(wordnet.senses_as(head, first.pos).items())
    if not any(synset in kinds and (at == 0 or chance >= 0.25) for at, (synset, chance) in enumerate(senses)):
        return ()
    return tuple(word for word in words if word == head or wordnet.share(word, ADJECTIVE) > 0.5)


def common_compounds(wordnet: WordNet, vocabulary: set[str]) -> dict[str, tuple[str, ...]]:
    """For each word, the compounds that hold it, those written as one word too, since they sound no different."""
    found: dict[str, dict[str, float]] = defaultdict(dict)
    for text in vocabulary:
        parts = text.split() if " " in text else _halves(wordnet, text)
        rank = commonness(text) - (0 if " " in text else 0.5)
        if len(parts) in (2, 3) and rank >= _COMMON_COMPOUND and parts[0] not in FUNCTION_WORDS:
            kept = keeps(wordnet, text) if " " in text else ()
            for part in set(parts) - FUNCTION_WORDS:
                found[part][" ".join(parts)] = rank - (part in kept)
    return {
        word: tuple(sorted(ranks, key=lambda compound: (-round(ranks[compound], 2), compound))[:_MOST_COMPOUNDS])
        for word, ranks in found.items()
    }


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
