"""Randomonium's objections and votes, with the reasons that people give for them."""

import pytest

from tests.support.randomonium import randomonium
from voicehost.host.randomonium.disputes import DISPUTE, vote_in
from voicehost.messages import Heard


def after_two_links():
    table = randomonium(live=True)
    for _ in range(2):
        table.shout(table.view.example)
        table.let_pass(1)
    while table.step == "link":
        table.let_pass(0.5)
    return table


def disputed(table):
    return table.state.disputed if table.state.phase.name == "VOTE" else None


@pytest.mark.parametrize(
    ("said", "place"),
    [
        ("I object, that isn't a real link.", 1),
        ("That doesn't count, it's not even true.", 1),
        ("Wait, I object to the {0} one.", 0),
        ("Objection, {0} and {1} are not related.", 0),
        ("Dispute the first one.", 0),
        ("Referee, dispute that.", 1),
        ("That's a bit of a stretch.", 1),
        ("I object to the last link.", 1),
        ("Dispute {0}, the last one was fine.", 0),
        ("{0} was fine, but I dispute that.", 1),
        ("No problems, but I object to that.", 1),
        ("Dispute the fourth one.", None),
        ("I object. No it's fine.", None),
        ("That's a stretch, but okay.", None),
        ("I object, no wait, it's fine.", None),
        ("Objection, oh, never mind.", None),
        ("I would object, but I can't be bothered.", None),
        ("I don't object to {0}.", None),
    ],
)
def test_m8_an_objection_may_give_its_reason_and_name_its_link(said, place):
    table = after_two_links()
    first = table.state.links[0]
    table.shout(said.format(first.tile_word, first.table_word))
    assert disputed(table) == place


def test_approving_one_link_does_not_end_the_wait_for_objections_to_another():
    table = after_two_links()
    table.shout(f"Allow it {table.state.links[0].tile_word}")
    assert table.step == "dispute"


@pytest.mark.parametrize("unfinished", [True, False])
def test_m8_an_objection_counts_though_its_reason_runs_past_the_wait(unfinished):
    table = after_two_links()
    table.let_pass(7, behind=4)
    said = Heard("I object, that is absurd.", table.now - 4, table.now, run_on_seconds=3, unfinished=unfinished)
    table.host.hear(said)
    assert disputed(table) == 1


def test_an_unfinished_objection_waits_for_the_link_that_it_may_name():
    table = after_two_links()
    table.host.hear(Heard("I'd like to dispute the one with the", table.now - 2, table.now, unfinished=True))
    assert disputed(table) is None


def test_an_objection_to_a_settled_link_does_not_fall_on_another():
    table = after_two_links()
    word = table.state.links[0].tile_word
    for said in (f"dispute {word}", "agree"):
        table.shout(said)
    assert "settled" in table.shout(f"I object to the {word} one")


def test_dispute_waits_for_a_word_when_there_are_links_to_choose_from():
    assert DISPUTE in after_two_links().host.expectation().open_calls


@pytest.mark.parametrize(
    ("said", "vote"),
    [
        ("I agree, it doesn't count.", None),
        ("Fair enough, I'll draw a tile.", None),
        ("I'll back that.", "agree"),
        ("I won't back that.", None),
        ("Nobody supports it.", "nobody"),
        ("I agree, no wait, I don't.", None),
        ("I agree. Actually no.", None),
    ],
)
def test_m8_a_vote_in_other_words_counts_only_if_it_is_plain(said, vote):
    assert vote_in(said) == vote
