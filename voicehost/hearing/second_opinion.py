"""What plain Whisper makes of one doubtful word. It has heard far more real voices than the tuning did."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.spectrum import Matrix
from voicehost.hearing.whisper_model import Whisper

# Whisper was trained with long silences, and hears a word clearly better with this much after it.
PADDING_SECONDS = 1.2


class SecondOpinion:
    def __init__(self, whisper: Whisper) -> None:
        self._whisper = whisper
        # Several cards and calls often compete for the same word.
        self._ask = lru_cache(maxsize=4)(self._first_tokens)

    def __call__(self, audio: Samples) -> Matrix:
        """The log-probability of each token as the first of a transcript: one step that scores every rival."""
        return self._ask(audio.tobytes())

    def opening(self, first_tokens: Matrix, spellings: Sequence[str]) -> float:
        """The log-probability that the transcript starts as one of these words does."""
        tokens = {self._whisper.tokens(" " + case)[0] for word in spellings for case in (word, word.capitalize())}
        return float(np.logaddexp.reduce(first_tokens[list(tokens)]))

    def pieces(self, word: str) -> int:
        return len(self._whisper.tokens(" " + word.capitalize()))

    def _first_tokens(self, samples: bytes) -> Matrix:
        encoded = self._whisper.encode(np.frombuffer(samples, np.float32), PADDING_SECONDS)
        return self._whisper.first_tokens(np.concatenate([encoded, self._silence]))

    @cached_property
    def _silence(self) -> Matrix:
        """The decoder wants still more silence, which need only be encoded once."""
        hiss = np.random.default_rng(0).standard_normal(RATE, np.float32)
        return self._whisper.encode(hiss, padding_seconds=3)[130::3]
