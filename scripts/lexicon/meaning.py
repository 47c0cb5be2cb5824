"""How alike two words are in use, by all-MiniLM-L6-v2. It cannot tell a synonym from a sibling: it only seconds."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

_REPOSITORY, _REVISION = "Xenova/all-MiniLM-L6-v2", "main"
_BATCH = 256


class Meanings:
    def __init__(self, texts: Iterable[str], cache: Path) -> None:
        self._vectors: dict[str, np.ndarray] = {}
        if cache.exists():
            with np.load(cache) as saved:
                self._vectors = dict(zip(saved["texts"].tolist(), saved["vectors"], strict=True))
        if missing := sorted(set(texts) - self._vectors.keys()):
            self._vectors |= _embed(missing)
            np.savez(cache, texts=list(self._vectors), vectors=np.stack(list(self._vectors.values())))

    def alike(self, one: str, other: str) -> float:
        """The cosine, or 0 for a word too rare to have been embedded."""
        if one not in self._vectors or other not in self._vectors:
            return 0.0
        return float(self._vectors[one] @ self._vectors[other])


def _embed(texts: list[str]) -> dict[str, np.ndarray]:
    tokenizer = Tokenizer.from_file(hf_hub_download(_REPOSITORY, "tokenizer.json", revision=_REVISION))
    tokenizer.no_padding()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = onnxruntime.InferenceSession(hf_hub_download(_REPOSITORY, "onnx/model.onnx", revision=_REVISION), options)
    tokens = {text: tokenizer.encode(text).ids for text in texts}
    vectors = {}
    for _, group in groupby(sorted(texts, key=lambda text: len(tokens[text])), key=lambda text: len(tokens[text])):
        of_a_length = list(group)
        for start in range(0, len(of_a_length), _BATCH):
            batch = of_a_length[start : start + _BATCH]
            ids = np.array([tokens[text] for text in batch], dtype=np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            means = model.run(None, inputs)[0].mean(axis=1)
            vectors.update(zip(batch, means / np.linalg.norm(means, axis=1, keepdims=True), strict=True))
    return vectors
