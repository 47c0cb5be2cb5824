"""`voicehost judge`: would this guess count for this card."""

import argparse
import json
from pathlib import Path

from voicehost.errors import UserError


def add_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "judge",
        help="say whether a guess counts for a card",
        description="Says whether a guess counts for a card, and why. Exits 0 if it does and 1 if not.",
    )
    parser.add_argument("card", nargs="?", metavar="CARD")
    parser.add_argument("guess", nargs="?", metavar="GUESS")
    levels = ("exact", "normal", "loose")
    parser.add_argument("--strictness", type=str.lower, choices=levels, default="normal", help="default: normal")
    batch = "judge each row of a table with the columns card and guess, and print a JSON line for it"
    parser.add_argument("--batch", type=Path, metavar="FILE.tsv", help=batch)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from voicehost.judge import LONGEST_TEXT, Strictness, judge

    strictness = Strictness(args.strictness)
    if args.batch:
        from voicehost.cli.batch import read_batch

        if args.card is not None:
            raise UserError("--batch takes its cards and guesses from the file. Leave out CARD and GUESS, or --batch.")
        for card, guess in read_batch(args.batch, ("card", "guess")):
            verdict = judge(card, guess, strictness)
            print(json.dumps({"card": card, "guess": guess, "accepted": verdict.accepted, "why": verdict.why}))
        return 0
    if args.guess is None or not args.card.strip():
        raise UserError('judge needs a card and a guess, as in: voicehost judge dreaming "having a dream"')
    if max(len(args.card), len(args.guess)) > LONGEST_TEXT:
        raise UserError(f"a card or a guess may have at most {LONGEST_TEXT:,} characters. Shorten it.")
    verdict = judge(args.card, args.guess, strictness)
    print(f"{'accepted' if verdict.accepted else 'refused'}: {verdict.why}")
    return 0 if verdict.accepted else 1
