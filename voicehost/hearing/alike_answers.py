"""Chooses between answers that the phones can hardly tell apart, such as "three two" and "three two one"."""

import itertools
from collections.abc import Iterable

from voicehost.hearing.reader import Reader
from voicehost.hearing.said_alone import Candidate
from voicehost.hearing.utterances import Utterance

# Whisper seldom overturns a longer lead in log-probability, or finds the answer further down, so its time is saved.
CLOSE, MOST_COMPARED = 6.0, 3
# How much its score counts beside the phones'.
WEIGHT = 1.5


def likeliest(best: Candidate, others: Iterable[Candidate], said: Utterance, reader: Reader) -> Candidate:
    """`others` follow `best` in the phones' order. Each costs a search for its padding, so few are drawn."""
    compared = (best, *itertools.islice(others, MOST_COMPARED - 1))
    close = [each for each in compared if each.spot.merit > best.spot.merit - CLOSE]
    if len(close) < 2 or (readings := reader.compare(said, [each.wording for each in close])) is None:
        return best
    return max(zip(close, readings, strict=True), key=lambda pair: pair[0].spot.merit + WEIGHT * pair[1])[0]
