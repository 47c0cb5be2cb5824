import numpy as np
import pytest

from tests.support.ears import GullibleEars
from tests.support.speech import player_says
from voicehost.audio.reports import BLOCK, Block
from voicehost.audio.rumble import RumbleFilter
from voicehost.audio.samples import RATE, decibels, rms, silence
from voicehost.messages import Expectation
from voicehost.session.listener import Listener


def hum(hertz, count=RATE):
    return np.float32(0.1) * np.cos(2 * np.pi * hertz * np.arange(count) / RATE).astype(np.float32)


def cleaned(audio, block=BLOCK):
    rumble = RumbleFilter()
    return np.concatenate([rumble.clean(each) for each in audio.reshape(-1, block)])


@pytest.mark.parametrize(
    ("hertz", "least_db", "most_db"), [(20, 50, 60), (50, 19, 22), (60, 13, 16), (130, 0, 0.3), (3000, -0.01, 0.01)]
)
def test_only_what_lies_below_a_voice_is_removed(hertz, least_db, most_db):
    lost_db = decibels(rms(hum(hertz))) - decibels(rms(cleaned(hum(hertz))[RATE // 2 :]))
    assert least_db < lost_db < most_db


def test_an_offset_is_gone_from_the_first_sample():
    assert np.abs(cleaned(hum(0))).max() < 1e-5


def test_a_click_keeps_its_time_however_the_sound_is_cut_into_blocks():
    click = silence(RATE)
    click[BLOCK * 3 - 1] = 1
    assert cleaned(click).argmax() == click.argmax()
    assert np.allclose(cleaned(click), cleaned(click, block=100), atol=1e-6)


def test_hum_does_not_reach_the_echo_canceller():
    def removed_db(noise_level):
        played = np.tile(player_says("Ten seconds left, and the red team has one card to go."), 2)
        played = played[: len(played) // BLOCK * BLOCK]
        heard = 0.5 * np.roll(played, RATE // 10) + noise_level * hum(37, len(played))
        listener = Listener(GullibleEars())
        blocks = map(Block, heard.reshape(-1, BLOCK), played.reshape(-1, BLOCK))
        return max(listener.hear(block, "", Expectation()).echo_removed_db for block in blocks)

    assert removed_db(0.3) > removed_db(0) - 3
