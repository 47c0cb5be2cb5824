"""Plays a finished recording."""

import threading
import time

from voicehost.audio.child import Child
from voicehost.audio.mixer import Play
from voicehost.audio.reports import Choice, Ended, Gone, Opened
from voicehost.audio.samples import PLAY_RATE, RATE, Samples, resample
from voicehost.errors import UserError

_GRACE_SECONDS = 15.0
_DRAIN_SECONDS = 0.3


def play(samples: Samples, rate: int = RATE, speaker: str | None = None) -> None:
    """Returns when it has been played. Raises UserError where there is no speaker, or it fails on the way."""
    over = threading.Event()
    problems: list[str] = []
    stopped = "The speaker stopped. Check it, and try again."

    def receive(report: object) -> None:
        if isinstance(report, Opened) and "speaker" in report.problems:
            problems.append(report.problems["speaker"])
        elif (report is None or isinstance(report, Gone)) and not over.is_set():
            problems.append(stopped)
        if problems or isinstance(report, Ended):
            over.set()

    child = Child("voicehost.audio.device_process", receive)
    try:
        child.send(Choice(speaker=speaker, listen=False))
        child.send(Play(0, resample(samples, rate, PLAY_RATE)))
        if not over.wait(len(samples) / rate + _GRACE_SECONDS) or problems:
            raise UserError(problems[0] if problems else stopped)
        time.sleep(_DRAIN_SECONDS)
    finally:
        child.kill()
