import shutil

import numpy as np
import pytest

from voicehost.audio.samples import PLAY_RATE, rms, silence
from voicehost.errors import UserError
from voicehost.models import store
from voicehost.speech.cache import SpeechCache
from voicehost.speech.voice import VoiceError
from voicehost.speech.voices import SPEECH_RMS, Candidate, Voices, open_voices


class StandIn:
    def __init__(self, reply):
        self.reply, self.asked = reply, []

    def speak(self, text):
        self.asked.append(text)
        if isinstance(self.reply, Exception):
            raise self.reply
        return self.reply

    def close(self):
        pass


HUM = np.full(PLAY_RATE, 0.5, np.float32)


@pytest.mark.parametrize("failure", [VoiceError("it hung"), silence(0), silence(9000), HUM * np.nan])
def test_a_voice_that_fails_gives_way_to_the_other_and_is_tried_again_later(failure):
    first, second = StandIn(failure), StandIn(HUM)
    voices = Voices(Candidate("Piper", first), Candidate("system", second))
    assert all(rms(voices.speak(f"line {n}")) == pytest.approx(SPEECH_RMS, rel=0.01) for n in range(11))
    assert first.asked == ["line 0"]
    assert len(voices.notices) == 1 and "I'll use the system voice" in voices.notices[0]
    first.reply = HUM
    voices.speak("later")
    assert (first.asked[-1], second.asked[-1]) == ("later", "line 10")


def test_with_no_voice_at_all_the_game_goes_on_in_print():
    voices = Voices(Candidate("Piper", StandIn(VoiceError("it crashed"))))
    assert len(voices.speak("Hello.")) == 0
    assert "I can only print" in voices.notices[0]


def test_lines_are_kept_on_disk_for_one_voice_and_secrets_are_not(tmp_path):
    def asked_of(name):
        voice = StandIn(HUM)
        voices = Voices(Candidate(name, voice, SpeechCache(tmp_path, name)))
        for _ in range(2):
            voices.speak("Go!")
            voices.speak("Walrus.", private=True)
        return voice.asked

    assert asked_of("one") == ["Go!", "Walrus."]
    assert asked_of("one") == ["Walrus."]
    assert asked_of("another") == ["Go!", "Walrus."]
    for size in (1000, 0):
        for path in tmp_path.iterdir():
            path.write_bytes(path.read_bytes()[:size])
        assert asked_of("one") == ["Go!", "Walrus."]


def test_the_cache_stays_within_its_size(tmp_path):
    for number in range(20):
        SpeechCache(tmp_path, disk_bytes=200_000).put(str(number), HUM, on_disk=True)
    assert 100_000 < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 200_000


def test_a_cache_that_cannot_be_written_is_no_trouble(tmp_path):
    (tmp_path / "file").touch()
    cache = SpeechCache(tmp_path / "file" / "cache")
    cache.put("Go!", HUM, on_disk=True)
    assert np.array_equal(cache.get("Go!"), HUM)


def test_the_system_voice_speaks_more_than_once_and_prints_nothing(capfd):
    if not shutil.which("espeak-ng"):
        pytest.skip("the system voice needs espeak-ng here")
    voices = open_voices("system")
    short, long = voices.speak("Go!"), voices.speak("Red team, it is your turn to play.")
    voices.close()
    assert 0.1 * PLAY_RATE < len(short) < len(long) / 2
    assert not voices.notices and capfd.readouterr() == ("", "")


def test_a_truncated_piper_voice_is_named_and_the_system_voice_speaks(tmp_path):
    if not shutil.which("espeak-ng"):
        pytest.skip("the system voice needs espeak-ng here")
    for path in store.ensure("piper-ljspeech").glob("*.onnx*"):
        with path.open("rb") as whole:
            (tmp_path / path.name).write_bytes(whole.read(100_000))
    voices = open_voices(str(tmp_path))
    assert len(voices.speak("Hello there.")) > PLAY_RATE / 2
    voices.close()
    assert f"{tmp_path} is missing or damaged" in voices.notices[0]


@pytest.mark.parametrize("choice", ["pipper", "whisper-base", "."])
def test_what_is_no_voice_is_refused_with_the_choices(choice):
    with pytest.raises(UserError, match="--voice"):
        open_voices(choice)
