"""Randomonium as the host sees it: variants, options, who may play, and the deal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import get_args

from voicehost.cards.deck import Deck, Tile, tiles
from voicehost.cards.shuffle import shuffled
from voicehost.errors import UserError
from voicehost.games.randomonium.moves import Move
from voicehost.games.randomonium.play import apply, dealt
from voicehost.games.randomonium.state import Settings, State
from voicehost.games.rules import Option, Rules
from voicehost.games.seating import seats
from voicehost.games.setup import Secrets, Setup

HAND = 10
LONG_HAND = 15
MOST_PLAYERS = 30
_DEFAULT_PLAYERS = 4
_MOST_TILES = 500

ROUNDS = Option("rounds", 1, "how many; the most rounds won takes the game", range(1, 10))

VARIANTS = {
    "tight": "links must be concrete",
    "long": f"{LONG_HAND} tiles each instead of {HAND}",
}


@dataclass(frozen=True)
class Stock:
    tiles: tuple[Tile, ...] = ()
    """Empty for the boxed game."""


def _hand(setup: Setup) -> int:
    return LONG_HAND if "long" in setup.variants else HAND


def _complete(setup: Setup) -> Setup:
    if setup.teams:
        raise UserError('Randomonium has no teams. Name the players instead, as in --players "Ann,Bob,Cy".')
    if len(setup.players) == 1 or len(setup.players) > MOST_PLAYERS:
        raise UserError(f"Randomonium takes 2 to {MOST_PLAYERS} players, not {len(setup.players)}.")
    # Tiles are no secret, so an earpiece or a printed sheet has nothing to carry.
    secrets = Secrets.BOX if setup.secrets is Secrets.BOX else Secrets.WHISPER
    return replace(setup, players=setup.players or seats(_DEFAULT_PLAYERS), secrets=secrets)


def _deal(setup: Setup, deck: Deck, seed: int, played: Sequence[str]) -> Stock:
    if setup.secrets is Secrets.BOX:
        return Stock()
    return Stock(shuffled(tiles(deck, at_least=len(setup.players) * _hand(setup) + 1), seed, played)[:_MOST_TILES])


def _start(setup: Setup, stock: Stock) -> State:
    entries = {entry.text: entry for tile in stock.tiles for entry in tile.entries}
    words = tuple((a.text, b.text, c.text, d.text) for a, b, c, d in (tile.entries for tile in stock.tiles))
    players = len(setup.players)
    return dealt(State(Settings(players, _hand(setup), ROUNDS.value(setup), words, entries), wins=(0,) * players))


RULES = Rules(
    name="randomonium",
    variants=VARIANTS,
    complete=_complete,
    deal=_deal,
    stock=Stock,
    start=_start,
    moves=get_args(Move),
    apply=apply,
    options=(ROUNDS,),
    has_secrets=False,
)
