import numpy as np
import pytest

from tests.support.shouting import scene
from tests.support.speech import player_says
from voicehost.audio.overload import Declipper
from voicehost.audio.reports import BLOCK
from voicehost.audio.samples import RATE, decibels, resample, rms
from voicehost.hearing.engines import open_ears
from voicehost.judge import Strictness
from voicehost.session.audition import audition


def with_peak(audio, peak_db):
    return np.pad(audio, (0, -len(audio) % BLOCK)) * np.float32(10 ** (peak_db / 20) / np.abs(audio).max())


def overloaded(audio, microphone_rate=48000, ceiling=1):
    return resample(resample(audio, RATE, microphone_rate).clip(-ceiling, ceiling), microphone_rate, RATE).clip(-1, 1)


def restored(audio):
    declipper = Declipper()
    return np.concatenate([declipper.restore(block) for block in audio.reshape(-1, BLOCK)])


@pytest.mark.parametrize("microphone_rate", [16000, 48000])
@pytest.mark.parametrize("peak_db", [6, 12])
def test_a_clipped_shout_loses_half_of_its_distortion(peak_db, microphone_rate):
    shout = with_peak(player_says("Point for the penguins!"), peak_db)
    heard = overloaded(shout, microphone_rate)
    result, whole = restored(heard), np.abs(heard) < 0.8
    assert decibels(rms(result - shout)) < decibels(rms(heard - shout)) - 3
    assert np.array_equal(result[whole], heard[whole])


@pytest.mark.parametrize("volume", [0.1, 0.7])
def test_a_shout_that_was_clipped_before_the_volume_control_is_mended_too(volume):
    shout = volume * with_peak(player_says("Point for the penguins!"), 12)
    heard = overloaded(shout, ceiling=volume)
    assert decibels(rms(restored(heard) - shout)) < decibels(rms(heard - shout)) - 2


@pytest.mark.parametrize("hertz", [0, 110, 440, 1320, 3100])
def test_an_offset_or_a_pure_tone_is_not_taken_for_a_flat_top(hertz):
    tone = 0.5 * np.cos(2 * np.pi * hertz * np.arange(RATE) / RATE).astype(np.float32)
    assert np.array_equal(restored(tone), tone)


@pytest.mark.parametrize("peak_db", [-0.5, 90, 600], ids=["loud", "floats on the scale of 16 bits", "nonsense"])
def test_sound_that_is_not_clipped_is_untouched(peak_db):
    hiss = with_peak(np.random.default_rng(0).standard_normal(RATE, np.float32), peak_db)
    assert np.array_equal(restored(hiss), hiss)


@pytest.mark.parametrize("hertz", [0, 3, 440, 7900])
def test_a_microphone_stuck_at_full_scale_does_not_run_away(hertz):
    stuck = np.sign(np.cos(2 * np.pi * hertz * np.arange(10 * RATE) / RATE)).astype(np.float32)
    assert np.abs(restored(stuck)).max() < 30


def test_calls_are_heard_through_an_overloaded_microphone_and_their_like_is_not():
    audio = overloaded(with_peak(scene("point", 2.0, "foul", 2.0, "paint", 2.0, "steal", 2.0, "pause"), 14))
    report = audition(open_ears("whisper"), audio, ["walrus"], Strictness.NORMAL)
    assert [command["name"] for command in report["commands"]] == ["point", "foul", "steal", "pause"]
