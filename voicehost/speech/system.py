"""The operating system's own voice, through pyttsx3. It can hang, so it is only used inside a ChildVoice."""

import contextlib
import tempfile
import time
from pathlib import Path

from voicehost.audio.files import read_audio
from voicehost.audio.samples import PLAY_RATE, Samples
from voicehost.errors import UserError
from voicehost.speech.text import plain
from voicehost.speech.voice import VoiceError

_WORDS_A_MINUTE = 170
_TRIES = 4
"""pyttsx3 now and then saves an empty file."""
_FILE_WAIT_SECONDS = 1.0
_BARE_HEADER_BYTES = 100


class SystemVoice:
    def __init__(self) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._engine.setProperty("rate", _WORDS_A_MINUTE)

    def speak(self, text: str) -> Samples:
        for _ in range(_TRIES):
            with contextlib.suppress(UserError):
                if (samples := self._save_and_read(plain(text))).any():
                    return samples
        raise VoiceError("it said nothing")

    def close(self) -> None:
        self._engine.stop()

    def _save_and_read(self, text: str) -> Samples:
        with tempfile.TemporaryDirectory(prefix="voicehost-") as folder:
            path = Path(folder) / "line.wav"
            self._engine.save_to_file(text, str(path))
            self._engine.runAndWait()
            _wait_until_written(path)
            return read_audio(path, PLAY_RATE)


def _wait_until_written(path: Path) -> None:
    """With espeak, runAndWait can return before another thread has written the file."""
    deadline, last_size = time.monotonic() + _FILE_WAIT_SECONDS, -1
    while time.monotonic() < deadline:
        size = path.stat().st_size if path.exists() else 0
        if size == last_size > _BARE_HEADER_BYTES:
            return
        last_size = size
        time.sleep(0.02)
