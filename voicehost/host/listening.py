"""Builds the Expectation: a question's own cards and answers, and the calls that can be made meanwhile."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

from voicehost.cards.entry import Entry
from voicehost.host.calls import GAME_CALLS, STRICTNESS_CALLS, Call, phrases
from voicehost.judge import Strictness, target
from voicehost.judge.sounds import pronunciations
from voicehost.judge.words import spoken_words
from voicehost.messages import Cue, Expectation, Target

_LONGEST_CALL_WORDS = 5
_ASIDES = (Call.TIME, Call.SCORE, Call.REPEAT, Call.LOUDER, Call.QUIETER, Call.RESUME)
"""Seldom called while guesses fly, and no harm is done if one must be said twice."""
_MOVES = (Call.PASS, Call.STEAL)
"""Calls that are a part of ordinary play, wherever they apply."""


def targets(cards: Sequence[Entry], strictness: Strictness, credited: Collection[int] = ()) -> tuple[Target, ...]:
    return tuple(
        target(card.text, strictness, accept=card.accept, reject=card.reject, credited=place in credited)
        for place, card in enumerate(cards)
    )


def with_calls(
    own: Expectation,
    game_calls: Collection[Call],
    sides: Sequence[str],
    on_the_clock: bool,
    paused: bool = False,
    applying: Collection[Call] = (),
    point_invited: bool = False,
) -> Expectation:
    """`applying` are those of the `game_calls` that would not be refused."""
    left_out = {*GAME_CALLS, *(STRICTNESS_CALLS if on_the_clock else ()), Call.PAUSE if paused else Call.RESUME}
    wanted = {*game_calls, *(call for call in Call if call not in left_out)}
    if on_the_clock:
        wanted.add(Call.RESUME)  # Whoever missed that the clock is running again deserves to be told.
    heard = (phrase for phrase in phrases(wanted, sides, on_the_clock) if not outranked(phrase, own.cards))
    seldom = (*_ASIDES, *(() if Call.PASS in applying else (Call.PASS,)))
    rare = frozenset(call.value for call in seldom if on_the_clock and not paused)
    # Nothing tells of a missed link, or of a guess at the box's cards.
    awaited = (Call.RESUME,) if paused else (Call.POINT,) if on_the_clock and not own.cards else ()
    cued = {
        Cue.AFTER_A_MISS: [Call.POINT],
        Cue.AFTER_A_CREDIT: [Call.FOUL],
        Cue.AWAITED: [*awaited, *[Call.POINT] * point_invited],
        Cue.ON_OFFER: [call for call in _MOVES if call in applying],
    }
    cues = frozenset((call.value, cue) for cue, calls in cued.items() for call in calls)
    return replace(own, calls=tuple(dict.fromkeys((*heard, *own.calls))), rare_calls=rare, cues=cues)


def waiting_for_names(expectation: Expectation, sides: Sequence[str]) -> Expectation:
    """The same, with time for a team's name after each call that can have one."""
    names = [" ".join(spoken_words(side)) for side in sides]
    calls = frozenset(expectation.calls)
    before_a_name = {call for call in calls for name in names if f"{call} {name}" in calls}
    return replace(expectation, open_calls=expectation.open_calls | before_a_name)


def outranked(call: str, cards: Sequence[Target]) -> bool:
    """Whether a card in play sounds like the call."""
    return any(not _sounds(call).isdisjoint(_card_sounds(card)) for card in cards)


def turn_expectation(cards: Sequence[str], strictness: Strictness) -> Expectation:
    """What a Randomise turn between Red and Blue listens for when its clock starts."""
    own = identity_expectation([Entry(card) for card in cards], strictness)
    return with_calls(own, GAME_CALLS, ("Red", "Blue"), on_the_clock=True)


def identity_expectation(cards: Sequence[Entry], strictness: Strictness, credited: Collection[int] = ()) -> Expectation:
    any_order = strictness is not Strictness.EXACT
    return Expectation(targets(cards, strictness, credited), whole_phrase=len(cards) > 1, any_order=any_order)


@lru_cache(maxsize=64)
def _card_sounds(card: Target) -> frozenset[tuple[str, ...]]:
    return frozenset(sound for phrase in (card.text, *card.forms) for sound in _sounds(phrase))


@lru_cache(maxsize=2048)
def _sounds(phrase: str) -> frozenset[tuple[str, ...]]:
    words = spoken_words(phrase)
    if len(words) > _LONGEST_CALL_WORDS:
        return frozenset({tuple(words)})
    ways = product(*(pronunciations(word) or ((word,),) for word in words))
    return frozenset(tuple(sound for word in way for sound in word) for way in ways)
