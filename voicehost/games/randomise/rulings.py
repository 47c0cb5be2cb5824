"""What the referee's calls do to a game of Randomise."""

from dataclasses import replace

from voicehost.games.randomise.moves import Adjust, Event, Foul, Happened, LatePoint
from voicehost.games.randomise.scoring import (
    Result,
    add_points,
    end_turn,
    give,
    review,
    stop_clock,
    take_back,
    with_turn,
)
from voicehost.games.randomise.state import Award, Bonus, Phase, State
from voicehost.games.randomise.turns import steal_award
from voicehost.games.randomise.variants import FORGIVE
from voicehost.games.rules import Refused


def steal(state: State) -> Result:
    turn = state.open_turn
    if state.co_op:
        raise Refused("no steals in co-op")
    if turn is None or state.phase is Phase.GUESS:
        raise Refused("clock still running" if turn else "no turn to rule on")
    if turn.staged or turn.fouled:
        raise Refused("ended by foul" if turn.fouled else "no steals in all or nothing")
    if turn.bonus is not None:
        raise Refused("bonus already won" if turn.bonus is Bonus.WON else "already stolen")
    waits = state.reveal_waits or (state.phase is Phase.STEAL and bool(turn.cards))
    state, events = give(replace(state, reveal_waits=waits), steal_award(turn))
    return end_turn(state), [*events, Happened.STOLEN]


def reveal(state: State) -> Result:
    if not state.reveal_waits:
        raise Refused("not now")
    return replace(state, reveal_waits=False), [Happened.REVEALED]


def foul(state: State, move: Foul) -> Result:
    turn = state.open_turn
    # A turn that is over can only be fouled by the slip that ended it.
    if turn is None or (state.turn is None and not (move.slip and turn.bonus is Bonus.WON)):
        raise Refused("no turn to foul")
    events: list[Event] = []
    earned = [index for index, award in enumerate(state.awards) if award.places or award.bonus]
    if move.slip and earned:
        state, events = take_back(state, earned[-1])
    offender = (state.team, state.seat)
    if FORGIVE.value(state.setup) and state.turn is not None and offender not in state.forgiven:
        return replace(state, forgiven=state.forgiven | {offender}), [*events, Happened.FORGIVEN]
    revealed = [Happened.REVEALED] if state.turn else []
    state = with_turn(state, replace(state.open_turn or turn, fouled=True))
    return end_turn(stop_clock(state, move.seconds)), [*events, Happened.FOULED, *revealed]


def late_point(state: State, move: LatePoint) -> Result:
    played = state.turn if state.phase is Phase.STEAL else state.last
    if played is None or state.phase is Phase.GUESS:
        raise Refused("which team")
    # Marking the card keeps a later "they got it" from scoring it again.
    missing = state.missing(played) if played is state.open_turn and not played.staged else ()
    places = (move.place,) if move.place is not None and move.place in missing else missing[:1]
    state, events = give(state, Award(played.team, 1, places))
    return review(state), events


def adjust(state: State, move: Adjust) -> Result:
    """A point by name belongs to no turn, so it wins nothing until the next turn has ended."""
    if not 0 <= move.team < len(state.scores):
        raise Refused("which team")
    if move.points > 0:
        state, events = give(state, Award(move.team, move.points))
    else:
        state, events = add_points(state, move.team, move.points)
    return review(state) if state.phase is Phase.OVER else state, events


def no_point(state: State) -> Result:
    if not state.awards:
        raise Refused("no credit to take back")
    state, events = take_back(state, len(state.awards) - 1)
    return review(state), [*events, Happened.TAKEN_BACK]
