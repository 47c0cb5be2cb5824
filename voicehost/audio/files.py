"""Audio files in and out."""

from pathlib import Path

import numpy as np
import soundfile

from voicehost.audio.samples import RATE, Samples, resample, silence, to_pcm
from voicehost.errors import UserError

MAX_SECONDS = 4 * 3600
"""A file is held in memory whole: four hours take under a gigabyte."""

_PIECE_SECONDS = 600


def read_audio(path: Path | str, rate: int = RATE, *, first_seconds: float | None = None) -> Samples:
    """A WAV, FLAC, Ogg, MP3 or AIFF file of any rate and any number of channels, as mono at `rate`."""
    try:
        with Path(path).open("rb") as file, soundfile.SoundFile(file) as sound:
            frames = sound.frames
            if first_seconds is not None:
                frames = min(frames, round(first_seconds * sound.samplerate))
            if frames > MAX_SECONDS * sound.samplerate:
                raise UserError(f"{path} is longer than {MAX_SECONDS // 3600} hours. Cut it into shorter files.")
            blocks = sound.blocks(_PIECE_SECONDS * sound.samplerate, frames=frames, dtype="float32", always_2d=True)
            pieces = [resample(np.nan_to_num(b, posinf=1, neginf=-1).mean(1), sound.samplerate, rate) for b in blocks]
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror or error}. Check the file's name.") from error
    except soundfile.SoundFileError as error:
        raise UserError(f"{path} is damaged or is not audio. Save it as WAV, FLAC, Ogg or MP3.") from error
    return np.concatenate([silence(0), *pieces])


def write_wav(path: Path | str, samples: Samples, rate: int = RATE) -> None:
    """16-bit WAV, whatever the file is called."""
    try:
        with Path(path).open("wb") as file:
            soundfile.write(file, to_pcm(samples), rate, format="WAV", subtype="PCM_16")
    except (OSError, soundfile.SoundFileError) as error:
        reason = getattr(error, "strerror", None) or error
        raise UserError(f"Cannot write {path}: {reason}. Choose a folder that exists and has room.") from error
