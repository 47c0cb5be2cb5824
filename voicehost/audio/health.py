"""Names what is wrong with a microphone that works, but badly. Each fault is named once."""

import numpy as np

from voicehost.audio.reports import BLOCK_SECONDS
from voicehost.audio.samples import Samples

ONLY_ZEROS = "The microphone gives only silence. Unmute it, and let this terminal use it in the privacy settings."
TOO_QUIET = "The microphone's level is very low. Turn it up in the sound settings, or move closer."
CLIPPING = "The microphone is clipping: its level is too high. Turn it down in the sound settings."

_ZEROS_BLOCKS = round(8 / BLOCK_SECONDS)
"""Long enough for the host's first line to come back through the slowest speaker."""
_MUTED_BLOCKS = round(20 / BLOCK_SECONDS)
"""A real microphone always hisses. This long without a zero block, then this long with nothing else, is a mute."""
_QUIET_BLOCKS = round(15 / BLOCK_SECONDS)
_QUIET_PEAK = 0.005
_CLIPPED_LEVEL = 0.95
_CLIPPED_SHARE = 0.1
_CLIPPED_BLOCKS = 12
"""Heavily clipped blocks, net of the clean ones since. A laugh beside the microphone stays under this."""
_FORGIVEN_A_BLOCK = 0.02


class MicrophoneHealth:
    def __init__(self) -> None:
        self.peak = 0.0
        self._blocks = self._zeros = self._hissing = 0
        self._clipped = 0.0
        self._named: set[str] = set()

    def check(self, block: Samples) -> str | None:
        size = np.abs(block)
        self._blocks += 1
        self.peak = max(self.peak, float(size.max()))
        if size.any():
            self._hissing, self._zeros = (1 if self._zeros else self._hissing + 1), 0
        else:
            self._zeros += 1
        clipped = np.mean(size > _CLIPPED_LEVEL) > _CLIPPED_SHARE
        self._clipped = self._clipped + 1 if clipped else max(0, self._clipped - _FORGIVEN_A_BLOCK)
        fault = self._fault()
        if fault is None or fault in self._named:
            return None
        self._named.add(fault)
        return fault

    def _fault(self) -> str | None:
        if (self._zeros == _ZEROS_BLOCKS and not self.peak) or min(self._zeros, self._hissing) >= _MUTED_BLOCKS:
            return ONLY_ZEROS
        if self._blocks == _QUIET_BLOCKS and 0 < self.peak < _QUIET_PEAK:
            return TOO_QUIET
        return CLIPPING if self._clipped >= _CLIPPED_BLOCKS else None
