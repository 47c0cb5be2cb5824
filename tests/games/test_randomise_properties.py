"""What must hold after any moves at all."""

from contextlib import suppress

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.support.randomise import Randomise
from voicehost.games.randomise import moves
from voicehost.games.randomise.rules import apply
from voicehost.games.randomise.variants import Method
from voicehost.games.rules import Refused
from voicehost.host.calls import Call
from voicehost.host.outputs import Record

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=25, phases=[Phase.generate])

GAMES = st.sampled_from(
    [
        ((), {}),
        (("all-or-nothing", "variety-show"), {"forgive": True}),
        (("co-op", "all-or-nothing"), {}),
        (("co-op", "thespian"), {"piles": "B"}),
        (("speed-demons", "no-paper"), {"piles": "AB", "allow-draw": True}),
    ]
)
MOVES = [
    *(moves.Declare(level, method) for level in ("easy", "hard") for method in Method),
    *(moves.Pick((1, 2, 3)[:size]) for size in (1, 2, 3)),
    *(moves.Credit(place, 2.0) for place in range(3)),
    *(moves.Adjust(team, points) for team in (0, 1) for points in (1, -1)),
    *(kind(flag) for kind in (moves.StealGuess, moves.Foul) for flag in (True, False)),
    *(kind() for kind in (moves.NewCard, moves.Ready, moves.Whole, moves.TimeUp, moves.FinalAnswer, moves.Pass)),
    *(kind() for kind in (moves.Steal, moves.Reveal, moves.LatePoint, moves.NoPoint)),
]
WORDS = [
    *["EXAMPLE", "CARD", "EXAMPLE"] * 8,
    *(call.value for call in Call),
    *["/wait 1", "/wait 4", "/wait 100", "/wait 100", "point blue", "minus point red", "hard all or nothing"],
    *["final answer", "final answer toast", "new card", "again", "no", "banana", "hard", "referee stop the game"],
]


def new_game(kind):
    variants, options = kind
    sides = {"players": ("Ann", "Bob")} if "co-op" in variants else {}
    return Randomise(*variants, options={"target": 9, **options}, **sides)


def utter(game, words, chance):
    cards, example = getattr(game.view, "cards", ()), getattr(game.view, "example", "undo")
    return game.say({"EXAMPLE": example, "CARD": chance.choice(cards or ["nothing"])}.get(words, words))


def random_walk(kind, chance, length=60):
    game = new_game(kind)
    for words in chance.choices(WORDS, k=length):
        utter(game, words, chance)
    return game


@seeded
@given(GAMES, st.randoms(use_true_random=True))
def test_scores_are_the_sum_of_their_events_and_no_card_scores_twice(kind, chance):
    state = new_game(kind).state
    totals = [0] * len(state.scores)
    for move in chance.choices(MOVES, k=300):
        with suppress(Refused):
            state, events = apply(state, move)
            for event in events:
                if isinstance(event, moves.Scored):
                    totals[event.team] += event.points
        assert list(state.scores) == totals
        places = [place for award in state.awards for place in award.places]
        assert len(places) == len(set(places))
        assert sum(award.bonus is not None for award in state.awards) <= 1


@seeded
@given(GAMES, st.randoms(use_true_random=True))
def test_undo_restores_the_state_and_the_view(kind, chance):
    game = new_game(kind)
    for words in chance.choices([words for words in WORDS if "stop" not in words], k=60):
        state, view, known = game.state, game.view, len(game.records)
        utter(game, words, chance)
        if not words.startswith("/") and any(record.moves and not record.automatic for record in game.records[known:]):
            game.say("undo")
            assert (game.state, game.view) == (state, view)
            utter(game, words, chance)


@seeded
@given(GAMES, st.randoms(use_true_random=True))
def test_every_game_can_end_and_be_undone_to_its_start(kind, chance):
    game = random_walk(kind, chance)
    game.say("no", "resume")
    for _ in range(500):
        if game.step != "game over":
            game.say("/wait 9")
        if game.step != "game over":
            game.say(game.view.example)
    assert game.host.has_ended()
    while "nothing to undo" not in game.say("undo"):
        pass
    assert game.state == new_game(kind).state


@seeded
@given(GAMES, st.randoms(use_true_random=True))
def test_the_records_rebuild_the_game_and_come_before_the_lines(kind, chance):
    game = new_game(kind)
    for words in chance.choices([words for words in WORDS if "stop" not in words], k=40):
        known = len(game.outputs)
        utter(game, words, chance)
        is_record = [isinstance(output, Record) for output in game.outputs[known:]]
        assert is_record == sorted(is_record, reverse=True)
    copy = game.resumed()
    assert (copy.stage.timeline.position, copy.view()) == (game.host.stage.timeline.position, game.view)
