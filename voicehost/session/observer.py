"""The hook for whatever watches a game: the JSON printer, the scoreboard, synthetic players."""

from voicehost.host.outputs import View
from voicehost.messages import Heard, Line, Moment


class Observer:
    """Override what you need. Called on the loop's thread, so be quick."""

    def said(self, line: Line) -> None:
        """The line has been queued. Unless its route is ROOM, it is a secret."""

    def heard(self, heard: Heard) -> None:
        """As hearing reported it, which may give a card away."""

    def overheard(self, words: str) -> None:
        """The same, in words that anyone may see."""

    def show(self, view: View, moment: Moment) -> None:
        """After the start, and after everything that the room reports, changed or not. `moment` is the latest."""
