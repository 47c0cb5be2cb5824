"""Closed answers that several conversations share."""

import re
from collections.abc import Sequence

from voicehost.host.own_words import FILLER, Sentence, gist, meant, standing_clauses, ways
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
    *("not yet", "keep going", "keep playing"),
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
_STOPPING = {
    True: YES + ways("stop, end it, quit, we're done, we're finished, that's enough, had enough"),
    False: NO
    + ways("nah, no way, of course not, never mind, not yet, not done, not finished, don't stop")
    + ways("don't want to stop, continue, keep going, keep playing, still playing"),
}
STOP_QUESTION = Expectation(
    answers=STOP_OR_NOT, own_words=True, example="Stop the game? Yes, let's stop. No, carry on."
)
_READY_CLAUSE = re.compile(
    rf"(?:(?:{'|'.join(sorted(FILLER))}|got|said) )*ready"
    r"(?: (?:ready|now|then|here|please|i guess|i think|to (?:go|start|play)|when you are|as .*|(?:steady |set )?go))*"
)
"""The speaker's own readiness, and not "ready for bed" or "the pizza's ready"."""


def ready_question(*others: str) -> Expectation:
    """`others` are what may be asked for in place of starting."""
    refusals = tuple(f"not {other}" for other in others if " " not in other)
    lead_ins = ASKING if others else ()
    return Expectation(
        answers=READY + others,
        lead_ins=lead_ins,
        non_answers=NOT_READY + refusals,
        own_words=True,
        example="Okay, got it, I'm ready. No, not ready.",
    )


def yes_or_no(text: str, *, typed: bool = False) -> bool | None:
    """To "stop the game?". Aloud, a yes or no among other words may be meant for somebody else."""
    if typed:
        said = f" {' '.join(spoken_words(text))} "
        yes, no = (any(f" {answer} " in said for answer in answers) for answers in (YES, NO))
        if yes != no and (" not " not in said or said.startswith(" no ")):
            return yes
    return meant(text, _STOPPING, alone=(True,))


def is_ready(text: str) -> bool:
    said = [clause for clause in standing_clauses(text) if "ready" in clause.split()]
    return is_one_of(text, READY) or (bool(said) and all(map(_READY_CLAUSE.fullmatch, said)))


def is_one_of(text: str, wordings: Sequence[str]) -> bool:
    return not Sentence(text).wonders and gist(text) in [gist(wording) for wording in wordings]
