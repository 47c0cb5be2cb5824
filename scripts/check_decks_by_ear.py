"""Speak every entry of a deck, and list those that hearing does not credit. Needs Debian's flite.

An entry passes when one of the voices is credited; the later, slower voices only say what the earlier ones failed on.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from voicehost.cli.main import limit_threads

limit_threads()

import numpy as np  # noqa: E402

from voicehost.audio.files import read_audio  # noqa: E402
from voicehost.audio.samples import PLAY_RATE, RATE, Samples, resample  # noqa: E402
from voicehost.cards import library  # noqa: E402
from voicehost.hearing.engines import open_ears  # noqa: E402
from voicehost.judge import Strictness, target  # noqa: E402
from voicehost.messages import Certainty, Expectation  # noqa: E402
from voicehost.speech.piper import open_piper  # noqa: E402


def flite(voice: str, text: str) -> Samples:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["flite", "-voice", voice, "-o", f"{folder}/said.wav"], input=text, text=True, check=True)
        return read_audio(f"{folder}/said.wav")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["randomise", "rollick", "randomonium"])
    parser.add_argument("--deck", type=Path, action="append", default=[], help="in place of the built-in deck")
    args = parser.parse_args()
    ears, host, pause = open_ears("whisper"), open_piper(steady=True), np.zeros(RATE // 5, np.float32)
    voices: dict[str, Callable[[str], Samples]] = {
        "awb": partial(flite, "awb"),
        "the host's voice": lambda text: resample(host.speak(text), PLAY_RATE, RATE),
    }
    failed = 0
    for game in args.games:
        entries = list(library.load(game, args.deck).entries)
        for name, voice in voices.items():
            unheard = []
            for entry in entries:
                ears.reset()
                ears.expect(Expectation(cards=(target(entry.text, Strictness.EXACT, accept=entry.accept),)))
                heard = ears.feed(np.concatenate([pause, voice(f"{entry.say or entry.text}!"), pause])) + ears.finish()
                if not any(each.certainty >= Certainty.LIKELY for each in heard):
                    unheard.append(entry)
            print(f"{game}: {len(entries) - len(unheard)} of {len(entries)} credited in {name}", flush=True)
            entries = unheard
        print(f"{game}: never credited: {[entry.text for entry in entries]}", flush=True)
        failed += len(entries)
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
