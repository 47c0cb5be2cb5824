"""A turn from the challenge to the steal, as it goes when the referee has nothing to say."""

from dataclasses import replace

from voicehost.cards.deck import ENTRIES_PER_LEVEL, Card
from voicehost.cards.entry import Entry
from voicehost.games.randomise.moves import Credit, Declare, Event, Happened, Pick, StealGuess, Whole
from voicehost.games.randomise.scoring import (
    BONUS,
    Result,
    end_turn,
    give,
    identity_award,
    out_of_time,
    stop_clock,
    take_back,
)
from voicehost.games.randomise.state import Award, Bonus, Phase, State, Turn
from voicehost.games.randomise.variants import Method, levels, methods
from voicehost.games.rules import Refused
from voicehost.games.setup import Secrets


def during(state: State, phase: Phase, reason: str = "not now") -> Turn:
    if state.phase is not phase or state.turn is None:
        raise Refused(reason)
    return state.turn


def check_challenge(state: State, level: str | None, method: Method | None) -> None:
    if level is not None and level not in levels(state.setup):
        raise Refused("easy only")
    if method is None or method in state.methods:
        return
    if method in methods(state.setup):
        raise Refused("same method")
    if "thespian" in state.setup.variants:
        raise Refused("everyone acts")
    raise Refused("no paper" if method is Method.DRAW else "no all or nothing")


def declare(state: State, move: Declare) -> Result:
    if state.phase is not Phase.CHALLENGE:
        raise Refused("not now")
    check_challenge(state, move.level, move.method)
    events: list[Event] = [Happened.REVEALED] if state.reveal_waits else []
    turn = Turn(state.turns_played, state.team, move.level, move.method)
    used = tuple(move.method if team == state.team else last for team, last in enumerate(state.last_methods))
    state = replace(state, phase=Phase.NUMBERS, turn=turn, last_methods=used, reveal_waits=False)
    return state, [*events, Happened.DECLARED]


def pick(state: State, move: Pick) -> Result:
    turn = during(state, Phase.NUMBERS)
    if len(move.numbers) != state.size or not all(1 <= number <= ENTRIES_PER_LEVEL for number in move.numbers):
        raise Refused("bad numbers")
    return _deal(replace(state, phase=Phase.READY), replace(turn, numbers=move.numbers)), []


def new_card(state: State) -> Result:
    turn = during(state, Phase.READY)
    if turn.redealt:
        raise Refused("one new card")
    return _deal(state, replace(turn, redealt=True)), []


def ready(state: State) -> Result:
    during(state, Phase.READY)
    return replace(state, phase=Phase.GUESS, awards=()), []


def credit(state: State, move: Credit) -> Result:
    turn = during(state, Phase.GUESS)
    missing = state.missing(turn)
    if move.place not in (missing[:1] if turn.staged else missing):
        raise Refused("not now")
    if state.size == 1 or (turn.staged and len(missing) == 1):
        return whole(state, Whole(move.seconds))
    state, events = give(state, Award(turn.team, 0 if turn.staged else 1, (move.place,)))
    state = stop_clock(state, move.seconds) if turn.staged else state
    return (end_turn(state), [*events, Happened.TIME_UP, Happened.REVEALED]) if out_of_time(state) else (state, events)


def whole(state: State, move: Whole) -> Result:
    turn = state.open_turn
    if turn is None:
        raise Refused("no turn to rule on")
    if turn.fouled or turn.bonus is Bonus.WON:
        raise Refused("ended by foul" if turn.fouled else "bonus already won")
    events: list[Event] = []
    if turn.bonus is Bonus.STOLEN:  # There should have been no steal.
        state, events = take_back(state, next(i for i, award in enumerate(state.awards) if award.bonus))
    state, scored = give(stop_clock(state, move.seconds), identity_award(state, turn))
    return end_turn(replace(state, reveal_waits=False)), [*events, *scored, Happened.IDENTITY_GOT]


def time_up(state: State) -> Result:
    turn = during(state, Phase.GUESS)
    state = stop_clock(state, state.clock_seconds(turn))
    if state.co_op or turn.staged:
        return end_turn(state), [Happened.TIME_UP, Happened.REVEALED]
    return replace(state, phase=Phase.STEAL), [Happened.TIME_UP]


def final_answer(state: State) -> Result:
    return replace(state, turn=replace(during(state, Phase.STEAL), final_answer=True)), []


def steal_guess(state: State, move: StealGuess) -> Result:
    turn = during(state, Phase.STEAL)
    if not move.right:
        return end_turn(state), [Happened.STEAL_MISSED, Happened.REVEALED]
    state, events = give(state, steal_award(turn))
    return end_turn(state), [*events, Happened.STOLEN, Happened.REVEALED]


def decline(state: State) -> Result:
    during(state, Phase.STEAL, "nothing to pass")
    return end_turn(state), [Happened.REVEALED]


def steal_award(turn: Turn) -> Award:
    return Award(1 - turn.team, BONUS[turn.level], bonus=Bonus.STOLEN)


def _deal(state: State, turn: Turn) -> State:
    if state.setup.secrets is Secrets.BOX:
        return replace(state, turn=turn)
    dealt = [_draw(state, turn, pile, number) for pile, number in zip(state.stock.piles, turn.numbers, strict=True)]
    turn = replace(turn, drawn=tuple(card for card, _ in dealt), cards=tuple(entry for _, entry in dealt))
    return replace(state, turn=turn, deals=state.deals + 1, used=state.used | {entry.text for entry in turn.cards})


def _draw(state: State, turn: Turn, pile: tuple[Card, ...], number: int) -> tuple[Card, Entry]:
    """The top card. Once a pile has been through, entries that are still new come first, unless paper must agree."""
    top = state.deals % len(pile)
    if state.setup.secrets is not Secrets.PRINT:
        for card in pile[top:] + pile[:top]:
            if (entry := card.pick(turn.level, number, state.used)).text not in state.used:
                return card, entry
    return pile[top], pile[top].pick(turn.level, number)
