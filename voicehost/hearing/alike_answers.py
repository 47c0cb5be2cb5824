"""Chooses between answers that the phones can hardly tell apart, such as "three two" and "three two one"."""

from collections.abc import Sequence

from voicehost.hearing.reader import Reader
from voicehost.hearing.spotter import Spot
from voicehost.hearing.utterances import Utterance

# Whisper seldom overturns a longer lead in log-probability, or finds the answer further down, so its time is saved.
CLOSE, MOST_COMPARED = 6.0, 3
# How much its score counts beside the phones'.
WEIGHT = 1.5


def likeliest(answers: Sequence[Spot], said: Utterance, reader: Reader) -> Spot:
    """`answers` are in the phones' order, the best first."""
    close = [spot for spot in answers[:MOST_COMPARED] if spot.merit > answers[0].merit - CLOSE]
    if len(close) < 2 or (readings := reader.compare(said, [spot.phrase for spot in close])) is None:
        return answers[0]
    return max(zip(close, readings, strict=True), key=lambda pair: pair[0].merit + WEIGHT * pair[1])[0]
