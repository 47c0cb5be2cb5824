"""Closed answers that several conversations share."""

from collections.abc import Sequence

from voicehost.host.calls import HESITATIONS
from voicehost.judge.words import spoken_words
from voicehost.messages import Expectation

YES = ("yes", "yeah", "yep", "yes please", "sure")
NO = ("no", "nope", "no thanks", "carry on")
READY = (
    *("ready", "i'm ready", "we're ready", "i am ready", "we are ready"),
    *("ready to go", "ready go", "ready let's go"),
)
NOT_READY = (
    *(f"{who}not ready{rest}" for who in ("", "i'm ", "we're ") for rest in ("", " yet", " to go")),
    *("nearly ready", "almost ready", "you ready", "are you ready", "are we ready", "get ready"),
)
STOP_OR_NOT = (
    *YES,
    *NO,
    *(f"{yes} {rest}" for yes in ("yes", "yeah") for rest in ("stop", "stop it", "stop the game")),
    *(f"no {rest}" for rest in ("keep going", "keep playing", "carry on", "don't stop", "not yet")),
)
ASKING = ("can i have", "can we have", "could i have", "can i get", "can we get", "i'd like", "i want", "give me")
CHOOSING = (
    *ASKING,
    *(
        f"{who} {verb}".strip()
        for who in (
            "i'll",
            "we'll",
            "let's",
            "i'm going to",
            "i'm gonna",
            "i want to",
            "i wanna",
            "i'd like to",
            "can i",
        )
        for verb in ("", "do", "go", "go for", "go with", "take", "have", "try", "pick", "choose", "say")
    ),
    *("i choose", "we choose", "i pick", "we pick", "how about", "make it"),
)
"""How people lead into a choice. Other openings, such as "that was", make an answer's word part of their talk."""
FILLER = HESITATIONS | frozenset(
    spoken_words(
        "a an the and then so well right yes yeah hmm now all i i'll i'm i'd im am we we'll we're are will let's lets "
        "do go going gonna wanna for with take pick choose try want like have can think it please thanks our my is "
        "it's that's that this number numbers about how"
    )
)


def ready_question(*others: str) -> Expectation:
    """`others` are what may be asked for in place of starting."""
    refusals = tuple(f"not {other}" for other in others if " " not in other)
    return Expectation(answers=READY + others, lead_ins=ASKING if others else (), non_answers=NOT_READY + refusals)


def yes_or_no(text: str) -> bool | None:
    said = f" {' '.join(spoken_words(text))} "
    yes, no = (any(f" {answer} " in said for answer in answers) for answers in (YES, NO))
    return yes if yes != no and (" not " not in said or said.startswith(" no ")) else None


def is_one_of(text: str, wordings: Sequence[str]) -> bool:
    return gist(text) in [gist(wording) for wording in wordings]


def gist(text: str) -> list[str]:
    return [word for word in spoken_words(text) if word not in FILLER]
