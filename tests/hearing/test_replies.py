"""The rules for calls and answers, on phones written out in place of sound."""

import pytest

from tests.support.written_phones import FAR, NEAR, SECONDS, scanner_after
from voicehost.hearing.replies import Replies
from voicehost.hearing.shouts import Shouts
from voicehost.messages import Expectation


def heard_in(expectation, *said):
    """Each phrase that is heard, with its bar."""
    scanner, bars = scanner_after(*said), {}

    def weigh(spot, bar):
        bars[spot.phrase] = bar.odds
        return 1.0 if spot.score > -8 else -1.0

    heard = list(Replies(scanner, Shouts(weigh), weigh, None, None).hear(expectation, SECONDS))
    return {each.text: bars[each.text] for each in heard}


def test_the_answer_that_explains_every_sound_is_chosen_however_faint_its_end():
    numbers = Expectation(answers=("three", "three two"))
    assert list(heard_in(numbers, (1, NEAR, "TH R IY | T? UW? |"))) == ["three two"]
    assert list(heard_in(numbers, (1, NEAR, "TH R IY |"))) == ["three"]


@pytest.mark.parametrize(
    ("phrase", "phones", "is_dearer"), [("foul", "F AW L |", True), ("no foul", "N OW | F AW L |", False)]
)
def test_a_one_word_call_needs_more_on_the_heels_of_a_guess(phrase, phones, is_dearer):
    def bar_after(guess_at, loudness):
        return heard_in(Expectation(calls=(phrase,)), (guess_at, loudness, "K IH CH IH N |"), (3, NEAR, phones))[phrase]

    assert bar_after(2.1, FAR) == bar_after(0.5, NEAR)
    assert (bar_after(2.1, NEAR) > bar_after(0.5, NEAR)) == is_dearer


def test_an_answer_needs_more_when_it_is_far_fainter_than_the_last_voice():
    def bar_after(loudness):
        return heard_in(Expectation(answers=("two",)), (1, loudness, "K IH CH IH N |"), (3, FAR, "T UW |"))["two"]

    assert bar_after(NEAR) > bar_after(FAR) + 1


@pytest.mark.parametrize(
    ("answer", "phones", "heard"), [("easy draw", "IY Z IY | D R AO |", True), ("draw", "D R AO |", False)]
)
def test_only_an_answer_of_several_words_may_have_a_short_word_beside_it(answer, phones, heard):
    assert (answer in heard_in(Expectation(answers=(answer,)), (1, NEAR, f"W EH L | {phones}"))) == heard


def test_a_longer_call_needs_more_when_it_barely_rises_from_the_background():
    def bar_at(loudness):
        return heard_in(Expectation(calls=("no foul",)), (3, loudness, "N OW | F AW L |"))["no foul"]

    assert bar_at(FAR / 3) > bar_at(FAR) == bar_at(NEAR)
