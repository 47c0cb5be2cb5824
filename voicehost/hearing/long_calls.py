"""A call of several words is seldom said by accident, so it may have one faint word, or a pause inside it."""

from collections.abc import Container, Sequence
from itertools import pairwise

from voicehost.hearing.reader import Reader
from voicehost.hearing.spotter import Spot
from voicehost.hearing.utterances import Utterance

# Log-odds. The belief goes by the weakest word, so this near its bar Whisper's reading of the whole call counts too.
HOPELESS, BEYOND_DOUBT = -2.5, 1.0
# The log-probability of a fair reading, for each phone, and the log-odds that each unit above it is worth.
FAIR_A_PHONE, READING_SHARE = -1.6, 1 / 3
# "Referee" and "minus" are long enough to wait for the rest. Shorter openings piece calls together out of guesses, so
# they only wait where one word would otherwise count alone. "No" gets just a breath, as it answers every wrong guess.
OPENING_PHONES, LONGEST_PAUSE_SECONDS, BREATH_SECONDS = 5, 1.2, 0.8


def counts(call: Spot, clearance: float, said: Utterance, reader: Reader) -> bool:
    if HOPELESS < clearance < BEYOND_DOUBT and (readings := reader.compare(said, [call.phrase])):
        clearance += READING_SHARE * (readings[0] - FAIR_A_PHONE * call.phones)
    return clearance >= 0


def may_span(parts: Sequence[Utterance]) -> bool:
    return all(later.start - earlier.end <= LONGEST_PAUSE_SECONDS for earlier, later in pairwise(parts))


def waits_for(call: Spot, part: Utterance, calls: Container[str]) -> bool:
    """Whether enough of the call came before this part, for the length of the pause."""
    opening = [word for word in call.words if word.end < part.start]
    if sum(len(word.sound) for word in opening) >= OPENING_PHONES or any(word.text in calls for word in opening):
        return True
    holds_a_call = any(word.text in calls for word in call.words)
    return holds_a_call and any(part.start - word.end <= BREATH_SECONDS for word in opening)
