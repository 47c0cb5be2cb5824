"""An English-only Whisper on CTranslate2, used on a few seconds of audio in place of its usual thirty."""

from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.spectrum import Matrix, levelled, log_mel

# CTranslate2 prepares afresh for each new length, so audio is padded to a multiple of this.
_UNIT = RATE // 2
_START = ("<|startoftranscript|>", "<|notimestamps|>")
# Eight transcripts take a fifth longer than one, and the best has a sixth fewer errors. Twenty gain little more.
BEAMS = 8


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._start = [self._token(name) for name in _START]
        self._end = self._token("<|endoftext|>")

    def encode(self, audio: Samples, padding_seconds: float) -> Matrix:
        padding = round(padding_seconds * RATE)
        return self.encode_spectrum(log_mel(np.pad(levelled(audio), (0, padding + -(len(audio) + padding) % _UNIT))))

    def encode_spectrum(self, spectrum: Matrix) -> Matrix:
        encoded: Matrix = np.array(self._model.encode(_view(spectrum[None])))[0]
        return encoded

    def steps(self, encoded: Matrix, most_tokens: int) -> Matrix:
        """The log-probability of every token of text, at each step of the likeliest transcript."""
        result = self._generate(
            encoded,
            self._start,
            most_tokens,
            beam_size=1,
            return_logits_vocab=True,
            suppress_blank=False,
            suppress_tokens=[],
        )
        spoken = result.logits[0][: max(1, min(most_tokens, len(result.sequences_ids[0])))]
        logits = np.array([np.array(step).ravel()[: self._end] for step in spoken])
        logits -= logits.max(1, keepdims=True)
        return np.asarray(logits - np.log(np.exp(logits).sum(1, keepdims=True)), np.float32)

    def forced(self, encoded: Matrix, tokens: NDArray[np.int_]) -> Matrix:
        """The log-probability of each of these tokens, after those before it."""
        # CTranslate2 adds the last token of the start itself.
        aligned = self._model.align(_view(encoded[None]), self._start[:-1], [tokens.tolist()], 2 * len(encoded))[0]
        return np.asarray(np.log(np.array(aligned.text_token_probs) + 1e-20), np.float32)

    def transcribe(self, encoded: Matrix, most_tokens: int, before: str = "") -> list[tuple[str, float]]:
        """The likeliest transcripts and their log-probabilities, had it just heard the text `before`."""
        prompt = [self._token("<|startofprev|>"), *self.tokens(f" {before}"), *self._start] if before else self._start
        result = self._generate(
            encoded, prompt, most_tokens, beam_size=BEAMS, num_hypotheses=BEAMS, return_scores=True, length_penalty=0
        )
        texts = [str(self._tokenizer.decode(tokens[:most_tokens])).strip() for tokens in result.sequences_ids]
        return list(zip(texts, result.scores, strict=True))

    def tokens(self, text: str) -> tuple[int, ...]:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _generate(self, encoded: Matrix, prompt: list[int], most_tokens: int, **options: object) -> Any:
        # CTranslate2 generates at most half of max_length, and counts the prompt in the whole.
        limit = max(2 * most_tokens, len(prompt) + most_tokens)
        return self._model.generate(_view(encoded[None]), [prompt], max_length=limit, **options)[0]

    def _token(self, name: str) -> int:
        token: int | None = self._tokenizer.token_to_id(name)
        if token is None:
            raise ValueError(f"its tokenizer lacks {name}")
        return token


def _view(array: Matrix) -> object:
    return ctranslate2.StorageView.from_array(np.ascontiguousarray(array))
