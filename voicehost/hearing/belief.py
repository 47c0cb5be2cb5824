"""Turns clues into log-odds, with a tiny network that scripts/hearing/fit_belief.py fits."""

from collections.abc import Mapping
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_name("data") / "belief.npz"

Stage = Literal["first", "second"]
"""Before or after a second opinion."""


class Belief(Enum):
    HOPEFUL = "hopeful"
    """For a card or a steal: few wrong guesses happen to sound like the secret."""
    AMID_TALK = "amid talk"
    """For a card in long talk or a pile of shouts, where two voices at once are no excuse for a word half heard."""
    WARY = "wary"
    """For an answer or a whole identity, where what goes wrong is nearly always a near miss."""
    STRICT = "strict"
    """For a call, which is listened for all evening, and only meant when it stands alone."""

    def odds(self, clues: Mapping[str, float], stage: Stage) -> float:
        inputs = np.array([*(clues[name] for name in clue_names(stage)), 1.0])
        inner, outer = (_weights()[f"{self.value}.{stage}.{layer}"] for layer in ("inner", "outer"))
        return float(np.concatenate([np.tanh(inputs @ inner), inputs]) @ outer)


@cache
def clue_names(stage: Stage) -> tuple[str, ...]:
    """The clues that the networks were fitted on, in their order."""
    return tuple(map(str, _weights()[f"{stage}.clues"]))


@cache
def _weights() -> dict[str, NDArray[Any]]:
    with np.load(WEIGHTS) as stored:
        return dict(stored)
