"""What a word is probably doing in its phrase, as far as the word alone can tell."""

from voicehost.judge.evidence import bases
from voicehost.judge.grammar import FILLER, LIGHT_VERBS
from voicehost.judge.lexicon import ADJECTIVE, ADVERB, NOUN, VERB, look_up

_PLAIN_DESCRIBER = 4.6
"""Adjectives at least this common ("big", "black") describe a thing; rarer ones ("polar") tend to name a kind of it."""


def is_gerund(word: str) -> bool:
    return word.endswith("ing") and any(base.pos == VERB for base in bases(word))


def is_participle(word: str) -> bool:
    return not word.endswith(("ing", "s")) and any(base.pos == VERB for base in bases(word))


def is_verb(word: str) -> bool:
    classes = look_up(word).classes
    return word in LIGHT_VERBS or is_gerund(word) or classes[:1] == VERB or (not classes and is_participle(word))


def is_adjective(word: str) -> bool:
    return ADJECTIVE in look_up(word).classes and not is_gerund(word)


def is_adverb(word: str) -> bool:
    return look_up(word).classes[:1] == ADVERB


def is_plain_describer(word: str) -> bool:
    entry = look_up(word)
    return entry.classes[:1] == ADJECTIVE and entry.commonness >= _PLAIN_DESCRIBER and not word.endswith(("al", "ic"))


def thing_named(word: str) -> str:
    """The sort of thing that the word names, if it is plausibly a noun."""
    if word in FILLER or is_gerund(word) or look_up(word).classes[:1] == ADJECTIVE:
        return ""
    singulars = [base.text for base in bases(word) if base.pos == NOUN]
    entries = [look_up(text) for text in (word, *singulars)]
    return next((entry.thing for entry in entries if NOUN in entry.classes and entry.thing), "")
