import numpy as np
import pytest

from voicehost.audio.files import write_wav
from voicehost.audio.samples import PLAY_RATE, RATE
from voicehost.errors import UserError
from voicehost.speech.music import Playlist


def test_k14_each_generated_tune_is_another():
    playlist = Playlist()
    first, second = playlist.next_track(), playlist.next_track()
    assert len(first) > 20 * PLAY_RATE and not np.array_equal(first[:PLAY_RATE], second[:PLAY_RATE])


def test_k14_the_users_folder_is_played_round_and_round_without_its_broken_files(tmp_path):
    (tmp_path / "album").mkdir()
    for seconds, name in ((1, "one.wav"), (2, "album/TWO.WAV")):
        write_wav(tmp_path / name, np.sin(np.arange(seconds * RATE, dtype=np.float32)))
    (tmp_path / "broken.mp3").write_text("no music")
    playlist = Playlist(tmp_path)
    assert sorted(len(playlist.next_track()) / PLAY_RATE for _ in range(4)) == [1, 1, 2, 2]
    assert not playlist.notices


def test_a_folder_with_nothing_playable_says_so(tmp_path):
    with pytest.raises(UserError, match="There is no music in"):
        Playlist(tmp_path)
    (tmp_path / "broken.mp3").write_text("no music")
    playlist = Playlist(tmp_path)
    assert playlist.next_track().any() and "a tune of my own" in playlist.notices[0]
