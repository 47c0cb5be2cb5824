"""Which cards a shout names, and which part of a team's talk is its one guess."""

import re
from collections.abc import Sequence

from voicehost.cards.entry import Entry
from voicehost.host.own_words import FILLER, Sentence, gist
from voicehost.judge import Strictness, grammar, judge, judge_whole
from voicehost.judge.words import spoken_words
from voicehost.messages import UNRECOGNISED, whole_text

FINAL_ANSWER = "final answer"
_MARKER = re.compile(r"\bfinal\W+answer\b", re.IGNORECASE)
_TALK_OF_THE_MARKER = FILLER.union(
    grammar.FILLER, grammar.EXCLAMATIONS, grammar.LIGHT_VERBS, ("what's", "need", "come")
)


def is_identity(cards: Sequence[Entry], text: str, strictness: Strictness) -> bool:
    if len(cards) == 1:
        return bool(cards_in(cards, text, strictness))
    return text == whole_text(cards) or judge_whole(cards, text, strictness).accepted


def cards_in(cards: Sequence[Entry], text: str, strictness: Strictness) -> list[int]:
    """The places of the cards that a shout names."""
    if own_text := [place for place, card in enumerate(cards) if card.text == text]:
        return own_text
    return [
        place
        for place, card in enumerate(cards)
        if judge(card.text, text, strictness, accept=card.accept, reject=card.reject).accepted
    ]


def only_mentions_the_marker(text: str) -> bool:
    """As in "what's our final answer?": more than a lead-in, but with no word that could be a guess."""
    *before, after = _MARKER.split(text)
    words = spoken_words(" ".join(before))
    could_be_a_guess = gist(after) or after.strip() == UNRECOGNISED or not set(words) <= _TALK_OF_THE_MARKER
    if not words or could_be_a_guess:
        return False
    return Sentence(text).wonders or not FILLER.issuperset(words)


def marked_guess(text: str, cards: Sequence[Entry]) -> str | None:
    """What follows "final answer", or else what stands before it; "" if it was said alone, None if not at all."""
    parts = _MARKER.split(text)
    if len(parts) == 1:
        return None
    identity = spoken_words(whole_text(cards))  # It may look like filler: "well", "can".
    guesses = (
        part for part in parts[::-1] if gist(part) or part.strip() == UNRECOGNISED or spoken_words(part) == identity
    )
    guess = next(guesses, "")
    return re.sub(r"^\W*is\b|\b(?:(?:is|that's|that is)\s+)?(?:our|my|the)\W*$", "", guess, flags=re.IGNORECASE).strip()


def first_guess(text: str, cards: Sequence[Entry]) -> str:
    """A steal is one guess: "this or that" stands for this."""
    if "or" in spoken_words(whole_text(cards)):
        return text
    return re.split(r"\sor\s", text, maxsplit=1, flags=re.IGNORECASE)[0]
