"""The second opinion's scores for whole words and answers."""

import pytest

from tests.support.shouting import scene
from voicehost.hearing.reading import Reading
from voicehost.hearing.second_opinion import SecondOpinion
from voicehost.hearing.whisper_model import Whisper
from voicehost.models import store


@pytest.fixture(scope="module")
def whisper():
    return Whisper(store.ensure("whisper-english"))


@pytest.fixture
def read(whisper):
    return lambda text, most_tokens=1: Reading(whisper, whisper.encode(scene(text), 1.2), most_tokens)


@pytest.mark.parametrize(("said", "other"), [("toaster", "toad"), ("walrus", "walnut")])
def test_words_that_begin_alike_are_told_apart_by_their_ends(read, said, other):
    reading = read(said)
    assert reading.at_most(other) > -3
    assert reading.chance([said]) > reading.chance([other]) + 3
    assert reading.chance([said]) <= reading.at_most(said)


def test_a_word_is_found_anywhere_in_a_sentence(read):
    reading = read("I think you are a wizard today", 12)
    assert reading.chance(["wizard"]) > -1
    assert reading.chance(["blizzard"]) < -5


@pytest.mark.parametrize("said", ["three two", "three two one", "three, two, two"])
def test_an_answer_reads_better_than_one_with_a_word_more_or_less(whisper, said):
    answers = ["three", "three two", "three two one", "three two two"]
    readings = SecondOpinion(whisper).on_answers(scene(said), answers)
    assert answers[readings.index(max(readings))] == said.replace(",", "")
