"""The protocol that every voice follows."""

from typing import Protocol

from voicehost.audio.samples import Samples

DEFAULT_PIPER = "piper-ljspeech"


class VoiceError(Exception):
    """The voice hung, crashed or said nothing."""


class Voice(Protocol):
    def speak(self, text: str) -> Samples:
        """Mono audio at PLAY_RATE. The text is read as plain words, never as markup. Raises VoiceError."""

    def close(self) -> None: ...
