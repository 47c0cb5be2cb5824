"""The seam between the loop and the world: typed lines, live devices, or audio in memory."""

from typing import Protocol

from voicehost.messages import Expectation, Heard, Line, Moment, Trouble


class Room(Protocol):
    def listen(self) -> Heard | Moment | Trouble | None:
        """The next thing that happened, or None when the input has ended. With sound, a Moment comes every 50 ms."""

    def expect(self, expectation: Expectation) -> None:
        """Listen for this from now on. Cheap when nothing has changed."""

    def say(self, line: Line) -> None:
        """Queue a line. Never blocks."""

    def hush(self) -> None:
        """Drop the lines marked `prompt`, even in mid-word."""

    def change_volume(self, steps: int) -> None: ...

    def close(self) -> None:
        """Finish what is being said, within reason, and let go of the devices."""
