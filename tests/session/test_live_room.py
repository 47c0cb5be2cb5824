"""The live room in this process, on the virtual sound card."""

import threading
import time
from contextlib import closing

import numpy as np
import pytest

from tests.support.ears import GullibleEars
from tests.support.sound_card import VirtualCard
from tests.support.speech import player_says
from voicehost.audio.playback import play
from voicehost.audio.reports import Choice
from voicehost.audio.samples import PLAY_RATE, RATE, rms
from voicehost.errors import UserError
from voicehost.games.setup import Setup, Team
from voicehost.hearing.engines import open_ears
from voicehost.messages import Heard, Line, Moment, Route, Sound
from voicehost.session import loop
from voicehost.session.evening import Evening
from voicehost.session.live_room import LiveRoom
from voicehost.session.observer import Observer
from voicehost.session.shelf import Shelf
from voicehost.speech.voices import Candidate, Voices

pytestmark = pytest.mark.realtime


@pytest.fixture
def card(monkeypatch):
    with VirtualCard() as card:
        for name, value in card.variables.items():
            monkeypatch.setenv(name, value)
        yield card


class Stalling:
    """Real ears on a machine that can be made too busy to hear."""

    def __init__(self, ears):
        self._ears, self.free, self.most_behind = ears, threading.Event(), 0.0
        self.free.set()

    def __getattr__(self, name):
        return getattr(self._ears, name)

    def feed(self, samples, behind_seconds=0.0):
        self.free.wait()
        self.most_behind = max(self.most_behind, behind_seconds)
        return self._ears.feed(samples, behind_seconds)


class Clock(Observer):
    moment = Moment(0, 0)

    def show(self, view, moment):
        self.moment = moment


def test_z6_a_guess_spoken_in_time_counts_though_hearing_stalls_until_after_the_buzzer(card):
    setup = Setup("randomise", (Team("Red"), Team("Blue")), variants=("speed-demons",), seed=1)
    evening, ears, clock = Evening(Shelf(), live=True, first=setup), Stalling(open_ears("whisper")), Clock()
    evening.start()
    for answer in ("easy describe", "one two three", "ready"):
        evening.hear(Heard(answer, 0, 0))
    evening.start = list
    with closing(LiveRoom(Choice(), Voices(), lambda: ears)) as room:
        room.say(Line(sound=Sound.TICK, urgent=True))  # For the skipped opening: a first sound is never listened to.
        loop.run(room, evening, until=lambda: room.now > 3)
        ears.free.clear()
        word = evening.view().cards[1]
        card.shout(np.concatenate([np.pad(player_says(f"{word}!", pace), (0, RATE)) for pace in (1, 0.94)]), wait=False)
        loop.run(room, evening, [clock], until=lambda: room.now > 12)
        assert clock.moment.now > 11.9 and clock.moment.heard_until < 3.5
        assert evening.view().scores == {"Red": 0, "Blue": 0}
        ears.free.set()
        loop.run(room, evening, until=lambda: evening.view().step == "steal" or room.now > 60)
    assert (evening.view().step, evening.view().scores) == ("steal", {"Red": 1, "Blue": 0})
    assert ears.most_behind > 8


def test_an_error_in_loading_the_ears_reaches_the_loop(card):
    def open_nothing():
        raise UserError("no model")

    with closing(LiveRoom(Choice(), Voices(), open_nothing)) as room, pytest.raises(UserError, match="no model"):
        while room.now < 10:
            room.listen()


def listen_until(room, done):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline
        room.listen()


def test_sound_from_before_the_ears_have_loaded_is_still_heard(card):
    ears, loaded = GullibleEars(), threading.Event()
    with closing(LiveRoom(Choice(), Voices(), lambda: loaded.wait() and ears)) as room:
        card.shout(player_says("Caterpillar!"), wait=False)
        listen_until(room, lambda: room.peak > 0.1)
        over = room.now + 1.5
        listen_until(room, lambda: room.now > over)
        loaded.set()
        listen_until(room, lambda: ears.heard_until > over)
    assert np.square(ears.audio).sum() == pytest.approx(np.square(player_says("Caterpillar!")).sum(), rel=0.1)


def test_a_finished_recording_is_played_to_its_end(card):
    tape, speech = card.record("speaker"), player_says("Caterpillar!")
    play(speech)
    time.sleep(0.3)
    assert rms(tape.samples()) ** 2 * len(tape.samples()) == pytest.approx(np.square(speech).sum(), rel=0.1)
    with pytest.raises(UserError, match='No speaker is called "tuba"'):
        play(speech, speaker="tuba")


class Droner:
    def speak(self, text):
        return np.sin(np.arange(6 * PLAY_RATE, dtype=np.float32) / 8)

    def close(self):
        pass


def test_an_earpiece_that_goes_in_mid_secret_is_cut_off(card):
    def loud_seconds(tape):
        return (np.abs(tape.samples()) > 0.01).sum() / RATE

    speaker, ear = card.record("speaker"), card.record("earpiece")
    with closing(LiveRoom(Choice(earpiece="earpiece"), Voices(Candidate("drone", Droner())), GullibleEars)) as room:
        room.say(Line("A long secret.", route=Route.EARPIECE))
        listen_until(room, lambda: loud_seconds(ear) > 0.5)
        card.unplug("earpiece")
        listen_until(room, lambda: not room.speaking)
        over = room.now + 1
        listen_until(room, lambda: room.now > over)
    assert loud_seconds(speaker) < 1  # Left alone, the server would play the other five seconds to the room.
