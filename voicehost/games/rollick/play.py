"""ROLLICK!'s transitions."""

from dataclasses import replace
from typing import assert_never

from voicehost.games.rollick import moves
from voicehost.games.rollick.dealing import next_clue, opening_hands
from voicehost.games.rollick.state import RACE_CLUES, Credit, Passes, Phase, State
from voicehost.games.rules import Refused

Outcome = tuple[State, list[moves.Event]]


def apply(state: State, move: moves.Move) -> Outcome:
    match move:
        case moves.Begin():
            _require(state, Phase.READY, Phase.RACE_READY)
            phase = Phase.TURN if state.phase is Phase.READY else Phase.RACE
            return replace(opening_hands(state), phase=phase, credits=()), []
        case moves.Guess(team):
            return _guess(state, team)
        case moves.Pass():
            return _pass(state)
        case moves.Foul(team):
            _require_acting(state, team)
            return next_clue(_scored(state, team, -1), team), [moves.Fouled(team)]
        case moves.TimeUp():
            return _time_up(state)
        case moves.Declare():
            _require(state, Phase.RESULT)
            return _settled(replace(state, phase=Phase.OVER)), []
        case moves.Adjust(team, points):
            credits = (*state.credits, Credit(team, for_a_clue=False)) if points > 0 else state.credits
            return _settled(replace(_scored(state, team, points), credits=credits)), [moves.Adjusted(team, points)]
        case moves.TakeBack():
            if not state.credits:
                raise Refused("no credit")
            team = state.credits[-1].team
            return _settled(replace(_scored(state, team, -1), credits=state.credits[:-1])), [moves.Adjusted(team, -1)]
        case moves.Discard(lists):
            _require(state, Phase.READY)
            return replace(state, lists_taken=state.lists_taken + lists), []
        case moves.CallEnd(one_more_round):
            _require(state, Phase.READY)
            if state.settings.rounds is not None:
                raise Refused("fixed length")
            at_once = state.opens_round and not one_more_round and state.round > 1
            return _settled(replace(state, rounds=state.round - at_once)), []
        case _:
            assert_never(move)


def _guess(state: State, team: int) -> Outcome:
    _require_acting(state, team)
    state = _settled(replace(_scored(state, team, 1), credits=(*state.credits, Credit(team))))
    return state if state.phase is Phase.OVER else next_clue(state, team), [moves.Guessed(team)]


def _pass(state: State) -> Outcome:
    if state.phase is Phase.RACE or state.settings.passes is Passes.NONE:
        raise Refused("no passing")
    _require(state, Phase.TURN)
    if not state.passes_left[state.team]:
        raise Refused("no passes left")
    left = _changed(state.passes_left, state.team, -1)
    return next_clue(replace(state, passes_left=left), state.team), [moves.Passed(left[state.team])]


def _time_up(state: State) -> Outcome:
    _require(state, Phase.TURN)
    after = replace(state, phase=Phase.READY, turns_played=state.turns_played + 1, hands=(), last_team=state.team)
    if after.out_of_turns:
        after = replace(after, phase=Phase.RESULT)
    if after.opens_round and state.settings.passes is Passes.ONE_A_ROUND:
        after = replace(after, passes_left=(Passes.ONE_A_ROUND.value,) * len(state.order))
    return _settled(after), [moves.TurnEnded(state.hands[0])]


def _settled(state: State) -> State:
    """Work out afresh whatever follows from the scores, since the referee may correct them at any time."""
    if state.phase is Phase.TURN:
        return state
    if state.hands:
        winner = next((hand.team for hand in state.hands if state.guessed(hand.team) >= RACE_CLUES), None)
        return replace(state, phase=Phase.RACE if winner is None else Phase.OVER, winner=winner)
    if state.out_of_turns:
        if len(state.racers) > 1:
            return replace(state, phase=Phase.RACE_READY, winner=None)
        return state if state.phase is Phase.RESULT else replace(state, phase=Phase.OVER, winner=state.leaders[0])
    if state.opens_last_round:
        return replace(state, order=tuple(sorted(range(len(state.scores)), key=state.scores.__getitem__)))
    return state


def _scored(state: State, team: int, points: int) -> State:
    return replace(state, scores=_changed(state.scores, team, points))


def _changed(counts: tuple[int, ...], team: int, by: int) -> tuple[int, ...]:
    return (*counts[:team], counts[team] + by, *counts[team + 1 :])


def _require(state: State, *phases: Phase) -> None:
    if state.phase is Phase.OVER:
        raise Refused("game is over")
    if state.phase not in phases:
        raise Refused("not mid-turn" if state.hands else "no clock")


def _require_acting(state: State, team: int) -> None:
    _require(state, Phase.TURN, Phase.RACE)
    if all(hand.team != team for hand in state.hands):
        raise Refused("not acting")
