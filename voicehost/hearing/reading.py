"""How likely Whisper base finds each word in one stretch of audio."""

from collections.abc import Iterable

import numpy as np

from voicehost.hearing.spectrum import Matrix
from voicehost.hearing.whisper_model import Whisper

# The rest of a word takes another pass of the decoder, which is saved when its first token is already this unlikely.
FAINTEST_OPENING = -11.0
# About what the rest of such a word would cost.
UNREAD_REST = -4.0


class Reading:
    def __init__(self, whisper: Whisper, encoded: Matrix, most_tokens: int) -> None:
        """A word is sought in place of each of the transcript's first `most_tokens`."""
        self._whisper, self._encoded = whisper, encoded
        self._steps = whisper.steps(encoded, most_tokens)
        self._chances: dict[str, float] = {}

    @property
    def sureness(self) -> float:
        """The mean log-probability of the transcript's own tokens."""
        return float(self._steps.max(1).mean())

    def at_most(self, word: str) -> float:
        """A bound on `chance` that costs nothing: "Toad" begins as "To" does."""
        return float(np.logaddexp.reduce([self._steps[:, tokens[0]].max() for tokens in self._spellings(word)]))

    def chance(self, words: Iterable[str]) -> float:
        """The log-probability of any of these words, where it fits best."""
        return float(np.logaddexp.reduce([self._chance(word) for word in words]))

    def _chance(self, word: str) -> float:
        if word not in self._chances:
            self._chances[word] = np.logaddexp.reduce([self._spelt(tokens) for tokens in self._spellings(word)])
        return self._chances[word]

    def _spelt(self, tokens: tuple[int, ...]) -> float:
        place = int(self._steps[:, tokens[0]].argmax())
        opening = float(self._steps[place, tokens[0]])
        if len(tokens) == 1:
            return opening
        if opening < FAINTEST_OPENING:
            return opening + UNREAD_REST
        text = np.array([*self._steps[:place].argmax(1), *tokens])
        return opening + float(self._whisper.forced(self._encoded, text)[place + 1 :].sum())

    def _spellings(self, word: str) -> set[tuple[int, ...]]:
        return {self._whisper.tokens(" " + case) for case in (word, word.capitalize())}
