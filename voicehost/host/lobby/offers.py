"""What the lobby knows of each game: what people call it, and whom it suits."""

from collections.abc import Callable
from dataclasses import dataclass

from voicehost.games.rollick.rules import team_count


@dataclass(frozen=True)
class Offer:
    title: str
    pitch: str
    nicknames: tuple[str, ...]
    teams_for: Callable[[int], int]
    """How many teams this many players make; 0 for none."""
    suggested_from: int
    """Players."""
    variants: str
    """Read out on request, in the words that choose them."""
    any_number_of_teams: bool = False


OFFERS = {
    "randomise": Offer(
        "Randomise",
        "with silly identities",
        ("identity", "identities", "silly identities", "drawing", "describing", "three cards", "pictionary"),
        lambda players: 2 if players >= 4 else 0,
        suggested_from=4,
        variants="thespian, variety show, speed demons, eyes closed, all or nothing, no paper, or first to twenty. "
        "For children: easy only, one pile, two piles, or longer clocks",
    ),
    "rollick": Offer(
        "Rollick",
        "charades in reverse",
        ("charades", "reverse charades", "charades in reverse", "acting", "miming", "mime", "whole team acts"),
        team_count,
        suggested_from=6,
        variants="five rounds, until we stop, blue clues, red clues, no passing, three passes, speed round, "
        "three teams, no music, or the children's game",
        any_number_of_teams=True,
    ),
    "randomonium": Offer(
        "Randomonium",
        "word dominoes",
        ("dominoes", "dominos", "domino", "word dominoes", "tiles", "tile", "linking", "word", "words"),
        lambda players: 0,
        suggested_from=2,
        variants="tight links, a long game, or three rounds",
    ),
}


def suggestion(players: int) -> str:
    fitting = [game for game, offer in OFFERS.items() if offer.suggested_from <= players]
    return max(fitting, key=lambda game: OFFERS[game].suggested_from)
