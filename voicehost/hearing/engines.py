"""Choosing a recognition engine."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from voicehost import heap
from voicehost.errors import UserError
from voicehost.hearing.ears import Ears
from voicehost.models import store

MODELS = {"whisper": ("whisper-party", "whisper-english"), "vosk": ("vosk-en",)}
ENGINES = tuple(MODELS)
# CTranslate2 builds kernels for each length of audio, and would keep them all, at about 2 MB a length.
KEPT_KERNELS = 16
_Model = TypeVar("_Model")


def open_ears(engine: str | None = None, *, light: bool = False) -> Ears:
    """Without an `engine`: Vosk if the user has installed its English model, else Whisper.

    `light` fixes Whisper at the setting that a slow machine falls back to by itself.
    """
    if engine == "vosk" or (engine is None and store.installed("vosk-en")):
        from voicehost.hearing.vosk_ears import VoskEars

        return VoskEars(store.ensure("vosk-en"))
    if engine not in (None, "whisper"):
        raise UserError(f"There is no engine called {engine!r}. Use one of: {', '.join(ENGINES)}.")

    from voicehost.hearing.phone_model import PhoneModel
    from voicehost.hearing.scanner import LIGHT
    from voicehost.hearing.whisper_ears import WhisperEars
    from voicehost.hearing.whisper_model import Whisper

    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", str(KEPT_KERNELS))
    heap.limit_slack()
    return WhisperEars(_load("whisper-party", PhoneModel), _load("whisper-english", Whisper), LIGHT if light else None)


def _load(name: str, read: Callable[[Path], _Model]) -> _Model:
    folder = store.ensure(name)
    try:
        return read(folder)
    except (RuntimeError, ValueError) as error:
        cure = f"Run `voicehost models get {name}` to mend it."
        raise UserError(f"The Whisper model in {folder} could not be loaded ({error}). {cure}") from error
