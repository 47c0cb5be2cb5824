"""A small network on Whisper's encoder that says which sound the nearest voice makes in each frame (CTC).

scripts/hearing/train_head.py trains it, and mirrors this forward pass.
"""

from pathlib import Path

import numpy as np

from voicehost.hearing.spectrum import Matrix
from voicehost.hearing.trie import Chances
from voicehost.hearing.whisper_model import FRAME_SECONDS

WEIGHTS = Path(__file__).with_name("data") / "phone_head.npz"
# The head has heard few real voices, so it is surer than it should be. Below 1 flattens its opinion.
SOFTENING = 0.85


class PhoneHead:
    def __init__(self, weights: Path = WEIGHTS) -> None:
        with np.load(weights) as stored:
            self._weights: dict[str, Matrix] = {name: stored[name].astype(np.float32) for name in stored.files}
        self._blocks = sum(name.endswith("across.weight") for name in self._weights)

    def chances(self, encoded: Matrix, seconds: float) -> Chances:
        """For the first `seconds`: the rest is padding."""
        soft = np.exp(self(encoded[: round(seconds / FRAME_SECONDS)]).astype(np.float64) * SOFTENING)
        return np.asarray(soft / soft.sum(1, keepdims=True))

    def __call__(self, encoded: Matrix) -> Matrix:
        """Log-probabilities, frames by symbols. Frames are taken in pairs, which halves the work."""
        frames = len(encoded) // 2 * 2
        standard = (encoded[:frames] - self._weights["mean"][:frames]) / self._weights["spread"]
        hidden = self._linear("inlet", standard.reshape(frames // 2, -1))
        for block in range(self._blocks):
            hidden = hidden + self._block(f"blocks.{block}", hidden)
        logits = self._linear("outlet", _normalised(hidden)).reshape(frames, -1)
        logits -= logits.max(1, keepdims=True)
        return np.asarray(logits - np.log(np.exp(logits).sum(1, keepdims=True)), np.float32)

    def _block(self, name: str, hidden: Matrix) -> Matrix:
        kernel = self._weights[f"{name}.across.weight"]
        reach = len(kernel) // 2
        padded = np.pad(hidden, ((reach, reach), (0, 0)))
        mixed = np.sum([padded[shift : shift + len(hidden)] * row for shift, row in enumerate(kernel)], 0)
        return self._linear(f"{name}.down", np.maximum(self._linear(f"{name}.up", _normalised(mixed)), 0))

    def _linear(self, name: str, rows: Matrix) -> Matrix:
        return rows @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]


def _normalised(rows: Matrix) -> Matrix:
    centred = rows - rows.mean(1, keepdims=True)
    return np.asarray(centred / np.sqrt(np.square(centred).mean(1, keepdims=True) + 1e-5), np.float32)
