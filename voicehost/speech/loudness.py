"""How loud each thing is played."""

import numpy as np

from voicehost.audio.samples import Samples
from voicehost.messages import Route

_STEP_DB = 4.0
_QUIETEST, _LOUDEST = -5, 3
_WHISPER_GAIN = 0.18
"""Clear to someone who leans in, and lost on those who hum with their ears covered."""
_KNEE = 0.7
"""Above this, peaks are rounded off rather than clipped."""


class Loudness:
    def __init__(self) -> None:
        self._steps = 0

    def change(self, steps: int) -> None:
        self._steps = max(_QUIETEST, min(_LOUDEST, self._steps + steps))

    def apply(self, samples: Samples, route: Route = Route.ROOM) -> Samples:
        scaled = samples * np.float32(
            10 ** (self._steps * _STEP_DB / 20) * (_WHISPER_GAIN if route is Route.WHISPER else 1)
        )
        over = np.abs(scaled) > _KNEE
        excess = (np.abs(scaled[over]) - _KNEE) / (1 - _KNEE)
        scaled[over] = np.sign(scaled[over]) * (_KNEE + (1 - _KNEE) * np.tanh(excess))
        return scaled
