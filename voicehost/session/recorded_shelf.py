"""What an evening took from outside, noted in its recording and handed back in a replay."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from voicehost.errors import UserError
from voicehost.games.setup import Setup
from voicehost.host.host import Host
from voicehost.host.outputs import Record
from voicehost.session.codec import decode, encode
from voicehost.session.game import Game
from voicehost.session.shelf import Shelf

Note = dict[str, Any]


class NotingShelf(Shelf):
    """`opens_with_game` is false for an evening that opens in the lobby."""

    def __init__(self, shelf: Shelf, defaults: Setup, opens_with_game: bool) -> None:
        super().__init__()
        self._shelf = shelf
        self._early: list[Note] = [{"defaults": encode(defaults), "opens_with_game": opens_with_game}]
        self._note: Callable[[Note], None] = self._early.append

    def note_in(self, note: Callable[[Note], None]) -> None:
        """The first game is dealt before the room opens, so its notes wait for this."""
        self._note = note
        for early in self._early:
            note(early)

    def unfinished(self) -> Setup | None:
        setup = self._shelf.unfinished()
        self._note({"unfinished": encode(setup)})
        return setup

    def new(self, setup: Setup) -> Game:
        return self._fetch(lambda: self._shelf.new(setup))

    def resume(self) -> Game:
        return self._fetch(self._shelf.resume)

    def begin(self, game: Game) -> None:
        self._shelf.begin(game)

    def keep(self, records: Sequence[Record], host: Host) -> Sequence[str]:
        return self._shelf.keep(records, host)

    def close(self) -> None:
        self._shelf.close()

    def _fetch(self, fetch: Callable[[], Game]) -> Game:
        try:
            game = fetch()
        except UserError as error:
            self._note({"refused": str(error)})
            raise
        self._note({"game": game.to_json()})
        return game


class ReplayShelf(Shelf):
    """Reads no deck and writes no save. Raises ValueError, TypeError or LookupError for notes that do not fit."""

    def __init__(self, notes: Iterable[Note]) -> None:
        super().__init__()
        opening, *later = notes
        self.defaults = decode(Setup, opening["defaults"])
        self.opens_with_game = decode(bool, opening["opens_with_game"])
        self._unfinished = next((decode(Setup, note["unfinished"]) for note in later if note.get("unfinished")), None)
        self._games = deque(
            Game.from_json(note["game"]) if "game" in note else str(note["refused"])
            for note in later
            if note.keys() & {"game", "refused"}
        )

    def unfinished(self) -> Setup | None:
        return self._unfinished

    def new(self, setup: Setup) -> Game:
        return self.resume()

    def resume(self) -> Game:
        game = self._games.popleft() if self._games else "The recording holds no further game."
        if isinstance(game, str):
            raise UserError(game)
        return game
