"""Closed answers that several conversations share."""

from voicehost.judge.words import spoken_words

YES = ("yes", "yeah", "yep", "yes please", "sure")
NO = ("no", "nope", "no thanks", "carry on")


def yes_or_no(text: str) -> bool | None:
    said = f" {' '.join(spoken_words(text))} "
    yes, no = (any(f" {answer} " in said for answer in answers) for answers in (YES, NO))
    return yes if yes != no and " not " not in said else None
