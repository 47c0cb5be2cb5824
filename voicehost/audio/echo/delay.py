"""How late the speaker's sound reaches the microphone: the lag at which their fingerprints correlate best."""

import numpy as np

from voicehost.audio.echo.frames import HOP_SECONDS, Array

LAGS = round(3.6 / HOP_SECONDS)
"""Network speakers play up to 3 s late, and the sound card adds its own buffers."""

_MEMORY = 0.97
"""For each hop in which something was played. Higher is steadier in noise, and slower to follow a change."""
_FOUND = 4.0
"""Summed likeness that shows an echo. Lower finds it sooner, but may take a player for one."""
_STANDS_OUT = 1.4
"""How far a lag must beat the one in use. Ticks and music repeat themselves, which makes other lags look good too."""
_SAME_PATH = 1
"""Hops of wobble that the canceller absorbs by itself."""


class DelayFinder:
    def __init__(self) -> None:
        self.lag: int | None = None
        """In hops."""
        self._scores = np.zeros(LAGS, np.float32)

    def update(self, heard: Array, played: Array) -> bool:
        """Takes the microphone's fingerprint and the last LAGS played, oldest first. True if the lag has changed."""
        by_lag = played[::-1]
        self._scores *= np.where(by_lag[:, 0] != 0, np.float32(_MEMORY), np.float32(1))
        self._scores += (played @ heard)[::-1]
        best = int(self._scores.argmax())
        if self._scores[best] < _FOUND:
            return False
        if self.lag is not None:
            near = self._scores[max(0, self.lag - _SAME_PATH) : self.lag + _SAME_PATH + 1]
            if self._scores[best] < _STANDS_OUT * near.max():
                return False
        self.lag = best
        return True
