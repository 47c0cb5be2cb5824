"""What a group can choose before a game, and which choices contradict each other."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from voicehost.cards.deck import Card, Deck, piles
from voicehost.cards.entry import Level
from voicehost.cards.shuffle import shuffled
from voicehost.errors import UserError
from voicehost.games.rules import Option
from voicehost.games.setup import Setup, Team

VARIANTS = {
    "thespian": "everyone acts, the whole identity at once",
    "variety-show": "a team may not use the same method twice running",
    "speed-demons": "10 s to describe, 30 to act, 45 to draw",
    "eyes-closed": "the performer's eyes stay shut",
    "all-or-nothing": "a performer may describe, act and draw a card each, for 10 points or none",
    "no-paper": "no drawing",
    "co-op": "two or three players against five minutes and their best score",
}
TARGET = Option("target", 30, "the score that wins", range(1, 1001))
PILES = Option("piles", "all", "play with fewer piles", ("all", "A", "B", "C", "AB", "BC", "mixed"))
EASY_ONLY = Option("easy-only", False, "offer only easy turns")
EXTRA_SECONDS = Option("extra-seconds", 0, "make every clock this much longer", range(301))
FORGIVE = Option("forgive", False, "forgive each player's first foul")
ALLOW_DRAW = Option("allow-draw", False, "end a level game as a draw, without sudden death")
OPTIONS = (TARGET, PILES, EASY_ONLY, EXTRA_SECONDS, FORGIVE, ALLOW_DRAW)

CO_OP_SECONDS = 300.0
CO_OP_SIDE = "team"
MOST_CARDS_IN_A_PILE = 200
"""Over ten games' worth. The rest of a huge deck would only swell the save."""

_CONTRADICTIONS = (
    ("thespian", "variety-show", "one has everyone act, and the other forbids acting twice running"),
    ("thespian", "all-or-nothing", "one has everyone act, and the other needs describing and drawing"),
    ("no-paper", "all-or-nothing", "its last card is drawn"),
)


class Method(StrEnum):
    DESCRIBE = "describe"
    ACT = "act"
    DRAW = "draw"
    ALL_OR_NOTHING = "all or nothing"


STAGES = (Method.DESCRIBE, Method.ACT, Method.DRAW)
_USUAL_SECONDS = (30, 60, 90)
_SPEED_SECONDS = (10, 30, 45)
_STAGE_SECONDS = (10, 20, 30)


@dataclass(frozen=True)
class Stock:
    piles: tuple[tuple[Card, ...], ...]
    """The piles in play, top card first."""


def complete(setup: Setup) -> Setup:
    if setup.teams and setup.players:
        raise UserError("Name either the teams or the players, not both.")
    if 0 < len(setup.players) < 4 and "co-op" not in setup.variants:
        setup = replace(setup, variants=(*setup.variants, "co-op"))
    _refuse_contradictions(setup)
    return _with_co_op_players(setup) if "co-op" in setup.variants else _with_two_teams(setup)


def deal(setup: Setup, deck: Deck, seed: int, played: Sequence[str]) -> Stock:
    available: dict[str, tuple[Card, ...]] = {str(name): cards for name, cards in piles(deck).items()}
    wanted = PILES.value(setup)
    if wanted == "mixed":
        available = {wanted: tuple(card for cards in available.values() for card in cards)}
    elif wanted != "all":
        if missing := [name for name in wanted if name not in available]:
            raise UserError(f"This deck has no pile {missing[0]}. Choose other piles, or give it a pile column.")
        available = {name: available[name] for name in wanted}
    if "all-or-nothing" in setup.variants and len(available) < len(STAGES):
        raise UserError("all-or-nothing needs a deck with piles A, B and C. Drop it, or give the deck a pile column.")
    return Stock(
        tuple(shuffled(pile, f"{seed}{name}", played)[:MOST_CARDS_IN_A_PILE] for name, pile in available.items())
    )


def levels(setup: Setup) -> tuple[Level, ...]:
    return ("easy",) if EASY_ONLY.value(setup) else ("easy", "hard")


def methods(setup: Setup) -> tuple[Method, ...]:
    if "thespian" in setup.variants:
        return (Method.ACT,)
    plain = STAGES[:2] if "no-paper" in setup.variants else STAGES
    return (*plain, Method.ALL_OR_NOTHING) if "all-or-nothing" in setup.variants else plain


def limit_seconds(setup: Setup, method: Method, stage: int) -> int:
    if method is Method.ALL_OR_NOTHING:
        seconds = _STAGE_SECONDS[stage]
    else:
        seconds = (_SPEED_SECONDS if "speed-demons" in setup.variants else _USUAL_SECONDS)[STAGES.index(method)]
    return seconds + EXTRA_SECONDS.value(setup)


def _refuse_contradictions(setup: Setup) -> None:
    for one, other, reason in _CONTRADICTIONS:
        if one in setup.variants and other in setup.variants:
            raise UserError(f"{one} and {other} don't go together: {reason}. Drop one of them.")
    if "all-or-nothing" in setup.variants and PILES.value(setup) != "all":
        raise UserError("all-or-nothing needs all three piles. Drop it, or play with every pile.")
    if "speed-demons" in setup.variants and EXTRA_SECONDS.value(setup):
        raise UserError("speed-demons shortens the clocks, so it can't have extra seconds. Drop one of them.")


def _with_co_op_players(setup: Setup) -> Setup:
    if len(setup.teams) > 1:
        raise UserError("In co-op everyone is on one side. Name the players instead of teams.")
    players = setup.players or (setup.teams[0].players if setup.teams else ()) or ("Player 1", "Player 2")
    if len(players) not in (2, 3):
        cure = "Find one more" if len(players) == 1 else "Play in two teams instead"
        raise UserError(f"Randomise in co-op is for two or three players, not {len(players)}. {cure}.")
    return replace(setup, teams=(), players=players)


def _with_two_teams(setup: Setup) -> Setup:
    if len(setup.teams) > 2:
        raise UserError(f"Randomise is for two teams, not {len(setup.teams)}. Merge some, or play rollick.")
    for team in setup.teams:
        if len(team.players) == 1:
            raise UserError(f"{team.name} needs someone to guess. Name at least two players, or none, or play co-op.")
    taken = {team.name.casefold() for team in setup.teams}
    spare = (Team("Red", setup.players[0::2]), Team("Blue", setup.players[1::2]))
    teams = (*setup.teams, *(team for team in spare if team.name.casefold() not in taken))
    return replace(setup, teams=teams[:2], players=())
