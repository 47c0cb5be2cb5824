"""Imported once by the parent that `tests.support.process` forks from: does the slow part of a start."""

import tests.support.process  # noqa: F401
import voicehost.cli.evening  # noqa: F401
from tests.support.table import Table
from voicehost.cli.main import _parser
from voicehost.host.registry import GAMES

_parser()
for game in GAMES:
    table = Table(game)
    for _ in range(6):
        table.say(table.view.example, "some walruses were having a dream", "score")
