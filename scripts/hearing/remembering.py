"""The models with their answers kept on disk, so that a second run over the same audio takes seconds."""

import hashlib
import io
from pathlib import Path

import numpy as np

from voicehost.hearing.phone_model import PhoneModel
from voicehost.hearing.whisper_model import Whisper
from voicehost.stored import write_atomically


def remember_looks(folder: Path) -> None:
    """Empty the folder when a model changes."""
    folder.mkdir(parents=True, exist_ok=True)

    def remembering(method):
        def remembered(model, *inputs):
            key = hashlib.sha1(b"".join(np.asarray(each).tobytes() for each in inputs))
            file = folder / f"{method.__name__}-{key.hexdigest()}.npy"
            if not file.exists():
                saved = io.BytesIO()
                np.save(saved, method(model, *inputs).astype(np.float16))
                write_atomically(file, saved.getvalue())  # Another run may be reading the folder.
            return np.load(file).astype(np.float32)

        return remembered

    PhoneModel.logits = remembering(PhoneModel.logits)
    Whisper.encode_spectrum = remembering(Whisper.encode_spectrum)
    Whisper.steps = remembering(Whisper.steps)
    Whisper.forced = remembering(Whisper.forced)
