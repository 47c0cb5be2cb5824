"""How much longer a game of ten times the usual length takes to resume: `python scripts/bench_resume.py`.

Both saves are written by live games of Randomise on a simulated clock, so they hold a note for every second played.
The time is that of the whole `voicehost resume --typed --json` process.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing

from voicehost.games.setup import Setup
from voicehost.host.outputs import Waiting
from voicehost.messages import Heard, Moment
from voicehost.session.disk_shelf import DiskShelf
from voicehost.session.evening import Evening

USUAL_TURNS = 20
RUNS = 5


def write_save(turns: int) -> None:
    """One-minute turns in which two cards are guessed, and the steal is passed."""
    with closing(DiskShelf(report=print)) as shelf:
        evening, now = Evening(shelf, live=True, first=Setup("randomise", seed=1, options={"target": 1000})), 0.0
        evening.start()
        for _ in range(turns):
            for words in ("easy act", "one two three", "ready"):
                evening.hear(Heard(words, now, now))
            for second in range(63):
                now += 1
                evening.tick(Moment(now, now))
                if second in (20, 40) and isinstance(view := evening.view(), Waiting):
                    evening.hear(Heard(view.cards[second // 20], now, now))
            evening.hear(Heard("pass", now, now))
        assert sum(evening.view().scores.values()) == 2 * turns


def resume() -> tuple[float, float]:
    """Seconds on the wall, and of CPU."""
    began, before = time.perf_counter(), os.times()
    command = [sys.executable, "-m", "voicehost", "resume", "--typed", "--json"]
    subprocess.run(command, input=b"", stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return time.perf_counter() - began, cpu


def main() -> None:
    for turns in (USUAL_TURNS, 10 * USUAL_TURNS):
        with tempfile.TemporaryDirectory() as home:
            os.environ["VOICEHOST_HOME"] = home
            write_save(turns)
            wall, cpu = map(statistics.median, zip(*(resume() for _ in range(RUNS)), strict=True))
        print(f"{turns:4} turns: {wall:.2f} s, {cpu:.2f} s of CPU (medians of {RUNS})")


if __name__ == "__main__":
    main()
