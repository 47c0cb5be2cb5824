"""Notices that the computer has slept, or this process was suspended, without mistaking a busy machine for either."""

import contextlib
import signal
import sys
import threading
import time

_SHORTEST_SECONDS = 1.5
_BEYOND_DOUBT_SECONDS = 10.0
"""With no other sign to go by (Windows, a paused virtual machine), a gap this long with no work done is a sleep."""
_SIGNAL_SECONDS = 0.5


class SleepAlarm:
    def __init__(self) -> None:
        self._continued = threading.Event()
        if sys.platform != "win32":
            with contextlib.suppress(ValueError):  # Only the main thread may ask for signals.
                signal.signal(signal.SIGCONT, lambda *_: self._continued.set())
        self._readings = _read_clocks()

    def slept(self) -> bool:
        """Since the last call, which should have been a fraction of a second ago."""
        before, self._readings = self._readings, _read_clocks()
        gap, awake, worked = (now - then for now, then in zip(self._readings, before, strict=True))
        slept = gap > _SHORTEST_SECONDS and (
            gap - awake > _SHORTEST_SECONDS
            or (gap > _BEYOND_DOUBT_SECONDS and worked < gap / 40)
            or self._continued.wait(_SIGNAL_SECONDS)
        )
        self._continued.clear()
        return slept


def _read_clocks() -> tuple[float, float, float]:
    """On Linux and macOS, the monotonic clock stands still in a sleep."""
    return time.time(), time.monotonic(), time.process_time()
