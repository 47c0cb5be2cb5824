"""After a long silence the host asks again, once. After half an answer it does not wait so long."""

from voicehost.host.script import Why

PATIENCE_SECONDS = 30.0
"""Shorter nags a team that is conferring; longer leaves a group that missed the question adrift."""
HALF_ANSWERED_SECONDS = 3.0
"""Shorter talks over the rest; longer leaves a group that thinks it has answered waiting."""


class Patience:
    def __init__(self) -> None:
        self._waits: dict[Why, tuple[float, float]] = {}
        """When each wait began, and how long it lasts."""

    def asked(self, now: float) -> None:
        self._waits = {Why.REMIND: (now, PATIENCE_SECONDS)}

    def half_answered(self, now: float) -> None:
        self._waits[Why.UNFINISHED] = now, HALF_ANSWERED_SECONDS

    def run_out(self, now: float, busy: bool) -> Why | None:
        """Each wait runs out once. While the host is `busy`, none has begun."""
        if busy:
            self._waits = {why: (now, seconds) for why, (_, seconds) in self._waits.items()}
        over = next((why for why, (since, seconds) in self._waits.items() if now >= since + seconds), None)
        if over:
            del self._waits[over]
        return over
