"""The referee's calls: every wording, and the one parser for typed and spoken ones."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import groupby

from voicehost.judge.grammar import FILLED_PAUSES
from voicehost.judge.words import spoken_words

PREFIX = "referee"
HESITATIONS = FILLED_PAUSES | {"ok", "okay", "please"}


class Call(StrEnum):
    POINT = "point"
    NO_POINT = "no point"
    MINUS_POINT = "minus point"
    STEAL = "steal"
    THEY_GOT_IT = "they got it"
    FOUL = "foul"
    PASS = "pass"
    UNDO = "undo"
    PAUSE = "pause"
    RESUME = "resume"
    SCORE = "score"
    TIME = "time"
    REPEAT = "repeat"
    RULES = "rules"
    HELP = "help"
    WHAT_DID_YOU_HEAR = "what did you hear"
    LOUDER = "louder"
    QUIETER = "quieter"
    STOP = "stop the game"
    BE_STRICT = "be strict"
    BE_NORMAL = "be normal"
    BE_GENEROUS = "be generous"


GAME_CALLS = (Call.POINT, Call.NO_POINT, Call.MINUS_POINT, Call.STEAL, Call.THEY_GOT_IT, Call.FOUL, Call.PASS)
"""Each game's script says what these mean. The rest mean the same in every game."""
STRICTNESS_CALLS = (Call.BE_STRICT, Call.BE_NORMAL, Call.BE_GENEROUS)
NEED_PREFIX_ON_THE_CLOCK = (Call.RULES, Call.HELP, Call.STOP)

# None for a ruling: "that's a point" is too like "what's the point", and "that's a foul" like a guess at an owl.
_OTHER_WORDINGS = {
    Call.PASS: ("we pass", "we'll pass", "let's pass", "pass this one", "skip this one"),
    Call.UNDO: ("undo that",),
    Call.PAUSE: ("pause the game",),
    Call.SCORE: ("what's the score", "who's winning"),
    Call.TIME: ("how long is left", "how long have we got", "how much time is left"),
    Call.REPEAT: ("repeat that", "can you repeat that"),
    Call.LOUDER: ("speak up", "turn it up"),
    Call.QUIETER: ("turn it down",),
}
_BEFORE_A_TEAM = {
    Call.POINT: ("point", "point to", "point for"),
    Call.MINUS_POINT: ("minus point", "minus point for"),
}


@dataclass(frozen=True)
class Called:
    call: Call
    team: int | None = None
    """The place in `Script.sides` of the team that was named."""
    forced: bool = False
    """It began with "referee"."""


def plain(text: str) -> str:
    """The words of an utterance, without the hesitations around them."""
    words = spoken_words(text)
    kept = [place for place, word in enumerate(words) if word not in HESITATIONS]
    return " ".join(words[kept[0] : kept[-1] + 1] if kept else words)


def unprefixed(text: str) -> str:
    """The same, and without a "referee" before them."""
    return plain(text).removeprefix(f"{PREFIX} ")


def said_once(text: str) -> str:
    """The plain words, without repeats: "Referee, no point! No point!" is "referee no point"."""
    words = [word for word, _ in groupby(plain(text).split())]
    for prefix in ([], [PREFIX]):
        rest = words[len(prefix) :] if words[: len(prefix)] == prefix else []
        for size in range(1, len(rest) // 2 + 1):
            if rest == rest[:size] * (len(rest) // size):
                return " ".join(prefix + rest[:size])
    return " ".join(words)


def parse_call(text: str, sides: Sequence[str] = ()) -> Called | None:
    """The call, if that is all that was said, however often."""
    known = wordings(tuple(sides))
    return known.get(" ".join(spoken_words(text))) or known.get(plain(text)) or known.get(said_once(text))


def call_name(text: str) -> str | None:
    """The name of the call in a game between Red and Blue."""
    called = parse_call(text, ("Red", "Blue"))
    return called.call.value if called else None


def phrases(calls: Collection[Call], sides: Sequence[str], on_the_clock: bool) -> tuple[str, ...]:
    """What to listen for to hear `calls`."""
    return tuple(
        phrase
        for phrase, called in wordings(tuple(sides)).items()
        if called.call in calls
        and not (called.call is Call.MINUS_POINT and called.team is None)
        and (called.forced or not (on_the_clock and called.call in NEED_PREFIX_ON_THE_CLOCK))
    )


@lru_cache(maxsize=8)
def wordings(sides: tuple[str, ...]) -> dict[str, Called]:
    bare = {phrase: Called(call) for call in Call for phrase in (call.value, *_OTHER_WORDINGS.get(call, ()))}
    names = [" ".join(spoken_words(side)) for side in sides]
    # Full names first: with teams called "Owls" and "The Owls", each keeps its own.
    for team, name in [*enumerate(names), *enumerate(name.removeprefix("the ") for name in names)]:
        for call, openings in _BEFORE_A_TEAM.items():
            for opening in openings:
                bare.setdefault(f"{opening} {name}", Called(call, team))
    return bare | {f"{PREFIX} {phrase}": Called(one.call, one.team, forced=True) for phrase, one in bare.items()}
