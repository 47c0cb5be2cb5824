from dataclasses import replace

import pytest

from voicehost.session.diagnosis import advice
from voicehost.session.sound_check import Measurements

GOOD = Measurements(
    load=0.3, noise_db=-60, host_db=-25, shout_db=-20, peak=0.5, echo_delay=0.1, word_heard=True, call_heard=True
)


@pytest.mark.parametrize("changes", [{}, {"echo_delay": None, "host_db": -60}], ids=["echo", "filtered out"])
def test_a_good_room_needs_no_change(changes):
    assert advice(replace(GOOD, **changes)) == []


@pytest.mark.parametrize(
    ("changes", "cure"),
    [
        ({"peak": 0.0, "word_heard": False}, "Unmute"),
        ({"shout_db": -59, "word_heard": False}, "--mic"),
        ({"noise_db": -80, "host_db": -55, "shout_db": -50}, "Turn it up"),
        ({"noise_db": -28}, "music down"),
        ({"call_heard": False}, "pause before and after"),
        ({"peak": 1.0}, "clipping"),
        ({"load": 1.2}, "Close other programs"),
        ({"host_db": -5}, "Turn the speaker down"),
        ({"echo_delay": 1.0}, "cable"),
    ],
)
def test_each_fault_gets_its_one_cure(changes, cure):
    [sentence] = advice(replace(GOOD, **changes))
    assert cure in sentence


def test_a_silent_speaker_is_suspected_when_nobody_answers():
    unanswered = replace(GOOD, host_db=-60, shout_db=-60, echo_delay=None, word_heard=False, call_heard=False)
    assert "--speaker" in advice(unanswered)[-1]
