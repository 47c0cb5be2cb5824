"""Which clue comes next."""

from dataclasses import replace

from voicehost.games.rollick.state import Hand, Phase, State


def opening_hands(state: State) -> State:
    """The state with a fresh list in the hands of each team that is about to act."""
    teams = state.racers if state.phase is Phase.RACE_READY else (state.team,)
    state = replace(state, hands=())
    for team in teams:
        state = _unlike_the_others(_new_list(state, team), team)
    return state


def next_clue(state: State, team: int) -> State:
    return _unlike_the_others(_step(state, team), team)


def hand_of(state: State, team: int) -> Hand:
    return next(hand for hand in state.hands if hand.team == team)


def _step(state: State, team: int) -> State:
    hand, lists = hand_of(state, team), state.settings.stock.lists
    if lists and hand.position + 1 < len(lists[hand.taken % len(lists)]):
        return _holding(state, replace(hand, position=hand.position + 1))
    return _new_list(state, team)


def _new_list(state: State, team: int) -> State:
    return replace(_holding(state, Hand(team, state.lists_taken)), lists_taken=state.lists_taken + 1)


def _holding(state: State, hand: Hand) -> State:
    others = (other for other in state.hands if other.team != hand.team)
    return replace(state, hands=tuple(sorted((*others, hand), key=lambda one: one.team)))


def _unlike_the_others(state: State, team: int) -> State:
    """In the speed round the clue tells which team scored (K9), and a small deck soon comes round again."""
    for _ in state.hands:
        clue = state.clue(hand_of(state, team))
        if clue is None or all(state.clue(hand) != clue for hand in state.hands if hand.team != team):
            break
        state = _step(state, team)
    return state
