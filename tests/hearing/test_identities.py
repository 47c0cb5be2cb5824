"""A whole identity as people word it, on the clock and in a steal. The ear should agree with the judge."""

from dataclasses import replace

import pytest

from tests.support.shouting import scene
from tests.support.written_phones import NEAR, reader, scanner_after
from voicehost.cards.entry import Entry
from voicehost.hearing import one_guess
from voicehost.hearing.links import LINKS, link_in
from voicehost.hearing.rows import likeliest_row
from voicehost.host.listening import identity_expectation
from voicehost.judge import Strictness, judge_whole
from voicehost.messages import Target, whole_text
from voicehost.session.audition import Listening, stream

CARDS = [Entry(text) for text in ("grumpy", "wizard", "baking a cake")]


def wins(ears, said, strictness, is_steal):
    identity = replace(identity_expectation(CARDS, strictness), one_guess_marker="final answer" if is_steal else "")
    return whole_text(CARDS) in [heard.text for heard, _ in stream(ears, scene(said), Listening(identity))]


@pytest.mark.parametrize("is_steal", [False, True], ids=["on the clock", "steal"])
@pytest.mark.parametrize(
    ("said", "strictness", "is_right"),
    [
        ("a grumpy wizard and he's baking a cake", Strictness.EXACT, True),
        ("you're a grumpy wizard who likes baking a cake", Strictness.NORMAL, True),
        ("a wizard who is grumpy and baking a cake", Strictness.NORMAL, True),
        ("a wizard who is grumpy and baking a cake", Strictness.EXACT, False),
        ("baking a cake, grumpy wizard", Strictness.NORMAL, True),
        ("a pirate who is grumpy and baking a cake", Strictness.NORMAL, False),
        ("a grumpy wizard swimming or maybe baking a cake", Strictness.NORMAL, False),
    ],
)
def test_an_identity_wins_by_ear_as_it_does_typed(whisper_ears, said, strictness, is_right, is_steal):
    assert judge_whole(CARDS, said, strictness).accepted is is_right
    assert wins(whisper_ears, said, strictness, is_steal) is is_right


@pytest.mark.parametrize(
    ("phones", "link"),
    [
        ("HH UW | IH Z |", "who is"),
        ("HH UW | IH Z AH N T |", None),
        ("N AA T |", None),
        ("M UW |", ""),
        ("S W IH M IH NG | F AE S T |", None),
    ],
    ids=["a link", "a denial", "a short denial", "a mumble", "another guess"],
)
def test_what_may_lie_between_two_cards(phones, link):
    assert link_in(scanner_after((1, NEAR, phones)).timeline.since(1).between(1, 2)) == link


def test_the_judge_accepts_every_link_that_is_listened_for():
    refused = [
        link for link in LINKS if not judge_whole(CARDS, f"grumpy wizard {link} baking a cake", "exact").accepted
    ]
    assert refused == []


@pytest.mark.parametrize(
    ("odds", "readings", "is_right"),
    [
        ({"tiny": 4, "cat": -2}, (-12, -1), True),
        ({"tiny": 4, "cat": -2}, (-1, -12), False),
        ({"tiny": -9, "cat": 4}, (-1, -1), True),
        ({"tiny": 1, "cat": 1}, None, True),
        ({"tiny": 4, "cat": -1}, None, False),
    ],
    ids=["one model each", "neither model", "phones lost", "no time", "no time, and a doubt"],
)
def test_each_card_of_a_steal_needs_the_support_of_one_model(odds, readings, is_right):
    stretch = scanner_after((1, NEAR, "T AY N IY | K AE T |")).timeline.since(0)
    row = likeliest_row([Target("tiny"), Target("cat")], False, stretch, 0)
    whisper = reader(proofread=lambda *_: readings and [readings[0], 0, readings[1], 0])
    assert one_guess.is_right(row, stretch, lambda spot, _: odds[spot.phrase], whisper) is is_right
