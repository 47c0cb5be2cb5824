"""Turns Whisper's published safetensors into a CTranslate2 int8 model, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import safe_open

TIMESTAMP_STEP_SECONDS = 0.02


def convert(source: Path, target: Path) -> None:
    config, generation = _read_json(source / "config.json"), _read_json(source / "generation_config.json")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights = _Weights(source / "model.safetensors")
    _fill_encoder(spec.encoder, weights)
    _fill_decoder(spec.decoder, weights)
    spec.register_vocabulary(_vocabulary(_read_json(source / "tokenizer.json"), config["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.validate()
    spec.optimize("int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


class _Weights:
    def __init__(self, path: Path) -> None:
        self._path = path

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        # The file is mapped anew for each tensor, so that it is never resident beside its own copy.
        with safe_open(self._path, framework="numpy") as file:
            return np.asarray(file.get_tensor(f"model.{name}"), dtype=np.float32)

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


def _fill_encoder(spec: Any, weights: _Weights) -> None:
    weights.fill_stack(spec, "encoder")
    weights.fill_linear(spec.conv1, "encoder.conv1")
    weights.fill_linear(spec.conv2, "encoder.conv2")


def _fill_decoder(spec: Any, weights: _Weights) -> None:
    weights.fill_stack(spec, "decoder")
    for index, layer in enumerate(spec.layer):
        weights.fill_attention(layer.attention, f"decoder.layers.{index}.encoder_attn", "q", "kv")
    spec.embeddings.weight = spec.projection.weight = weights["decoder.embed_tokens.weight"]


def _vocabulary(tokenizer: dict[str, Any], size: int) -> list[str]:
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    tokens: list[str] = sorted(ids, key=ids.__getitem__)
    timestamps = [f"<|{step * TIMESTAMP_STEP_SECONDS:.2f}|>" for step in range(size - len(tokens))]
    return tokens + timestamps


def _read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())
