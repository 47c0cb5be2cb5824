"""Whisper with its answers kept on disk, so that a second run over the same audio takes seconds."""

import hashlib
from pathlib import Path

import numpy as np

from voicehost.hearing.whisper_model import Whisper


def remember_whisper(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)

    def remembering(method):
        def remembered(whisper, array):
            file = folder / f"{hashlib.sha1(array.tobytes()).hexdigest()}.npy"
            if not file.exists():
                np.save(file, method(whisper, array).astype(np.float16))
            return np.load(file).astype(np.float32)

        return remembered

    Whisper.encode_spectrum = remembering(Whisper.encode_spectrum)
    Whisper.first_tokens = remembering(Whisper.first_tokens)
