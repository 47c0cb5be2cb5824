"""Which calls each game makes likely, and when."""

import math

import pytest

from tests.support.randomise import Randomise
from tests.support.rollick import live_turn
from tests.support.table import Table
from voicehost.games.setup import Secrets
from voicehost.hearing.cues import most_price
from voicehost.messages import Certainty, Heard


def price(table, call, card=None, seconds_before=1.0):
    """For a call at 10 s, after a card of that certainty."""
    cards = [Heard("mole", 9.5 - seconds_before, 10 - seconds_before, card)] if card else []
    return most_price(Heard(call, 9.94, 10.3), table.host.expectation(), cards)


@pytest.fixture(params=[lambda **setup: Randomise(live=True, **setup).start_turn(), live_turn])
def turn(request):
    return request.param


def test_point_is_likelier_the_nearer_a_guess_came_to_scoring(turn):
    table = turn()
    assert price(table, "point", Certainty.NEARLY) < price(table, "point", Certainty.FAINT) < math.inf
    assert price(table, "point") == price(table, "point", Certainty.SURE) == math.inf


def test_a_miss_still_makes_point_likely_once_the_turn_is_over(turn):
    table = turn()
    table.let_pass(65)
    assert price(table, "point", Certainty.FAINT) < price(table, "point")


def test_foul_is_likely_after_a_credit_and_no_other_call_is(turn):
    table = turn()
    assert price(table, "foul", Certainty.LIKELY) < math.inf
    assert price(table, "foul", Certainty.NEARLY) == price(table, "pause", Certainty.LIKELY) == math.inf


@pytest.mark.parametrize("seconds_before", [5.0, -0.3], ids=["long before", "the call's own sound"])
def test_only_a_shout_just_before_it_makes_a_call_likely(turn, seconds_before):
    assert price(turn(), "point", Certainty.NEARLY, seconds_before) == math.inf


def test_with_the_boxs_cards_point_is_always_likely(turn):
    assert price(turn(secrets=Secrets.BOX), "point") < math.inf


def test_point_is_likely_while_links_are_made():
    table = Table("randomonium", players=("Ann", "Bob", "Cy"), live=True)
    assert price(table, "point") == math.inf
    table.shout("ready")
    assert price(table, "point") < math.inf


def test_a_pass_or_a_steal_is_likely_only_while_it_is_on_offer():
    def likely(table):
        return {call for call in ("pass", "steal") if price(table, call) < math.inf}

    rollick, randomise = live_turn(), Randomise(live=True).start_turn()
    assert (likely(rollick), likely(randomise)) == ({"pass"}, set())
    rollick.shout("pass")
    randomise.let_pass(33)
    assert (likely(rollick), likely(randomise)) == (set(), {"pass", "steal"})


def test_resume_is_likely_only_in_a_pause(turn):
    table = turn()
    running = price(table, "resume")
    table.shout("pause")
    assert price(table, "resume") < running


@pytest.mark.parametrize("nearly_heard", [False, True])
def test_point_is_likely_from_when_the_host_owns_up_to_a_near_miss_until_it_is_called(turn, nearly_heard):
    table = turn()
    table.shout(table.view.cards[0], certainty=Certainty.NEARLY if nearly_heard else Certainty.FAINT)
    table.let_pass(65)
    if table.step == "steal":
        table.shout("pass")
    assert (price(table, "point") < math.inf) == nearly_heard
    table.shout("point")
    assert price(table, "point") == math.inf
