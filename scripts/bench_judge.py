"""Measures the judge beside plain rapidfuzz: accuracy by level, time a guess, and accepts of unrelated answers."""

import argparse
import json
import random
import statistics
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from rapidfuzz import fuzz, utils

from voicehost.cards import library
from voicehost.cli.batch import read_batch
from voicehost.errors import UserError
from voicehost.judge import Strictness, judge
from voicehost.judge.words import spoken_words

ROOT = Path(__file__).parent.parent
LEVELS = list(Strictness)
UNRELATED_PAIRS = 20_000
THRESHOLDS = range(50, 101, 2)

Case = tuple[str, ...]
Decide = Callable[[str, str], bool]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    own = sorted((ROOT / "tests/judge/cases").glob("*.tsv"))
    parser.add_argument("cases", nargs="*", type=Path, default=own, help="columns card, guess and accepted_from")
    parser.add_argument("--answers", type=Path, help="what people said, in a column named text")
    parser.add_argument("--wrong", action="store_true", help="list each wrong verdict")
    args = parser.parse_args()
    try:
        files = {path: read_batch(path, ("card", "guess", "accepted_from")) for path in args.cases}
        answers = [text for (text,) in read_batch(args.answers, ("text",))] if args.answers else []
    except UserError as error:
        parser.error(str(error))
    print_speed([case for cases in files.values() for case in cases])
    print(
        "\n| cases | level | right | `never` accepted | rapidfuzz right | its `never` accepted |\n" + "|---" * 6 + "|"
    )
    for path, cases in files.items():
        print_accuracy(path.name, cases, list_wrong=args.wrong)
    if answers:
        print_unrelated(answers, list_wrong=args.wrong)


def print_speed(cases: Sequence[Case]) -> None:
    """Every pair is new to the judge, so its cache of verdicts plays no part."""
    start = time.process_time()
    judge("lion", "a tiger", Strictness.LOOSE)
    print(f"first guess, which opens the tables: {(time.process_time() - start) * 1000:.0f} ms of CPU")
    times = []
    for card, guess in dict.fromkeys(case[:2] for case in cases):
        start = time.process_time()
        judge(card, guess, Strictness.LOOSE)
        times.append((time.process_time() - start) * 1000)
    print(
        f"a guess after that: mean {statistics.mean(times):.2f} ms, p99 {statistics.quantiles(times, n=100)[-1]:.2f} ms"
    )


def print_accuracy(name: str, cases: Sequence[Case], *, list_wrong: bool) -> None:
    never = sum(case[2] == "never" for case in cases)
    scores = {case[:2]: fuzz.WRatio(*case[:2], processor=utils.default_process) for case in cases}
    for level in LEVELS:
        ours = mistakes(cases, level, lambda card, guess, level=level: judge(card, guess, level).accepted)
        # The baseline gets its best threshold for these very cases.
        theirs = min((mistakes(cases, level, by_score(scores, threshold)) for threshold in THRESHOLDS), key=len)
        cells = (
            f"{1 - len(wrong) / len(cases):.1%} | {sum(case[2] == 'never' for case in wrong)} of {never}"
            for wrong in (ours, theirs)
        )
        print(f"| {name} ({len(cases)}) | {level} | {' | '.join(cells)} |")
        for card, guess, label in ours if list_wrong else ():
            print(f"    {card} / {guess} ({label}): {judge(card, guess, level).why}")


def mistakes(cases: Sequence[Case], level: Strictness, decide: Decide) -> list[Case]:
    counts = LEVELS[: LEVELS.index(level) + 1]
    return [case for case in cases if decide(case[0], case[1]) != (case[2] in counts)]


def by_score(scores: dict[Case, float], threshold: int) -> Decide:
    return lambda card, guess: scores[card, guess] >= threshold


def print_unrelated(texts: Sequence[str], *, list_wrong: bool) -> None:
    """Built-in cards paired with answers at random, but never with an answer that holds the card word for word."""
    answers = sorted({answer for text in texts for answer in text.split("|") if answer})
    cards = sorted({entry.text for game in ("randomise", "rollick") for entry in library.load(game).entries})
    spoken = {text: f" {' '.join(spoken_words(text))} " for text in (*answers, *cards)}
    pairs = [(card, answer) for answer in answers for card in cards if spoken[card] not in spoken[answer]]
    pairs = sorted(random.Random(0).sample(pairs, min(len(pairs), UNRELATED_PAIRS)))
    print(f"\n{len(pairs)} unrelated pairs, from {len(answers)} answers and {len(cards)} cards")
    accepted = pairs
    for level in reversed(LEVELS):  # What a level refuses, the stricter ones do too.
        accepted = [pair for pair in accepted if judge(*pair, level).accepted]
        print(f"{level}: {len(accepted)} accepted, {len(accepted) / len(pairs):.3%}")
        if list_wrong:
            print("    " + json.dumps(accepted))


if __name__ == "__main__":
    main()
