"""Plain `voicehost` on the virtual sound card, with the speaker echoing into the microphone."""

import pytest

from tests.support.live import LiveHost, say_ready, scoring, waiting_for
from tests.support.sound_card import VirtualCard


@pytest.mark.realtime
def test_a_group_talks_its_way_from_the_lobby_into_a_game_and_scores():
    with VirtualCard() as card, LiveHost(card, "--seed", 1) as host:
        host.until(waiting_for("game"))
        host.tell("Let's do the charades one.", waiting_for("players"))
        host.tell("There's seven of us.", waiting_for("names"))
        host.tell("The lions and the tigers.", waiting_for("rules"))
        assert host.tell("Yes, we do.", waiting_for("ready"))["scores"] == {"Lions": 0, "Tigers": 0}
        clue = say_ready(host)["cards"][0]
        assert host.tell(f"{clue}!", scoring(Lions=1))["scores"] == {"Lions": 1, "Tigers": 0}
