"""`voicehost hear`: what a live Randomise turn would make of a recording."""

import argparse
import json
from pathlib import Path

from voicehost.errors import UserError


def add_commands(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "hear",
        help="listen to recordings for cards and calls",
        description="Streams each recording through a live turn's hearing, and prints a JSON line for it.",
    )
    parser.add_argument("--engine", choices=("whisper", "vosk"), help="default: vosk if its model is installed")
    levels = ("exact", "normal", "loose")
    parser.add_argument("--strictness", type=str.lower, choices=levels, default="normal", help="default: normal")
    parser.add_argument("--light", action="store_true", help="use the setting that a slow machine falls back to")
    batch = "a table with the columns audio and cards; cards are separated by |"
    parser.add_argument("--batch", type=Path, metavar="FILE.tsv", required=True, help=batch)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from voicehost.audio.files import read_audio
    from voicehost.cli.batch import read_batch
    from voicehost.hearing.engines import open_ears
    from voicehost.judge import Strictness
    from voicehost.session.audition import audition

    rows = read_batch(args.batch, ("audio", "cards"))
    jobs = [(name, _find(name, args.batch), _cards(cell, name)) for name, cell in rows]
    ears = open_ears(args.engine, light=args.light)
    for name, path, cards in jobs:
        report = audition(ears, read_audio(path), cards, Strictness(args.strictness))
        print(json.dumps({"audio": name, **report}), flush=True)
    return 0


def _find(name: str, table: Path) -> Path:
    path = Path(name.strip()).expanduser()
    for place in (path, table.parent / path):
        if place.is_file():
            return place
    raise UserError(
        f"{table} names the recording {name!r}, which is not there. Give its path from here or from the table."
    )


def _cards(cell: str, name: str) -> list[str]:
    from voicehost.cards.table import MAX_CHARACTERS

    cards = list(dict.fromkeys(card.strip() for card in cell.split("|") if card.strip()))
    if any(len(card) > MAX_CHARACTERS for card in cards):
        raise UserError(f"a card for {name} has more than {MAX_CHARACTERS} characters, which is the limit. Shorten it.")
    return cards
