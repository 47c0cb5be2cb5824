"""Does a guess mean a card, and why."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from voicehost.judge.evidence import Evidence
from voicehost.judge.objections import objection
from voicehost.judge.search import Match, Utterance, find, utterance
from voicehost.judge.strictness import Strictness
from voicehost.judge.wordings import wordings

LONGEST_TEXT = 2000
"""Characters in a card or a guess: two minutes of unbroken talk."""

_REASONS = {
    Evidence.SAME: "is the card's own wording",
    Evidence.SPELLING: "is the card, spelt or spaced another way",
    Evidence.SOUND: "sounds the same as the card",
    Evidence.INFLECTION: "is the card with another ending",
    Evidence.DERIVATION: "comes from the same word as the card",
    Evidence.ORDER: "is the card in another order",
    Evidence.LIGHT_VERB: "is the card, give or take a word that adds little",
    Evidence.KIND: "is a kind of what the card names",
    Evidence.SYNONYM: "means the same as the card",
}


@dataclass(frozen=True)
class Verdict:
    accepted: bool
    why: str


@dataclass(frozen=True)
class Card:
    text: str
    accept: tuple[str, ...]
    reject: tuple[str, ...]


def judge(
    card: str, guess: str, strictness: Strictness, *, accept: Sequence[str] = (), reject: Sequence[str] = ()
) -> Verdict:
    """The guess is a whole utterance: the card may stand amid filler and other guesses."""
    if max(len(card), len(guess)) > LONGEST_TEXT:
        return Verdict(False, f"a card or a guess may have at most {LONGEST_TEXT:,} characters")
    return _judge(Card(card, tuple(accept), tuple(reject)), guess, Strictness(strictness))


@lru_cache(4096)
def _judge(card: Card, guess: str, strictness: Strictness) -> Verdict:
    if not wordings(card.text) and card.text.strip() and card.text.split() == guess.split():
        return Verdict(True, "the guess is the card's own signs")
    said, refusals = utterance(guess), []
    for match, verdict in weighed_matches(card, said, strictness):
        reason = objection(said, match, strictness) if verdict.accepted else verdict.why
        if not reason:
            return verdict
        refusals.append(reason)
    return Verdict(False, refusals[0] if refusals else _what_is_missing(card.text, said))


def weighed_matches(card: Card, said: Utterance, strictness: Strictness) -> Iterator[tuple[Match, Verdict]]:
    """Each match, with what the level and the deck make of it. The words around it are not yet considered."""
    # A deck's own wordings may be inflected like the card, but their synonyms would be twice removed from it.
    deck_level = Strictness.EXACT if strictness is Strictness.EXACT else Strictness.NORMAL
    accepted = [match for text in card.accept for match in find(text, said) if match.evidence.counts_at(deck_level)]
    rejected = [match for text in card.reject for match in find(text, said) if match.evidence < Evidence.KIND]
    for match in (*find(card.text, said), *accepted):
        words = said.quoted(match.start, match.end)
        if rival := next((other for other in rejected if _overrules(other, match)), None):
            yield match, Verdict(False, f"the deck rejects {said.quoted(rival.start, rival.end)}")
        elif match in accepted:
            yield match, Verdict(True, f"the deck accepts {words}")
        elif match.evidence.counts_at(strictness):
            yield match, Verdict(True, f"{words} {_REASONS[match.evidence]}")
        else:
            yield match, Verdict(False, f"{words} {_REASONS[match.evidence]}, which does not count at {strictness}")


def _overrules(rejected: Match, match: Match) -> bool:
    """Rejecting "dreams" must not also reject "dreaming", the card: the closer reading of the words wins."""
    if rejected.end <= match.start or match.end <= rejected.start:
        return False
    is_longer = rejected.end - rejected.start > match.end - match.start
    return is_longer or (match.evidence is not Evidence.SAME and rejected.evidence <= match.evidence)


def _what_is_missing(card: str, said: Utterance) -> str:
    if not wordings(card) or not said.words:
        return f"the {'guess' if wordings(card) else 'card'} has no words"
    words = wordings(card)[0].content
    missing = [word for word in words if not any(match.evidence < Evidence.KIND for match in find(word, said))]
    if len(missing) == len(words):
        return "the guess has none of the card's words, nor a form or a synonym of them"
    if missing:
        return f'only a part of the card: "{" ".join(missing)}" is missing'
    return "the card's words are there, but not as one phrase"
