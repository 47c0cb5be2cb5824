"""Times a start: `--help`, the first spoken word, and resuming a very long game. Needs PulseAudio and the models.

python scripts/bench_startup.py [--runs 5]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tests.support.sound_card import VirtualCard
from voicehost.audio.samples import RATE

VOICEHOST = [sys.executable, "-m", "voicehost"]
SPEECH_LEVEL = 0.12
"""Above the soft note that wakes the speaker, which is no word."""
USUAL_TURNS = 20
SECONDS_A_TURN = 25


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    print(f"{'seconds':34}{'median':>8}{'worst':>8}  target")
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICEHOST_HOME"] = home
        report("--help", lambda: time_command("--help"), runs, "0.3")
        with VirtualCard() as card:
            report("first word, lobby", lambda: time_first_word(card), runs, "3")
            report("first word, play randomise", lambda: time_first_word(card, "play", "randomise"), runs, "3")
        for turns, target in ((USUAL_TURNS, ""), (10 * USUAL_TURNS, "1 more")):
            save_a_game(turns)
            report(f"resume after {turns} turns", lambda: time_command("resume", "--typed"), runs, target)


def report(name: str, measure: Callable[[], float], runs: int, target: str) -> None:
    measure()  # A warm start: the files are in the disk's cache.
    seconds = [measure() for _ in range(runs)]
    print(f"{name:34}{statistics.median(seconds):8.2f}{max(seconds):8.2f}  {target}", flush=True)


def time_command(*arguments: str) -> float:
    started = time.perf_counter()
    subprocess.run([*VOICEHOST, *arguments], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def time_first_word(card: VirtualCard, *arguments: str) -> float:
    """From launching the process to the first word on the speaker."""
    tape = card.record("speaker")
    launched_at = tape.seconds
    with subprocess.Popen([*VOICEHOST, *arguments], env=card.env, stdout=subprocess.DEVNULL) as host:
        while not len(loud := np.flatnonzero(np.abs(tape.samples(launched_at)) > SPEECH_LEVEL)):
            if host.poll() is not None:
                sys.exit("voicehost ended without a word.")
            time.sleep(0.2)
        host.terminate()
    tape.stop()
    time.sleep(1)  # Its last words must not be taken for the next start's first.
    return float(loud[0]) / RATE


def save_a_game(turns: int) -> None:
    """Typed, with a note in the journal for each second on the clock, as a live game has."""
    command = [*VOICEHOST, "play", "randomise", "--typed", "--json", "--seed", "1", "--target", "1000"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:

        def waiting() -> dict:
            return next(event for event in map(json.loads, game.stdout) if event["event"] == "waiting")

        def answer(line: str) -> dict:
            print(line, file=game.stdin, flush=True)
            return waiting()

        asked = waiting()
        for _ in range(turns):
            while asked["for"] != "guess":
                asked = answer(asked["example"])
            for line in [*["/wait 1"] * SECONDS_A_TURN, *asked["cards"], asked["example"]]:
                asked = answer(line)
        game.communicate()


if __name__ == "__main__":
    main()
