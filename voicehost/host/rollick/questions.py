"""What ROLLICK! waits for in each phase, and the words that only this game knows."""

from collections.abc import Sequence
from enum import Enum

from voicehost.games.rollick.state import Phase, State
from voicehost.games.setup import Setup
from voicehost.host.answers import ready_question
from voicehost.host.calls import Call, plain
from voicehost.host.listening import outranked, targets
from voicehost.host.script import GAME_OVER, Question
from voicehost.judge import Strictness
from voicehost.messages import Expectation

_ROUNDS_IN_THE_EXAMPLE = 3
"""Following the `example` must finish any game, an open one too."""

_CORRECTIONS = (Call.POINT, Call.NO_POINT, Call.MINUS_POINT)


class Request(Enum):
    CLUE_AGAIN = ("clue again", "repeat the clue", "what's the clue", "say the clue again", "what was the clue")
    PREVIEW = ("hear the clues", "tell us the clues")
    NEW_CLUES = ("new clues", "different clues")
    ENOUGH = ("that's enough", "finish the game", "end the game")
    LAST_ROUND = ("last round", "one more round")
    MUSIC_OFF = ("music off", "no music", "stop the music")
    MUSIC_ON = ("music on", "play some music")


def request_in(words: str) -> Request | None:
    return next((request for request in Request if words in request.value), None)


def foul_calls(names: Sequence[str]) -> dict[str, int]:
    """With several teams acting, a foul needs a name."""
    return {f"{foul} {plain(name)}": team for team, name in enumerate(names) for foul in ("foul", "foul on")}


def question(state: State, setup: Setup, names: Sequence[str], strictness: Strictness) -> Question:
    if state.phase is Phase.OVER:
        winner = None if state.winner is None else names[state.winner]
        fouls = Expectation(calls=tuple(foul_calls(names)) if state.hands else ())
        return Question(GAME_OVER, team=winner, listen=fouls, calls=_CORRECTIONS, why_not=(Call.FOUL,))
    if state.phase in (Phase.TURN, Phase.RACE):
        return _guess(state, names, strictness)
    if state.phase is Phase.RESULT:
        hint = "Correct the score, then say ready for the winner."
        return Question("result", "ready", listen=ready_question(), hint=hint, calls=_CORRECTIONS)
    requests = [Request.MUSIC_OFF, Request.MUSIC_ON]
    example, hint = "ready", "Say ready to start"
    if state.phase is Phase.READY and "children" in setup.variants:
        requests += [Request.PREVIEW, Request.NEW_CLUES]
        hint += ", hear the clues, or new clues"
    if state.phase is Phase.READY and state.rounds is None:
        requests += [Request.ENOUGH, Request.LAST_ROUND]
        hint += ", last round, or that's enough"
        example = Request.ENOUGH.value[0] if state.round > _ROUNDS_IN_THE_EXAMPLE else example
    return Question(
        "ready",
        example,
        team=names[state.team] if state.phase is Phase.READY else None,
        listen=ready_question(*(wording for request in requests for wording in request.value)),
        hint=f"{hint}.",
        calls=_CORRECTIONS,
        why_not=(Call.FOUL,),
        serial=(state.turns_played, state.lists_taken),
    )


def _guess(state: State, names: Sequence[str], strictness: Strictness) -> Question:
    racing = state.phase is Phase.RACE
    clues = [clue for hand in state.hands if (clue := state.clue(hand))]
    cards = targets(clues, strictness)
    own = [*(Request.CLUE_AGAIN.value if clues else ()), *(foul_calls(names) if racing else ())]
    may_pass = not racing and state.passes_left[state.team] > 0
    point = f"point {names[state.hands[0].team]}" if racing else "point"
    hint = "Shout your guesses. Actors can say, clue again." if clues else f"Say {point} for each right guess."
    return Question(
        "guess",
        clues[0].text if clues else point,
        team=None if racing else names[state.team],
        cards=tuple(clue.text for clue in clues),
        listen=Expectation(cards=cards, calls=tuple(call for call in own if not outranked(call, cards))),
        hint=f"{hint} A point or a foul needs the team's name." if racing else hint,
        calls=(*_CORRECTIONS, Call.FOUL, *((Call.PASS,) if may_pass else ())),
        why_not=() if may_pass else (Call.PASS,),
        names_teams=racing,
        serial=state.hands,
        side_by_side=racing,
    )
