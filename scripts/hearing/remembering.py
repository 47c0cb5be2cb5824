"""The models' answers and the voices, kept on disk, so that a second run over the same audio takes seconds."""

import argparse
import hashlib
import io
import pickle
from collections.abc import Callable
from pathlib import Path

import numpy as np

from voicehost.hearing.phone_model import PhoneModel
from voicehost.hearing.whisper_model import Whisper
from voicehost.stored import write_atomically


def parse_with_voices(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """Adds `part` and `remember` to a benchmark's own arguments."""
    fit = "the calibration's voices, and its phrases if it has any"
    parser.add_argument("--fit", dest="part", action="store_const", const="fit", default="test", help=fit)
    return parse_remembering(parser)


def parse_remembering(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """Adds `remember` alone, for a benchmark whose voices are given."""
    kept = "keep the models' answers, and any voices built, in this folder; spoils CPU figures"
    parser.add_argument("--remember", type=Path, help=kept)
    args = parser.parse_args()
    if args.remember:
        remember_looks(args.remember)
    return args


def remembered_voices(folder: Path | None, part: str, name: str, speak: Callable):
    """What `speak` gives, or gave before, since no two builds of the voices are alike."""
    if folder is None:
        return speak()
    file = folder / f"voices-{part}-{name}.pickle"
    if not file.exists():
        write_atomically(file, pickle.dumps(speak()))
    return pickle.loads(file.read_bytes())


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
    PhoneModel.states = remembering(PhoneModel.states)
    Whisper.encode_spectrum = remembering(Whisper.encode_spectrum)
    Whisper.steps = remembering(Whisper.steps)
    Whisper.forced = remembering(Whisper.forced)
