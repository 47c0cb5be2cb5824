"""Free speech: how the phones and the hints choose among Whisper's transcripts, and what the games make of them."""

from types import SimpleNamespace

import numpy as np
import pytest

from tests.support.randomise import Randomise
from tests.support.shouting import scene
from tests.support.written_phones import NEAR, scanner_after
from voicehost.hearing import dictation
from voicehost.messages import Expectation
from voicehost.session.audition import Listening, stream

A_NICE_CARPET = "AH | N AY S | K AA R P AH T |"


def transcripts(readings, phones=A_NICE_CARPET, hints=(), forced=None, **expected):
    """Whisper, which cannot read written phones, is stood in for by its log-probability of each text."""
    whisper = SimpleNamespace(
        encode=lambda *_: None,
        transcribe=lambda *_: list(readings.items()),
        tokens=str.strip,
        forced=lambda _, text: np.array([(readings | (forced or {})).get(str(text), -99.0)]),
    )
    chances = scanner_after((1, NEAR, phones)).timeline.since(0).chances
    count = len(phones.replace("|", "").split())
    return dictation.transcribe(whisper, np.zeros(1), chances, count, Expectation(hints=hints, **expected))


def test_the_phones_overturn_a_small_lead_but_not_a_large_one():
    assert transcripts({"A mice carpet.": -1, "A nice carpet.": -2})[0] == "A nice carpet."
    assert transcripts({"A mice carpet.": -1, "A nice carpet.": -9}) == ["A mice carpet."]


def test_a_close_second_is_an_alternative_unless_the_sound_was_short():
    assert transcripts({"A nice carpet.": -1, "An ice carpet.": -2}) == ["A nice carpet.", "An ice carpet."]
    assert transcripts({"Nice.": -1, "Ice.": -1.1}, phones="N AY S |") == ["Nice."]


def test_a_transcript_that_holds_a_hint_is_preferred():
    readings = {"A nice carpet.": -1, "An ice carpet.": -4}
    assert transcripts(readings, hints=("ice",))[0] == "An ice carpet."


def test_a_hint_replaces_words_that_sound_like_it_if_whisper_nearly_agrees():
    readings, hints = {"A nice car, but.": -1}, ("carpet", "walrus")
    assert transcripts(readings, hints=hints, forced={"A nice carpet.": -5})[0] == "A nice carpet."
    assert transcripts(readings, hints=hints, forced={"A nice carpet.": -20})[0] == "A nice car, but."
    assert transcripts(readings, hints=hints, forced={"A nice walrus.": -1})[0] == "A nice car, but."


def test_the_example_is_not_recited_over_other_sounds():
    readings = {"And there are six of us.": -1}
    assert transcripts(readings, example="Well, there are six of us.") == []
    assert transcripts(readings, example="Play again?") == list(readings)
    assert transcripts({"A nice carpet.": -1}, example="A nice carpet.") == ["A nice carpet."]


def test_an_answer_that_several_people_give_is_not_taken_for_a_recital():
    assert transcripts({"Yes, yes, yes.": -1}, "Y EH S | " * 3, example="Yes, we do.") == ["Yes"]
    assert transcripts({"Yes, yes, yes.": -1}, example="Yes, we do.") == []


@pytest.mark.parametrize("text", ["[music]", "(laughs", "...", ""])
def test_a_text_without_words_is_no_transcript(text):
    assert not any(transcripts({text: -1}))


def test_a_hint_that_cannot_be_said_does_no_harm():
    assert transcripts({"A nice carpet.": -1}, hints=("...", "")) == ["A nice carpet."]


@pytest.mark.parametrize(
    ("before", "said", "step"),
    [
        ((), "give me a hard one to draw", "numbers"),
        ((), "her last turn was far too easy", "challenge"),
        ((), "I'll take the hard chair", "challenge"),
        (("easy draw",), "first two, then three, and then another one", "ready"),
        (("easy draw",), "I have two sisters and one brother", "numbers"),
        (("easy draw", "one two three"), "ready when you are", "listen"),
        (("easy draw", "one two three"), "is everyone ready", "ready"),
        (("stop the game",), "we are still playing", "challenge"),
    ],
)
def test_a_sentence_in_a_players_own_words_answers_by_sound_and_talk_does_not(whisper_ears, before, said, step):
    game = Randomise(live=True)
    for text in before:
        game.shout(text)
    asked = game.step
    heard = [each for each, _ in stream(whisper_ears, scene(said, talk_db=15), Listening(game.host.expectation()))]
    replies = [game.take(game.host.hear(each)) for each in heard]
    assert heard and game.step == step and any(replies) == (step != asked)


@pytest.mark.parametrize(
    ("transcript", "kept"),
    [
        ("Red Foxes. Red Foxes. Red", "Red Foxes"),
        ("Owls, Owls, Owls", "Owls"),
        ("fire goes with water fire goes with water. Thank", "fire goes with water"),
        ("dogs chase dogs", "dogs chase dogs"),
        ("Monkeys like bananas.", "Monkeys like bananas."),
    ],
)
def test_a_transcript_is_cut_where_it_starts_over(transcript, kept):
    assert dictation.without_repeats(transcript) == kept


def test_a_first_name_is_preferred_only_when_people_give_theirs():
    readings, phones = {"I'm rows.": -1, "I'm Rose.": -3}, "AY M | R OW Z |"
    assert transcripts(readings, phones) == ["I'm rows."]
    assert transcripts(readings, phones, first_names=True) == ["I'm Rose."]


def test_a_clean_transcript_beats_a_likelier_one_that_swears():
    assert transcripts({"Shit.": -1, "Sheet.": -3}, phones="SH IY T |") == ["Sheet."]
    assert transcripts({"Shit.": -1}, phones="SH IH T |") == []
