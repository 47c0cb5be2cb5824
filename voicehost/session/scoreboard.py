"""What somebody who glances at the terminal sees. It is given the secrets, and must never show one."""

import math
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from voicehost.audio.samples import decibels
from voicehost.host.outputs import GameOver, View
from voicehost.messages import Line, Moment, Route
from voicehost.session.observer import Observer

WIDTH = 72
LINES_SHOWN = 4
METER_CELLS = 20
QUIETEST_DB = -60.0
METER_SECONDS = 0.25
"""The meter shows the loudest moment of each such stretch. Shorter flickers; longer feels dead."""


class Scoreboard(Observer):
    """Redraws itself in place, and only when something has changed. `level` gives the microphone's RMS."""

    def __init__(self, level: Callable[[], float], console: Console | None = None) -> None:
        self._level = level
        self._live = Live(console=console or Console(), auto_refresh=False, redirect_stdout=False)
        self._lines: deque[str] = deque(maxlen=LINES_SHOWN)
        self._heard = ""
        self._loudest = self._metered_at = 0.0
        self._cells = 0
        self._drawn: object = None

    def said(self, line: Line) -> None:
        if line.text and line.route is Route.ROOM:
            self._lines.append(line.text)

    def overheard(self, words: str) -> None:
        self._heard = words

    def show(self, view: View, moment: Moment) -> None:
        self._loudest = max(self._loudest, self._level())
        if moment.now - self._metered_at >= METER_SECONDS:
            self._cells = round(METER_CELLS * min(1, max(0, 1 - decibels(self._loudest) / QUIETEST_DB)))
            self._loudest, self._metered_at = 0.0, moment.now
        shown = (_headline(view), dict(view.scores), tuple(self._lines), self._heard, self._cells)
        if shown != self._drawn:
            self._drawn = shown
            with suppress(OSError):  # The terminal has gone; the game is in the room.
                self._live.start()
                self._live.update(self._panel(view), refresh=True)

    def close(self) -> None:
        with suppress(OSError):
            self._live.stop()

    def _panel(self, view: View) -> Panel:
        scores = Table.grid(padding=(0, 3))
        scores.add_column()
        scores.add_column(justify="right")
        leading = view.winner if isinstance(view, GameOver) else view.team
        for name, score in view.scores.items():
            scores.add_row(_text(name), str(score), style="bold" if name == leading else "")
        parts: list[RenderableType] = [
            _text(_headline(view), "bold"),
            *([scores] if view.scores else []),
            Text(),
            *(_text(line, "dim") for line in list(self._lines)[:-1]),
            *(_text(line) for line in list(self._lines)[-1:]),
            Text(),
            Text(f"Microphone  [{'=' * self._cells:{METER_CELLS}}]"),
            _text(f"Last heard  {self._heard}"),
        ]
        return Panel(Group(*parts), title="voicehost", width=min(WIDTH, self._live.console.width))


def _headline(view: View) -> str:
    if isinstance(view, GameOver):
        return f"{view.winner} wins" if view.winner else "Game over"
    parts = [f"{view.team} to play"] if view.team else []
    if view.seconds_left is not None:
        minutes, seconds = divmod(math.ceil(view.seconds_left), 60)
        parts.append(f"{minutes}:{seconds:02}")
    return "   ".join([*parts, *(["paused"] if view.paused else [])]) or "Listening"


def _text(words: str, style: str = "") -> Text:
    """Players' names stay text: neither markup nor the terminal's own codes."""
    return Text("".join(sign if sign.isprintable() else " " for sign in words), style)
