"""The shapes that a card can take in a guess: as written, reordered, or without its light verb."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from voicehost.judge.evidence import Evidence, Words, bases, lemmas_on_card, relatives
from voicehost.judge.grammar import DETERMINERS, FUNCTION_WORDS, LIGHT_VERBS, PARTICLES, PREPOSITIONS
from voicehost.judge.lexicon import CACHED_WORDS, NOUN, VERB, Lemma, look_up
from voicehost.judge.roles import is_adjective, is_adverb, is_gerund, is_participle
from voicehost.judge.words import readings

_LONGEST_REORDERED = 6
"""In words. A longer card is a title or a saying, and has one order."""


@dataclass(frozen=True)
class Wording:
    words: Words
    evidence: Evidence = Evidence.SAME
    dropped_verb: str = ""
    """The light verb that the card has and this wording lacks."""
    verb_last: bool = False
    """The verb follows its object, which only an -ing word or a doer can: "kite flying", not "the kite flies"."""
    gap: frozenset[str] = frozenset()
    """Further words that may stand between its own."""

    @property
    def content(self) -> Words:
        return tuple(word for word in self.words if word not in FUNCTION_WORDS) or self.words


@lru_cache(CACHED_WORDS)
def wordings(card: str) -> tuple[Wording, ...]:
    found = []
    for words in filter(None, readings(card)):
        found.append(Wording(words))
        if len(words) <= _LONGEST_REORDERED and not FUNCTION_WORDS.issuperset(words):
            found += [*_reordered(words), *_without_light_verb(words)]
    return tuple(found)


def _reordered(words: Words) -> Iterator[Wording]:
    first, *rest = words = _without_determiners(words, keep_inner=True)
    last = words[-1]
    for joint in {"and", "or"}.intersection(words[1:-1]):
        at = words.index(joint)
        yield Wording((*words[at + 1 :], joint, *words[:at]), Evidence.ORDER)
    if not rest:
        return
    if is_gerund(first) or rest[0] in DETERMINERS:
        yield from _verb_moved(first, tuple(rest))
    elif len(words) > 2 and words[1] == "of":
        yield Wording((*_without_determiners(words[2:]), first), Evidence.ORDER)
    elif is_gerund(last) or is_adverb(last):
        yield Wording((last, *words[:-1]), Evidence.ORDER, gap=PREPOSITIONS)
    elif verb := _verb_of_doer(last):
        yield Wording((verb, *words[:-1]), Evidence.ORDER)
    elif is_adjective(first) and not look_up(" ".join(words)).classes:
        yield Wording((*rest, first), Evidence.ORDER, gap=frozenset({"who", "that", "is", "who's", "that's"}))


def _verb_moved(verb: str, rest: Words) -> Iterator[Wording]:
    if len(rest) > 1 and rest[0] in PARTICLES:
        yield Wording((verb, *rest[1:], rest[0]), Evidence.ORDER)
    if len(rest) > 1 and rest[-1] in PARTICLES:
        yield Wording((verb, rest[-1], *rest[:-1]), Evidence.ORDER)
    if len(rest) > 1 and is_adverb(rest[-1]) and rest[-1] not in FUNCTION_WORDS:
        yield Wording((rest[-1], verb, *rest[:-1]), Evidence.ORDER)
    thing = _without_determiners(rest[1:] if rest[0] in PREPOSITIONS else rest)
    if thing and FUNCTION_WORDS.isdisjoint(thing):
        yield Wording((*thing, verb), Evidence.ORDER, verb_last=not is_adverb(thing[-1]))


def _verb_of_doer(word: str) -> str:
    if not word.endswith(("er", "or")):
        return ""
    related = (other for lemma in lemmas_on_card((word,)) for other in relatives(lemma))
    return next((other.text for other in related if other.pos == VERB and other.text != word), "")


def _without_light_verb(words: Words) -> Iterator[Wording]:
    verb, rest = LIGHT_VERBS.get(words[0], ""), words[1:]
    if verb == "go" and rest[:2] in (("for", "a"), ("for", "an"), ("on", "a")):
        verb, rest = "go for", rest[1:]
    rest = _without_determiners(rest, keep_inner=True)
    if rest and rest[0] not in FUNCTION_WORDS and _is_light(verb, rest):
        yield Wording(rest, Evidence.LIGHT_VERB, dropped_verb=verb)
    elif verb in ("have", "take") and words[1:] in (("a", *rest), ("an", *rest)) and _has_own_verb(" ".join(rest)):
        # Snacking is having a snack, though a snack alone is only a part of it.
        yield Wording(rest, Evidence.LIGHT_VERB, dropped_verb=verb, verb_last=True)


def _has_own_verb(noun: str) -> bool:
    return Lemma(noun, VERB) in relatives(Lemma(noun, NOUN))


def _is_light(verb: str, rest: Words) -> bool:
    """Having a bath is bathing, but making a sandwich is more than a sandwich."""
    head = next((word for word, after in pairwise(rest) if after in PREPOSITIONS), rest[-1])
    nouns = [look_up(text) for text in (head, *(base.text for base in bases(head) if base.pos == NOUN))]
    is_action = any(noun.light_verbs for noun in nouns)
    is_state = is_adjective(rest[-1]) or is_participle(rest[0])
    match verb:
        case "do" | "go for":
            return True
        case "go":
            return is_gerund(rest[-1])
        case "be" | "feel":
            return verb == "be" or is_state
        case "get":
            return is_state or (is_action and not any(noun.thing for noun in nouns))
        case "have" | "take":
            return is_action or not any(noun.classes for noun in nouns)
        case "make" | "give":
            verbs = (link.to.text for noun in nouns for link in noun.relatives if link.to.pos == VERB)
            is_a_deed = any(look_up(text).classes[:1] == VERB for text in verbs) and not is_adjective(head)
            return is_action and is_a_deed and not any(noun.thing for noun in nouns)
    return False


def _without_determiners(words: Words, *, keep_inner: bool = False) -> Words:
    while len(words) > 1 and words[0] in DETERMINERS:
        words = words[1:]
    return words if keep_inner else tuple(word for word in words if word not in DETERMINERS)
