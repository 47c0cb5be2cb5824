"""The host's voice: cached, levelled, and with an understudy."""

from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from voicehost import paths
from voicehost.audio.samples import PLAY_RATE, Samples, rms, silence
from voicehost.errors import UserError
from voicehost.speech.cache import SpeechCache
from voicehost.speech.child_voice import ChildVoice
from voicehost.speech.voice import DEFAULT_PIPER, Voice, VoiceError

SPEECH_RMS = 0.1
"""Every sentence is brought to this level, which leaves room for "louder"."""
_SILENT_PEAK = 0.005
_EDGE_SECONDS = 0.03
_FIRST_REST = 10
"""Sentences that a failed voice sits out. It doubles with each failure, since each try may cost a long wait."""


@dataclass
class Candidate:
    name: str
    voice: Voice
    cache: SpeechCache = field(default_factory=lambda: SpeechCache(None))
    failures: int = 0
    resting: int = 0


class Voices:
    """Speaks with the first candidate that works. Used from one thread, apart from `notices` and `close`."""

    def __init__(self, *candidates: Candidate) -> None:
        self._candidates = candidates
        self._closed = False
        self.notices: deque[str] = deque()

    def speak(self, text: str, *, private: bool = False) -> Samples:
        """Empty when no voice works. `private` text stays off the disk."""
        willing = [candidate for candidate in self._candidates if not candidate.resting]
        for candidate in self._candidates:
            candidate.resting = max(0, candidate.resting - 1)
        for candidate in willing:
            if (samples := candidate.cache.get(text)) is not None:
                return samples
            if self._closed:
                break
            try:
                samples = _finished(candidate.voice.speak(text))
            except VoiceError as error:
                # A name in a script that the voice cannot read is no reason to give up on the voice.
                if text.isascii() or not isinstance(error, _SaidNothing):
                    self._rest(candidate, error)
                continue
            candidate.cache.put(text, samples, on_disk=not private)
            return samples
        cached = (candidate.cache.get(text) for candidate in self._candidates)
        return next((samples for samples in cached if samples is not None), silence(0))

    def close(self) -> None:
        self._closed = True
        for candidate in self._candidates:
            candidate.voice.close()

    def _rest(self, failed: Candidate, error: VoiceError) -> None:
        failed.resting = _FIRST_REST << failed.failures
        failed.failures += 1
        if failed.failures == 1:
            spare = next((candidate.name for candidate in self._candidates if not candidate.resting), None)
            instead = f"I'll use the {spare} voice" if spare else "I have no voice left, so I can only print"
            self.notices.append(f"The {failed.name} voice failed: {error}. {instead}.")


class _SaidNothing(VoiceError):
    pass


def _finished(samples: Samples) -> Samples:
    """Without the silence at its ends, and at the usual level."""
    peak = float(np.abs(samples).max(initial=0))
    if not peak > _SILENT_PEAK:
        raise _SaidNothing("it said nothing")
    loud, edge = np.flatnonzero(np.abs(samples) > peak / 100), round(_EDGE_SECONDS * PLAY_RATE)
    samples = samples[max(0, loud[0] - edge) : loud[-1] + edge]
    return samples * np.float32(SPEECH_RMS / rms(samples))


def open_voices(choice: str | None = None) -> Voices:
    """`choice` is "piper", "system", a catalogue name or a Piper voice's folder. The first voice starts loading."""
    from voicehost.models import store

    if choice == "system":
        spare = store.installed(DEFAULT_PIPER)
        return Voices(_candidate(None, start=True), *([_candidate(spare)] if spare else []))
    if choice and choice != "piper":
        own = Path(choice).expanduser()
        folder = store.ensure(choice) if choice.startswith("piper-") and not own.is_dir() else own
        if not any(folder.glob("*.onnx")):
            raise UserError(
                f'There is no voice "{choice}". Give --voice piper, system, '
                "or a folder that holds a Piper voice's .onnx and .onnx.json files."
            )
        return Voices(_candidate(folder, start=True), _candidate(None))
    try:
        return Voices(_candidate(store.ensure(DEFAULT_PIPER), start=True), _candidate(None))
    except UserError:
        voices = Voices(_candidate(None, start=True))
        voices.notices.append(f"My usual voice is missing. To fetch it, run: voicehost models get {DEFAULT_PIPER}")
        return voices


def _candidate(folder: Path | None, *, start: bool = False) -> Candidate:
    voice = ChildVoice(folder)
    if start:
        voice.start()
    if folder is None:
        return Candidate("system", voice)  # Not kept on disk, because the user can change it unseen.
    identity = " ".join(f"{model.name} {model.stat().st_size}" for model in sorted(folder.glob("*.onnx")))
    return Candidate("Piper", voice, SpeechCache(paths.models() / ".speech-cache", identity))
