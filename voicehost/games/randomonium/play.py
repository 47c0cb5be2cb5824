"""Randomonium's transitions."""

from dataclasses import replace
from typing import assert_never

from voicehost.games.randomonium import moves
from voicehost.games.randomonium.grid import Grid, Tile
from voicehost.games.randomonium.state import BLANK, Phase, Played, Standing, State
from voicehost.games.rules import Refused

Outcome = tuple[State, list[moves.Event]]

_ANCHOR_STRIDE = 7
"""Any stride will do that seldom divides the number of open words: a tile that is stuck should meet new company."""


def apply(state: State, move: moves.Move) -> Outcome:
    match move:
        case moves.Begin():
            _require(state, "already going", Phase.SPREAD, Phase.READY)
            return replace(state, phase=Phase.SCRAMBLE) if state.phase is Phase.SPREAD else _turn(state), []
        case moves.Link():
            return _link(state, move)
        case moves.TakeBack():
            return _take_back(state)
        case moves.TimeUp():
            _require(state, "no clock", Phase.SCRAMBLE, Phase.TURN)
            return (replace(state, phase=Phase.READY), []) if state.phase is Phase.SCRAMBLE else _end_turn(state, [])
        case moves.Dispute(link):
            _require(state, "no dispute now", Phase.OBJECTIONS)
            if state.links[link].settled:
                raise Refused("already settled")
            return replace(state, phase=Phase.VOTE, disputed=link), []
        case moves.Vote(upheld):
            return _vote(state, upheld)
        case moves.NoObjection():
            _require(state, "no dispute now", Phase.OBJECTIONS)
            return _move_on(state, [])
        case _:
            assert_never(move)


def dealt(state: State) -> State:
    """The start of a round (M3), with tiles that the last one did not use on top."""
    players, hand, tiles = state.settings.players, state.settings.hand, state.settings.tiles
    if state.boxed:
        return replace(state, phase=Phase.SPREAD, stacks=((BLANK,) * hand,) * players, links=(), idle_turns=0)
    start = (state.dealt_from - len(state.spare)) % len(tiles)
    first, *rest = tiles[start:] + tiles[:start]
    return replace(
        state,
        phase=Phase.READY,
        stacks=tuple(tuple(rest[seat * hand : (seat + 1) * hand]) for seat in range(players)),
        spare=tuple(rest[players * hand :]),
        grid=Grid.starting_with(first),
        dealt_from=start,
        links=(),
        idle_turns=0,
    )


def _turn(state: State) -> State:
    older = state.grid.open_words[:-1] or ("",)
    anchor = older[state.turn * _ANCHOR_STRIDE % len(older)]
    return replace(state, phase=Phase.TURN, turn=state.turn + 1, links=(), anchor=anchor)


def _link(state: State, link: moves.Link) -> Outcome:
    _require(state, "no points", Phase.TURN)
    tile, *rest = state.stacks[state.seat]
    if not state.boxed:
        if link.tile_word not in tile or link.table_word not in state.grid.open_words:
            raise Refused("no such link")
        state = replace(state, grid=state.grid.link(tile, link.tile_word, link.table_word))
    played = Played(tile, link.tile_word, link.table_word, Standing.DENIAL if link.denial else Standing.UNCHALLENGED)
    state = replace(_with_stack(state, tuple(rest)), links=(*state.links, played))
    return (state, [moves.Linked()]) if rest else _end_turn(state, [moves.Linked()])


def _take_back(state: State) -> Outcome:
    _require(state, "no link to take back", Phase.TURN, Phase.OBJECTIONS, Phase.VOTE)
    # A failed link may have lifted a tile from the grid, so only undo can unpick what came before it.
    if not state.links or any(link.standing is Standing.FAILED for link in state.links):
        raise Refused("no link to take back")
    state = _with_stack(state, (state.links[-1].tile, *state.stacks[state.seat]))
    state = replace(state, links=state.links[:-1], grid=Grid(state.grid.laid[:-1]))
    return (state, [moves.TakenBack()]) if state.phase is Phase.TURN else _objections(state, [moves.TakenBack()])


def _end_turn(state: State, events: list[moves.Event]) -> Outcome:
    ended = moves.TurnEnded(state.seat, len(state.links), len(state.stacks[state.seat]))
    return _objections(replace(state, idle_turns=0 if state.links else state.idle_turns + 1), [*events, ended])


def _objections(state: State, events: list[moves.Event]) -> Outcome:
    for place, link in enumerate(state.links):
        if link.standing is Standing.DENIAL:
            return replace(state, phase=Phase.VOTE, disputed=place), events
    if all(link.settled for link in state.links):
        return _move_on(state, events)
    return replace(state, phase=Phase.OBJECTIONS), events


def _vote(state: State, upheld: bool) -> Outcome:
    _require(state, "no vote", Phase.VOTE)
    links = list(state.links)
    links[state.disputed] = replace(links[state.disputed], standing=Standing.UPHELD if upheld else Standing.FAILED)
    state = replace(state, links=tuple(links))
    return _objections(state if upheld else _penalised(state), [moves.Voted(state.seat, upheld)])


def _penalised(state: State) -> State:
    """M9."""
    if state.boxed:
        tile = BLANK
    elif state.spare:
        tile, state = state.spare[0], replace(state, spare=state.spare[1:])
    else:
        grid, tile = state.grid.lift()
        state = replace(state, grid=grid)
    return _with_stack(state, (*state.stacks[state.seat], tile))


def _move_on(state: State, events: list[moves.Event]) -> Outcome:
    seat, players = state.seat, state.settings.players
    after = replace(state, seat=(seat + 1) % players)
    if state.stacks[seat]:
        # Once a whole circle has gone by in silence, the room may be empty: wait for it.
        idle = state.idle_turns >= players
        return replace(after, phase=Phase.READY, links=(), idle_turns=0) if idle else _turn(after), events
    wins = tuple(count + (place == seat) for place, count in enumerate(state.wins))
    if sum(wins) >= state.settings.rounds and wins.count(max(wins)) == 1:
        after = replace(after, phase=Phase.OVER, wins=wins, winner=wins.index(max(wins)))
    else:
        after = dealt(replace(after, wins=wins))
    return after, [*events, moves.RoundWon(seat)]


def _with_stack(state: State, stack: tuple[Tile, ...]) -> State:
    return replace(state, stacks=(*state.stacks[: state.seat], stack, *state.stacks[state.seat + 1 :]))


def _require(state: State, otherwise: str, *phases: Phase) -> None:
    if state.phase not in phases:
        raise Refused("game is over" if state.phase is Phase.OVER else otherwise)
