"""Rules Z1 to Z11, played by typing."""

import pytest

from tests.support.randomise import Randomise
from tests.support.table import Table
from voicehost.errors import UserError
from voicehost.games.setup import Team
from voicehost.judge import Strictness
from voicehost.messages import Route


@pytest.fixture
def game():
    return Randomise()


def test_z1_the_first_team_starts_and_teams_and_performers_take_turns(game):
    assert "Ann" in game.opening
    for team, performer in [("Blue", "Cy"), ("Red", "Bob"), ("Blue", "Di"), ("Red", "Ann")]:
        assert performer in game.play_turn()
        assert game.view.team == team


def test_z1_there_are_always_two_teams():
    assert list(Table().view.scores) == ["Red", "Blue"]
    assert list(Table(teams=(Team("red"),)).view.scores) == ["red", "Blue"]
    assert Table(players=tuple("ABCDE")).setup.teams == (Team("Red", tuple("ACE")), Team("Blue", tuple("BD")))
    with pytest.raises(UserError, match="two teams"):
        Table(teams=(Team("A"), Team("B"), Team("C")))


def test_z1_a_team_needs_two_players_who_may_share_a_name():
    assert Table(teams=(Team("Red", ("Sam", "Sam")),)).step == "challenge"
    with pytest.raises(UserError, match="at least two"):
        Table(teams=(Team("Red", ("Sam",)),))


@pytest.mark.parametrize("names", [("Owls", "owls!"), ("2", "Two"), ("", "Blue"), ("x" * 61, "Blue")])
def test_z1_names_must_be_told_apart_by_ear(names):
    with pytest.raises(UserError):
        Table(teams=tuple(map(Team, names)))


def test_z2_used_cards_go_to_the_bottom_and_no_entry_comes_twice():
    game, drawn, texts = Table(options={"target": 1000}), [], []
    for _ in range(40):
        game.until("guess")
        drawn.append(game.state.turn.drawn[0].number)
        texts += game.view.cards
        game.say(game.view.example)
    assert len(set(drawn[:30])) == 30
    assert drawn[30:] == drawn[:10]
    assert len(set(texts)) == len(texts)


def test_z2_the_seed_decides_the_shuffle():
    first, same, other = (Table(seed=seed).until("ready").view.cards for seed in (5, 5, 6))
    assert first == same != other


def test_z2_a_small_deck_is_used_up_before_anything_repeats():
    words = ["cat", "dog", "owl", "pig", "hen", "fox", "bee", "ant", "cow", "yak"]
    game, seen = Table(entries=words), []
    for _ in range(12):
        seen += game.until("guess").view.cards
        game.say(game.view.example)
    assert sorted(seen[:10]) == sorted(words)


@pytest.mark.parametrize("numbers", ["three one two", "3 1 2", "312", "3,1,2", "3-1-2", "Um, Three, one and two!"])
def test_z3_the_level_and_three_numbers_pick_the_entries(game, numbers):
    game.say("I'll do HARD, acting please", numbers)
    assert game.view.cards == ("famous", "dentist", "yodelling")


@pytest.mark.parametrize("numbers", ["one two", "four one two", "one two three one", "0 1 2", "one of us has two"])
def test_z3_illegal_numbers_change_nothing(game, numbers):
    game.say("easy act")
    before = game.view
    game.say(numbers)
    assert game.view == before


def test_z3_a_challenge_may_come_in_halves_and_chatter_is_none(game):
    assert game.say("it's hard to draw a horse", "easy or hard", "not hard") == ""
    assert "which" in game.say("hard")
    assert game.step == "challenge"
    game.say("draw")
    assert (game.state.turn.level, game.state.turn.method) == ("hard", "draw")


def test_z3_only_ready_starts_the_clock(game):
    game.say("easy act", "1 1 1", "/wait 500", "go", "not ready", "are you ready", "grumpy")
    assert (game.step, game.view.seconds_left, game.scores) == ("ready", None, (0, 0))
    game.say("OK, I'm ready!")
    assert game.view.seconds_left == 60


def test_z3_new_card_redeals_once(game):
    first = game.until("ready").view.cards
    game.say("new card")
    second = game.view.cards
    assert set(first).isdisjoint(second)
    assert " ".join(second) in [line.text for line in game.lines if line.route is Route.WHISPER][-1]
    assert "Only one" in game.say("new card")
    assert game.view.cards == second


@pytest.mark.parametrize(
    ("method", "seconds", "ban"), [("describe", 30, "rhymes"), ("act", 60, "props"), ("draw", 90, "letters")]
)
def test_z4_each_method_has_its_clock_and_its_bans(game, method, seconds, ban):
    assert ban in game.say(f"easy {method}")
    game.until("guess").say(f"/wait {seconds - 0.5}")
    assert game.view.seconds_left == 0.5
    game.say("/wait 0.5")
    assert game.step == "steal"


def test_z5_guesses_are_unlimited_and_each_card_scores_once(game):
    game.start_turn().say("badger", "happy", "is it a mole?", "mole", "a vole", "MOLE")
    assert game.scores == (1, 0)
    game.say("grumpy badger dreaming")
    assert (game.scores, game.step) == ((3, 0), "guess")


@pytest.mark.parametrize(("level", "points"), [("easy", 4), ("hard", 6)])
def test_z6_the_whole_identity_credits_missing_cards_and_the_bonus(game, level, points):
    game.start_turn(f"{level} act").say(game.view.cards[1], " ".join(game.view.cards))
    assert (game.scores, game.step, game.view.team) == ((points, 0), "challenge", "Blue")


def test_z6_three_separate_shouts_are_three_points_and_the_clock_runs_on(game):
    assert "all together" in game.start_turn().say("grumpy", "mole", "dreaming")
    assert (game.scores, game.step) == ((3, 0), "guess")
    game.say("a grumpy mole who is dreaming")
    assert game.scores == (4, 0)


@pytest.mark.parametrize(
    "words",
    [
        ["final answer grumpy mole dreaming"],
        ["Our final answer is: a grumpy mole, dreaming!"],
        ["grumpy mole dreaming, final answer"],
        ["grumpy mole dreaming is our final answer, yes"],
        ["maybe a sleepy vole", "final answer", "grumpy mole dreaming"],
        ["okay our final answer is", "score", "grumpy mole dreaming"],
    ],
)
def test_z7_a_right_final_answer_takes_the_bonus_alone(game, words):
    game.start_turn().say("mole", "/wait 30", *words)
    assert (game.scores, game.view.team) == ((1, 1), "Blue")


@pytest.mark.parametrize(
    "words",
    [
        ["final answer grumpy vole dreaming"],
        ["final answer grumpy mole"],
        ["final answer grumpy vole dreaming or grumpy mole dreaming"],
        ["final answer ..."],
        ["final answer", "..."],
        ["grumpy mole dreaming? no, final answer sleepy mole dreaming"],
        ["pass"],
    ],
)
def test_z7_there_is_one_guess_and_then_the_reveal(game, words):
    assert "grumpy mole dreaming" in game.start_turn().say("/wait 30", *words)
    game.say("final answer grumpy mole dreaming")
    assert (game.scores, game.step) == ((0, 0), "challenge")


@pytest.mark.parametrize(
    "talk",
    ["What's our final answer?", "So is that your final answer?", "that's not our final answer", "say final answer"],
)
def test_z7_talk_about_the_final_answer_is_conferring(game, talk):
    game.start_turn().say("/wait 30", talk, "maybe a sleepy vole")
    assert game.step == "steal"
    game.say("final answer", talk, "grumpy mole dreaming")
    assert game.scores == (0, 1)


@pytest.mark.parametrize(
    ("card", "said"),
    [("well", "final answer well"), ("well", "well, final answer"), ("taking off", "take off, final answer")],
)
def test_z7_a_guess_may_be_a_word_that_is_usually_filler(card, said):
    game = Randomise(entries=[card]).start_turn()
    game.say("/wait 30", said)
    assert game.scores == (0, 1)


def test_z7_conferring_is_ignored_and_nothing_is_revealed_before_the_steal(game):
    said = game.start_turn().say("/wait 30", "grumpy mole dreaming", "what did you hear", "repeat", "help", "/wait 99")
    assert (game.step, game.view.team, game.scores) == ("steal", "Red", (0, 0))
    assert not any(card in said for card in game.view.cards)


def test_z8_the_other_team_gets_a_last_turn_when_the_starters_reach_30(game):
    assert "Last turn" in game.set_scores(29, 0).play_turn(1)
    assert "Red wins" in game.play_turn(3)
    assert game.view.winner == "Red"


def test_z8_the_last_turn_can_overtake(game):
    game.set_scores(29, 28).play_turn(1)
    game.play_turn(3)
    assert (game.view.winner, game.scores) == ("Blue", (30, 31))


def test_z8_the_second_team_wins_at_the_end_of_its_turn_and_steal(game):
    game.set_scores(0, 29).play_turn()
    game.start_turn().say(game.view.cards[0], "/wait 30")
    assert game.step == "steal"
    game.say("pass")
    assert game.view.winner == "Blue"


@pytest.mark.parametrize(("blue_cards", "winner"), [(0, "Red"), (3, "Blue")])
def test_z8_when_the_starters_get_there_by_a_steal_the_higher_score_wins(game, blue_cards, winner):
    game.set_scores(29, 28).play_turn()
    game.play_turn(blue_cards, then="final answer {identity}")
    assert game.view.winner == winner


def test_z8_the_second_team_wins_at_once_by_a_steal_only_while_the_starters_are_short():
    short, there = Randomise().set_scores(28, 29), Randomise().set_scores(29, 29)
    for game in (short, there):
        game.play_turn(1, then="final answer {identity}")
    assert short.view.winner == "Blue"
    assert (there.step, there.view.team) == ("challenge", "Blue")


def test_z8_points_given_by_name_win_nothing_until_a_turn_has_ended(game):
    game.play_turn()
    assert game.set_scores(0, 30).step == "challenge"
    game.play_turn()
    assert game.view.winner == "Blue"


def test_z9_a_draw_goes_to_sudden_death_in_which_both_have_a_turn(game):
    game.set_scores(29, 29).play_turn(1)
    assert "sudden death" in game.play_turn(1)
    game.play_turn(then="final answer {identity}")
    assert (game.step, game.scores) == ("challenge", (30, 31))
    game.play_turn()
    assert game.view.winner == "Blue"


@pytest.mark.parametrize("options", [{}, {"easy-only": True}])
def test_z9_the_examples_alone_break_a_tie(options):
    assert Randomise(options={"target": 4, **options}).until("game over").view.winner == "Red"


def test_z9_a_group_may_let_a_draw_stand():
    game = Randomise(options={"allow-draw": True, "target": 1})
    game.play_turn(1)
    assert "draw" in game.play_turn(1)
    assert game.view.winner is None


@pytest.mark.parametrize(("gap", "points"), [(3, 1), (3.1, 2)])
def test_z10_a_foul_ends_the_turn_and_cancels_a_credit_from_the_three_seconds_before(game, gap, points):
    game.start_turn().say("grumpy", "/wait 5", "mole", f"/wait {gap}", "foul")
    assert (game.scores, game.step, game.view.team) == ((points, 0), "challenge", "Blue")


def test_z10_a_slip_that_ended_the_turn_can_still_be_fouled(game):
    game.start_turn().say("grumpy", "/wait 5", "grumpy mole dreaming", "foul", "steal")
    assert game.scores == (1, 0)


def test_z10_the_host_says_once_that_it_cannot_tell_voices_apart(game):
    game.until("game over")
    assert sum("voices apart" in line.text for line in game.lines) == 1


def test_z10_a_group_may_forgive_each_players_first_foul():
    game = Randomise(options={"forgive": True})
    assert "forgiven" in game.start_turn().say("mole", "foul")
    assert (game.step, game.scores) == ("guess", (0, 0))
    game.say("foul")
    assert game.view.team == "Blue"
    assert "forgiven" in game.start_turn().say("foul")


@pytest.mark.parametrize(("level", "points"), [(None, 1), (Strictness.EXACT, 0)])
def test_z11_having_a_dream_counts_by_default_and_screaming_never(level, points):
    game = Randomise(strictness=level).start_turn()
    game.say("screaming")
    assert game.scores == (0, 0)
    game.say("having a dream")
    assert game.scores == (points, 0)


def test_z11_strictness_changes_by_voice_between_turns(game):
    game.say("be strict")
    assert "between turns" in game.start_turn().say("be generous", "having a dream")
    assert game.scores == (0, 0)
    assert game.resumed().stage.strictness is Strictness.EXACT
    game.say("undo", "undo", "undo", "undo")
    assert game.host.stage.strictness is Strictness.NORMAL
