"""Reads Whisper's safetensors file, whole or as the stretches of it that were fetched, into CTranslate2's layers."""

import json
import math
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_LENGTH_BYTES = 8


class Weights:
    def __init__(self, folder: Path) -> None:
        """A stretch is named for where it begins: model.safetensors.1000."""
        parts = {int(path.suffix[1:]): path for path in folder.glob("model.safetensors.*")}
        self._parts = parts or {0: folder / "model.safetensors"}
        with self._parts[0].open("rb") as file:
            self._index = json.loads(file.read(int.from_bytes(file.read(_LENGTH_BYTES), "little")))
            self._first_byte = file.tell()

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        tensor = self._index[f"model.{name}"]
        place = self._first_byte + tensor["data_offsets"][0]
        start = max(start for start in self._parts if start <= place)
        values = np.fromfile(self._parts[start], "<f4", math.prod(tensor["shape"]), offset=place - start)
        return values.reshape(tensor["shape"])

    def fill_linear(self, spec: Any, *names: str) -> None:
        """Several projections of one input become one layer. Whisper's key projections have no bias."""
        matrices = [self[f"{name}.weight"] for name in names]
        biases = [
            np.zeros(len(matrix), np.float32) if name.endswith("k_proj") else self[f"{name}.bias"]
            for name, matrix in zip(names, matrices, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(matrices), np.concatenate(biases)

    def fill_norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def fill_attention(self, spec: Any, name: str, *groups: str) -> None:
        """`groups` says which of the query, key and value projections CTranslate2 wants fused."""
        for linear, group in zip(spec.linear[:-1], groups, strict=True):
            self.fill_linear(linear, *(f"{name}.{letter}_proj" for letter in group))
        self.fill_linear(spec.linear[-1], f"{name}.out_proj")
        self.fill_norm(spec.layer_norm, f"{name}_layer_norm")

    def fill_stack(self, spec: Any, name: str) -> None:
        """What the encoder and the decoder have in common."""
        spec.position_encodings.encodings = self[f"{name}.embed_positions.weight"]
        self.fill_norm(spec.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(spec.layer):
            prefix = f"{name}.layers.{index}"
            self.fill_attention(layer.self_attention, f"{prefix}.self_attn", "qkv")
            self.fill_norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
            self.fill_linear(layer.ffn.linear_0, f"{prefix}.fc1")
            self.fill_linear(layer.ffn.linear_1, f"{prefix}.fc2")
