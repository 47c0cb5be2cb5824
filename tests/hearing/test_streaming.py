"""How the default engine behaves in time."""

import numpy as np
import pytest

from tests.support.shouting import drawn_out, scene, spoken
from voicehost.hearing.ears import RATE
from voicehost.hearing.pace import Pace
from voicehost.hearing.scanner import CATCHING_UP, FULL, LIGHT, LIGHTEST
from voicehost.messages import Certainty, Expectation, Target

WIZARD = Expectation(cards=(Target("wizard"),), calls=("point", "steal"))


def fed(ears, audio, block=800, behind_seconds=0.0):
    """What scored, each with how far hearing claimed to have got just before."""
    ears.reset()
    ears.expect(WIZARD)
    scored = []
    for first in range(0, len(audio), block):
        claimed = ears.heard_until
        heard = ears.feed(audio[first : first + block], behind_seconds)
        scored += [(each, claimed) for each in heard if each.certainty >= Certainty.LIKELY]
    return scored


def test_a_shout_is_timed_by_when_it_was_spoken(whisper_ears):
    ((heard, _),) = fed(whisper_ears, scene("wizard"))
    assert heard.start == pytest.approx(0.7, abs=0.15)
    assert heard.end == pytest.approx(0.7 + len(spoken("wizard")) / RATE, abs=0.15)


def test_nothing_is_reported_from_a_time_already_declared_heard(whisper_ears):
    audio = scene("a great big wizard with a very long beard", 0.8, "point")
    scored = fed(whisper_ears, audio)
    assert [heard.text for heard, _ in scored] == ["wizard", "point"]
    assert all(claimed <= heard.end for heard, claimed in scored)
    assert whisper_ears.heard_until > len(audio) / RATE - 1


def test_the_size_of_the_blocks_changes_nothing(whisper_ears):
    audio = scene("tractor", 0.4, "wizard")
    small, large = ([heard for heard, _ in fed(whisper_ears, audio, block)] for block in (333, 20000))
    assert small == large != []


def test_a_recogniser_that_is_far_behind_loses_no_shout(whisper_ears):
    scored = fed(whisper_ears, scene("tractor", 0.4, "wizard", 0.8, "point", 2.0), behind_seconds=5)
    assert [heard.text for heard, _ in scored] == ["wizard", "point"]


def test_a_shout_after_a_long_silence_is_heard(whisper_ears):
    audio = np.concatenate([scene("wizard"), np.zeros(40 * RATE, np.float32), scene("wizard")])
    assert [round(heard.start / 10) for heard, _ in fed(whisper_ears, audio)] == [0, 4]


def test_a_shout_after_a_long_din_has_died_down_is_heard(whisper_ears):
    hiss = np.random.default_rng(0).normal(0, 0.05, 14 * RATE).astype(np.float32)
    audio = np.concatenate([hiss, np.zeros(2 * RATE, np.float32), scene("wizard")])
    assert [heard.text for heard, _ in fed(whisper_ears, audio)] == ["wizard"]


@pytest.mark.parametrize("extra_seconds", [0.5, 1.2])
def test_drawn_out_words_are_heard_and_timed_by_the_rooms_clock(whisper_ears, extra_seconds):
    steal, wizard = drawn_out("steal", extra_seconds), drawn_out("wizard", extra_seconds)
    audio = scene(steal, 1.5, wizard)
    scored = fed(whisper_ears, audio)
    assert [heard.text for heard, _ in scored] == ["steal", "wizard"]
    times = [time for heard, _ in scored for time in (heard.start, heard.end)]
    assert times == pytest.approx(np.cumsum([0.7, len(steal) / RATE, 1.5, len(wizard) / RATE]), abs=0.2)
    assert all(claimed <= heard.end for heard, claimed in scored)
    assert whisper_ears.heard_until > len(audio) / RATE - 0.7


def test_a_drawn_out_wrong_guess_scores_nothing(whisper_ears):
    assert fed(whisper_ears, scene(drawn_out("lizard", 0.8), 1.5, drawn_out("paint", 0.8))) == []


def test_a_long_note_holds_up_neither_the_shout_before_it_nor_the_clock(whisper_ears):
    note = 0.1 * np.sign(np.sin(2 * np.pi * 220 * np.arange(9 * RATE) / RATE))
    audio = scene("wizard", 0.1, note)
    assert [heard.text for heard, _ in fed(whisper_ears, audio[: 4 * RATE])] == ["wizard"]
    fed(whisper_ears, audio[: 10 * RATE])
    assert whisper_ears.heard_until > 8


def test_a_lasting_backlog_lightens_the_effort_until_it_is_gone():
    pace = Pace()
    for behind_seconds, seconds, effort in (
        (0.2, 30, FULL),
        (3.0, 1, CATCHING_UP),
        (0.0, 1, FULL),
        (0.6, 30, LIGHT),
        (0.0, 2, LIGHT),
        (1.0, 20, LIGHTEST),
        (0.4, 60, LIGHTEST),
        (0.2, 60, LIGHT),
        (0.0, 60, FULL),
    ):
        for _ in range(seconds):
            pace.note(behind_seconds, 1)
        assert pace.effort == effort
