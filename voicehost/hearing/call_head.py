"""Tells the one-word calls from all else by their whole sound, with a network that fit_call_head.py fits.

The phones must serve for any word. This knows only the calls, and has met them drawn out, in chorus and beside words
that sound like them.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicehost.hearing.spectrum import Matrix

WEIGHTS = Path(__file__).with_name("data") / "call_head.npz"
# For each convolution, the distance between the frames that it takes in.
STRIDES = (1, 2)
# About as many rows of states as a word has.
USUAL_ROWS = 20

Weights = Mapping[str, NDArray[Any]]


def call_odds(states: Matrix, weights: Weights | None = None) -> dict[str, float]:
    """For each word that it knows, the log-odds that this is all that `PhoneModel.states` heard."""
    weights = weights or _shipped()
    rows = np.maximum(0, states @ weights["narrow.weight"].T + weights["narrow.bias"])
    for number, stride in enumerate(STRIDES):
        mixed = _convolved(rows, weights[f"mix.{number}.weight"], stride) + weights[f"mix.{number}.bias"]
        rows = rows + np.maximum(0, mixed)
    summary = np.concatenate([rows.max(0), rows.sum(0) / USUAL_ROWS])
    logits = weights["choose.weight"] @ summary + weights["choose.bias"]  # The last is for anything else.
    return {
        str(word): float(logits[number] - np.logaddexp.reduce(np.delete(logits, number)))
        for number, word in enumerate(weights["words"])
    }


def _convolved(rows: Matrix, kernel: Matrix, stride: int) -> Matrix:
    reach = stride * (kernel.shape[2] // 2)
    padded = np.pad(rows, ((reach, reach), (0, 0)))
    windows = np.lib.stride_tricks.sliding_window_view(padded, 2 * reach + 1, axis=0)[..., ::stride]
    return np.asarray(np.tensordot(windows, kernel, ((1, 2), (1, 2))), np.float32)


@cache
def _shipped() -> Weights:
    with np.load(WEIGHTS) as stored:
        return {name: each if name == "words" else each.astype(np.float32) for name, each in stored.items()}
