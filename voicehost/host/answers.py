"""Closed answers that several conversations share."""

from collections.abc import Sequence

from voicehost.host.calls import HESITATIONS
from voicehost.judge.words import spoken_words

YES = ("yes", "yeah", "yep", "yes please", "sure")
NO = ("no", "nope", "no thanks", "carry on")
READY = ("ready", "i'm ready", "we're ready", "okay ready")
FILLER = HESITATIONS | frozenset(
    spoken_words(
        "a an the and then so well right yes yeah hmm now all i i'll i'm i'd im am we we'll we're are will let's lets "
        "do go going gonna for with take pick choose try want like have can think it please thanks our my is it's "
        "that's that this number numbers about how"
    )
)


def yes_or_no(text: str) -> bool | None:
    said = f" {' '.join(spoken_words(text))} "
    yes, no = (any(f" {answer} " in said for answer in answers) for answers in (YES, NO))
    return yes if yes != no and " not " not in said else None


def is_one_of(text: str, wordings: Sequence[str]) -> bool:
    return gist(text) in [gist(wording) for wording in wordings]


def gist(text: str) -> list[str]:
    return [word for word in spoken_words(text) if word not in FILLER]
