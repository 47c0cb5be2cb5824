"""Default names, and sharing players out among teams."""

from collections.abc import Sequence

from voicehost.games.setup import Team

COLOURS = ("Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Silver", "Pink")


def seats(count: int) -> tuple[str, ...]:
    return tuple(f"Player {number}" for number in range(1, count + 1))


def team_names(count: int) -> tuple[str, ...]:
    return tuple(COLOURS[place] if place < len(COLOURS) else f"Team {place + 1}" for place in range(count))


def share_out(players: Sequence[str], names: Sequence[str]) -> tuple[Team, ...]:
    """Neighbours stay together, and the first teams take the odd players."""
    edges = [-(-len(players) * place // len(names)) for place in range(len(names) + 1)] if names else []
    return tuple(Team(name, tuple(players[edges[place] : edges[place + 1]])) for place, name in enumerate(names))
