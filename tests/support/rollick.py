"""Short ways into a game of ROLLICK!."""

from tests.support.table import Table
from voicehost.games.setup import Team

TEAMS = (Team("Red", ("Ann", "Bob", "Cy")), Team("Blue", ("Di", "Ed", "Flo")))


def rollick(**setup):
    return Table("rollick", **({} if "players" in setup else {"teams": TEAMS}) | setup)


def live_turn(**setup):
    table = rollick(live=True, **setup)
    table.shout("ready")
    table.let_pass(1)
    return table
