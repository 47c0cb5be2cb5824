"""A call of several words is seldom said by accident, so it may have one faint word, or a pause inside it."""

from voicehost.hearing.reader import Reader
from voicehost.hearing.spotter import Spot
from voicehost.hearing.utterances import Utterance

# Log-odds. The belief goes by the weakest word, so this near its bar Whisper's reading of the whole call counts too.
HOPELESS, BEYOND_DOUBT = -2.5, 1.0
# The log-probability of a fair reading, for each phone, and the log-odds that each unit above it is worth.
FAIR_A_PHONE, READING_SHARE = -1.6, 1 / 3
# "Referee" and "minus" are long enough to wait for the rest. "No" is not: it is shouted at every wrong guess.
OPENING_PHONES, LONGEST_PAUSE_SECONDS = 5, 1.2


def counts(call: Spot, clearance: float, said: Utterance, reader: Reader) -> bool:
    if HOPELESS < clearance < BEYOND_DOUBT and (readings := reader.compare(said, [call.phrase])):
        clearance += READING_SHARE * (readings[0] - FAIR_A_PHONE * call.phones)
    return clearance >= 0


def may_span(before: Utterance, last: Utterance) -> bool:
    return last.start - before.end <= LONGEST_PAUSE_SECONDS


def can_wait_for(call: Spot, last: Utterance) -> bool:
    """Whether enough of it came before the pause."""
    return sum(len(word.sound) for word in call.words if word.end < last.start) >= OPENING_PHONES
