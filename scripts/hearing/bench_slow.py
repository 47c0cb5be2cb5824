"""A slower machine, simulated: the time that hearing takes is multiplied, and it must choose its own effort.

Usage: bench_slow.py [TIMES_SLOWER ...]
The room never rests: it is the party benchmark's `quiet`, `party` and `overlap` scenes, end to end.
"""

import sys
import time
from collections.abc import Iterator

from voicehost.cli.main import limit_threads

limit_threads()

# ruff: noqa: E402
import numpy as np
from corpus import RECORDINGS

from voicehost.hearing.ears import RATE, Ears
from voicehost.hearing.engines import open_ears
from voicehost.hearing.whisper_ears import STEP
from voicehost.host.listening import turn_expectation
from voicehost.judge import Strictness
from voicehost.messages import Certainty

sys.path.append(str(RECORDINGS.parent / "bench"))
from party import Mixer, Scene

CONDITIONS, SCENES_OF_EACH = ("quiet", "party", "overlap"), 25


def delays(ears: Ears, scenes: list[Scene], times_slower: float) -> Iterator[float]:
    """For each card caught, the seconds from its end until it was known, computing included."""
    ears.reset()
    fed_until = clock = 0.0
    for scene in scenes:
        ears.expect(turn_expectation(scene.cards, Strictness.NORMAL))
        missing = set(scene.right)
        for block in np.split(scene.audio.astype(np.float32), range(STEP, len(scene.audio), STEP)):
            fed_until += len(block) / RATE
            clock, began = max(clock, fed_until), time.process_time()
            heard = ears.feed(block, clock - fed_until)
            clock += times_slower * (time.process_time() - began)
            for each in heard:
                if each.certainty >= Certainty.LIKELY and each.text in missing:
                    missing.remove(each.text)
                    yield clock - each.end


def main() -> None:
    ears, mixer = open_ears("whisper"), Mixer(RECORDINGS, "slow")
    scenes = [mixer.scene(condition) for _ in range(SCENES_OF_EACH) for condition in CONDITIONS]
    cards = sum(len(scene.right) for scene in scenes)
    for times_slower in map(float, sys.argv[1:] or (1, 3, 5, 8)):
        caught = list(delays(ears, scenes, times_slower))
        median, p95 = np.percentile(caught, (50, 95))
        print(f"{times_slower:g} times slower: caught {len(caught)} of {cards}, delay {median:.1f} and {p95:.1f} s")


if __name__ == "__main__":
    main()
