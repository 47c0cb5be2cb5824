"""The host never hears itself, and still hears a player who says the same word."""

from dataclasses import replace

import numpy as np
import pytest

from tests.support.ears import GullibleEars
from tests.support.speech import player_says, reverberation, steady_voice
from voicehost.audio.echo.delay import DelayFinder
from voicehost.audio.echo.evidence import Witness
from voicehost.audio.echo.frames import BINS, HOP_SECONDS
from voicehost.audio.samples import RATE
from voicehost.hearing.engines import open_ears
from voicehost.host.listening import turn_expectation
from voicehost.judge import Strictness
from voicehost.messages import Certainty, Expectation, Heard, Line, Sound
from voicehost.session.memory_room import EchoPath, MemoryRoom
from voicehost.speech.cache import SpeechCache

LINES = ("Penguin!", "Point.", "Ready when you are.", "Undo.", "That was: grumpy penguin juggling.")
SPOKEN = SpeechCache(None)


class HostsVoice:
    def speak(self, text):
        if SPOKEN.get(text) is None:
            SPOKEN.put(text, steady_voice().speak(text), on_disk=False)
        return SPOKEN.get(text)

    def close(self):
        pass


def room_with(ears, delay):
    return MemoryRoom(ears, HostsVoice(), echo=EchoPath(1.0, delay, reverberation()))


def heard_in(room, seconds):
    heard, until = [], room.now + seconds
    while room.now < until:
        if isinstance(event := room.listen(), Heard) and event.certainty >= Certainty.NEARLY:
            heard.append(event)
    return heard


@pytest.fixture(params=["cancelled", "not cancelled"])
def canceller(request, monkeypatch):
    """Where the delay is never found, the whole echo reaches the ears, and the guard stands alone."""
    if request.param == "not cancelled":
        monkeypatch.setattr(DelayFinder, "update", lambda *_: False)
    return request.param


@pytest.mark.parametrize("delay", [0.03, 0.3, 3.0])
def test_nothing_that_the_host_says_is_heard_however_gullible_the_ears(canceller, delay):
    ears = GullibleEars("penguin")
    room = room_with(ears, delay)
    for text in LINES:
        room.say(Line(text))
    assert heard_in(room, 9 + delay) == []
    assert canceller == "cancelled" or np.abs(ears.audio).max() > 0.3


@pytest.mark.parametrize("delay", [0.1, 3.0])
def test_a_player_may_say_the_hosts_word_just_after_it(canceller, delay):
    room = room_with(GullibleEars("penguin"), delay)
    room.say(Line("Ready when you are. Penguin!"))
    while room.now < 1 or room.speaking:
        room.listen()
    over = room.now + min(delay, 0.3) + (delay if canceller != "cancelled" and delay > 1 else 0)
    room.add(player_says("Penguin!"), at=over + 0.3)
    assert [heard.start for heard in heard_in(room, delay + 2)][:1] == [pytest.approx(over + 0.3, abs=0.15)]


def test_the_note_that_wakes_the_speaker_is_not_heard(canceller):
    room = room_with(GullibleEars("eight"), 0.03)
    room.add(np.sin(np.arange(RATE // 2) * 0.15, dtype=np.float32) / 10, at=0.1)
    room.say(Line("Ready when you are."))
    assert heard_in(room, 3) == []


def test_a_player_may_answer_before_the_prompt_ends_even_in_the_prompts_own_words():
    room = room_with(GullibleEars("penguin"), 0.1)
    room.say(Line("Ready when you are. That was: grumpy penguin juggling."))
    room.add(player_says("Penguin!"), at=2.6)
    assert [heard.start for heard in heard_in(room, 5)][:1] == [pytest.approx(2.6, abs=0.15)]


@pytest.mark.parametrize(
    ("seconds", "at", "answers", "is_heard"),
    [(0.2, 2.6, (), False), (1.5, 2.0, (), True), (0.2, 6.0, (), True), (0.2, 2.6, ("pop",), True)],
    ids=["a scrap under the host", "a sentence over the host", "a short word after it", "a short answer over it"],
)
def test_a_scrap_of_sound_under_the_hosts_sentence_is_not_dictated(seconds, at, answers, is_heard):
    room = room_with(GullibleEars("pop"), 0.1)
    room.expect(Expectation(answers=answers, free_speech=True))
    room.say(Line("Ready when you are. That was a grumpy penguin juggling three oranges."))
    room.add(player_says("The lions and the tigers.")[RATE // 8 :][: round(seconds * RATE)], at=at)
    assert bool(heard_in(room, 8)) is is_heard


class EarsForTheResidue(GullibleEars):
    """They make out the host's words in the faint rest of its echo, whatever else is to be heard."""

    def feed(self, samples, behind_seconds=0.0):
        before = self.heard_until
        super().feed(samples)
        return [Heard("grumpy penguin juggling", 2.3, 3.5)] if before < 4 <= self.heard_until else []


@pytest.mark.parametrize(("seconds", "is_heard"), [(0.04, False), (0.2, False), (1.2, True)])
def test_a_burst_of_sound_is_no_proof_that_a_player_said_the_hosts_words(seconds, is_heard):
    room = room_with(EarsForTheResidue(), 0.1)
    room.say(Line("Ready when you are. That was a grumpy penguin juggling three oranges."))
    room.add(player_says("The lions and the tigers.")[RATE // 4 :][: round(seconds * RATE)], at=2.4)
    assert bool(heard_in(room, 5)) is is_heard


def stutter(room, at, jump):
    room.say(Line("Ready when you are. That was a grumpy penguin juggling three oranges. Everyone else, look away."))
    heard = heard_in(room, at)
    room.echo = replace(room.echo, delay_seconds=room.echo.delay_seconds + jump)
    return heard + heard_in(room, 2.5)


@pytest.mark.parametrize("jump", [0.007, 0.03, 0.08, -0.02, -0.06])
def test_a_stutter_in_the_sound_does_not_let_the_hosts_voice_through(jump):
    rooms = {at: room_with(GullibleEars("walrus"), 0.15) for at in (3.0, 3.7, 4.4)}
    assert [heard for at, room in rooms.items() for heard in stutter(room, at, jump)] == []


def test_a_loud_player_is_heard_through_a_stutter():
    room = room_with(GullibleEars("walrus"), 0.15)
    room.add(3 * player_says("Walrus!"), at=3.8)
    assert [heard.start for heard in stutter(room, 3.7, 0.03)][:1] == [pytest.approx(3.8, abs=0.15)]


@pytest.mark.parametrize(("first_echo", "misfit_hops", "is_kept"), [(0.2, 4, True), (1.0, 2, True), (1.0, 15, False)])
def test_a_moments_misfit_as_the_host_starts_up_over_a_player_is_no_stutter(first_echo, misfit_hops, is_kept):
    witness, player = Witness(), np.ones(BINS)
    for hop in range(60):
        misfits = 20 <= hop < 20 + misfit_hops
        echo = 0 if hop < 20 else first_echo if misfits else 1.5
        witness.note_played(float(echo > 0))
        witness.note_heard(player * (1 + echo), player, player, float(misfits))
    assert (witness.evidence(0, 60 * HOP_SECONDS).kept > 0) == is_kept


def test_k14_the_tune_is_not_heard_and_a_player_is_heard_over_it():
    room = room_with(GullibleEars("ready"), 0.2)
    room.say(Line("Ready when you are.", Sound.MUSIC))
    room.add(player_says("Ready!"), at=9)
    heard = heard_in(room, 12)
    assert heard and all(8.8 < each.start < 10 for each in heard)
    assert room.echo_delay == pytest.approx(0.2, abs=0.03)


def test_ticks_that_all_sound_alike_do_not_shift_the_delay():
    room = room_with(GullibleEars("penguin"), 1.2)
    room.say(Line("Ready when you are."))
    for _ in range(15):
        room.say(Line(sound=Sound.TICK, urgent=True))
        assert heard_in(room, 0.99) == []
    assert room.echo_delay == pytest.approx(1.2, abs=0.03)


def test_a_late_speaker_counts_as_speaking_until_its_sound_is_out():
    room = room_with(GullibleEars(), 2.0)
    room.say(Line("Ready when you are."))
    heard_in(room, 5)
    room.say(Line("Point."))
    heard_in(room, 1.8)
    assert room.speaking


def test_real_ears_credit_the_player_and_not_the_host(canceller):
    room = room_with(open_ears("whisper"), 3.0)
    room.expect(turn_expectation(["grumpy", "penguin", "juggling"], Strictness.NORMAL))
    for text in LINES:
        room.say(Line(text, Sound.CHIME))
    room.add(np.concatenate([player_says("Penguin!"), np.zeros(RATE, np.float32)]), at=14)
    assert [(heard.text, round(heard.start)) for heard in heard_in(room, 16.5)] == [("penguin", 14)]
