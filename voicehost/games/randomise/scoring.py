"""Giving and taking points, ending a turn, and finding the winner."""

from dataclasses import replace

from voicehost.games.randomise.moves import Event, Scored
from voicehost.games.randomise.state import Award, Bonus, Phase, State, Turn
from voicehost.games.randomise.variants import ALLOW_DRAW, CO_OP_SECONDS, TARGET

BONUS = {"easy": 1, "hard": 3}
ALL_OR_NOTHING_POINTS = 10
SHORTEST_CO_OP_TURN_SECONDS = 0.001

Result = tuple[State, list[Event]]


def with_turn(state: State, turn: Turn) -> State:
    return replace(state, turn=turn) if state.turn and state.turn.number == turn.number else replace(state, last=turn)


def add_points(state: State, team: int, points: int) -> Result:
    scores = tuple(score + points * (side == team) for side, score in enumerate(state.scores))
    return replace(state, scores=scores), [Scored(team, points)] if points else []


def give(state: State, award: Award) -> Result:
    if (turn := state.open_turn) and (award.places or award.bonus):
        state = with_turn(state, replace(turn, credited=turn.credited + award.places, bonus=award.bonus or turn.bonus))
    return add_points(replace(state, awards=(*state.awards, award)), award.team, award.points)


def take_back(state: State, index: int) -> Result:
    award = state.awards[index]
    if turn := state.open_turn:
        credited = tuple(place for place in turn.credited if place not in award.places)
        state = with_turn(state, replace(turn, credited=credited, bonus=None if award.bonus else turn.bonus))
    kept = state.awards[:index] + state.awards[index + 1 :]
    return add_points(replace(state, awards=kept), award.team, -award.points)


def identity_award(state: State, turn: Turn) -> Award:
    missing = state.missing(turn)
    points = ALL_OR_NOTHING_POINTS if turn.staged else len(missing) + BONUS[turn.level]
    return Award(turn.team, points, missing, Bonus.WON)


def stop_clock(state: State, seconds: float) -> State:
    return replace(state, seconds_used=state.seconds_used + seconds) if state.phase is Phase.GUESS else state


def out_of_time(state: State) -> bool:
    return state.co_op and CO_OP_SECONDS - state.seconds_used < SHORTEST_CO_OP_TURN_SECONDS


def end_turn(state: State) -> State:
    """Also right for a turn that is already over and has just been corrected."""
    if state.turn is not None:
        state = replace(state, last=state.turn, turn=None, turns_played=state.turns_played + 1)
    return review(state)


def review(state: State) -> State:
    """Between turns: is the game over?"""
    if state.turn is not None or state.last is None:
        return state
    over, winner = (out_of_time(state), None) if state.co_op else _result(state, state.last.team)
    return replace(state, phase=Phase.OVER if over else Phase.CHALLENGE, winner=winner)


def _result(state: State, just_played: int) -> tuple[bool, int | None]:
    starters, others = state.scores
    target = TARGET.value(state.setup)
    if just_played == 0:  # Starters who have reached the target must let the others reply.
        return (True, 1) if others >= target > starters else (False, None)
    if max(starters, others) < target:
        return False, None
    if starters == others:
        return ALLOW_DRAW.value(state.setup), None
    return True, int(others > starters)
