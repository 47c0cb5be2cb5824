"""Choosing a recognition engine."""

from voicehost.errors import UserError
from voicehost.hearing.ears import Ears
from voicehost.models import store

ENGINES = ("whisper", "vosk")


def open_ears(engine: str | None = None, *, light: bool = False) -> Ears:
    """Without an `engine`: Vosk if the user has installed its English model, else Whisper.

    `light` fixes Whisper at the setting that a slow machine falls back to by itself.
    """
    if engine == "vosk" or (engine is None and store.installed("vosk-en")):
        from voicehost.hearing.vosk_ears import VoskEars

        return VoskEars(store.ensure("vosk-en"))
    if engine not in (None, "whisper"):
        raise UserError(f"There is no engine called {engine!r}. Use one of: {', '.join(ENGINES)}.")

    from voicehost.hearing.scanner import LIGHT
    from voicehost.hearing.whisper_ears import WhisperEars

    folder = store.ensure("whisper-base")
    try:
        return WhisperEars(folder, LIGHT if light else None)
    except (RuntimeError, ValueError) as error:
        cure = "Run `voicehost models get whisper-base` to mend it."
        raise UserError(f"The Whisper model in {folder} could not be loaded ({error}). {cure}") from error
