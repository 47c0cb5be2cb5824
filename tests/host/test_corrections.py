"""Putting an answer right, once the host has gone on to its next question."""

import pytest

from tests.support.evening import Party
from tests.support.randomise import Randomise
from tests.support.table import Table
from voicehost.games.setup import Secrets, Setup


def declared(*variants):
    table = Randomise(*variants)
    table.say("easy describe")
    return table


def challenge(table):
    return f"{table.state.turn.level} {table.state.turn.method.value}"


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("no, hard act", "hard act"),
        ("no hard act", "hard act"),
        ("No, I said hard.", "hard describe"),
        ("No, I said draw, not describe.", "easy draw"),
        ("sorry, I meant act", "easy act"),
        ("Wait, drawing, please.", "easy draw"),
    ],
)
def test_z3_the_challenge_is_put_right_and_the_numbers_are_asked_for_again(words, meant):
    table = declared()
    said = table.say(words)
    assert said.startswith(meant.capitalize())
    assert "Blue" in said
    assert challenge(table) == meant
    assert table.resumed().stage.state == table.state


@pytest.mark.parametrize(
    "words", ["hard act", "go on, hard act", "no drawing", "Sorry, hard?", "no, that's hard", "no, easy describe"]
)
def test_advice_a_question_or_the_same_again_changes_nothing(words):
    table = declared()
    assert table.say(words) == ""
    assert challenge(table) == "easy describe"


def test_z13_a_correction_is_checked_against_the_teams_last_turn_and_not_this_one():
    table = Randomise("variety-show")
    table.play_turn(challenge="easy act")
    table.play_turn()
    table.say("easy describe")
    assert table.say("no, hard act").startswith("Your team did that last time.")
    table.say("no, I said hard")
    assert challenge(table) == "hard describe"


def test_one_undo_takes_back_a_corrected_challenge():
    table = declared()
    table.say("no, hard act", "undo")
    assert table.step == "challenge"


def test_a_correction_never_takes_back_a_ruling():
    table = declared()
    table.say("point red", "no, hard act")
    assert table.scores == (1, 0)


def test_half_of_a_challenge_can_be_put_right_before_the_other_half():
    table = Randomise()
    table.say("easy", "no, I said hard", "act")
    assert challenge(table) == "hard act"


@pytest.mark.parametrize(
    ("words", "players"), [("no, five", 5), ("No, I said five.", 5), ("no six", 6), ("Wait, one second.", 4)]
)
def test_the_head_count_can_be_put_right_before_the_names(words, players):
    party = Party()
    party.say("randomonium", "four", words)
    assert len(party.start_game().players) == players


def after_a_speed_round():
    party = Party(first=Setup("rollick", variants=("speed-round",), secrets=Secrets.BOX))
    party.say("ready", *["point red"] * 5)
    return party


@pytest.mark.parametrize(
    "words",
    [("no point",), ("no", "no point"), ("no", "undo"), ("undo", "undo"), ("pause", "undo", "resume", "no point")],
)
def test_c5_the_last_result_can_be_put_right_until_the_evening_has_finished(words):
    party = after_a_speed_round()
    party.say("that's all right, no more")
    assert party.step == "confirm"
    party.say(*words)
    assert (party.step, party.view.scores) == ("guess", {"Red": 4, "Blue": 0})
    assert "Wins tonight: Blue 1." in party.say(*["point blue"] * 5)
    assert party.step == "game over"


def test_once_the_lobby_has_asked_whether_to_finish_it_keeps_its_own_calls():
    party = after_a_speed_round()
    assert party.say("stop the game", "undo").count("Undone.") == 1
    assert (party.step, party.say("score")) == ("again", "Wins tonight: Red 1.")
    assert party.say("pause", "no point").endswith("We're paused. Say resume to go on.")


def test_a_ruling_on_the_last_game_is_listened_for_as_within_it():
    assert "point" in after_a_speed_round().evening.expectation().open_calls


@pytest.mark.parametrize("words", ["ok", "OK!", "okay"])
def test_either_spelling_of_okay_is_a_yes(words):
    party = Party()
    assert party.say("three of us", words).count("Randomonium!") == 1


def test_z19_a_ruling_in_co_op_names_no_team():
    table = Table(players=("Ann", "Bob"), variants=("co-op",))
    table.until("guess").until("challenge").say("/wait 3")
    assert table.say("point").startswith("Point added. Your score is 5.")
    assert table.say("minus point").startswith("One off. Your score is 4.")


def test_the_last_result_stands_once_another_game_is_being_chosen():
    party = after_a_speed_round()
    assert party.say("another game", "no point").endswith("No game is running yet.")


def test_k7_a_foul_on_the_winning_guess_is_told_how_to_take_the_win_back():
    party = after_a_speed_round()
    assert "foul red" in party.evening.expectation().calls
    assert "Say no point" in party.say("foul red")
    assert "Say no point" in party.say("foul")
    assert "Say minus point" in party.say("foul blue")
    party.say("no point", "foul red")
    assert (party.step, party.view.scores["Red"]) == ("guess", 3)
