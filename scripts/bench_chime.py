"""The delay from the end of a right guess to its chime: the real process on the virtual sound card, computing included.

Both are found in one recording of the room, so the speaker's way back into it is counted too. Needs PulseAudio.
"""

import argparse
import itertools
import json
import os
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.support.live import LiveHost, save_game_at, start_the_clock
from tests.support.sound_card import VirtualCard
from tests.support.speech import EDGE, find_copy, player_says
from voicehost.audio.samples import PLAY_RATE, RATE, resample
from voicehost.messages import Sound
from voicehost.speech.sounds import effect

MISSED_AFTER_SECONDS = 5


def turn(seed: int) -> Iterator[float | None]:
    """A delay for each card, or None where it was missed."""
    chime = resample(effect(Sound.CHIME), PLAY_RATE, RATE)
    save_game_at("ready", "randomise", "--team", "Red", "--team", "Blue", "--seed", str(seed))
    with VirtualCard() as card, LiveHost(card, "resume") as host:
        for text in reversed(start_the_clock(host)["cards"]):
            guess = player_says(f"{text}!")
            host.let_it_finish(1.5)
            tape = card.record("mic")
            card.shout(guess)
            credited = host.watch(lambda event: event.get("name") == Sound.CHIME.value, MISSED_AFTER_SECONDS)
            host.let_it_finish()
            room = tape.samples()
            guess_end = find_copy(guess, room).at + (len(guess) - EDGE) / RATE
            yield find_copy(chime, room).at - guess_end if credited else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=10, help="of three guesses each")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICEHOST_HOME"] = home
        results = list(itertools.chain.from_iterable(map(turn, range(args.turns))))
    delays = [delay for delay in results if delay is not None]
    figures = {"median": statistics.median(delays), "p95": float(np.percentile(delays, 95))} if delays else {}
    print(json.dumps({"guesses": len(results), "caught": len(delays)} | {k: round(v, 2) for k, v in figures.items()}))


if __name__ == "__main__":
    main()
