"""The Vosk library, with its sharp edges covered."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from voicehost.errors import UserError
from voicehost.hearing.ears import RATE, Samples

UNKNOWN_SPELLINGS = ("[unk]", "<unk>", "<UNK>")
"""Models differ in what they call the word that stands for any other."""
ERRORS_ONLY = -2


@dataclass(frozen=True)
class Word:
    text: str
    start: float
    end: float
    confidence: float = 1.0


class VoskModel:
    def __init__(self, folder: Path) -> None:
        try:
            import vosk
        except (ImportError, OSError) as error:
            raise UserError(
                f"The Vosk library cannot be loaded ({error}). Run `pip install vosk` in voicehost's environment, "
                "or use --engine whisper."
            ) from error
        vosk.SetLogLevel(ERRORS_ONLY)
        self._library = vosk
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # The library raises nothing narrower.
            raise UserError(
                f"Vosk cannot load the model in {folder}. Run `voicehost models get vosk-en` to mend it, "
                "or use --engine whisper."
            ) from error
        self.unknown = next((spelling for spelling in UNKNOWN_SPELLINGS if self.knows(spelling)), "")

    def knows(self, word: str) -> bool:
        """Words that the model lacks would be dropped from a grammar with only a log line."""
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def decoder(self, grammar: Sequence[str], start: float) -> "Decoder":
        """Always a new recogniser: changing the grammar of a running one aborts the process.

        An empty grammar, on which Vosk would crash, listens for the model's whole vocabulary.
        """
        phrases = [json.dumps(list(grammar), ensure_ascii=False)] if grammar else []
        return Decoder(self._library.KaldiRecognizer(self._model, RATE, *phrases), start)

    def decode(self, grammar: Sequence[str], samples: Samples, start: float) -> list[Word]:
        decoder = self.decoder(grammar, start)
        return (decoder.feed(samples) or []) + decoder.finish()


class Decoder:
    """One recogniser, whose first sample was heard at `start`. Its word times run on from utterance to utterance."""

    def __init__(self, recogniser: Any, start: float) -> None:
        recogniser.SetWords(True)
        self._recogniser = recogniser
        self._start = start

    def feed(self, samples: Samples) -> list[Word] | None:
        """The words of the utterance that has just ended, if one has."""
        pcm = (np.clip(np.nan_to_num(samples), -1, 1) * np.iinfo(np.int16).max).astype("<i2").tobytes()
        return self._words(self._recogniser.Result()) if self._recogniser.AcceptWaveform(pcm) else None

    def partial(self) -> tuple[str, ...]:
        """The best words so far. Asking for their times as well would delay them by over a second."""
        return tuple(json.loads(self._recogniser.PartialResult())["partial"].split())

    def finish(self) -> list[Word]:
        return self._words(self._recogniser.FinalResult())

    def _words(self, result: str) -> list[Word]:
        return [
            Word(word["word"], self._start + word["start"], self._start + word["end"], word["conf"])
            for word in json.loads(result).get("result", [])
        ]
