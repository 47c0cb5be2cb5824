import json
import subprocess
import sys
import time

import numpy as np
import pytest

from tests.support.sound_card import VirtualCard
from tests.support.speech import player_says
from voicehost.audio.samples import RATE

DOCTOR = [sys.executable, "-m", "voicehost", "doctor"]
QUIET_SECONDS = 0.7


def wait_for_the_host_to_finish(tape):
    since, deadline = tape.seconds, time.monotonic() + 60
    while time.monotonic() < deadline:
        loud = np.flatnonzero(np.abs(tape.samples(since)) > 0.02)
        if len(loud) > RATE // 2 and tape.seconds - since - loud[-1] / RATE > QUIET_SECONDS:
            return
        time.sleep(0.1)
    pytest.fail("the host never spoke its request")


@pytest.mark.realtime
def test_the_sound_check_hears_a_shout_a_call_and_its_own_echo_and_remembers_the_devices(home):
    replies = {"shout the word banana": player_says("Banana!"), "say point": player_says("Point!")}
    printed = ""
    with VirtualCard() as card:
        tape = card.record("speaker")
        command = [*DOCTOR, "--mic", "MIC", "--speaker", "speak"]
        with subprocess.Popen(command, env=card.env, stdout=subprocess.PIPE, text=True) as doctor:
            for line in doctor.stdout:
                printed += " ".join(line.split()) + "\n"
                for reply in (reply for request, reply in replies.items() if request in line):
                    wait_for_the_host_to_finish(tape)
                    card.shout(reply)
    assert "earpiece (" in printed
    assert '"banana" heard' in printed
    assert '"point" heard' in printed
    assert "ms late" in printed
    assert "s to hear a second of talk" in printed
    assert doctor.returncode == (0 if "All is well" in printed else 1)
    assert json.loads((home / "settings.json").read_text()) == {"version": 1, "mic": "MIC", "speaker": "speak"}


def test_a_device_that_is_not_there_is_named_with_those_that_are():
    with VirtualCard() as card:
        doctor = subprocess.run([*DOCTOR, "--mic", "yeti"], env=card.env, capture_output=True, text=True)
    assert doctor.returncode == 2
    assert 'No microphone is called "yeti"' in doctor.stderr
    assert '"mic"' in doctor.stderr
