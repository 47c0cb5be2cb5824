"""Other ways in which people might word a card. These are candidates: the judge has the last word on each."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto

from voicehost.judge import grammar
from voicehost.judge.evidence import Evidence, Words, lemmas_on_card, relatives, synonyms
from voicehost.judge.inflect import base_of, inflected, plural, with_article
from voicehost.judge.lexicon import ADJECTIVE, ADVERB, NOUN, VERB, Lemma, look_up
from voicehost.judge.roles import is_gerund
from voicehost.judge.sounds import commonness
from voicehost.judge.strictness import Strictness
from voicehost.judge.wordings import Wording, wordings


class Change(IntEnum):
    """The likeliest first."""

    PRONOUN = auto()
    NUMBER = auto()
    NO_ARTICLE = auto()
    LIGHT_VERB = auto()
    ARTICLE = auto()
    BARE_VERB = auto()
    PLURAL = auto()
    SYNONYM = auto()
    ORDER = auto()
    RELATIVE = auto()
    OWNER = auto()
    TENSE = auto()
    SIZE = auto()


Shout = tuple[Change, Words]

_RAREST_OTHER_WORD, _RAREST_OTHER_PHRASE = 3.0, 2.5
"""Zipf frequencies. Lower ones catch a few more right guesses, and give chatter more to be mistaken for."""
_COMMON, _MOST_RARER = 4.3, 1.0
"""Nobody shouts a word ten times rarer than the card's, unless it is still a common one."""
_MOST_RELATIVES, _MOST_SYNONYMS, _MOST_SYNONYMS_IN_A_PHRASE = 2, 4, 1
_PRONOUN_SWAPS = {"your": ("my", "his", "her"), "yourself": ("myself", "himself", "herself"), "my": ("your",)}
_PRONOUN_SWAPS |= {"his": ("your", "my"), "her": ("your", "my"), "one's": ("your", "my", "his", "her")}
_OWNERS, _SIZES = ("your", "his", "her", "my"), ("big", "little")


def shouts(card: str, strictness: Strictness) -> list[Words]:
    """The likeliest first."""
    own, *others = wordings(card) or [Wording(())]
    if not own.words:
        return []
    found = [shout for way in (_other_determiners, _other_forms, _relatives, _of_an_action) for shout in way(own.words)]
    for wording in others:
        found += _of_wording(wording, own.words)
    if strictness is Strictness.LOOSE:
        found += _synonyms(own.words)
    return [words for _, words in sorted(found, key=lambda shout: shout[0])]


def _of_wording(wording: Wording, own: Words) -> Iterator[Shout]:
    words = wording.words
    if wording.evidence is Evidence.SAME:
        yield Change.NUMBER, words
    elif wording.dropped_verb:
        yield Change.LIGHT_VERB, words
        if len(words) == 1:
            yield from _with_light_verbs(words[0])
            yield from ((Change.LIGHT_VERB, (verb,)) for verb in _said(_gerunds(Lemma(words[0], NOUN)), words[0])[:1])
    elif wording.verb_last:
        if len(words) == 2 and words[1] not in grammar.LIGHT_VERBS and grammar.PREPOSITIONS.isdisjoint(own):
            yield Change.ORDER, (base_of(words[0], NOUN) or words[0], words[1])
    elif (words[0] == own[0] and is_gerund(own[0])) or words[1:-1] == ("and",):
        yield Change.ORDER, words


def _other_determiners(words: Words) -> Iterator[Shout]:
    yield Change.NO_ARTICLE, (*(word for word in words[:-1] if word not in grammar.DETERMINERS), words[-1])
    for at, word in enumerate(words):
        before, after = words[:at], words[at + 1 :]
        yield from ((Change.PRONOUN, (*before, other, *after)) for other in _PRONOUN_SWAPS.get(word, ()))
        if before and after and word in grammar.DETERMINERS - {"the"} and before[0] not in grammar.LIGHT_VERBS:
            yield Change.ARTICLE, (*before, "the", *after)
        elif before and after and word == "the" and plural(after[-1]):
            yield Change.ARTICLE, before + with_article(after)
        elif word == "one" and after[:1] in (("hundred",), ("thousand",), ("million",)):
            yield Change.NUMBER, (*before, "a", *after)


def _of_an_action(words: Words) -> Iterator[Shout]:
    """As onlookers put it: "he irons a shirt", "ironing your shirt", "ironing a big shirt"."""
    if len(words) < 2 or not (verb := _leading_verb(words)):
        return
    if present := inflected(Lemma(verb, VERB), "s"):
        yield Change.TENSE, (present, *words[1:])
    start = _start_of_the_object(words)
    action, thing = words[: start - (words[start - 1] in grammar.ARTICLES)], words[start:]
    if not thing or action[-1] in grammar.DETERMINERS or words[0] in grammar.LIGHT_VERBS:
        return
    # "Falling asleep" and "washing machine" have no object.
    if look_up(thing[-1]).classes[:1] in (ADJECTIVE, ADVERB) or look_up(" ".join(words)).classes[:1] == NOUN:
        return
    is_counted = words[start - 1] in ("a", "an")
    yield from ((Change.OWNER, (*action, owner, *thing)) for owner in ("the", *_OWNERS))
    if last := plural(thing[-1]) if is_counted else thing[-1]:
        yield Change.OWNER, (*action, "some", *thing[:-1], last)
    yield from ((Change.SIZE, (*action, "a", size, *thing)) for size in _SIZES if is_counted)


def _other_forms(words: Words) -> Iterator[Shout]:
    before, last = words[:-1], words[-1]
    verb = _leading_verb(words)
    if verb:
        yield Change.BARE_VERB, (verb, *words[1:])
    if verb and not before:
        yield from _with_light_verbs(verb)
        yield from ((Change.PLURAL, (form,)) for form in _said([inflected(Lemma(verb, VERB), "s")], last))
    elif many := plural(last):
        yield Change.PLURAL, (*(word for word in before if word not in ("a", "an")), many)
    elif (one := base_of(last, NOUN)) and grammar.DETERMINERS.isdisjoint(before):
        yield Change.PLURAL, before + (with_article((one,)) if verb and len(before) == 1 else (one,))


def _with_light_verbs(noun: str) -> Iterator[Shout]:
    for verb, *rest in map(str.split, look_up(noun).light_verbs):
        yield Change.LIGHT_VERB, (inflected(Lemma(verb, VERB), "ing"), *rest, noun)


def _relatives(words: Words) -> Iterator[Shout]:
    """Of things, only a person is guessed by a related word: "baking" for "baker"."""
    if len(words) > 1:
        return
    lemmas, thing = lemmas_on_card(words), look_up(words[0]).thing
    if thing and all(lemma.pos == NOUN for lemma in lemmas):
        related = _gerunds(lemmas[0]) if thing == "person" else []
    else:
        related = [other.text for lemma in lemmas for other in relatives(lemma) if other.text != lemma.text]
    commonest = sorted(_said(related, words[0]), key=lambda word: -commonness(word))
    yield from ((Change.RELATIVE, (word,)) for word in commonest[:_MOST_RELATIVES])


def _gerunds(lemma: Lemma) -> list[str]:
    return [inflected(other, "ing") for other in relatives(lemma) if other.pos == VERB]


def _synonyms(words: Words) -> Iterator[Shout]:
    """For the whole card, and for the object of a verb. Other parts with a synonym swapped in are nobody's words."""
    yield from ((Change.SYNONYM, other) for other in _synonyms_in_form(words)[:_MOST_SYNONYMS])
    if len(words) > 1 and is_gerund(words[0]) and words[0] not in grammar.LIGHT_VERBS:
        for verb in _synonyms_in_form(words[:1])[:_MOST_SYNONYMS_IN_A_PHRASE]:
            yield Change.SYNONYM, verb + words[1:]
        start = _start_of_the_object(words)
        for thing in _synonyms_in_form(words[start:])[:_MOST_SYNONYMS_IN_A_PHRASE] if words[start:] else ():
            has_article = words[start - 1] in ("a", "an")
            yield Change.SYNONYM, words[: start - 1] + with_article(thing) if has_article else words[:start] + thing


def _synonyms_in_form(words: Words) -> list[Words]:
    """Of the likeliest reading, and in the card's own form, so that "crying" gives "weeping"."""
    text = " ".join(words)
    # "Boring" is said more than "bore", and is an adjective. "Crying" is not, whatever WordNet counted.
    is_adjective = look_up(text).classes[:1] == ADJECTIVE and commonness(text) > commonness(base_of(text, VERB))
    is_verb = is_gerund(words[0]) and not is_adjective
    lemma = next((lemma for lemma in lemmas_on_card(words) if (lemma.pos == VERB) == is_verb), None)
    if lemma is None:
        return []
    ending = "" if lemma.text == text else {VERB: "ing", NOUN: "s"}.get(lemma.pos, "")
    usual = [other for other in synonyms(lemma) if _said([other.text], lemma.text) and lemma.text not in other.text]
    forms = (inflected(other, ending) if ending else other.text for other in usual)
    return [tuple(form.split()) for form in forms if form]


def _leading_verb(words: Words) -> str:
    """Without its -ing. Nothing unless the words name an action."""
    return base_of(words[0], VERB) if is_gerund(words[0]) else ""


def _start_of_the_object(words: Words) -> int:
    return 1 + max((at for at, word in enumerate(words) if word in grammar.FUNCTION_WORDS), default=0)


def _said(texts: Iterable[str], instead_of: str) -> list[str]:
    floor = max(_RAREST_OTHER_WORD, min(commonness(instead_of), _COMMON) - _MOST_RARER)
    return [
        text for text in dict.fromkeys(texts) if commonness(text) >= (_RAREST_OTHER_PHRASE if " " in text else floor)
    ]
