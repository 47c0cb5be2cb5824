"""Sentences that have been synthesised before. It only ever saves time, so a failing disk is passed over."""

import contextlib
import hashlib
import os
from collections import OrderedDict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost.audio.samples import Samples, from_pcm, to_pcm

FORMAT_VERSION = 1
DISK_BYTES = 60_000_000
"""About twenty minutes of speech."""
_IN_MEMORY = 64
_WRITES_BETWEEN_TRIMS = 50


class SpeechCache:
    """`voice` names the voice exactly: another model must not be given this one's sentences."""

    def __init__(self, folder: Path | None, voice: str = "", disk_bytes: int = DISK_BYTES) -> None:
        self._folder, self._voice, self._disk_bytes = folder, voice, disk_bytes
        self._recent: OrderedDict[str, NDArray[np.int16]] = OrderedDict()
        self._writes = 0

    def get(self, text: str) -> Samples | None:
        if text in self._recent:
            self._recent.move_to_end(text)
            return from_pcm(self._recent[text])
        if path := self._path(text):
            with contextlib.suppress(OSError, ValueError, EOFError):
                pcm = np.load(path)
                with contextlib.suppress(OSError):
                    os.utime(path)
                return from_pcm(pcm)
        return None

    def put(self, text: str, samples: Samples, *, on_disk: bool) -> None:
        self._recent[text] = pcm = to_pcm(samples)
        if len(self._recent) > _IN_MEMORY:
            self._recent.popitem(last=False)
        if on_disk and (path := self._path(text)):
            with contextlib.suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                np.save(path, pcm)  # A torn file fails to load, and is then written again.
                if self._writes % _WRITES_BETWEEN_TRIMS == 0:
                    self._trim(path.parent)
                self._writes += 1

    def _path(self, text: str) -> Path | None:
        digest = hashlib.sha256(f"{self._voice}\n{text}".encode(errors="replace")).hexdigest()[:32]
        return self._folder / f"v{FORMAT_VERSION}-{digest}.npy" if self._folder else None

    def _trim(self, folder: Path) -> None:
        """Keep the most recently used."""
        total = 0
        for status, path in sorted(((p.stat(), p) for p in folder.glob("v*.npy")), key=lambda f: -f[0].st_mtime_ns):
            total += status.st_size
            if total > self._disk_bytes:
                path.unlink()
