"""The real `voicehost` process on a virtual sound card, and guests who play it by voice."""

import json
import queue
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from tests.support.speech import player_says

PATIENCE_SECONDS = 90
"""Far more than anything needs on an idle machine."""
REACTION_SECONDS = 7
QUIET_SECONDS = 0.8
SPEEDS = (1.0, 0.94, 1.06, 0.9, 1.1)
"""Nobody says a thing twice in the same way."""

VOICEHOST = [sys.executable, "-m", "voicehost"]


def save_game_at(step, *arguments):
    """Leaves a save for `voicehost resume`, which spares a test the opening of a game. Gives the `waiting` event."""
    command = [*VOICEHOST, "play", *arguments, "--typed", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for event in map(json.loads, process.stdout):
            if event["event"] == "waiting" and event["for"] == step:
                return event
            if event["event"] == "waiting":
                print("easy draw" if event["for"] == "challenge" else event["example"], file=process.stdin, flush=True)
    raise AssertionError(f"the game never got to {step}")


def waiting_for(*steps):
    return lambda event: event["event"] == "waiting" and event["for"] in steps


def saying(words):
    return lambda event: event["event"] == "said" and words in event["text"]


def scoring(**scores):
    return lambda event: "scores" in event and scores.items() <= event["scores"].items()


def start_the_clock(host):
    """From a host that has just started at "ready". Gives the first `waiting` of the turn."""
    host.until(waiting_for("ready"))
    return say_ready(host)


def say_ready(host):
    host.let_it_finish(1.5)
    turn = host.tell("Ready!", waiting_for("listen", "guess"))
    return turn if turn["for"] == "guess" else host.until(waiting_for("guess"))


class LiveHost:
    """Runs with `--json`, and is driven by its events alone. `launcher` goes before the command."""

    def __init__(self, card, *arguments, launcher=(), env=None):
        self._card = card
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        command = [*launcher, *VOICEHOST, *map(str, arguments), "--json"]
        self.process = subprocess.Popen(
            command, env=card.env | (env or {}), stdout=subprocess.PIPE, stderr=self._errors, text=True
        )
        self._unread = queue.Queue()
        self.events = []
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._errors.close()

    @property
    def view(self):
        return next(event for event in reversed(self.events) if "scores" in event)

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def children(self):
        """Each child process's id, by the module that it runs."""
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        ids = [int(word) for task in tasks for word in task.read_text().split()]
        return {Path(f"/proc/{pid}/cmdline").read_text().rstrip("\0").split(".")[-1]: pid for pid in ids}

    def watch(self, wanted, seconds):
        """The next event that is wanted, or None."""
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            try:
                event = self._unread.get(timeout=left)
            except queue.Empty:
                break
            assert event, f"voicehost ended early: {self.errors}\n{self._story()}"
            self.events.append(event)
            if wanted(event):
                return event
        return None

    def until(self, wanted):
        event = self.watch(wanted, PATIENCE_SECONDS)
        assert event, f"it never happened:\n{self._story()}"
        return event

    def tell(self, text, wanted, *, gain=1.0):
        """Waits for a gap, and says it again if nothing comes of it, as people do."""
        for speed in SPEEDS:
            speech = player_says(text, speed) * gain
            self.let_it_finish()
            if event := self.watch(wanted, 0.01):
                return event
            self._card.shout(speech)
            if event := self.watch(wanted, REACTION_SECONDS):
                return event
        raise AssertionError(f"{text!r} got nowhere:\n{self._story()}")

    def let_it_finish(self, quiet_seconds=QUIET_SECONDS):
        tape, deadline = self._card.record("speaker"), time.monotonic() + PATIENCE_SECONDS
        while tape.seconds < quiet_seconds or np.abs(tape.samples(tape.seconds - quiet_seconds)).max() > 0.01:
            assert time.monotonic() < deadline, f"the host never stops talking:\n{self._story()}"
            time.sleep(0.05)
        tape.stop()

    def _read(self):
        for line in self.process.stdout:
            self._unread.put(json.loads(line))
        self._unread.put(None)

    def _story(self):
        return "\n".join(map(json.dumps, self.events))
