"""How the belief and the call head choose a call of one word, on phones written out in place of sound."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from tests.support.written_phones import NEAR, SECONDS, reader, scanner_after
from voicehost.hearing.pace import Pace
from voicehost.hearing.reader import Reader
from voicehost.hearing.replies import Replies
from voicehost.hearing.scanner import CATCHING_UP, FULL, LIGHT
from voicehost.hearing.shouts import Shouts
from voicehost.hearing.symbols import BLANK, SYMBOLS
from voicehost.hearing.utterances import Utterance
from voicehost.messages import Expectation

CALLS = Expectation(calls=("pass", "pause", "point", "no point"))
PASS, POINT, GUESS = "P AE S |", "P OY N T |", "K IH CH IH N |"
SURE, DOUBTFUL = 9.0, -2.0


def head_for(call, odds=SURE):
    return lambda _: dict.fromkeys(("pass", "pause", "point", "steal"), -odds) | {call: odds}


def heard(phones, by_belief, head, expectation=CALLS, later=()):
    scanner, reads = scanner_after((1, NEAR, phones), *later), reader(call_odds=head)

    def weigh(spot, bar):
        return (by_belief if spot.score > -8 else -9) - bar.odds

    replies = Replies(scanner, Shouts(None, reads), weigh, reads)
    return [each.text for each in replies.hear(expectation, SECONDS)]


def test_the_head_can_save_a_call_that_the_belief_doubts_and_stop_one_that_it_accepts():
    assert heard(PASS, DOUBTFUL, head_for("pass")) == ["pass"]
    assert heard(PASS, 2, head_for("steal")) == []


def test_with_no_time_for_the_head_the_belief_decides():
    assert heard(PASS, 2, lambda _: None) == ["pass"]
    assert heard(PASS, DOUBTFUL, lambda _: None) == []


@pytest.mark.parametrize(
    ("phones", "call"),
    [(f"{POINT} {POINT}", "point"), (f"P AE {PASS} S", "pass"), ("P AE? Z |", "pass"), ("P AA? S |", "pause")],
    ids=["a chorus spelt as a repeat", "a ragged chorus", "nearer to pause", "nearer to pass"],
)
def test_the_head_chooses_when_the_phones_spell_something_else(phones, call):
    assert heard(phones, DOUBTFUL, head_for(call)) == [call]
    assert heard(phones, DOUBTFUL, head_for(call, 1)) == []


def test_a_doubtful_longer_call_does_not_become_one_of_its_words():
    assert heard(f"N OW | {POINT}", DOUBTFUL, head_for("point")) == []


def heard_whole(phones, later=()):
    """The head knows "point" only if it is given all of it, from 1 s to its last phone."""
    return heard(
        phones, -9, lambda said: head_for("point" if said.start < 1.1 < 1.6 < said.end else "steal")(said), later=later
    )


def test_a_drawn_out_call_is_one_word_though_its_vowel_brings_no_phone_for_longer_than_a_pause():
    assert heard_whole(f"P {f'{SYMBOLS[BLANK]} ' * 12} T |") == ["point"]
    assert heard_whole("P OY", later=[(1.8, NEAR, "N T |")]) == []


def test_the_head_is_asked_about_a_long_word_of_few_phones_however_they_are_spelt():
    held = f" {SYMBOLS[BLANK]} " * 4
    assert heard_whole(f"K{held}IY{held}M{held}S") == ["point"]
    assert heard_whole("K IY M S K IY M S K IY M S K") == []


def test_a_rare_call_needs_more_of_the_head():
    assert heard(PASS, DOUBTFUL, head_for("pass", 5)) == ["pass"]
    assert heard(PASS, DOUBTFUL, head_for("pass", 5), replace(CALLS, rare_calls=frozenset({"pass"}))) == []


@pytest.mark.parametrize("phones", [GUESS, f"{GUESS} {GUESS} {GUESS} {GUESS} {POINT}"], ids=["a guess", "a sentence"])
def test_the_head_is_not_asked_about_what_could_be_no_call(phones):
    assert heard(phones, -9, lambda _: pytest.fail("asked")) == []


def test_a_stray_sound_does_not_make_a_doubtful_call_a_repeated_one():
    assert heard(POINT, 0.5, lambda _: None, later=[(1.8, NEAR, "AH |")]) == []
    assert heard(POINT, 0.5, lambda _: None, later=[(1.8, NEAR, POINT)]) == ["point"]


@pytest.mark.parametrize(("effort", "is_asked"), [(FULL, True), (LIGHT, True), (CATCHING_UP, False)])
def test_the_head_is_asked_unless_the_machine_is_far_behind(effort, is_asked):
    phones = SimpleNamespace(states=lambda _: np.zeros((20, 768), np.float32))
    reads = Reader(phones, None, None, scanner_after((1, NEAR, POINT)).loudness, Pace(effort))
    assert (reads.call_odds(Utterance(1, 1.3)) is not None) == is_asked
