"""A replay as text: what was said and heard, at the times to look for in the recording."""

from collections.abc import Mapping

from voicehost.host.outputs import View
from voicehost.messages import Heard, Line, Moment
from voicehost.session.observer import Observer


class ReplayReport(Observer):
    def __init__(self) -> None:
        self._now = 0.0
        self._scores: Mapping[str, int] = {}

    def said(self, line: Line) -> None:
        if line.text:
            _print(self._now, "host", line.text)

    def heard(self, heard: Heard) -> None:
        _print(heard.start, "heard", f"{heard.text} ({heard.certainty.name.lower()})")

    def show(self, view: View, moment: Moment) -> None:
        self._now = moment.now
        if view.scores and view.scores != self._scores:
            self._scores = dict(view.scores)
            _print(self._now, "score", self._listed())

    def finish(self) -> None:
        print(f"Final score: {self._listed()}" if self._scores else "No game was played.")

    def _listed(self) -> str:
        return ", ".join(f"{name} {points}" for name, points in self._scores.items())


def _print(seconds: float, kind: str, text: str) -> None:
    print(f"{int(seconds // 60):3}:{seconds % 60:04.1f}  {kind:5}  {text}", flush=True)
