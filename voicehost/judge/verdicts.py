"""Is the card in the guess."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from voicehost.cards.entry import Entry
from voicehost.judge.strictness import Strictness
from voicehost.judge.words import spoken_words
from voicehost.messages import Target

_GLUE = frozenset({"a", "an", "the", "my", "your", "his", "her", "some", "who", "is", "that"})
_DENIALS = frozenset({"not", "never", "isn't", "aren't", "don't", "doesn't", "can't", "opposite"})


@dataclass(frozen=True)
class Verdict:
    accepted: bool
    why: str


def _key(text: str, strictness: Strictness) -> str:
    words = [word for word in spoken_words(text) if word not in _GLUE] or spoken_words(text)
    if strictness is not Strictness.EXACT:
        words = [re.sub(r"(?<=...)(ing|ed|ly|s)$", "", word) for word in words]
    return f" {' '.join(words)} "


def judge(
    card: str, guess: str, strictness: Strictness, *, accept: Sequence[str] = (), reject: Sequence[str] = ()
) -> Verdict:
    said = _key(guess, strictness)
    if any(_key(text, strictness) in said for text in reject):
        return Verdict(False, "the deck rejects it")
    if denies(guess) and not denies(card):
        return Verdict(False, "it is denied")
    if any(_key(text, strictness) in said for text in (card, *accept)):
        return Verdict(True, "the card's words")
    return Verdict(False, "other words")


def judge_whole(cards: Sequence[Entry], guess: str, strictness: Strictness) -> Verdict:
    return judge(" ".join(card.text for card in cards), guess, strictness)


def target(
    card: str, strictness: Strictness, *, accept: Sequence[str] = (), reject: Sequence[str] = (), credited: bool = False
) -> Target:
    forms, decoys = (tuple(" ".join(spoken_words(text)) for text in texts) for texts in (accept, reject))
    return Target(card, forms, decoys, credited)


def mentions(phrase: str, sentence: str) -> bool:
    return _key(phrase, Strictness.NORMAL) in _key(sentence, Strictness.NORMAL)


def denies(sentence: str) -> bool:
    return not _DENIALS.isdisjoint(spoken_words(sentence))


def closeness(card: str, guess: str) -> float:
    return fuzz.ratio(" ".join(spoken_words(card)), " ".join(spoken_words(guess))) / 100
