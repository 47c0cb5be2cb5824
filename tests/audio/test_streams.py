"""Mixing, pairing and the microphone's health: all that happens to samples on their way through a device."""

import numpy as np
import pytest

from voicehost.audio import health
from voicehost.audio.health import MicrophoneHealth
from voicehost.audio.mixer import Mixer, Play, Stop
from voicehost.audio.pairing import Pairing
from voicehost.audio.reports import BLOCK
from voicehost.audio.samples import PLAY_RATE, RATE, resample, rms, silence


def tone(hertz, seconds, rate=PLAY_RATE, level=0.3):
    return (level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)).astype(np.float32)


@pytest.mark.parametrize("rate", [16000, 44100, 48000])
def test_the_canceller_is_given_what_the_speaker_plays(rate):
    mixer = Mixer(rate)
    mixer.obey(Play(1, tone(300, 0.5)))
    blocks = [mixer.render(rate // 50) for _ in range(7)]
    mixer.obey(Play(2, tone(1100, 0.2)))
    blocks += [mixer.render(rate // 50) for _ in range(43)]
    played, reference = (np.concatenate([block[side] for block in blocks]) for side in (0, 1))
    assert rms(resample(played, rate, RATE) - reference) < rms(reference) / 100
    assert [clip for block in blocks for clip in block[2]] == [2, 1]
    assert mixer.idle


def test_a_stopped_clip_fades_within_one_block():
    mixer = Mixer(RATE)
    mixer.obey(Play(1, tone(300, 0.1), loop=True))
    assert all(rms(mixer.render(320)[0]) > 0.2 for _ in range(20))
    mixer.obey(Stop(1))
    last, _, ended = mixer.render(320)
    assert ended == [1] and abs(last[-1]) < 0.001 and not mixer.render(320)[0].any()


def test_music_ducks_under_anything_else():
    mixer = Mixer(RATE)
    mixer.obey(Play(1, tone(300, 2), music=True))
    alone = rms(mixer.render(320)[0])
    mixer.obey(Play(2, silence(PLAY_RATE)))
    assert [rms(mixer.render(320)[0]) for _ in range(10)][-1] == pytest.approx(0.3 * alone, rel=0.01)


def paired(frames, rate, played_per_callback=320):
    pairing, blocks = Pairing(rate, frames.shape[1]), []
    for callback in frames.reshape(-1, rate // 50, frames.shape[1]):
        pairing.add_heard(callback)
        pairing.add_played(silence(played_per_callback))
        blocks += pairing.blocks()
    return np.concatenate([block.heard for block in blocks])


@pytest.mark.parametrize("other_channel", [0, -1], ids=["dead", "inverted"])
@pytest.mark.parametrize("order", [1, -1], ids=["left", "right"])
def test_a_stereo_microphone_at_44_khz_is_heard_at_full_level_whatever_its_other_channel_does(other_channel, order):
    voice = tone(440, 2, 44100)
    heard = paired(np.stack([voice, other_channel * voice][::order], axis=1), 44100)[:RATE]
    assert rms(heard) == pytest.approx(rms(voice), rel=0.01)
    assert np.abs(np.fft.rfft(heard)).argmax() == 440


@pytest.mark.parametrize("played_per_callback", [314, 326])
def test_a_speaker_on_another_clock_neither_drops_nor_holds_up_the_microphone(played_per_callback):
    voice = tone(440, 30, RATE)
    heard = paired(voice[:, None], RATE, played_per_callback)
    assert len(voice) - len(heard) <= 2 * BLOCK
    assert np.abs(heard - voice[: len(heard)])[RATE:].max() < 1e-3


def test_a_microphones_offset_from_zero_is_removed_and_its_mute_stays_exact():
    voice = tone(440, 3, RATE, level=0.02)
    heard = paired(np.concatenate([voice + 0.05, silence(RATE)])[:, None], RATE)
    assert np.abs(heard[: len(voice)] - voice).max() < 1e-3
    assert len(heard) > len(voice)
    assert not heard[len(voice) :].any()


def hiss(seconds, level):
    return level * np.random.default_rng(0).standard_normal(seconds * RATE).astype(np.float32)


@pytest.mark.parametrize(
    ("pieces", "named"),
    [
        ([(60, 0)], [health.ONLY_ZEROS]),
        ([(30, 0.01), (60, 0)], [health.ONLY_ZEROS]),
        ([(60, 0.0003)], [health.TOO_QUIET]),
        ([(2, 0.01), (5, 2)], [health.CLIPPING]),
        ([(2, 0.25), (60, 0.0003)], []),
        ([(2, 0.1), (60, 0)], []),
    ],
    ids=["zeros", "muted later", "very low", "clipping", "a loud shout and a quiet room", "a noise gate"],
)
def test_a_bad_microphone_is_named_once_and_a_good_one_never(pieces, named):
    checker = MicrophoneHealth()
    blocks = np.concatenate([hiss(*piece) for piece in pieces]).clip(-1, 1).reshape(-1, BLOCK)
    assert [fault for block in blocks if (fault := checker.check(block))] == named
