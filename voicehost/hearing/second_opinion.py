"""What Whisper base makes of a doubtful word or phrase. It has heard far more real voices than the tuning did."""

import string
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.reading import Reading
from voicehost.hearing.rivals import Contest
from voicehost.hearing.whisper_model import Whisper

# Whisper was trained with long silences, and hears clearly better with this much after each kind of speech.
WORD_PADDING_SECONDS, ANSWER_PADDING_SECONDS, SENTENCE_PADDING_SECONDS, PHRASE_PADDING_SECONDS = 1.2, 2.0, 2.5, 3.0
# Fast talk, with its punctuation. On so little audio Whisper may never stop by itself.
TOKENS_A_SECOND = 6
# How much Whisper's score may count beside the phones'. The belief chooses between them.
WEIGHTS = {"margin led by the phones": 0.6, "margin led by the reading": 1.5}
MOST_RIVALS_READ = 3

Parts = tuple[str, ...]


class SecondOpinion:
    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper
        # Several cards and calls often compete for the same audio.
        self._read = lru_cache(maxsize=4)(self._reading)

    def on_word(self, audio: Samples, contest: Contest) -> dict[str, float]:
        """Log-probabilities and margins, for audio that begins with the word."""
        reading = self._read(audio.tobytes(), WORD_PADDING_SECONDS, 1)
        own, heard = reading.chance(contest.spellings), contest.scores + contest.priors
        rivals = np.array([reading.at_most(rival) for rival in contest.rivals])
        for number in np.argsort(-heard - rivals)[:MOST_RIVALS_READ]:
            rivals[number] = reading.chance([contest.rivals[number]])
        return {
            "reading": own,
            "reading of the opening": max(map(reading.at_most, contest.spellings)),
            "lead of the reading": own - rivals.max(),
            "sureness": reading.sureness,
        } | {
            name: contest.own + weight * own - np.logaddexp.reduce(heard + weight * rivals)
            for name, weight in WEIGHTS.items()
        }

    def on_sentence(self, audio: Samples, spellings: Sequence[str]) -> tuple[float, float]:
        """In running talk, the words around it tell whether a word was said, or pieced together from them."""
        reading = self._read(audio.tobytes(), SENTENCE_PADDING_SECONDS, round(TOKENS_A_SECOND * len(audio) / RATE) + 1)
        return reading.chance(spellings), reading.sureness

    def on_phrase(self, audio: Samples, wordings: Sequence[Parts]) -> list[float]:
        """The log-probability of each part's weakest token, in its best wording. The audio holds just the phrase."""
        encoded = self._whisper.encode(audio, PHRASE_PADDING_SECONDS)

        def read(parts: Parts) -> tuple[float, list[float]]:
            tokens = [self._whisper.tokens(f" {part}") if part else () for part in parts]
            chances = self._whisper.forced(encoded, np.array([token for part in tokens for token in part]))
            by_part = np.split(chances, np.cumsum([*map(len, tokens)])[:-1])
            return float(chances.sum()), [float(part.min(initial=0)) for part in by_part]

        readings = [max(map(read, _cases(parts)))[1] for parts in wordings]
        return [max(part) for part in zip(*readings, strict=True)]

    def on_answers(self, audio: Samples, answers: Sequence[str]) -> list[float]:
        """The log-probability of each, with a full stop so that a shorter one pays for what it leaves out."""
        encoded = self._whisper.encode(audio, ANSWER_PADDING_SECONDS)

        def chance(text: str) -> float:
            return float(self._whisper.forced(encoded, np.array(self._whisper.tokens(f" {text.capitalize()}."))).sum())

        return [float(np.logaddexp.reduce([*map(chance, {text, text.replace(" ", ", ")})])) for text in answers]

    def _reading(self, samples: bytes, padding_seconds: float, most_tokens: int) -> Reading:
        encoded = self._whisper.encode(np.frombuffer(samples, np.float32), padding_seconds)
        return Reading(self._whisper, encoded, most_tokens)


def _cases(parts: Parts) -> set[Parts]:
    return {parts, (parts[0].capitalize(), *parts[1:]), tuple(map(string.capwords, parts))}
