"""Imported once by the parent that `tests.support.process` forks from: does the slow part of a start."""

import gc

import tests.support.process  # noqa: F401
import voicehost.cli.evening
import voicehost.host.lobby  # noqa: F401
from tests.support.table import Table
from voicehost.cli.main import _parser
from voicehost.host.registry import GAMES
from voicehost.session.game import Game

_parser()
for game in GAMES:
    table = Table(game)
    for _ in range(6):
        table.say(table.view.example, "some walruses were having a dream", "score")
    Game.from_json(Game(table.setup, table.stock, records=tuple(table.records)).to_json())
gc.freeze()  # A collection in a child would copy every page that it shares with this parent.
