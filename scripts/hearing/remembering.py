"""The models with their answers kept on disk, so that a second run over the same audio takes seconds."""

import hashlib
from pathlib import Path

import numpy as np

from voicehost.hearing.phone_model import PhoneModel
from voicehost.hearing.whisper_model import Whisper


def remember_looks(folder: Path) -> None:
    """Empty the folder when the tuning changes."""
    folder.mkdir(parents=True, exist_ok=True)

    def remembering(method):
        def remembered(model, array):
            file = folder / f"{method.__name__}-{hashlib.sha1(array.tobytes()).hexdigest()}.npy"
            if not file.exists():
                np.save(file, method(model, array).astype(np.float16))
            return np.load(file).astype(np.float32)

        return remembered

    PhoneModel.logits = remembering(PhoneModel.logits)
    Whisper.encode_spectrum = remembering(Whisper.encode_spectrum)
    Whisper.first_tokens = remembering(Whisper.first_tokens)
