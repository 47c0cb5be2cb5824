"""Chooses how hard to listen from how far behind the room the recogniser runs.

It never reads a stopwatch, so a recorded game replays to the same decisions.
"""

import math

from voicehost.hearing.scanner import CATCHING_UP, FULL, LIGHT, LIGHTEST, Effort

# One look takes a few tenths of a second, so a backlog means trouble only when it lasts.
AVERAGING_SECONDS = 10.0
LIGHTEN_ABOVE_SECONDS, RECOVER_BELOW_SECONDS = 0.5, 0.1
LIGHTEST_ABOVE_SECONDS, LIGHT_AGAIN_BELOW_SECONDS = 0.7, 0.3
CATCH_UP_ABOVE_SECONDS = 2.0


class Pace:
    def __init__(self, fixed: Effort | None = None) -> None:
        self._fixed = fixed
        self._usual_backlog = 0.0
        self._settled = FULL
        self.effort = fixed or FULL

    def note(self, behind_seconds: float, audio_seconds: float) -> None:
        # A single long stall, such as loading the model, should not mark the machine as slow.
        backlog = min(behind_seconds, CATCH_UP_ABOVE_SECONDS)
        self._usual_backlog += (backlog - self._usual_backlog) * (1 - math.exp(-audio_seconds / AVERAGING_SECONDS))
        self._settled = _next_effort(self._settled, self._usual_backlog)
        self.effort = CATCHING_UP if behind_seconds > CATCH_UP_ABOVE_SECONDS else self._fixed or self._settled


def _next_effort(effort: Effort, usual_backlog: float) -> Effort:
    if effort is FULL:
        return LIGHT if usual_backlog > LIGHTEN_ABOVE_SECONDS else FULL
    if effort is LIGHTEST:
        return LIGHT if usual_backlog < LIGHT_AGAIN_BELOW_SECONDS else LIGHTEST
    if usual_backlog > LIGHTEST_ABOVE_SECONDS:
        return LIGHTEST
    return FULL if usual_backlog < RECOVER_BELOW_SECONDS else LIGHT
