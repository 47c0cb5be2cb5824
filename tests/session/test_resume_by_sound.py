"""A live game that is killed in mid-turn, on the virtual sound card."""

import signal
import time

import pytest

from tests.support.live import LiveHost, save_game_at, saying, waiting_for
from tests.support.sound_card import VirtualCard

pytestmark = pytest.mark.realtime


def test_a_killed_game_resumes_paused_within_two_seconds_and_a_closed_terminal_ends_it_quietly():
    save_game_at("guess", "randomise", "--seed", "1")
    with VirtualCard() as card:
        with LiveHost(card, "resume") as host:
            host.until(waiting_for("guess"))
            host.tell("Resume.", waiting_for("listen"))
            running, since = host.until(waiting_for("guess")), time.monotonic()
            time.sleep(4)
            host.process.kill()
            seconds_left = running["seconds_left"] - (time.monotonic() - since)
        with LiveHost(card, "resume") as host:
            host.until(saying("It's Red's turn"))
            paused = host.until(waiting_for("guess"))
            assert (paused["example"], paused["cards"]) == ("resume", running["cards"])
            assert paused["seconds_left"] == pytest.approx(seconds_left, abs=2)
            host.process.send_signal(signal.SIGHUP)
            assert (host.process.wait(30), host.errors) == (128 + signal.SIGHUP, "")
