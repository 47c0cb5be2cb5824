"""Every transition of Randomise, in one place."""

from typing import get_args

from voicehost.games.randomise import moves, rulings, turns, variants
from voicehost.games.randomise.scoring import Result
from voicehost.games.randomise.state import State, start
from voicehost.games.rules import Rules


def apply(state: State, move: moves.Move) -> Result:
    match move:
        case moves.Declare():
            return turns.declare(state, move)
        case moves.Pick():
            return turns.pick(state, move)
        case moves.NewCard():
            return turns.new_card(state)
        case moves.Ready():
            return turns.ready(state)
        case moves.Credit():
            return turns.credit(state, move)
        case moves.Whole():
            return turns.whole(state, move)
        case moves.TimeUp():
            return turns.time_up(state)
        case moves.FinalAnswer():
            return turns.final_answer(state)
        case moves.StealGuess():
            return turns.steal_guess(state, move)
        case moves.Pass():
            return turns.decline(state)
        case moves.Steal():
            return rulings.steal(state)
        case moves.Reveal():
            return rulings.reveal(state)
        case moves.Foul():
            return rulings.foul(state, move)
        case moves.LatePoint():
            return rulings.late_point(state, move)
        case moves.Adjust():
            return rulings.adjust(state, move)
        case moves.NoPoint():
            return rulings.no_point(state)


RULES = Rules(
    name="randomise",
    variants=variants.VARIANTS,
    options=variants.OPTIONS,
    complete=variants.complete,
    deal=variants.deal,
    stock=variants.Stock,
    start=start,
    moves=get_args(moves.Move),
    apply=apply,
)
