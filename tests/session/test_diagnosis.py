from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from tests.support.speech import player_says, steady_voice
from voicehost.audio.reports import BLOCK
from voicehost.hearing.engines import open_ears
from voicehost.session.diagnosis import advice
from voicehost.session.memory_room import EchoPath, MemoryRoom
from voicehost.session.sound_check import Measurements, SoundCheck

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


def test_the_check_measures_a_room_in_memory_and_asks_again_for_a_call_that_nobody_made():
    found, requests = Measurements(), []
    hiss = np.random.default_rng(1).normal(0, 0.001, BLOCK).astype(np.float32)
    replies = [player_says("Banana!"), None, player_says("Point!")]
    answered = []

    def players(room):
        room.add(hiss)
        if len(answered) < len(requests) and not room.speaking:
            answered.append(replies[len(answered)])
            if answered[-1] is not None:
                room.add(answered[-1], at=room.now + 1)

    with closing(MemoryRoom(open_ears("whisper"), steady_voice(), players=players, echo=EchoPath(0.5, 0.2))) as room:
        SoundCheck(room, found, requests.append).run()
    assert [request.startswith("I missed that") for request in requests] == [False, False, True]
    assert found.noise_db == pytest.approx(-60, abs=2)
    assert found.echo_delay == pytest.approx(0.2, abs=0.03)
    assert advice(found) == []
