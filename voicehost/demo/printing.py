"""Prints a demonstration as it is worked out. Its secrets are nobody's, so they are shown."""

import json

from voicehost.demo.players import Shout
from voicehost.host.outputs import GameOver, View
from voicehost.messages import Line, Moment, Route, Sound
from voicehost.session.events import JsonEvents
from voicehost.session.observer import Observer


class DemoEvents(JsonEvents):
    def __init__(self) -> None:
        super().__init__(typed=False)

    def shouted(self, shout: Shout, end: float) -> None:
        print(json.dumps({"event": "shouted", "text": shout.text, "at": round(end, 2)}), flush=True)

    def show(self, view: View, moment: Moment) -> None:
        if not isinstance(view, GameOver):  # That is kept for the last line, after the closing words.
            super().show(view, moment)

    def ended(self, ending: GameOver) -> None:
        super().show(ending, Moment(0, 0))


class DemoTranscript(Observer):
    def said(self, line: Line) -> None:
        sound = f"[{line.sound.value}]" if line.sound in (Sound.CHIME, Sound.FANFARE, Sound.BUZZER) else ""
        if words := f"{sound} {line.text}".strip():
            print(f"{'Host:' if line.route is Route.ROOM else 'Secret:':8}{words}", flush=True)

    def shouted(self, shout: Shout, end: float) -> None:
        print(f"Player: {shout.text}{' (mumbled)' * shout.muffled}", flush=True)

    def ended(self, ending: GameOver) -> None:
        print(f"Final score: {', '.join(f'{name} {score}' for name, score in ending.scores.items())}", flush=True)
