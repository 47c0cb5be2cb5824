"""Words as a lively room gives them: drawn out ("Poooint!"), just after a laugh, or through a poor microphone.

Usage: bench_lively.py HELD_BACK_FOLDER
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np
from asking import QUESTIONS, is_reply_to
from bench_listening import CALM_DB, Bench
from corpus import BENCHMARK_CARDS, Clip, recorded
from drawing_out import drawn_out
from microphones import automatic_gain, overloaded, overloaded_and_turned_down, telephone_band

from voicehost.hearing.ears import RATE
from voicehost.host.listening import turn_expectation
from voicehost.judge import Strictness

SCENES, EXTRA_SECONDS, LAUGH_SECONDS = 100, (0.25, 1.0), 1.3


class Lively(Bench):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        real = recorded("words", "test")
        self.laughs = [clip for clip in recorded("noise", "test") if clip.text == "laughter"]
        self.words = {
            "cards": [clip for clip in real if clip.text in BENCHMARK_CARDS],
            "calls": self.clips("command"),
            "yes or no": [clip for clip in real if clip.text in ("yes", "no")],
            "near misses": self.clips("near"),
            "words like a call": [clip for clip in self.clips("talk") if " " not in clip.text],
        }

    def plain(self, clip: Clip, _):
        return [(0.7, self.party.voice(clip, vary=False))]

    def held(self, clip: Clip, rng):
        return [(0.7, drawn_out(self.party.voice(clip, vary=False), rng.uniform(*EXTRA_SECONDS), rng))]

    def after_a_laugh(self, clip: Clip, rng):
        laugh = self.party.voice(self.laughs[rng.integers(len(self.laughs))], vary=False)[: round(LAUGH_SECONDS * RATE)]
        return [(0.7, laugh), (0.7 + len(laugh) / RATE + rng.uniform(0, 0.5), self.party.voice(clip, vary=False))]

    def count(self, manner, microphone=None) -> Counter:
        counts = Counter()
        for kind, clips in self.words.items():
            for seed in range(SCENES):
                self.party.rng = np.random.default_rng(seed)  # The same word and room in each manner.
                clip = self.party.pick(clips)
                voices = manner(clip, np.random.default_rng(SCENES + seed))
                audio = self.party.mix(voices, voices[-1][0] + len(voices[-1][1]) / RATE + 1.6, CALM_DB)
                if microphone:
                    audio = microphone(audio, np.random.default_rng(SCENES + seed))
                counts.update(self._outcomes(kind, clip.text, audio))
        return counts

    def _outcomes(self, kind: str, text: str, audio) -> dict[str, int]:
        if kind == "yes or no":
            return {f"{kind} heard": int(is_reply_to("stop", QUESTIONS["stop"]().hearing(self.ears, audio), text))}
        listen = turn_expectation([text if kind in ("cards", "near misses") else "walrus"], Strictness.NORMAL)
        heard = set(self.texts(audio, listen))
        wrong = {f"{kind} taken for a wrong call": int(not (heard - {text}).isdisjoint(listen.calls))}
        return wrong if kind == "words like a call" else {f"{kind} heard": int(text in heard)} | wrong


def main() -> None:
    bench = Lively(Path(sys.argv[1]))
    for manner in (bench.plain, bench.held, bench.after_a_laugh):
        print(f"{manner.__name__}, of {SCENES} each: {dict(bench.count(manner))}", flush=True)
    for microphone in (overloaded, overloaded_and_turned_down, telephone_band, automatic_gain):
        print(f"{microphone.__name__}, of {SCENES} each: {dict(bench.count(bench.plain, microphone))}", flush=True)


if __name__ == "__main__":
    main()
