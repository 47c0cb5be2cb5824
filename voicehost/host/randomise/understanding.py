"""The answers to Randomise's questions: the wordings to listen for, and how a freer typed one is read."""

import re
from collections.abc import Sequence
from itertools import product

from voicehost.cards.entry import Level
from voicehost.games.randomise.variants import STAGES, Method
from voicehost.host.answers import CHOOSING, is_one_of, ready_question
from voicehost.host.calls import plain
from voicehost.host.own_words import (
    FILLER,
    Sentence,
    correction,
    gist,
    second_thoughts,
    standing_clauses,
    with_plain_apostrophes,
)
from voicehost.judge.words import spoken_words
from voicehost.messages import Expectation

AGAIN = ("again", "say it again", "say that again", "tell me again", "once more", "one more time")
NEW_CARD = ("new card", "new cards", "a new card", "another card")
READY_QUESTION = ready_question(*AGAIN, *NEW_CARD)
NUMBER_WORDS = ("one", "two", "three")

_LEVELS: dict[str, Level] = {
    **dict.fromkeys(("easy", "easier", "simple"), "easy"),
    **dict.fromkeys(("hard", "harder", "difficult", "tough"), "hard"),
}
_METHODS = {
    **dict.fromkeys(("describe", "describing", "description", "explain"), Method.DESCRIBE),
    **dict.fromkeys(("act", "acting", "mime", "miming"), Method.ACT),
    **dict.fromkeys(("draw", "drawing", "sketch"), Method.DRAW),
    "all-or-nothing": Method.ALL_OR_NOTHING,
}
_GERUNDS = ("describing", "acting", "drawing")
_OTHER_NUMBERS = frozenset(("zero", "four", "five", "six", "seven", "eight", "nine", "ten"))
_CHALLENGE_FILLER = FILLER | frozenset(
    spoken_words("to on one out time level could get give make keep me us something")
)
_NUMBER_FILLER = FILLER | frozenset(spoken_words("could get give me us say first last finally another again"))
_RULED_OUT = re.compile(
    r"(?P<choice>[^?]+?),? (?:(?:and|but|because) )?"
    r"(?:not|(?:i|we) (?:can't|cannot|hate|don't want to)) (?P<other>\w+)[.!]*",
    re.IGNORECASE,
)
_OPTIONS = {**_LEVELS, **_METHODS}
_UNHEARD = re.compile(
    r"(?:sorry )?(?:(?:i )?(?:didn't|did not|couldn't|could not|can't) (?:quite )?(?:hear|catch|get)"
    r"(?: that| it| the (?:first|second|middle|third|last) \w+)?"
    r"|i missed that|what was that|pardon|(?:can|could) you say (?:that|it) again)"
)
"""The performer's words. The others say "we didn't hear" and "I didn't hear a thing" to show that they played fair."""
_REPEATS = {"double": 2, "triple": 3, "treble": 3}


def challenge_question(methods: Sequence[Method]) -> Expectation:
    """With the plain methods that are not on offer too, so that the host can say why."""
    ways = [method.value for method in dict.fromkeys((*STAGES, *methods))]
    shapes = ("{0} {1}", "{1} {0}", "{0} and {1}", "{0} and i'll {1}")
    whole = [shape.format(level, way) for level in ("easy", "hard") for way in ways for shape in shapes]
    whole += [shape.format(level, way) for level in ("easy", "hard") for way in _GERUNDS for shape in shapes[:3]]
    halves = ("easy", "hard", "an easy one", "a hard one", *ways, *_GERUNDS)
    refusals = (*(f"not {half}" for half in halves), "too easy", "too hard", *(f"i can't {way}" for way in ways))
    return Expectation(
        answers=(*whole, *halves),
        lead_ins=CHOOSING,
        non_answers=refusals,
        own_words=True,
        example="Easy or hard, and describe, act or draw? Well, I'll act, please.",
    )


def read_challenge(text: str) -> tuple[Level | None, Method | None]:
    """Both halves may stand among other remarks: "I'm feeling brave, hard draw". One alone may not."""
    level, method = None, None
    for thought in filter(gist, second_thoughts(_without_the_ruled_out(text))):
        choice = _challenge_in(" ".join(clause for clause in standing_clauses(thought) if any(_challenge_in(clause))))
        if not all(choice):
            choice = _challenge_in(thought)
        if not any(choice) or (not all(choice) and _is_a_remark(thought)):
            return None, None
        level, method = choice[0] or level, choice[1] or method
    return level, method


def read_correction(text: str) -> tuple[Level | None, Method | None]:
    """A challenge that puts the last one right. Without a "no" or an "I said", it may be somebody's advice."""
    rest, is_set_off = correction(text)
    choice = read_challenge(rest)
    return choice if is_set_off or all(choice) else (None, None)


def _without_the_ruled_out(text: str) -> str:
    """A choice stands before "I can't act", unless it was to act."""
    if (said := _RULED_OUT.fullmatch(with_plain_apostrophes(text).strip())) is None:
        return text
    chosen, other = ({_OPTIONS[word] for word in spoken_words(part) if word in _OPTIONS} for part in said.groups())
    return said["choice"] if other and chosen.isdisjoint(other) and not _is_a_remark(said["choice"]) else text


def wants_the_secret_again(text: str) -> bool:
    return is_one_of(text, AGAIN) or bool(_UNHEARD.fullmatch(plain(text)))


def _is_a_remark(text: str) -> bool:
    """As "that's so hard" and "that's the one" are."""
    return not {"that's", "it's", "is", "something"}.isdisjoint(spoken_words(text))


def _challenge_in(text: str) -> tuple[Level | None, Method | None]:
    words = " ".join(spoken_words(text)).replace("all or nothing", "all-or-nothing").split()
    levels = {_LEVELS[word] for word in words if word in _LEVELS}
    methods = {_METHODS[word] for word in words if word in _METHODS}
    chatter = any(word not in _LEVELS and word not in _METHODS and word not in _CHALLENGE_FILLER for word in words)
    if chatter or Sentence(text).wonders or len(levels) > 1 or len(methods) > 1:
        return None, None
    return next(iter(levels), None), next(iter(methods), None)


def number_question(count: int, methods: Sequence[Method] = STAGES) -> Expectation:
    """Shorter runs too: people call their numbers with pauses between. The challenge may yet be put right."""
    runs = [run for length in range(count, 0, -1) for run in product(NUMBER_WORDS, repeat=length)]
    several = [run for run in runs if len(run) > 1]
    joined = (
        *(f"{' '.join(run[:-1])} and {run[-1]}" for run in several),
        *(" number ".join(run) for run in several if len(run) == count),
    )
    like_two = tuple(lead_in for lead_in in CHOOSING if lead_in.endswith((" to", " to do")))
    lead_ins = (
        *(lead_in for lead_in in CHOOSING if lead_in not in like_two),
        "number",
        "and",
        "and a",
        "then",
        "and then",
    )
    return Expectation(
        answers=(*map(" ".join, runs), *joined, *_corrections(methods)),
        lead_ins=lead_ins,
        non_answers=like_two,
        own_words=True,
        example="Numbers from one to three? Okay, two, and then one.",
    )


def _corrections(methods: Sequence[Method]) -> list[str]:
    """Not "no, hard" or "I said hard", which too much talk sounds like."""
    levels, ways = ("easy", "hard"), [method.value for method in methods]
    whole = [f"{level} {way}" for level in levels for way in ways]
    openings = ("no", "i said", "no i said", "i meant", "sorry i meant")
    halves = [f"no i said {half}" for half in (*levels, *ways)]
    return [*halves, *(f"{opening} {choice}" for opening in openings for choice in whole)]


def read_numbers(text: str) -> tuple[int, ...]:
    """Empty for talk. A number that is not on the cards is read as 0."""
    numbers: tuple[int, ...] = ()
    for thought in filter(gist, second_thoughts(text)):
        if not (new := _numbers_in(thought)):
            return ()
        numbers = numbers[: -len(new)] + new
    return () if len(numbers) == 1 and _is_a_remark(text) else numbers


def _numbers_in(text: str) -> tuple[int, ...]:
    said = " ".join(spoken_words(re.sub(r"[-.,]?(\d)", r" \1 ", text)))
    said = re.sub(r"\ball (?:the )?(one|two|three)s\b", r"triple \1", said)
    said = re.sub(rf"\b({'|'.join(_REPEATS)}) (\w+)", lambda run: f"{run[2]} " * _REPEATS[run[1]], said)
    words = [word for word in said.split() if word not in _NUMBER_FILLER]
    if Sentence(text).wonders or not set(words) <= {*NUMBER_WORDS, *_OTHER_NUMBERS}:
        return ()
    return tuple(NUMBER_WORDS.index(word) + 1 if word in NUMBER_WORDS else 0 for word in words)
