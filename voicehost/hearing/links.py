"""The small words that join the cards of a whole phrase: "a grumpy mole, and he's dreaming"."""

from functools import cache

from voicehost.hearing.padding import Side
from voicehost.hearing.timeline import Stretch

_SUBJECTS = ("he's", "she's", "it's", "you're", "they're", "he is", "she is", "it is", "you are", "they are")
_VERBS = ("is", "are", "likes", "loves", "enjoys", "keeps", "is busy")
_JOINTS = (
    *("and", "who's", "that's", "while", "whilst", "um", *_VERBS, *_SUBJECTS),
    *(f"{first} {subject}" for first in ("and", "while") for subject in _SUBJECTS),
    *(f"{first} {verb}" for first in ("and", "who", "that", "which") for verb in _VERBS),
)
LINKS = (*_JOINTS, "a", "an", "the", *(f"{joint} a" for joint in _JOINTS))
_DENIALS = ("not", "isn't", "who isn't", "that isn't", *(f"{joint} not" for joint in ("but", *_JOINTS)))
# Fewer phones may be a link that was mumbled. More are a word of their own.
MUMBLED_PHONES = 7.5


def link_in(gap: Stretch) -> str | None:
    """What was said between two cards. Empty for next to nothing, and None for words that part them."""
    words = _between_cards().words_in(gap)
    return None if words in _DENIALS or (not words and gap.phones.sum() > MUMBLED_PHONES) else words


@cache
def _between_cards() -> Side:
    return Side((*LINKS, *_DENIALS), inwards=1)
