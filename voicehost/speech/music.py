"""Music between rounds: the user's folder, or a generated tune."""

import random
from collections import deque
from pathlib import Path

import numpy as np

from voicehost.audio.files import read_audio
from voicehost.audio.samples import PLAY_RATE, Samples, rms
from voicehost.errors import UserError
from voicehost.speech.sounds import tune

_SUFFIXES = {".aif", ".aiff", ".flac", ".mp3", ".oga", ".ogg", ".opus", ".wav"}
_TRACK_SECONDS = 120
"""A break is short, and a track is held in memory."""
_FADE_SECONDS = 0.5
_MUSIC_RMS = 0.05


class Playlist:
    def __init__(self, folder: Path | None = None) -> None:
        self._tracks = deque(_tracks_in(folder) if folder else ())
        self._tunes = 0
        self.notices: deque[str] = deque()

    def next_track(self) -> Samples:
        while self._tracks:
            path = self._tracks.popleft()
            try:
                samples = read_audio(path, PLAY_RATE, first_seconds=_TRACK_SECONDS)
            except UserError:
                samples = None
            if samples is not None and rms(samples) > 0:
                self._tracks.append(path)
                fade = np.minimum(1, np.arange(len(samples), 0, -1, dtype=np.float32) / (_FADE_SECONDS * PLAY_RATE))
                return np.asarray(samples * fade * (_MUSIC_RMS / rms(samples)), np.float32)
            if not self._tracks:
                self.notices.append("I can't play the files in your music folder, so here is a tune of my own.")
        self._tunes += 1
        return tune(self._tunes)


def _tracks_in(folder: Path) -> list[Path]:
    found = [folder] if folder.is_file() else folder.rglob("*")
    tracks = [path for path in found if path.suffix.lower() in _SUFFIXES and not path.name.startswith(".")]
    if not tracks:
        raise UserError(f"There is no music in {folder}. Give --music a folder of MP3, Ogg, FLAC or WAV files.")
    random.shuffle(tracks)
    return tracks
