"""A room without sound: one utterance a line, and time that passes only on `/wait SECONDS`."""

import math
from collections.abc import Callable, Iterable

from voicehost.messages import Expectation, Heard, Line, Moment

WAIT = "/wait"
LONGEST_LINE = 500
"""Characters; nobody shouts more in one breath, and the judge need not wade through a pasted file."""
LONGEST_WAIT_SECONDS = 86_400.0


class TypedRoom:
    """Each line of input gives exactly one report, so each is closed by exactly one view."""

    def __init__(
        self, lines: Iterable[str], seconds_to_expiry: Callable[[], float | None], complain: Callable[[str], None]
    ) -> None:
        self._lines = iter(lines)
        self._seconds_to_expiry = seconds_to_expiry
        self._complain = complain
        self._now = 0.0

    def listen(self) -> Heard | Moment | None:
        line = next(self._lines, None)
        if line is None:
            return None
        text = line.lstrip("\N{ZERO WIDTH NO-BREAK SPACE}").strip()
        if len(text) > LONGEST_LINE:
            self._complain(f"That line is over {LONGEST_LINE} characters, and was ignored. Type one utterance a line.")
        elif text.casefold().startswith(WAIT):
            expiry = self._seconds_to_expiry()
            self._now += min(self._seconds(text[len(WAIT) :]), LONGEST_WAIT_SECONDS if expiry is None else expiry)
        elif text:
            return Heard(text, self._now, self._now)
        return Moment(self._now, self._now)

    def _seconds(self, text: str) -> float:
        try:
            seconds = float(text)
        except ValueError:
            seconds = math.nan
        if seconds >= 0:
            return seconds
        self._complain(f"No time passed: {WAIT} takes a number of seconds, as in {WAIT} 10.")
        return 0.0

    def expect(self, expectation: Expectation) -> None:
        """Typed words need no recognising."""

    def say(self, line: Line) -> None:
        """An observer prints the lines."""

    def hush(self) -> None:
        """Speech takes no time."""

    def change_volume(self, steps: int) -> None:
        """There is no speaker."""

    def close(self) -> None:
        """The input belongs to the caller."""
