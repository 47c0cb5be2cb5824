"""What hearing should listen for, and beware of, for one card."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from voicehost.judge.evidence import Words
from voicehost.judge.grammar import FUNCTION_WORDS
from voicehost.judge.lexicon import look_up
from voicehost.judge.roles import is_adjective, is_gerund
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

    likeliest_first = (words for _, words in sorted(shouts(card.text), key=lambda shout: -shout[0]))
    return Target(
        card.text,
        forms=keep(card.accept, likeliest_first, accepted=True, most=MOST_FORMS),
        decoys=keep(card.reject, _longer_phrases(own), accepted=False, most=MOST_DECOYS),
    )


def _longer_phrases(words: Words) -> Iterator[Words]:
    if not words:
        return
    needs_article = words[0] not in FUNCTION_WORDS and not is_gerund(words[0]) and not is_adjective(words[-1])
    yield ("not", "an" if words[0][0] in "aeio" else "a", *words) if needs_article else ("not", *words)
    for compound in (tuple(text.split()) for text in look_up(words[-1]).compounds):
        if compound[0] == words[-1]:
            yield words + compound[1:]
        elif compound[-len(words) :] == words or len(words) == 1:
            yield compound
    if len(words) > 1:
        compounds = (tuple(text.split()) for text in look_up(words[0]).compounds)
        yield from (compound + words[1:] for compound in compounds if compound[-1] == words[0] and needs_article)


def _sound(words: Words) -> tuple[str, ...]:
    return tuple(phone for word in words for phone in (pronunciations(word) or [(word,)])[0])
