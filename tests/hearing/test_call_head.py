"""The head for one-word calls, on the real encoder. A new tuning fails these until the head is refitted."""

import numpy as np
import pytest

from tests.support.shouting import scene, spoken
from voicehost.hearing.call_head import call_odds
from voicehost.hearing.ears import RATE
from voicehost.hearing.phone_model import PhoneModel
from voicehost.host.calls import Call
from voicehost.judge import Strictness
from voicehost.models.store import ensure
from voicehost.session.audition import audition

ONE_WORD_CALLS = [call.value for call in Call if " " not in call]


@pytest.fixture(scope="module")
def favoured():
    model = PhoneModel(ensure("whisper-party"))

    def calls_in(text):
        odds = call_odds(model.states(scene(text)[RATE // 2 : -RATE]))
        return [call for call in ONE_WORD_CALLS if odds[call] > 0]

    return calls_in


@pytest.mark.parametrize("call", ONE_WORD_CALLS)
def test_it_knows_every_call_of_one_word(favoured, call):
    assert favoured(call) == [call]


@pytest.mark.parametrize("text", ["paint", "stool", "fool", "peas", "tractor", "no point", "good point"])
def test_it_takes_nothing_else_for_one(favoured, text):
    assert favoured(text) == []


def calls_from_a_chorus(ears, text, lag_seconds):
    voices = [spoken(text, voice) for voice in ("awb", "slt", "rms")]
    lag, length = round(lag_seconds * RATE), max(map(len, voices))
    chorus = sum(np.pad(said, (n * lag, length - len(said) + (2 - n) * lag)) for n, said in enumerate(voices))
    report = audition(ears, scene(chorus), ["walrus"], Strictness.NORMAL)
    return [call["name"] for call in report["commands"]]


def test_a_call_from_three_people_together_mostly_counts_and_never_twice_or_as_another(whisper_ears):
    shouts = [(call, lag) for call in ("point", "steal", "foul", "undo", "pause") for lag in (0.1, 0.2)]
    heard = [(call, calls_from_a_chorus(whisper_ears, call, lag)) for call, lag in shouts]
    assert all(calls in ([call], []) for call, calls in heard)
    assert sum(len(calls) for _, calls in heard) >= 7


@pytest.mark.parametrize("guess", ["paint", "stool", "fool", "panda"])
def test_a_like_guess_from_three_people_together_is_no_call(whisper_ears, guess):
    assert calls_from_a_chorus(whisper_ears, guess, 0.2) == []
