"""The real `voicehost` in a real process of its own, forked from a parent that has already done the imports."""

import json
import multiprocessing
import os
import sys
import tempfile
from pathlib import Path

import pytest

ANSWER_SECONDS = 120

needs_fork = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and POSIX signals")


class Voicehost:
    """Runs with `--typed --json`. `view` is the latest closing event, and `said` what came before it."""

    def __init__(self, *arguments, home=None, most_bytes=None):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.support.warmed"])
        (their_input, self._input), (self._output, their_output) = context.Pipe(False), context.Pipe(False)
        self._errors = tempfile.NamedTemporaryFile()  # noqa: SIM115
        environment = dict(os.environ) | ({"VOICEHOST_HOME": str(home)} if home else {})
        words = [*map(str, arguments), "--typed", "--json"]
        details = (words, environment, their_input, their_output, self._errors.name, most_bytes)
        self.process = context.Process(target=_run, args=details, daemon=True)
        self.process.start()
        their_input.close()
        their_output.close()
        self._unread = b""
        self.said, self.view = [], None
        assert self.read() or "Traceback" not in self.errors, self.errors

    def send(self, line):
        os.write(self._input.fileno(), (line if isinstance(line, bytes) else line.encode()) + b"\n")

    def read(self):
        """Up to the next closing event; None if the process ended first."""
        self.said = []
        while event := self._next_event():
            if event["event"] in ("waiting", "game_over"):
                self.view = event
                return event
            if event["event"] == "said":
                self.said.append(event["text"])
        return None

    def say(self, *lines):
        said = []
        for line in lines:
            self.send(line)
            assert self.read(), self.errors
            said += self.said
        return " ".join(said)

    def until(self, step):
        for _ in range(2000):
            if self.view.get("for", "game over") == step:
                return self
            self.say(self.view["example"])
            if self.view.get("seconds_left") is not None and step == "game over":
                self.say("/wait 8")
        raise AssertionError(f"never got to {step}")

    def signal(self, number):
        os.kill(self.process.pid, number)
        return self.wait()

    def close_output(self):
        self._output.close()

    def end(self):
        """End the input, and give the exit status."""
        self._input.close()
        return self.wait()

    def wait(self):
        self.process.join(ANSWER_SECONDS)
        return self.process.exitcode

    @property
    def errors(self):
        return Path(self._errors.name).read_text()

    def _next_event(self):
        while b"\n" not in self._unread:
            assert self._output.poll(ANSWER_SECONDS), "no answer"
            if not (more := os.read(self._output.fileno(), 65536)):
                return None
            self._unread += more
        line, self._unread = self._unread.split(b"\n", 1)
        return json.loads(line)


def _run(arguments, environment, stdin, stdout, errors, most_bytes):
    import resource

    from voicehost.cli.main import main

    os.environ.clear()
    os.environ.update(environment)
    sys.stdin = os.fdopen(stdin.fileno(), closefd=False)
    os.dup2(stdout.fileno(), 1)
    stdout.close()
    os.dup2(os.open(errors, os.O_WRONLY | os.O_APPEND), 2)
    sys.stdout, sys.stderr = (os.fdopen(number, "w", closefd=False) for number in (1, 2))
    if most_bytes is not None:  # Writes past this size fail, as they do on a full disk.
        resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))
    sys.exit(main(arguments))
