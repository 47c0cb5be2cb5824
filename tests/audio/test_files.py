import numpy as np
import pytest
import soundfile

from voicehost.audio import files
from voicehost.audio.files import read_audio, write_wav
from voicehost.audio.samples import RATE, rms
from voicehost.errors import UserError


def tone(rate, seconds=1):
    return 0.4 * np.sin(2 * np.pi * 440 * np.arange(rate * seconds) / rate)


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [("a.wav", 8000, 1), ("b é.flac", 44100, 2), ("c.ogg", 48000, 2), ("d.mp3", 22050, 1), ("e.aiff", 96000, 6)],
)
def test_any_usual_file_comes_out_as_mono_at_16_khz(tmp_path, name, rate, channels):
    soundfile.write(tmp_path / name, np.repeat(tone(rate)[:, None], channels, axis=1), rate)
    samples = read_audio(tmp_path / name)
    assert (samples.dtype, samples.shape) == (np.float32, (RATE,))
    assert np.abs(np.fft.rfft(samples)).argmax() == 440
    assert rms(samples) == pytest.approx(0.283, abs=0.02)


def test_an_empty_recording_is_no_error(tmp_path):
    write_wav(tmp_path / "empty.wav", np.zeros(0, np.float32))
    assert len(read_audio(tmp_path / "empty.wav")) == 0


def test_samples_that_are_not_numbers_become_silence(tmp_path):
    soundfile.write(tmp_path / "odd.wav", np.array([0.5, np.nan, np.inf]), RATE, subtype="FLOAT")
    assert read_audio(tmp_path / "odd.wav").tolist() == [0.5, 0, 1]


def test_a_wav_is_written_under_any_name_and_loud_samples_do_not_wrap_round(tmp_path):
    write_wav(tmp_path / "out", np.array([0.25, 3, -3], np.float32))
    assert read_audio(tmp_path / "out") == pytest.approx([0.25, 1, -1], abs=1e-4)


def test_what_cannot_be_read_or_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "notes.wav").write_text("not audio")
    with pytest.raises(UserError, match=r"notes\.wav is damaged or is not audio"):
        read_audio(tmp_path / "notes.wav")
    with pytest.raises(UserError, match=r"gone\.wav: No such file"):
        read_audio(tmp_path / "gone.wav")
    with pytest.raises(UserError, match="Cannot write"):
        write_wav(tmp_path / "nowhere" / "out.wav", tone(RATE))
    monkeypatch.setattr(files, "MAX_SECONDS", 1)
    write_wav(tmp_path / "long.wav", tone(RATE, 2))
    with pytest.raises(UserError, match="is longer than"):
        read_audio(tmp_path / "long.wav")
