"""Observers that print a game: as JSON lines for scripts, or as plain text for someone typing."""

import json
import math
import os
import sys
from dataclasses import replace
from typing import Any, TextIO

from voicehost.host.outputs import LISTEN, GameOver, View, Waiting
from voicehost.messages import Heard, Line, Moment, Route, Sound
from voicehost.session.observer import Observer


class _Printer(Observer):
    """Typed, nobody can play on once the output has closed. Live, the game is in the room and goes on."""

    def __init__(self, typed: bool, stream: TextIO | None = None) -> None:
        self._typed = typed
        self._stream = stream or sys.stdout

    def _print(self, text: str) -> None:
        try:
            print(text, file=self._stream, flush=True)
        except OSError as error:
            if self._typed:
                raise BrokenPipeError from error
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())


class JsonEvents(_Printer):
    _shown: View | None = None

    def said(self, line: Line) -> None:
        if line.sound:
            self._event("sound", name=line.sound.value)
        if line.text:
            self._event("said", text=line.text, to="room" if line.route is Route.ROOM else "performer")

    def heard(self, heard: Heard) -> None:
        if not self._typed:
            certainty, early = heard.certainty.name.lower(), {"unfinished": True} if heard.unfinished else {}
            self._event("heard", text=heard.text, certainty=certainty, at=round(heard.end, 2), **early)

    def show(self, view: View, moment: Moment) -> None:
        shown = replace(view, seconds_left=None) if isinstance(view, Waiting) else view
        if shown == self._shown and not self._typed:
            return
        self._shown = shown
        if isinstance(view, GameOver):
            self._event("game_over", winner=view.winner, scores=dict(view.scores))
            return
        fields = {"for": view.step, "example": view.example, "team": view.team, "cards": view.cards}
        table = {} if view.table is None else {"table": view.table}
        seconds_left = None if view.step == LISTEN else view.seconds_left
        self._event("waiting", **fields, scores=dict(view.scores), seconds_left=seconds_left, **table)

    def _event(self, event: str, **fields: Any) -> None:
        self._print(json.dumps({"event": event, **fields}))


class Transcript(_Printer):
    """What a typed game prints in place of speaking. Live, it leaves out the secrets and the hints."""

    def said(self, line: Line) -> None:
        if line.route is not Route.ROOM and not self._typed:
            return
        if line.sound in (Sound.CHIME, Sound.FANFARE, Sound.BUZZER):
            self._print(f"[{line.sound.value}]")
        if line.text:
            self._print(line.text if line.route is Route.ROOM else f"(secret) {line.text}")

    def show(self, view: View, moment: Moment) -> None:
        if not isinstance(view, Waiting) or not self._typed:
            return
        if view.seconds_left is not None and not view.paused:
            self._print(f"  [{math.ceil(view.seconds_left)} s left; /wait SECONDS lets time pass]")
        elif not view.cards or view.paused or view.example.startswith("/"):
            self._print(f"  [for example: {view.example}]")
