"""In a live game, calls that cross with the change of clue, tile or stage."""

import pytest

from tests.support.randomise import Randomise
from tests.support.randomonium import randomonium
from tests.support.rollick import live_turn, rollick
from tests.support.table import Table
from voicehost.games.setup import Secrets
from voicehost.host.outputs import Hush


def after_a_change(how, seconds=1.0, **setup):
    """The next clue has been read for so many seconds, and is not over."""
    table = live_turn(**setup)
    table.shout(how or table.view.cards[0])
    table.let_pass(seconds, speaking=True)
    return table


def test_a_pass_that_crosses_a_right_guess_is_not_spent():
    table = after_a_change(None)
    clue = table.view.cards
    assert table.shout("pass") == "No need to pass."
    assert (table.view.cards, table.state.passes_left[0]) == (clue, 1)


def test_a_pass_that_began_before_the_chime_is_not_spent_on_paper_either():
    table = after_a_change(None, 0.2, secrets=Secrets.PRINT)
    table.shout("pass")
    assert table.state.passes_left[0] == 1


@pytest.mark.parametrize("seconds_after", [0.3, 0.5], ids=["over its last sound", "just after it"])
def test_a_clue_can_be_passed_as_soon_as_it_has_been_told(seconds_after):
    table = after_a_change(None)
    table.let_pass(seconds_after)
    assert table.shout("pass") == "Pass."


@pytest.mark.parametrize("secrets", [Secrets.WHISPER, Secrets.PRINT])
@pytest.mark.parametrize("call", ["point", "foul", "pass"])
def test_the_same_call_from_a_second_player_counts_once(call, secrets):
    table = after_a_change(call, 1.5, secrets=secrets, variants=("three-passes",))
    before = table.state
    assert table.shout(call) == "Got that one."
    assert table.state == before
    table.let_pass(1.5)
    table.shout(call)
    assert table.state != before


def test_with_the_boxs_cards_points_may_follow_each_other():
    table = after_a_change("point", secrets=Secrets.BOX)
    table.shout("point")
    assert table.scores == (2, 0)


def test_a_point_that_crosses_a_pass_scores_and_keeps_the_new_clue():
    table = after_a_change("pass")
    clue = table.view.cards
    table.shout("point")
    assert (table.scores, table.view.cards) == ((1, 0), clue)


def test_a_foul_that_follows_a_chime_still_costs_its_point():
    table = after_a_change(None)
    assert table.shout("foul") == "Foul! Minus one."
    assert table.scores == (0, 0)


@pytest.mark.parametrize("correction", ["undo", "no point"])
def test_a_point_that_was_taken_back_can_be_given_again_at_once(correction):
    table = after_a_change("point")
    table.shout(correction)
    table.shout("point")
    assert table.scores == (1, 0)


def test_in_a_pause_every_point_counts():
    table = live_turn()
    for call in ("pause", "point", "point"):
        table.shout(call)
        table.let_pass(1)
    assert table.scores == (2, 0)


def test_a_clue_that_is_told_again_can_be_passed_at_once():
    table = after_a_change(None)
    table.let_pass(1)
    table.shout("clue again")
    table.let_pass(1, speaking=True)
    assert table.shout("pass") == "Pass."


@pytest.mark.parametrize(
    ("calls", "score", "passes"),
    [(("pass", "point", "point"), 1, 2), (("pass", "point", "pass"), 1, 2), (("point", "foul", "point", "foul"), 0, 3)],
)
def test_each_call_counts_once_whatever_comes_between(calls, score, passes):
    table = live_turn(variants=("three-passes",))
    for call in calls:
        table.shout(call)
        table.let_pass(0.8, speaking=True)
    assert (table.scores[0], table.state.passes_left[0]) == (score, passes)


def test_a_crossing_pass_is_refused_where_there_is_no_passing():
    assert after_a_change(None, variants=("no-pass",)).shout("pass") == "No passing."


def test_in_the_speed_round_a_named_foul_counts_once_and_a_point_after_it_counts_towards_the_win():
    table = after_a_change("foul red", variants=("speed-round",))
    table.shout("foul red")
    assert table.scores == (-1, 0)
    table.shout("point red")
    assert table.state.guessed(0) == 1


@pytest.mark.parametrize("secrets", [Secrets.WHISPER, Secrets.PRINT])
def test_in_the_speed_round_a_named_point_after_the_chime_is_the_same_point_but_only_for_that_team(secrets):
    table = after_a_change(None, variants=("speed-round",), secrets=secrets)
    table.shout("point red")
    table.shout("point blue")
    assert table.scores == (1, 1)


def test_a_second_point_while_the_next_tile_is_read_lays_no_tile():
    table = randomonium(live=True)
    table.shout("point")
    table.let_pass(5, speaking=True)
    assert table.shout("point") == "Got that one."
    table.shout("no point")
    table.shout("point")
    assert len(table.state.links) == 1
    table.let_pass(3)
    table.shout("point")
    assert len(table.state.links) == 2


def test_typed_calls_never_cross():
    table = rollick()
    table.say("ready", "point", "point", "pass")
    assert (table.scores, table.state.passes_left[0]) == ((2, 0), 0)


def in_the_second_stage(**setup):
    """Of all or nothing, while the host is still naming it."""
    table = Randomise("all-or-nothing", live=True, **setup).start_turn("easy all or nothing")
    table.shout(table.view.example)
    table.let_pass(2.5, speaking=True)
    return table


@pytest.mark.parametrize("secrets", [Secrets.WHISPER, Secrets.BOX])
@pytest.mark.parametrize("call", ["point", "they got it"])
def test_z16_a_call_that_crosses_the_change_of_stage_does_not_give_the_next_card(call, secrets):
    table = in_the_second_stage(secrets=secrets)
    assert table.shout(call) == "Got that one."
    table.let_pass(1)
    assert "Draw the third card" in table.shout(call)


def test_z16_a_right_guess_counts_while_its_stage_is_being_named():
    assert "Draw the third card" in in_the_second_stage().shout("mole")


@pytest.mark.parametrize(("call", "cuts_it_off"), [("score", False), ("no point", False), ("repeat", True)])
def test_a_call_cuts_the_reading_of_a_tile_off_only_to_read_it_afresh(call, cuts_it_off):
    table = Table("randomonium", players=("Ann", "Bob"), live=True)
    table.shout("ready")
    table.let_pass(2, speaking=True)
    said = len(table.outputs)
    assert table.shout(call)
    assert (Hush() in table.outputs[said:]) == cuts_it_off


@pytest.mark.parametrize(("told", "scores"), [(False, (1, 0)), (True, (0, 1))])
def test_c2_a_point_that_crosses_ready_is_the_last_teams(told, scores):
    table = live_turn()
    table.let_pass(62)
    table.shout("ready")
    table.let_pass(1.5, speaking=not told)
    table.shout("point")
    assert table.scores == scores


@pytest.mark.parametrize(("seconds", "is_taken"), [(1, False), (4, True)])
def test_a_lone_easy_straight_after_a_turn_is_a_boast_and_no_challenge(seconds, is_taken):
    table = Randomise(live=True).start_turn()
    table.shout("grumpy mole dreaming")
    table.let_pass(seconds, speaking=True)
    assert bool(table.shout("easy")) == is_taken
