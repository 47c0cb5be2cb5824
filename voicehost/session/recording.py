"""A recording is a WAV file (left: the microphone; right: the host) and, beside it, a timeline in JSON lines.

The timeline holds what the audio cannot: how the game was set up, and in which order the host learnt of things.
Both are written as the game goes, so a crash leaves a recording that replays up to the crash.
"""

import contextlib
import json
import struct
import wave
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from voicehost.audio.reports import BLOCK, Block
from voicehost.audio.samples import RATE, from_pcm, to_pcm
from voicehost.errors import UserError
from voicehost.messages import Trouble

FORMAT_VERSION = 1


def timeline_path(recording: Path) -> Path:
    return recording.with_name(recording.name + ".jsonl")


class Recorder:
    """With no path, it keeps nothing."""

    def __init__(self, path: Path | None = None, engine: str | None = None) -> None:
        self.entries = 0
        self.notices: deque[str] = deque()
        self._files = contextlib.ExitStack()
        self._recording = path is not None
        if path is None:
            return
        try:
            if path.exists() and path.stat().st_size:
                raise UserError(f"{path} already exists. Give --record a new name, or delete it.")
            self._audio = self._files.enter_context(wave.Wave_write(self._files.enter_context(path.open("wb", 0))))
            self._audio.setparams((2, 2, RATE, 0, "NONE", ""))
            self._timeline = self._files.enter_context(timeline_path(path).open("w", 1, encoding="utf-8"))
        except OSError as error:
            self.close()
            raise UserError(f"Cannot write {path}: {error.strerror}. Give --record a folder that exists.") from error
        self._write({"version": FORMAT_VERSION, "engine": engine})

    def note(self, facts: dict[str, object]) -> None:
        self._write({"note": facts})

    def block(self, block: Block) -> None:
        if self._recording:
            with self._carrying_on():
                self._audio.writeframes(to_pcm(np.stack([block.heard, block.played], axis=1)).tobytes())

    def moment(self, blocks: int, speaking: bool) -> None:
        self._add({"moment": blocks, "speaking": speaking})

    def hearing(self, expected_at: int, blocks_behind: int, saying: str) -> None:
        """The next block was heard, by the expectation that stood after `expected_at` entries."""
        self._add({"hear": expected_at, "behind": blocks_behind, "saying": saying})

    def trouble(self, trouble: Trouble) -> None:
        self._add({"trouble": trouble.fault.value, "message": trouble.message})

    def close(self) -> None:
        self._recording = False
        with contextlib.suppress(OSError, struct.error):
            self._files.close()

    def _add(self, entry: dict[str, object]) -> None:
        self.entries += 1
        self._write(entry)

    def _write(self, entry: dict[str, object]) -> None:
        if self._recording:
            with self._carrying_on():
                self._timeline.write(json.dumps(entry, separators=(",", ":")) + "\n")

    @contextlib.contextmanager
    def _carrying_on(self) -> Iterator[None]:
        try:
            yield
        except (OSError, struct.error):  # The second is a WAV file's limit of 4 GB.
            self.close()
            self.notices.append("There is no room for more of the recording, so it stops here. The game goes on.")


class Recording:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            with wave.open(str(path)) as audio:
                if audio.getparams()[:3] != (2, 2, RATE):
                    raise wave.Error
        except OSError as error:
            raise UserError(f"Cannot read {path}: {error.strerror}. Check the file's name.") from error
        except (wave.Error, EOFError) as error:
            raise UserError(f"{path} is not a recording. Make one with `voicehost play --record FILE`.") from error
        header = next(self._lines(), {})
        if not isinstance(header.get("version"), int):
            raise self.damaged()
        if header["version"] > FORMAT_VERSION:
            raise UserError(f"{path} was recorded by a newer voicehost. Update this one to replay it.")
        self.engine: str | None = header.get("engine")

    def damaged(self) -> UserError:
        return UserError(f"{timeline_path(self._path)} is damaged. Copy it again, together with {self._path.name}.")

    def notes(self) -> Iterator[dict[str, Any]]:
        return (line["note"] for line in self._lines() if "note" in line)

    def entries(self) -> Iterator[dict[str, Any]]:
        return (line for line in self._lines() if not line.keys() & {"version", "note"})

    def blocks(self) -> Iterator[Block]:
        with wave.open(str(self._path)) as audio:
            while len(data := audio.readframes(BLOCK)) == BLOCK * 4:
                pcm = np.frombuffer(data, np.int16)
                yield Block(from_pcm(pcm[0::2]), from_pcm(pcm[1::2]))

    def _lines(self) -> Iterator[dict[str, Any]]:
        path = timeline_path(self._path)
        try:
            with path.open(encoding="utf-8") as file:
                for text in file:
                    if not text.endswith("\n"):  # Torn by a crash.
                        return
                    if not isinstance(line := json.loads(text), dict):
                        raise self.damaged()
                    yield line
        except OSError as error:
            raise UserError(f"Cannot read {path}: {error.strerror}. It belongs beside {self._path.name}.") from error
        except ValueError as error:
            raise self.damaged() from error
