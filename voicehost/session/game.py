"""A game as it is stored: its settings, its cards as dealt, and its records. This is the journal's format."""

from dataclasses import dataclass, field, replace
from typing import Any

from voicehost.games.setup import Setup
from voicehost.host.host import Host
from voicehost.host.outputs import Record
from voicehost.host.registry import script_for
from voicehost.session.codec import decode, encode

FORMAT = 1


@dataclass(frozen=True)
class Game:
    setup: Setup
    stock: Any
    best: int | None = None
    """The score to beat when the game began."""
    records: tuple[Record, ...] | None = None
    """None for a game that has not begun."""
    notices: tuple[str, ...] = field(default=(), compare=False)
    """To be said first. Not kept in the journal."""

    def host(self, live: bool) -> Host:
        host = Host(script_for(self.setup.game), self.setup, self.stock, live=live)
        host.stage.best = self.best
        if self.records is not None:
            host.replay(self.records)
        return host

    def head(self) -> dict[str, Any]:
        return {"version": FORMAT, "setup": encode(self.setup), "best": self.best, "stock": encode(self.stock)}

    @staticmethod
    def from_head(head: dict[str, Any]) -> "Game":
        setup = decode(Setup, head["setup"])
        rules = script_for(setup.game).rules
        best = None if head["best"] is None else decode(int, head["best"])
        return Game(setup, decode(rules.stock, head["stock"]), best)

    def read_record(self, data: dict[str, Any]) -> Record:
        kinds = {kind.__name__: kind for kind in script_for(self.setup.game).rules.moves}
        record = decode(Record, data)
        moves: list[Any] = [
            decode(kinds[move["move"]], {name: value for name, value in move.items() if name != "move"})
            for move in record.moves
        ]
        return replace(record, moves=tuple(moves))

    def to_json(self) -> dict[str, Any]:
        records = None if self.records is None else [write_record(record) for record in self.records]
        return {**self.head(), "records": records, "notices": list(self.notices)}

    @staticmethod
    def from_json(data: dict[str, Any]) -> "Game":
        game = Game.from_head(data)
        records = None if data["records"] is None else tuple(map(game.read_record, data["records"]))
        return replace(game, records=records, notices=tuple(data["notices"]))


def write_record(record: Record) -> Any:
    return encode(replace(record, moves=tuple({"move": type(move).__name__, **encode(move)} for move in record.moves)))
