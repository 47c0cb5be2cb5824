"""The deck that a game is played with: the built-in one, the user's own, or both."""

from collections.abc import Sequence
from pathlib import Path

from voicehost import paths
from voicehost.cards.deck import Deck
from voicehost.cards.reader import read_deck


def load(game: str, deck_files: Sequence[Path] = (), mix_in: Sequence[Path] = ()) -> Deck:
    """`deck_files` replace the built-in deck, and `mix_in` adds to whichever is played. Raises UserError."""
    files = [*(deck_files or [built_in(game)]), *mix_in]
    return Deck(tuple(entry for file in files for entry in read_deck(Path(file)).entries))


def built_in(game: str) -> Path:
    return paths.shipped("decks") / f"{game}.csv"
