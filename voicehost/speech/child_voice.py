"""A voice in a process of its own, with a time limit. It loads while the host gets on with other things."""

import contextlib
import queue
import sys
from pathlib import Path

import numpy as np

from voicehost.audio.child import Child
from voicehost.audio.samples import Samples
from voicehost.speech.voice import VoiceError

# Generous, so that a busy machine is not taken for a hung voice; a hang costs the players this wait.
_LOAD_SECONDS = 15.0
_SECONDS_A_PIECE = 5.0
_SECONDS_A_LETTER = 0.08
_SLICE_SECONDS = 0.25


class ChildVoice:
    """The Piper voice in `folder`, or the system's voice."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._child: Child | None = None
        self._replies: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._loaded = False

    def start(self) -> Child:
        if self._child is None:
            self._replies, self._loaded = queue.SimpleQueue(), False
            self._child = Child("voicehost.speech.voice_process", self._replies.put)
            self._child.send(str(self._folder or ""))
        return self._child

    def speak(self, text: str) -> Samples:
        self.start().send(text)
        limit = _SECONDS_A_PIECE + _SECONDS_A_LETTER * len(text) + (0 if self._loaded else _LOAD_SECONDS)
        reply = self._reply_within(limit)
        if not isinstance(reply, np.ndarray):
            self.close()
            raise VoiceError(reply or "it crashed")
        self._loaded = True
        if self._folder is None and sys.platform != "linux":  # There pyttsx3 is known to speak only once.
            self.close()
            self.start()
        return reply

    def close(self) -> None:
        if self._child:
            self._child.kill()
        self._child = None

    def _reply_within(self, seconds: float) -> object:
        """Counted in slices, so that time in which the computer slept is not held against the voice."""
        for _ in range(round(seconds / _SLICE_SECONDS)):
            with contextlib.suppress(queue.Empty):
                return self._replies.get(timeout=_SLICE_SECONDS)
        return "it hung, or the computer is too busy"
