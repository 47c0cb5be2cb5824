"""Where games come from. Everything that a run takes from outside passes through here."""

import random
from collections.abc import Sequence
from pathlib import Path

from voicehost.cards import library
from voicehost.cards.deck import Deck
from voicehost.errors import UserError
from voicehost.games.setup import Setup
from voicehost.host.host import Host
from voicehost.host.outputs import Record
from voicehost.host.registry import script_for
from voicehost.session.game import Game


class Shelf:
    """Reads decks, and keeps nothing."""

    def __init__(self, deck_files: Sequence[Path] = (), mix_in: Sequence[Path] = ()) -> None:
        self._deck_files = deck_files
        self._mix_in = mix_in

    def unfinished(self) -> Setup | None:
        """The settings of the game that `resume` would open, if it is worth offering."""
        return None

    def new(self, setup: Setup) -> Game:
        """Raises UserError."""
        setup = script_for(setup.game).rules.settle(setup)
        return self._deal(setup, library.load(setup.game, self._deck_files, self._mix_in))

    def resume(self) -> Game:
        raise UserError("There is no saved game. Start one with `voicehost`.")

    def begin(self, game: Game) -> None:
        """A new game is really starting: until now it could not displace the last save."""

    def keep(self, records: Sequence[Record], host: Host) -> Sequence[str]:
        """Store what has just happened in the latest game. Gives what should be said about that."""
        return ()

    def close(self) -> None:
        """Let go of the latest game."""

    def _deal(self, setup: Setup, deck: Deck, played: Sequence[str] = ()) -> Game:
        seed = random.getrandbits(63) if setup.seed is None else setup.seed
        return Game(setup, script_for(setup.game).rules.deal(setup, deck, seed, played))
