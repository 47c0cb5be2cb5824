"""Chooses between answers that the phones can hardly tell apart, such as "three two" and "three two one"."""

from collections.abc import Sequence

from voicehost.hearing.reader import Reader
from voicehost.hearing.said_alone import Candidate
from voicehost.hearing.utterances import Utterance

# Whisper seldom overturns a longer lead in log-probability, or finds the answer further down, so its time is saved.
CLOSE, MOST_COMPARED = 6.0, 3
# How much its score counts beside the phones'.
WEIGHT = 1.5


def likeliest(answers: Sequence[Candidate], said: Utterance, reader: Reader) -> Candidate:
    """`answers` are in the phones' order, the best first."""
    close = [each for each in answers[:MOST_COMPARED] if each.spot.merit > answers[0].spot.merit - CLOSE]
    if len(close) < 2 or (readings := reader.compare(said, [each.wording for each in close])) is None:
        return answers[0]
    return max(zip(close, readings, strict=True), key=lambda pair: pair[0].spot.merit + WEIGHT * pair[1])[0]
