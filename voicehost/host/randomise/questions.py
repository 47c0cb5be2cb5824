"""What Randomise waits for in each state."""

from dataclasses import replace

from voicehost.games.randomise.state import Phase, State, Turn
from voicehost.games.randomise.variants import CO_OP_SIDE, Method, levels, methods
from voicehost.host.calls import GAME_CALLS, PREFIX, Call
from voicehost.host.listening import identity_expectation, outranked
from voicehost.host.randomise import understanding as words
from voicehost.host.randomise.guess_words import FINAL_ANSWER
from voicehost.host.script import GAME_OVER, Question
from voicehost.host.wording import listed
from voicehost.judge import Strictness
from voicehost.messages import Expectation, whole_text

_SCORE_CALLS = (Call.POINT, Call.NO_POINT, Call.MINUS_POINT)
_EXAMPLE_NUMBERS = ("three", "one", "two")


def sides(state: State) -> tuple[str, ...]:
    return tuple(team.name for team in state.setup.teams) or (CO_OP_SIDE,)


def whose_turn(state: State) -> str:
    return state.players[state.seat] if state.co_op else sides(state)[state.team]


def choices(state: State) -> str:
    level = "Easy or hard" if len(levels(state.setup)) > 1 else ""
    method = method_choices(state) if len(state.methods) > 1 or not level else ""
    return f"{level}, and {method}" if level and method else level or method.capitalize()


def method_choices(state: State) -> str:
    return listed([method.value for method in state.methods], "or").replace(" or all", ", or all")


def numbers_wanted(state: State) -> str:
    return ("one number", "two numbers", "three numbers")[state.size - 1]


def question(state: State, strictness: Strictness) -> Question:
    turn, team = state.turn, whose_turn(state)
    if turn is None:
        return _between_turns(state)
    cards = tuple(card.text for card in turn.cards)
    if state.phase is Phase.NUMBERS:
        listen = words.number_question(state.size, methods(state.setup))
        example = " ".join(_EXAMPLE_NUMBERS[: state.size])
        hint = f"From one to three, call out {numbers_wanted(state)}."
        challenge = turn.level, turn.method
        return Question("numbers", example, team, listen=listen, hint=hint, calls=_SCORE_CALLS, serial=challenge)
    if state.phase is Phase.READY:
        listen = words.READY_QUESTION
        hint = "The performer can say ready, again, or new card, and nothing else starts the clock."
        return Question(
            "ready", "ready", team, cards, listen=listen, hint=hint, calls=_SCORE_CALLS, serial=turn.redealt
        )
    return _guess(state, turn, strictness) if state.phase is Phase.GUESS else _steal(state, turn, strictness)


def _tie_to_break(state: State) -> bool:
    """The examples alone must finish a game, and two perfect teams would stay level for ever."""
    return state.sudden_death and state.team == 0


def _between_turns(state: State) -> Question:
    last = state.last
    stealable = last is not None and not (state.co_op or last.staged or last.fouled or last.bonus)
    rulings = (Call.THEY_GOT_IT, Call.STEAL, Call.FOUL) if last else ()
    calls = _SCORE_CALLS + (rulings[:2] if stealable else ())
    why_not = tuple(call for call in rulings if call not in calls)
    if state.phase is Phase.OVER:
        winner = None if state.winner is None else sides(state)[state.winner]
        return Question(GAME_OVER, team=winner, calls=calls, why_not=why_not, serial=state.reveal_waits)
    return Question(
        "challenge",
        f"{levels(state.setup)[-1] if _tie_to_break(state) else 'easy'} {state.methods[0].value}",
        whose_turn(state),
        listen=words.challenge_question(state.methods),
        hint=f"{choices(state)}: the performer picks.",
        calls=calls,
        why_not=why_not,
        serial=(state.turns_played, state.reveal_waits),
    )


def _guess(state: State, turn: Turn, strictness: Strictness) -> Question:
    stage = len(turn.credited) if turn.method is Method.ALL_OR_NOTHING else None
    cards = turn.cards if stage is None else turn.cards[stage : stage + 1]
    why_not = (Call.STEAL, Call.PASS)
    example = whole_text(cards) or Call.THEY_GOT_IT.value
    if _tie_to_break(state) and len(levels(state.setup)) == 1:
        example = f"{PREFIX} point {whose_turn(state)}"
    return Question(
        "guess",
        example,
        whose_turn(state),
        tuple(card.text for card in cards),
        listen=identity_expectation(cards, strictness, turn.credited if stage is None else ()),
        hint="Shout your guesses.",
        calls=tuple(call for call in GAME_CALLS if call not in why_not),
        why_not=why_not,
        serial=stage,
    )


def _steal(state: State, turn: Turn, strictness: Strictness) -> Question:
    identity = identity_expectation(turn.cards, strictness)
    cards = identity.cards
    listen = replace(identity, whole_phrase=True, one_guess_marker=FINAL_ANSWER) if cards else Expectation()
    return Question(
        "steal",
        f"{PREFIX} pass" if outranked("pass", cards) else "pass",
        whose_turn(state),
        tuple(card.text for card in turn.cards),
        listen=listen,
        hint="Say final answer and the whole identity." if cards else "The other team has one guess.",
        calls=GAME_CALLS,
    )
