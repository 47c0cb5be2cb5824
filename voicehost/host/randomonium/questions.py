"""What Randomonium waits for in each phase, and the words that only this game knows."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.games.randomonium.state import SCRAMBLE_SECONDS, Phase, State
from voicehost.host.answers import ready_question
from voicehost.host.calls import Call, plain
from voicehost.host.randomonium.disputes import (
    AGREE,
    DISPUTE,
    MOVE_ON,
    NEXT,
    NO_VOTE,
    NOBODY,
    OBJECTING_WORDS,
    OBJECTION,
    WITHDRAW,
)
from voicehost.host.script import GAME_OVER, Question
from voicehost.messages import Expectation

HINTED_TABLE_WORDS = 12
"""Hearing leans towards its hints, and less well the more there are. Any open word still counts when it is heard."""

OPEN_WORDS = ("open words", "all the words", "what's on the table", "what's open", "all words", "all open words")
_MISTIMED = Expectation(calls=(DISPUTE,))
"""A dispute may be too early, or just late enough to count."""


def table_by_notice(state: State) -> tuple[str, ...]:
    """The open words, those that a player most likely has in mind first."""
    return tuple(dict.fromkeys((*reversed(state.named_words), *reversed(state.grid.open_words))))


def question(state: State, names: Sequence[str]) -> Question:
    if state.phase is Phase.OVER:
        return Question(GAME_OVER, team=None if state.winner is None else names[state.winner], listen=_MISTIMED)
    asked = _STEPS[state.phase](state)
    own = () if state.boxed else OPEN_WORDS
    in_hand = state.stacks[state.seat] and not state.boxed
    return replace(
        asked,
        team=names[state.seat],
        cards=state.top_tile if in_hand else (),
        table=state.grid.open_words,
        listen=replace(asked.listen, calls=(*asked.listen.calls, *own)),
        serial=(state.turn, state.round, state.phase, asked.serial),
    )


def _ready(state: State) -> Question:
    listen = replace(ready_question(), calls=_MISTIMED.calls)
    return Question("ready", "ready", listen=listen, hint="Say ready to start.")


def _scramble(state: State) -> Question:
    return Question("scramble", f"/wait {SCRAMBLE_SECONDS}", hint=f"Grab {state.settings.hand} tiles each.")


def _link(state: State) -> Question:
    calls = (Call.POINT, Call.NO_POINT)
    if state.boxed:
        return Question("link", "point", listen=_MISTIMED, hint="Say point for each link.", calls=calls)
    tile, table = state.top_tile, table_by_notice(state)[:HINTED_TABLE_WORDS]
    return Question(
        "link",
        f"{state.top_tile[0]} goes with {state.named_words[-1]}",
        listen=replace(_MISTIMED, free_speech=True, hints=(*tile, *table), one_of_each=(tile, table)),
        hint="Say a sentence with a word from your tile and one from the table. For the whole table, say open words.",
        calls=calls,
        why_not=(Call.PASS,),
        serial=state.links,
    )


def _objections(state: State) -> Question:
    words = [word for link in state.links if not link.settled for word in (link.tile_word, link.table_word) if word]
    named = dict.fromkeys(f"{DISPUTE} {plain(word)}" for word in words)
    return Question(
        DISPUTE,
        NEXT[0],
        listen=Expectation(
            answers=(*NEXT, *MOVE_ON, DISPUTE, *OBJECTION, *named),
            own_words=True,
            example="Any objections? Wait, I dispute that. No, that's fine, next.",
            one_of_each=(OBJECTING_WORDS,),
            open_calls=frozenset([DISPUTE] if len(words) > 2 else []),
        ),
        hint="Say dispute for the last link, dispute and a word for another, or next.",
        calls=(Call.NO_POINT,),
        why_not=(Call.POINT,),
        serial=state.links,
    )


def _vote(state: State) -> Question:
    saves = "withdraw" if state.needs_withdrawal else "agree or withdraw"
    return Question(
        DISPUTE,
        NOBODY[0],
        listen=Expectation(
            answers=(*AGREE, *WITHDRAW, *NOBODY, *NEXT),
            non_answers=NO_VOTE,
            own_words=True,
            example="Does anyone agree? Yes, I agree. No, sorry, nobody.",
        ),
        hint=f"Say {saves} to save the link, or nobody to fail it.",
        calls=(Call.NO_POINT,),
        serial=state.links,
    )


_STEPS = {
    Phase.SPREAD: _ready,
    Phase.SCRAMBLE: _scramble,
    Phase.READY: _ready,
    Phase.TURN: _link,
    Phase.OBJECTIONS: _objections,
    Phase.VOTE: _vote,
}
