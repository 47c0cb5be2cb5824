"""A closer look at one doubtful word: encoded again on its own, for the phone head and for Whisper's decoder."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.phone_head import PhoneHead
from voicehost.hearing.spectrum import Matrix
from voicehost.hearing.timeline import Stretch, squeezed
from voicehost.hearing.whisper_model import Whisper

# Whisper was trained with long silences, and hears a word clearly better with this much after it.
PADDING_SECONDS = 1.2


class SecondLook:
    def __init__(self, whisper: Whisper, head: PhoneHead) -> None:
        self._whisper, self._head = whisper, head
        # Several cards and calls often compete for the same word.
        self._look = lru_cache(maxsize=4)(self._look_at)

    def __call__(self, audio: Samples, start: float) -> tuple[Stretch, Matrix]:
        """The head's frames, and the log-probability of each token as the first of a transcript."""
        return self._look(audio.tobytes(), start)

    def opening(self, first_tokens: Matrix, spellings: Sequence[str]) -> float:
        """The log-probability that the transcript starts as one of these words does."""
        tokens = {self._whisper.tokens(" " + case)[0] for word in spellings for case in (word, word.capitalize())}
        return float(np.logaddexp.reduce(first_tokens[list(tokens)]))

    def pieces(self, word: str) -> int:
        return len(self._whisper.tokens(" " + word.capitalize()))

    def _look_at(self, samples: bytes, start: float) -> tuple[Stretch, Matrix]:
        audio = np.frombuffer(samples, np.float32)
        seconds = len(audio) / RATE
        encoded = self._whisper.encode(audio, seconds + PADDING_SECONDS)
        frames = squeezed(start, self._head.chances(encoded, seconds))
        return frames, self._whisper.first_tokens(np.concatenate([encoded, self._silence]))

    @cached_property
    def _silence(self) -> Matrix:
        """The decoder wants still more silence, which need only be encoded once."""
        hiss = np.random.default_rng(0).standard_normal(RATE, np.float32)
        return self._whisper.encode(hiss, pad_to_seconds=4)[130::3]
