"""After a long silence the host asks again, once."""

PATIENCE_SECONDS = 30.0
"""Shorter nags a team that is conferring; longer leaves a group that missed the question adrift."""
HALF_ANSWERED_SECONDS = 3.0
"""The wait for the rest of an answer. Shorter talks over it; longer leaves a group that has finished waiting."""


class Patience:
    def __init__(self) -> None:
        self._runs_out_at: float | None = None

    def asked(self, now: float) -> None:
        self._runs_out_at = now + PATIENCE_SECONDS

    def run_out(self, now: float, busy: bool) -> bool:
        """True once for each question. While the host is `busy`, the wait has not begun."""
        if self._runs_out_at is None:
            return False
        if busy:
            self.asked(now)
        elif now >= self._runs_out_at:
            self._runs_out_at = None
        return self._runs_out_at is None
