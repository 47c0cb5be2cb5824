"""What every room with sound does, seen through the one in memory."""

import numpy as np
import pytest

from tests.support.ears import GullibleEars
from voicehost.audio.samples import PLAY_RATE, RATE, rms
from voicehost.messages import Fault, Line, Moment, Route, Sound, Trouble
from voicehost.session.memory_room import EchoPath, MemoryRoom


class Whistler:
    """Says "700." as a second of 700 Hz."""

    def speak(self, text):
        return np.sin(2 * np.pi * int(text.strip(".")) * np.arange(PLAY_RATE) / PLAY_RATE).astype(np.float32)

    def close(self):
        pass


@pytest.fixture
def room():
    return MemoryRoom(GullibleEars(), Whistler(), keep_mix=True, echo=EchoPath(gain=0.1))


def pass_time(room, seconds):
    events, until = [], room.now + seconds - 0.001
    while room.now < until:
        events.append(room.listen())
    return events


def played(room, start, seconds=0.2):
    return room.mix()[round(start * RATE) : round((start + seconds) * RATE)]


def pitch(samples):
    return round(np.abs(np.fft.rfft(samples, RATE)).argmax(), -1) if samples.any() else None


def test_lines_are_said_in_order_and_moments_tell_when_they_are_over(room):
    room.say(Line("400. 500."))
    room.say(Line("not this", say="600."))
    moments = pass_time(room, 4)
    assert [pitch(played(room, at)) for at in (0.4, 1.5, 2.6, 3.6)] == [400, 500, 600, None]
    assert [moment.now for moment in moments] == pytest.approx(np.arange(1, 81) * 0.05)
    assert next(moment.now for moment in moments if not moment.speaking) == pytest.approx(3.3, abs=0.06)


def test_an_urgent_chime_sounds_at_once_over_speech_and_its_words_wait_their_turn(room):
    room.say(Line("400."))
    pass_time(room, 0.3)
    room.say(Line("500.", Sound.CHIME, urgent=True))
    pass_time(room, 2)
    spectrum = np.abs(np.fft.rfft(played(room, 0.3, 0.05), RATE))
    assert min(spectrum[400], spectrum[1047]) > 10 * np.median(spectrum)
    assert pitch(played(room, 1.5)) == 500


def test_hush_drops_prompts_in_mid_word_and_nothing_else(room):
    for line in (Line("400. 500.", prompt=True), Line("600."), Line("700.", prompt=True)):
        room.say(line)
    pass_time(room, 0.3)
    room.hush()
    pass_time(room, 2)
    assert [pitch(played(room, at)) for at in (0, 0.45, 1.7)] == [400, 600, None]


def test_a_whisper_is_soft_and_louder_and_quieter_do_what_they_say(room):
    levels = []
    for steps, route in ((0, Route.ROOM), (0, Route.CLUE), (0, Route.WHISPER), (1, Route.ROOM), (-2, Route.ROOM)):
        room.change_volume(steps)
        room.say(Line("400.", route=route))
        pass_time(room, 1.3)
        levels.append(rms(played(room, room.now - 1)))
    assert levels == pytest.approx([0.1, 0.1, 0.018, 0.158, 0.063], rel=0.03)


def test_k14_music_plays_under_speech_until_it_is_turned_off_and_is_not_speaking(room):
    room.say(Line(sound=Sound.MUSIC))
    assert not pass_time(room, 1)[-1].speaking and rms(played(room, 0.5)) > 0.01
    room.say(Line("400."))
    pass_time(room, 1.5)
    room.say(Line(sound=Sound.MUSIC_OFF))
    pass_time(room, 1)
    assert pitch(played(room, 1.6)) == 400 and played(room, 2.3).any() and not played(room, 2.6, 0.9).any()


def test_k14_music_that_is_turned_off_before_its_turn_never_starts(room):
    for line in (Line("400."), Line(sound=Sound.MUSIC), Line(sound=Sound.MUSIC_OFF)):
        room.say(line)
    pass_time(room, 2)
    assert not played(room, 1.3, 0.7).any()


@pytest.mark.parametrize("plugged_in", [True, False])
def test_an_earpiece_line_never_reaches_the_room(room, plugged_in):
    room.earpiece = plugged_in
    room.say(Line("400. 500.", route=Route.EARPIECE))
    troubles = [event.fault for event in pass_time(room, 3) if isinstance(event, Trouble)]
    assert not room.mix().any() and not room.speaking
    assert troubles == ([] if plugged_in else [Fault.EARPIECE_LOST])


@pytest.mark.parametrize("plugged_in", [True, False])
def test_k4_a_clue_is_only_said_while_the_guessers_hear_masking_noise(room, plugged_in):
    room.earpiece = plugged_in
    for line in (Line(sound=Sound.MASKING, route=Route.EARPIECE), Line("400.", route=Route.CLUE), Line("500.")):
        room.say(line)
    pass_time(room, 3)
    assert pitch(played(room, 0.4)) == (400 if plugged_in else 500)


def test_the_input_ends_when_the_players_and_the_host_have_finished(room):
    room.add(np.full(RATE, 0.01, np.float32), at=1)
    room.end()
    *_, last = iter(room.listen, None)
    assert last == Moment(2.0, 2.0)
