"""What hearing should listen for, and beware of, for one card."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from voicehost.judge.evidence import Words
from voicehost.judge.grammar import FUNCTION_WORDS
from voicehost.judge.inflect import base_of, plural, with_article
from voicehost.judge.lexicon import NOUN, look_up
from voicehost.judge.roles import is_gerund, thing_named
from voicehost.judge.shouts import shouts
from voicehost.judge.sounds import pronunciations
from voicehost.judge.strictness import Strictness
from voicehost.judge.verdicts import Card, judge
from voicehost.judge.words import spoken_words
from voicehost.messages import Target

MOST_FORMS = 16
MOST_DECOYS = 12
"""Besides the deck's own, which are never dropped. Hearing scores each by its sound, at every step."""


def target(
    card: str, strictness: Strictness, *, accept: Sequence[str] = (), reject: Sequence[str] = (), credited: bool = False
) -> Target:
    found = _target(Card(card, tuple(accept), tuple(reject)), Strictness(strictness))
    return replace(found, credited=True) if credited else found


@lru_cache(4096)
def _target(card: Card, strictness: Strictness) -> Target:
    own = tuple(spoken_words(card.text))

    def keep(from_deck: Sequence[str], others: Iterable[Words], *, accepted: bool, most: int) -> tuple[str, ...]:
        kept: dict[object, str] = {}
        for at, words in enumerate([*(tuple(spoken_words(text)) for text in from_deck), *others]):
            if at >= len(from_deck) and len(kept) >= most:
                break
            text = " ".join(words)
            if words and words != own and (at < len(from_deck) or _sound(words) != _sound(own)):
                verdict = judge(card.text, text, strictness, accept=card.accept, reject=card.reject)
                if verdict.accepted == accepted:
                    kept.setdefault(text if at < len(from_deck) else _sound(words), text)
        return tuple(dict.fromkeys(kept.values()))

    return Target(
        card.text,
        forms=keep(card.accept, shouts(card.text, strictness), accepted=True, most=MOST_FORMS),
        decoys=keep(card.reject, _longer_phrases(own), accepted=False, most=MOST_DECOYS),
    )


def _longer_phrases(words: Words) -> Iterator[Words]:
    if not words:
        return
    is_counted = plural(words[-1]) or thing_named(words[-1]) in ("animal", "person")
    takes_article = is_counted and words[0] not in FUNCTION_WORDS and not is_gerund(words[0])
    yield ("not", *(with_article(words) if takes_article and not base_of(words[-1], NOUN) else words))
    compounds = dict.fromkeys(look_up(words[0]).compounds + look_up(words[-1]).compounds)
    yield from (tuple(text.split()) for text in compounds if f" {' '.join(words)} " in f" {text} ")


def _sound(words: Words) -> tuple[str, ...]:
    return tuple(phone for word in words for phone in (pronunciations(word) or [(word,)])[0])
