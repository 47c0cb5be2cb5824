"""Calls C1 to C7, in Randomise."""

import pytest

from tests.support.randomise import Randomise
from voicehost.cards.entry import Entry
from voicehost.games.setup import Team
from voicehost.host.answers import STOP_OR_NOT
from voicehost.host.calls import Call, call_name
from voicehost.host.listening import turn_expectation
from voicehost.host.outputs import GameOver, Volume
from voicehost.judge import Strictness


@pytest.fixture
def game():
    return Randomise().start_turn()


def test_c1_point_credits_the_closest_missing_card_without_naming_it(game):
    said = game.say("screaming", "point")
    assert game.state.turn.credited == (2,)
    assert "Third" in said
    assert "dreaming" not in said


def test_c1_point_credits_the_first_missing_card_and_at_last_the_whole_identity(game):
    game.say("screaming", "/wait 11", "point", "point", "point")
    assert game.state.turn.credited == (0, 1, 2)
    game.say("point")
    assert (game.scores, game.step) == ((4, 0), "challenge")


@pytest.mark.parametrize(("gap", "points"), [(0, 1), (2, 1), (2.1, 2)])
def test_c1_a_point_within_two_seconds_of_a_credit_is_the_same_point(game, gap, points):
    game.say("mole", f"/wait {gap}", "point")
    assert game.scores == (points, 0)


def test_c1_it_is_the_same_point_even_once_the_turn_is_over(game):
    game.say("/wait 29", "mole", "/wait 60", "point")
    assert (game.scores, game.step) == ((1, 0), "steal")
    game.say("pass")
    game.start_turn().say(game.view.example, "point")
    assert game.scores == (1, 4)


def test_c1_a_card_never_scores_twice(game):
    game.say("point", "grumpy", "/wait 30", "point", "they got it")
    assert game.scores == (4, 0)


def test_c2_between_turns_point_goes_to_the_team_that_just_played(game):
    game.say("/wait 30", "point", "pass", "point", "easy act", "point")
    assert game.scores == (3, 0)
    assert "Which team" in Randomise().say("point")


def test_c2_a_late_point_can_win_the_game():
    game = Randomise().set_scores(0, 29)
    game.play_turn()
    game.play_turn()
    assert "Blue wins" in game.say("point")


def test_c2_a_named_team_always_gets_its_point():
    game = Randomise(teams=(Team("The Owls"), Team("Zoë's 2"))).start_turn()
    game.say("mole", "point owls", "Point to The Owls!", "point zoe's two")
    assert (game.scores, game.state.turn.credited) == ((3, 1), (1,))


def test_c2_point_waits_for_a_teams_name_unless_the_clock_is_running(game):
    assert game.host.expectation().open_calls == set()
    game.say("pause")
    assert {"point", "referee point"} == game.host.expectation().open_calls
    game.say("resume", "foul")
    assert {"point", "referee point"} == game.host.expectation().open_calls


def test_c3_steal_gives_the_bonus_once_and_the_reveal_waits_three_seconds(game):
    assert "grumpy" not in game.say("/wait 30", "steal", "steal", "/wait 2.9")
    assert game.scores == (0, 1)
    assert "grumpy mole dreaming" in game.say("/wait 0.1")


def test_c3_undo_gives_a_fair_guess_to_a_team_that_only_shouted_its_intention(game):
    assert "grumpy" not in game.say("/wait 30", "steal", "/wait 2", "undo", "/wait 10")
    assert (game.step, game.scores) == ("steal", (0, 0))


def test_c3_the_next_challenge_brings_the_reveal_forward(game):
    assert "grumpy mole dreaming" in game.say("/wait 30", "steal", "easy act")


def test_c3_steal_overrules_the_host_until_the_next_turn_starts(game):
    game.say("/wait 30", "final answer cross mole dreaming", "steal")
    assert game.scores == (0, 1)
    game.say("undo", "easy act", "steal")
    assert game.scores == (0, 0)


@pytest.mark.parametrize(
    ("before", "reason"), [("mole", "clock runs out"), ("grumpy mole dreaming", "already won"), ("foul", "foul")]
)
def test_c3_steal_is_refused_with_its_reason(game, before, reason):
    assert reason in game.say(before, "steal")
    assert game.scores[1] == 0


@pytest.mark.parametrize("before", [[], ["/wait 30"], ["/wait 30", "pass"], ["/wait 30", "steal"]])
def test_c4_they_got_it_gives_the_whole_identity_once(game, before):
    game.say("mole", *before, "they got it", "they got it")
    assert (game.scores, game.step, game.view.team) == ((4, 0), "challenge", "Blue")


def test_c5_no_point_takes_back_the_last_credit_which_can_be_earned_again(game):
    game.say("grumpy", "mole", "no point")
    assert game.state.turn.credited == (0,)
    game.say("point")
    assert game.scores == (2, 0)
    assert "no point to take back" in game.say("no point", "no point", "no point")


def test_c5_minus_point_may_go_below_zero(game):
    assert "minus 1" in game.say("minus point blue", "score")
    assert game.scores == (0, -1)


def test_c5_undo_takes_back_even_a_win():
    game = Randomise(options={"target": 4})
    game.play_turn()
    game.start_turn().say("/wait 12", game.view.example)
    assert game.view == GameOver("Blue", {"Red": 0, "Blue": 4})
    game.say("undo")
    assert (game.step, game.view.seconds_left, game.scores) == ("guess", 18, (0, 0))


def test_c5_undo_reopens_a_game_that_the_buzzer_ended_paused_and_with_no_time_given_back():
    game = Randomise("co-op", players=("Ann", "Bob"))
    for _ in range(4):
        game.start_turn("easy draw").say("point", "/wait 90")
    game.say("undo")
    assert (game.step, game.view.example, game.view.seconds_left, game.scores) == ("guess", "resume", 0, (4,))
    assert game.resumed().view() == game.view
    game.say("point", "resume")
    assert game.view == GameOver(None, {"team": 5})


def test_c5_undo_gives_no_time_back_and_is_not_trapped_by_the_buzzer(game):
    game.say("grumpy", "/wait 5", "mole", "/wait 5", "undo")
    assert (game.scores, game.view.seconds_left) == ((1, 0), 20)
    game.say("/wait 20", "undo")
    assert (game.scores, game.step) == ((0, 0), "steal")
    game.say("undo")
    assert game.step == "ready"


def test_c6_foul_and_pass_say_why_when_they_do_not_apply(game):
    assert "only pass on a steal" in game.say("pass")
    assert "no turn running" in Randomise().say("foul")
    assert game.say("/wait 30", "foul")
    assert game.step == "challenge"


def test_c7_pause_stops_the_clock_and_the_guesses(game):
    game.say("/wait 10", "pause", "/wait 100", "mole")
    assert (game.view.example, game.view.seconds_left, game.scores) == ("resume", 20, (0, 0))
    game.say("resume", "/wait 5", "mole")
    assert (game.view.seconds_left, game.scores) == (15, (1, 0))


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("step", ["challenge", "numbers", "ready", "guess", "steal", "game over"])
def test_c7_the_general_calls_answer_in_every_state_and_give_nothing_away(step, paused):
    game = Randomise(options={"target": 1})
    game.start_turn().say("/wait 30") if step == "steal" else game.until(step)
    game.say(*["pause"] * paused)
    before = game.view
    for call in ("score", "time", "repeat", "rules", "help", "what did you hear", "louder", "quieter"):
        said = game.say(f"referee {call}")
        assert said
        assert not any(card in said for card in getattr(before, "cards", ()))
    assert game.view == before


def test_c7_a_win_that_is_ruled_during_a_pause_is_announced():
    game = Randomise(options={"target": 4})
    game.play_turn()
    assert "Blue wins" in game.start_turn().say("pause", "they got it")


def test_c7_time_score_and_volume(game):
    assert game.say("/wait 7.5", "time") == "23 seconds left."
    assert game.say("score") == "Red 0, Blue 0."
    game.say("louder", "quieter")
    assert [output.steps for output in game.outputs if isinstance(output, Volume)] == [1, -1]


def test_c7_help_lists_what_can_be_said_now(game):
    during, after = game.say("referee help"), game.say("/wait 30", "help")
    assert "referee stop the game" in during
    assert "steal" not in during
    assert all(words in after for words in ("final answer", "steal", "pass", "undo"))


def test_c7_what_did_you_hear(game):
    assert "a big badger" in game.say("a big badger", "what did you hear")
    assert "a big badger" in game.say("what did you hear")
    assert "mole" not in game.say("not a mole", "what did you hear")


def test_c7_stop_the_game_asks_once_and_keeps_the_game(game):
    playing = game.view
    game.say("referee stop the game", "/wait 99", "banana")
    assert game.step == "confirm"
    game.say("no")
    assert game.view == playing
    game.say("referee stop the game", "yes")
    assert game.view == GameOver(None, playing.scores)
    assert game.resumed().view() == playing


def test_a_team_may_decline_a_steal_in_a_sentence(game):
    game.say("/wait 30")
    assert "we'll pass" in game.host.expectation().calls
    game.say("We'll pass.")
    assert game.step == "challenge"


def test_every_answer_to_stop_the_game_that_is_listened_for_is_obeyed():
    for answer in STOP_OR_NOT:
        game = Randomise().start_turn()
        game.say("referee stop the game")
        assert answer in game.host.expectation().answers
        game.say(answer)
        assert isinstance(game.view, GameOver) if answer.startswith(("ye", "sure")) else game.step == "guess", answer


@pytest.mark.parametrize(
    "talk", ["what's the point", "pointing", "stealing a car", "good point", "help", "rules", "stop the game"]
)
def test_a_call_inside_talk_or_without_its_prefix_is_talk(game, talk):
    before = game.view
    assert game.say(talk) == ""
    assert game.view == before


@pytest.mark.parametrize(("card", "call"), [("time", "time"), ("fowl", "foul"), ("paws", "pause")])
def test_a_card_outranks_a_call_that_sounds_like_it_unless_the_call_is_forced(card, call):
    game = Randomise(entries=[Entry("grumpy", "A"), Entry(card, "B")]).start_turn()
    calls = game.host.expectation().calls
    assert call not in calls
    assert f"referee {call}" in calls
    game.say(call)
    assert (game.scores, game.view.example) == ((1, 0), f"grumpy {card}")
    assert game.say(f"referee {call}")


@pytest.mark.parametrize(
    ("said", "scores"),
    [
        ("Point, point!", (1, 0)),
        ("point Blue, point Blue", (0, 1)),
        ("Okay, referee, point, point, point.", (1, 0)),
        ("They got it! They got it!", (4, 0)),
        ("point, point Blue", (0, 1)),
        ("point Red, point Blue", (0, 0)),
    ],
)
def test_a_call_repeated_in_one_breath_counts_once(game, said, scores):
    game.say(said)
    assert game.scores == scores


def test_a_repeated_guess_is_still_the_card_that_sounds_like_a_call():
    game = Randomise(entries=[Entry("grumpy", "A"), Entry("time", "B")]).start_turn()
    game.say("time, time")
    assert game.state.turn.credited == (1,)


def test_the_hearing_benchmark_listens_for_exactly_what_a_turn_does(game):
    expectation = turn_expectation(["grumpy", "mole", "dreaming"], Strictness.NORMAL)
    assert expectation == game.host.expectation()
    assert {call_name(phrase) for phrase in expectation.calls} == {c.value for c in Call if not c.startswith("be ")}
    assert call_name("what's the point") is None
