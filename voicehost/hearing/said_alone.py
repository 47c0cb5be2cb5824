"""Which calls and answers could be all that was said, but for a stray sound or some polite words."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from voicehost.hearing import long_calls
from voicehost.hearing.padding import Sides, padded_calls, sides_of
from voicehost.hearing.spotter import Spot, spotter_for
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import Utterance, phones_outside
from voicehost.messages import Expectation

MOST_TRIED = 8
# Phones beside the phrase that still leave it "on its own". An answer may come with an "um", and one of several words
# with twice as much.
STRAY_IN_A_CALL, STRAY_IN_AN_ANSWER = 1.3, 2.4
# People think between the parts of an answer: "three... one... two".
THINKING_SECONDS = 1.6
MARGIN_SECONDS = 0.2


@dataclass(frozen=True)
class Candidate:
    text: str
    """The call or answer, as the host knows it."""
    spot: Spot
    wording: str
    """With its padding."""
    is_call: bool


def candidates(
    expectation: Expectation, parts: list[Utterance], stretch: Stretch, voiced: Stretch
) -> Iterator[Candidate]:
    """Those that take in all of these parts, the likeliest first."""
    whole, unbroken = Utterance(parts[0].start, parts[-1].end), len(parts) == 1
    stretch = stretch.between(whole.start - MARGIN_SECONDS, whole.end + MARGIN_SECONDS)
    answers = expectation.answers + expectation.non_answers
    calls = expectation.calls if long_calls.may_span(parts) else ()
    may_pad = not expectation.free_speech  # A transcript keeps its padding, and may mean something by it.
    padded = padded_calls(calls) if may_pad and unbroken else {}
    sides = sides_of(expectation.answers, expectation.lead_ins) if may_pad and answers else None
    spots = spotter_for((*answers, *calls, *padded)).alone(stretch, *(sides.chances(stretch) if sides else ()))
    for spot in itertools.islice(spots, MOST_TRIED):
        if spot.longest_pause > THINKING_SECONDS:
            continue
        if spot.phrase in answers:
            yield from _answer(spot, whole, sides, stretch, voiced)
        elif phones_outside(voiced, whole, (spot.start, spot.end)) <= STRAY_IN_A_CALL and all(
            long_calls.waits_for(spot, part, calls) for part in parts[1:]
        ):
            yield Candidate(padded.get(spot.phrase, spot.phrase), spot, spot.phrase, is_call=True)


def _answer(
    spot: Spot, whole: Utterance, sides: Sides | None, stretch: Stretch, voiced: Stretch
) -> Iterator[Candidate]:
    before, after = sides.around(spot, stretch) if sides else ("", "")
    explained = (whole.start if before else spot.start, whole.end if after else spot.end)
    if phones_outside(voiced, whole, explained) <= STRAY_IN_AN_ANSWER * min(len(spot.words), 2):
        yield Candidate(spot.phrase, spot, f"{before} {spot.phrase} {after}".strip(), is_call=False)
