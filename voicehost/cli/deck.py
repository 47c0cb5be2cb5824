"""`voicehost deck check|show|print`."""

import argparse
import sys
from pathlib import Path
from typing import Any

from voicehost.cards.deck import GAMES
from voicehost.errors import UserError

_FILE_HELP = "a CSV, TSV, xlsx or ods table with a `text` column, or a plain list; or a game's name, for its own deck"


def add_commands(subparsers: Any) -> None:
    parser = subparsers.add_parser("deck", help="check, show or print a deck", description="Tools for decks.")
    tools = parser.add_subparsers(title="tools", metavar="TOOL", required=True)

    check = tools.add_parser("check", help="sum up a deck, or list every fault with its row")
    check.add_argument("file", metavar="FILE", help=_FILE_HELP)
    check.set_defaults(run=_check)

    show = tools.add_parser("show", help="write the entries as read, as UTF-8 CSV")
    show.add_argument("file", metavar="FILE", help=_FILE_HELP)
    show.set_defaults(run=_show)

    sheets = tools.add_parser("print", help="make a PDF of numbered cards, lists or tiles")
    sheets.add_argument("game", metavar="GAME", choices=GAMES, help=", ".join(GAMES))
    sheets.add_argument("--out", metavar="FILE.pdf", type=Path, required=True, help="where to write the PDF")
    files: dict[str, Any] = {"metavar": "FILE", "type": Path, "action": "append", "default": []}
    sheets.add_argument("--deck", **files, help="print this deck in place of the built-in one (may be repeated)")
    sheets.add_argument("--mix", **files, help="add this deck's entries (may be repeated)")
    sheets.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4")
    sheets.add_argument("--font", metavar="FILE.ttf", type=Path, help="for entries that the built-in font cannot draw")
    sheets.set_defaults(run=_print)


def _check(args: argparse.Namespace) -> int:
    from voicehost.cards import review
    from voicehost.cards.deck import Deck
    from voicehost.cards.reader import read_deck
    from voicehost.host.calls import PREFIX, wordings

    reading = read_deck(_deck_file(args.file))
    warnings = [*reading.warnings, *review.warnings(reading.placed, [*wordings(()), PREFIX])]
    count = len(reading.placed)
    print(f"{args.file}: {count:,} {'entry' if count == 1 else 'entries'}, ready to play.")
    for line in review.summary(Deck(reading.entries)):
        print(f"  {line}")
    for warning in warnings:
        print(f"Warning: {warning}.")
    return 0


def _show(args: argparse.Namespace) -> int:
    from voicehost.cards.cells import write_csv
    from voicehost.cards.reader import read_deck

    reading = read_deck(_deck_file(args.file))
    write_csv(reading.entries, sys.stdout)
    for warning in reading.warnings:
        _warn(f"{warning}.")
    return 0


def _print(args: argparse.Namespace) -> int:
    from voicehost.cards import history, library
    from voicehost.cards.printing import print_deck
    from voicehost.cards.review import counted
    from voicehost.stored import reason, write_atomically

    deck = library.load(args.game, args.deck, args.mix)
    try:
        _refuse_to_overwrite(args.out)
        printout = print_deck(deck, args.game, args.paper, args.font)
        write_atomically(args.out.resolve(), printout.pdf)
    except OSError as error:
        raise UserError(f"Cannot write {args.out}: {reason(error)}. Give --out another place.") from None
    history.remember_printed(args.game, deck, _warn)
    for text, instead in printout.undrawn.items():
        _warn(f'cannot draw "{text}", so the paper has "{instead}". Give it a `say` spelling, or try --font FILE.ttf.')
    print(f"{args.out}: {printout.contents} on {counted(printout.pages, 'page')}, edition {printout.edition}.")
    return 0


def _deck_file(name: str) -> Path:
    from voicehost.cards.library import built_in

    return built_in(name) if name in GAMES and not Path(name).is_file() else Path(name)


def _refuse_to_overwrite(out: Path) -> None:
    """A slip of the hand must not put a PDF where the deck itself was."""
    if not out.exists():
        return
    if out.is_file():
        with out.open("rb") as file:
            if file.read(5) in (b"", b"%PDF-"):
                return
    raise UserError(f"{out} is already there and is not a PDF. Give --out a new name that ends in .pdf.")


def _warn(message: str) -> None:
    print(f"Warning: {message}", file=sys.stderr)
