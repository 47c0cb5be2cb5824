"""Whisper's encoder, tuned to say which sound the nearest voice makes in each frame (CTC)."""

from pathlib import Path

import ctranslate2
import numpy as np

from voicehost.hearing.ears import Samples
from voicehost.hearing.spectrum import Matrix, levelled, log_mel
from voicehost.hearing.symbols import BLANK
from voicehost.hearing.trie import Chances

FRAME_SECONDS = 0.02
# It was tuned on few real voices, so it is surer than it should be. Below 1 flattens its opinion.
SOFTENING = 0.85
# In doubt it says nothing, which would favour short rivals. This much is taken from the blank's logit.
BLANK_PRICE = 1.0


class PhoneModel:
    def __init__(self, folder: Path) -> None:
        self._encoder = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        with np.load(max(folder.glob("head-*.npz"))) as head:
            self._weight, self._bias = head["weight"], head["bias"]

    def look(self, audio: Samples) -> Chances:
        """A row for every FRAME_SECONDS: each symbol's probability, and last that two near voices speak at once."""
        outputs = self.logits(log_mel(levelled(audio))).astype(np.float64)
        logits, clash_odds = outputs[:, :-1], outputs[:, -1]
        logits[:, BLANK] -= BLANK_PRICE
        soft = np.exp((logits - logits.max(1, keepdims=True)) * SOFTENING)
        return np.column_stack([soft / soft.sum(1, keepdims=True), 1 / (1 + np.exp(-clash_odds))])

    def logits(self, spectrum: Matrix) -> Matrix:
        return np.asarray(self._encoded(spectrum) @ self._weight.T + self._bias, np.float32)

    def states(self, audio: Samples) -> Matrix:
        """All that the encoder makes of each pair of frames, before that is reduced to phones."""
        frames = self._encoded(log_mel(levelled(audio)))
        return np.asarray((frames[:-1:2] + frames[1::2]) / 2, np.float32)

    def _encoded(self, spectrum: Matrix) -> Matrix:
        encoded = self._encoder.encode(ctranslate2.StorageView.from_array(np.ascontiguousarray(spectrum[None])))
        return np.asarray(np.array(encoded)[0], np.float32)
