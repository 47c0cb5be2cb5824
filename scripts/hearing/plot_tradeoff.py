"""Plot catches against false credits as the threshold moves, on scenes that `party.py --keep FOLDER` wrote.

Usage: plot_tradeoff.py FOLDER OUT.png
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
from matplotlib import pyplot

from voicehost.audio.files import read_audio
from voicehost.cli.batch import read_batch
from voicehost.hearing import shouts
from voicehost.hearing.engines import open_ears
from voicehost.judge import Strictness
from voicehost.messages import Certainty
from voicehost.session.audition import audition

THRESHOLDS = np.arange(-2, 2.01, 0.1)


def best_odds(folder: Path, ears) -> tuple[np.ndarray, np.ndarray]:
    """Of each right card, and of each scene's likeliest wrong one."""
    odds, report = defaultdict(lambda: -99.0), shouts.Shouts._report

    def noting(self, text, spot, value):
        odds[text] = max(odds[text], value)
        return ()  # Nothing is credited, so that no card stops being listened for before its best moment.

    shouts.Shouts._report = noting
    right, wrong = [], []
    truths = json.loads((folder / "truth.json").read_bytes())
    for (audio, cards), truth in zip(read_batch(folder / "batch.tsv", ("audio", "cards")), truths, strict=True):
        odds.clear()
        audition(ears, read_audio(audio), cards.split("|"), Strictness.NORMAL)
        right += [odds[card] for card in truth["right"]]
        wrong.append(max(odds[card] for card in cards.split("|") if card not in truth["right"]))
    shouts.Shouts._report = report
    return np.array(right), np.array(wrong)


def share(odds: np.ndarray, thresholds) -> np.ndarray:
    return (odds[:, None] >= thresholds).mean(0)


def main() -> None:
    scenes, ears = Path(sys.argv[1]), open_ears("whisper")
    # A card is only checked against calls and longer words when it would count, as it does at the lowest threshold.
    shouts.CLEARANCES |= dict.fromkeys((Certainty.LIKELY, Certainty.NEARLY), THRESHOLDS[0])
    shouts.Shouts.whole = lambda *_: ()  # That would ease the whole phrase too, which has a bar of its own.
    near = best_odds(scenes / "near", ears)[1]
    figure, (left, right) = pyplot.subplots(1, 2, figsize=(9, 3.8), sharey=True, layout="constrained")
    for condition in ("quiet", "party", "overlap"):
        caught, wrong = best_odds(scenes / condition, ears)
        for axes, false in ((left, wrong), (right, near)):
            (line,) = axes.plot(share(false, THRESHOLDS), share(caught, THRESHOLDS), label=condition)
            axes.plot(share(false, [0]), share(caught, [0]), "o", color=line.get_color())
    left.set(
        xlabel="scenes with an unrelated card credited",
        ylabel="right guesses caught",
        xlim=(-0.003, 0.15),
        ylim=(0.4, 1),
    )
    right.set(xlabel="near misses credited", xlim=(0, 0.5))
    right.legend(title="dot: the default", loc="lower right")
    for axes in (left, right):
        axes.grid(alpha=0.3)
    figure.savefig(sys.argv[2], dpi=90)


if __name__ == "__main__":
    main()
