"""ROLLICK! as the host sees it: variants, options, who may play, and the deal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from voicehost.cards.deck import ClueList, Colour, Deck, clue_lists, clues
from voicehost.cards.shuffle import shuffled
from voicehost.errors import UserError
from voicehost.games.rollick.moves import Move
from voicehost.games.rollick.play import apply
from voicehost.games.rollick.state import Passes, Phase, Settings, State, Stock
from voicehost.games.rules import Option, Rules
from voicehost.games.seating import seats, share_out, team_names
from voicehost.games.setup import Secrets, Setup, Team
from voicehost.judge.strictness import Strictness

SMALLEST_TEAM = 3
_BEST_BIG_TEAM = 9
_MOST_CLUES = 2000
_MOST_LISTS = 100

OPEN = "open"
ROUNDS = Option("rounds", "3", "how many, or open to go on until the group stops", ("1", "2", "3", "4", "5", OPEN))
CLUES = Option("clues", "mixed", "blue clues are easier, red ones harder", ("blue", "red", "mixed"))
NO_MUSIC = Option("no-music", False, "silence between rounds")

VARIANTS = {
    "no-pass": "no passing at all",
    "three-passes": "three passes a team for the whole game",
    "speed-round": "only the speed round: the teams race through five clues at once",
    "children": "blue clues, which the actors may hear beforehand",
}


def team_count(players: int) -> int:
    """How many teams fit (K1, K10), or 0 where each plays alone (K11)."""
    return 0 if players < 2 * SMALLEST_TEAM else max(2, round(players / _BEST_BIG_TEAM))


def sides(setup: Setup) -> tuple[Team, ...]:
    return setup.teams or tuple(Team(player, (player,)) for player in setup.players)


def _complete(setup: Setup) -> Setup:
    if {"no-pass", "three-passes"} <= set(setup.variants):
        raise UserError("no-pass forbids passing, and three-passes allows it. Choose one of them.")
    if "children" in setup.variants and setup.options.get(CLUES.name, "blue") != "blue":
        raise UserError("The children's game uses blue clues only. Choose one or the other.")
    if setup.teams and setup.players:
        raise UserError("ROLLICK! takes teams or players, not both. Use --team for six or more, --players for fewer.")
    if setup.players:
        return _seated(setup)
    teams = setup.teams or tuple(Team(name) for name in team_names(2))
    if len(teams) < 2:
        raise UserError("ROLLICK! needs two teams or more. Add a --team, or use --players if you are under six.")
    for team in teams:
        if 0 < len(team.players) < SMALLEST_TEAM:
            raise UserError(
                f"A ROLLICK! team needs three players, and {team.name} has {len(team.players)}. "
                "Add players, or use --players if you are under six."
            )
    return replace(setup, teams=tuple(replace(team, players=team.players or seats(SMALLEST_TEAM)) for team in teams))


def _seated(setup: Setup) -> Setup:
    if len(setup.players) < SMALLEST_TEAM:
        raise UserError("ROLLICK! needs three players or more. Two can play Randomonium, or Randomise as a co-op.")
    count = team_count(len(setup.players))
    return replace(setup, teams=share_out(setup.players, team_names(count)), players=()) if count else setup


def _deal(setup: Setup, deck: Deck, seed: int, played: Sequence[str]) -> Stock:
    colours: dict[str, Colour] = {"blue": "blue", "red": "red"}
    colour = colours.get("blue" if "children" in setup.variants else CLUES.value(setup))
    if setup.secrets is Secrets.BOX:
        return Stock()
    if setup.secrets is Secrets.PRINT:
        lists = _a_colour_a_round(shuffled(clue_lists(deck, colour), seed, played), len(sides(setup)))[:_MOST_LISTS]
        return Stock(tuple(one.entries for one in lists), tuple(one.number for one in lists))
    return Stock(tuple((clue,) for clue in shuffled(clues(deck, colour), seed, played)[:_MOST_CLUES]))


def _a_colour_a_round(lists: Sequence[ClueList], teams: int) -> list[ClueList]:
    """A printed list is all of one colour, so a red one against a blue one would be unfair."""
    colours = [[one for one in lists if one.colour == colour] for colour in get_args(Colour)]
    return [one for start in range(0, len(lists), teams) for colour in colours for one in colour[start : start + teams]]


def _start(setup: Setup, stock: Stock) -> State:
    passes = Passes.ONE_A_ROUND
    if "no-pass" in setup.variants:
        passes = Passes.NONE
    elif "three-passes" in setup.variants:
        passes = Passes.THREE_A_GAME
    rounds = None if ROUNDS.value(setup) == OPEN else int(ROUNDS.value(setup))
    rounds = 0 if "speed-round" in setup.variants else rounds
    sizes = tuple(len(side.players) for side in sides(setup))
    return State(
        Settings(sizes, stock, rounds, passes),
        scores=(0,) * len(sizes),
        passes_left=(passes.value,) * len(sizes),
        order=tuple(range(len(sizes))),
        rounds=rounds,
        phase=Phase.RACE_READY if rounds == 0 else Phase.READY,
    )


RULES = Rules(
    name="rollick",
    variants=VARIANTS,
    complete=_complete,
    deal=_deal,
    stock=Stock,
    start=_start,
    moves=get_args(Move),
    apply=apply,
    options=(ROUNDS, CLUES, NO_MUSIC),
    strictness=Strictness.EXACT,
)
