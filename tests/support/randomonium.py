"""A game of Randomonium at its first link."""

from tests.support.table import Table

PLAYERS = ("Ann", "Bob", "Cy")


def randomonium(players=PLAYERS, **setup):
    table = Table("randomonium", players=players, **setup)
    if table.host.stage.live:
        table.shout("ready")
        table.let_pass(1)
        return table
    return table.until("link")
