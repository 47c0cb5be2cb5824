"""The main job: the real process, a speaker that echoes into the microphone, and nothing but voices."""

import json
import subprocess

import pytest

from tests.support.live import VOICEHOST, LiveHost, say_ready, scoring, waiting_for
from tests.support.sound_card import VirtualCard

pytestmark = pytest.mark.realtime

TEAMS = ("--team", "Red:Ann,Bob", "--team", "Blue:Cy,Di")


def start_turn(host, challenge, numbers):
    host.tell(challenge, waiting_for("numbers"))
    host.tell(numbers, waiting_for("ready"))
    return say_ready(host)["cards"]


def test_randomise_is_played_to_a_winner_by_sound_alone_and_its_recording_replays_to_the_same_score(tmp_path):
    recording = tmp_path / "evening.wav"
    arguments = ("play", "randomise", *TEAMS, "--seed", 1, "--target", 4, "--record", recording)
    with VirtualCard() as card, LiveHost(card, *arguments) as host:
        host.until(waiting_for("challenge"))
        cards = start_turn(host, "Easy draw.", "One, two, three.")
        host.tell(f"{cards[1]}!", scoring(Red=1))
        host.tell(f"{' '.join(cards)}!", scoring(Red=4))
        cards = start_turn(host, "Easy act.", "Three, one, two.")
        host.tell(f"{cards[1]}!", scoring(Blue=1))
        host.let_it_finish(3.2)  # A foul also cancels a credit from the three seconds before it.
        result = host.tell("Foul!", lambda event: event["event"] == "game_over")
        assert result == {"event": "game_over", "winner": "Red", "scores": {"Red": 4, "Blue": 1}}
        assert not host.errors

    replay = subprocess.run([*VOICEHOST, "replay", recording, "--json"], capture_output=True, text=True, check=True)
    assert [json.loads(line) for line in replay.stdout.splitlines()][: len(host.events)] == host.events
