"""People say things twice, and several of them answer one question."""

import pytest

from voicehost.host.answers import STOP_QUESTION
from voicehost.host.randomise.understanding import READY_QUESTION, number_question
from voicehost.messages import Certainty, Expectation, Heard, Target
from voicehost.session.repeats import Repeats

CALLS = Expectation(calls=("no point", "undo", "referee undo"))
NAMES = Expectation(free_speech=True)


def counted(*said, pause=0.5):
    """Each is a text, and what is expected when it comes."""
    repeats, kept = Repeats(), []
    for number, (text, asked) in enumerate(said):
        start = number * (0.5 + pause)
        kept += repeats.left_out_of([Heard(text, start, start + 0.5)], asked)
    return [heard.text for heard in kept]


@pytest.mark.parametrize(("pause", "times"), [(0.4, 1), (0.6, 1), (0.8, 3)])
def test_a_call_counts_again_only_after_a_pause(pause, times):
    assert counted(*[("no point", CALLS)] * 3, pause=pause) == ["no point"] * times


def test_another_call_counts_at_once_but_not_the_same_one_forced():
    assert counted(("no point", CALLS), ("undo", CALLS), ("referee undo", CALLS)) == ["no point", "undo"]


@pytest.mark.parametrize(("first", "second"), [("yes", "yes"), ("Yeah.", "sure"), ("Eight!", "eight"), ("no", "Nope.")])
def test_a_repeated_answer_does_not_answer_the_next_question(first, second):
    assert counted((first, STOP_QUESTION), (second, NAMES), (second, NAMES)) == [first]


def test_a_forced_call_is_no_repeat_of_the_card_that_sounds_like_it():
    asked = Expectation(cards=(Target("time"),), calls=("referee time",))
    assert counted(("time", asked), ("referee time", asked)) == ["time", "referee time"]


def test_another_answer_may_follow_at_once():
    assert counted(("yes", STOP_QUESTION), ("no", NAMES)) == ["yes", "no"]


def test_a_repeated_request_is_granted_once():
    assert counted(*[("new card", READY_QUESTION)] * 2) == ["new card"]


@pytest.mark.parametrize(("text", "asked"), [("two", number_question(3)), ("Unbeatable.", NAMES)])
def test_a_number_or_a_doubted_name_may_come_again(text, asked):
    assert counted(*[(text, asked)] * 3) == [text] * 3


def test_a_card_that_was_nearly_heard_may_be_heard_next():
    repeats = Repeats()
    nearly, surely = Heard("mole", 1.0, 1.4, Certainty.NEARLY), Heard("mole", 1.6, 2.0)
    assert [*repeats.left_out_of([nearly], CALLS), *repeats.left_out_of([surely], NAMES)] == [nearly, surely]
