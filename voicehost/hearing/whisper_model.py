"""Whisper on CTranslate2, used on a few seconds of audio in place of its usual thirty."""

from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.spectrum import Matrix, levelled, log_mel

# CTranslate2 prepares afresh for each new length, so audio is padded to a multiple of this.
_UNIT = RATE // 2
_START = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._start = [self._token(name) for name in _START]

    def encode(self, audio: Samples, padding_seconds: float) -> Matrix:
        padding = round(padding_seconds * RATE)
        return self.encode_spectrum(log_mel(np.pad(levelled(audio), (0, padding + -(len(audio) + padding) % _UNIT))))

    def encode_spectrum(self, spectrum: Matrix) -> Matrix:
        encoded: Matrix = np.array(self._model.encode(_view(spectrum[None])))[0]
        return encoded

    def first_tokens(self, encoded: Matrix) -> Matrix:
        """The log-probability of every token as the transcript's first."""
        result = self._model.generate(
            _view(encoded[None]),
            [self._start],
            beam_size=1,
            max_length=4,
            return_logits_vocab=True,
            suppress_blank=False,
            suppress_tokens=[],
        )[0]
        logits = np.array(result.logits[0][0]).ravel()[: self._token("<|endoftext|>")]
        logits -= logits.max()
        return np.asarray(logits - np.log(np.exp(logits).sum()), np.float32)

    def transcribe(self, encoded: Matrix, most_tokens: int, hints: Sequence[str] = ()) -> str:
        prompt = self._start
        if hints:
            prompt = [self._token("<|startofprev|>"), *self.tokens(" " + ", ".join(hints) + "."), *prompt]
        # CTranslate2 generates at most half of max_length, and counts the prompt in the whole.
        limit = max(2 * most_tokens, len(prompt) + most_tokens)
        result = self._model.generate(_view(encoded[None]), [prompt], beam_size=1, max_length=limit)[0]
        return str(self._tokenizer.decode(result.sequences_ids[0][:most_tokens])).strip()

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _token(self, name: str) -> int:
        token: int | None = self._tokenizer.token_to_id(name)
        if token is None:
            raise ValueError(f"its tokenizer lacks {name}")
        return token


def _view(array: Matrix) -> object:
    return ctranslate2.StorageView.from_array(np.ascontiguousarray(array))
