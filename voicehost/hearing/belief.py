"""Turns clues into log-odds, with a tiny network that scripts/hearing/fit_belief.py fits."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_name("data") / "belief.npz"


class Belief:
    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, clues: Sequence[float]) -> float:
        inputs = np.array([*clues, 1.0])
        inner, outer = (_weights()[f"{self._name}.{layer}"] for layer in ("inner", "outer"))
        return float(np.concatenate([np.tanh(inputs @ inner), inputs]) @ outer)


@cache
def _weights() -> dict[str, NDArray[np.float64]]:
    with np.load(WEIGHTS) as stored:
        return dict(stored)
