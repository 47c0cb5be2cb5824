"""Turns Whisper's published safetensors into CTranslate2 int8 models, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray

from voicehost.models.whisper_weights import Weights

TIMESTAMP_STEP_SECONDS = 0.02
ATTENTION_WIDTH = 64
TUNING = Path(__file__).with_name("data") / "tuning.npz"
"""From scripts/hearing/tune_encoder.py."""
HEAD = "head-3.npz"
WORD_TUNING = TUNING.with_name("word_tuning.npz")
"""From scripts/hearing/tune_for_words.py."""
WORD_TUNING_MARK = "tuning-1"


def convert(source: Path, target: Path, tuning_file: Path | None = None) -> None:
    config, generation = _read_json(source / "config.json"), _read_json(source / "generation_config.json")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights = Weights(source)
    _fill_encoder(spec.encoder, weights)
    if tuning_file:
        _correct(spec.encoder, _read_tuning(tuning_file))
    _fill_decoder(spec.decoder, weights)
    spec.register_vocabulary(_vocabulary(_read_json(source / "tokenizer.json"), config["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    _save(spec, target)
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def convert_tuned_whisper(source: Path, target: Path) -> None:
    """The whole model, its encoder tuned to hear words through a din."""
    convert(source, target, WORD_TUNING)
    (target / WORD_TUNING_MARK).write_text("The encoder carries the tuning of this number.\n", encoding="utf-8")


def convert_tuned_encoder(source: Path, target: Path, tuning_file: Path = TUNING) -> None:
    """The first layers of the encoder with the tuning added to them, and the heads for phones and clashes."""
    tuning = _read_tuning(tuning_file)
    layers = sum(name.endswith("qkv.up") for name in tuning)
    spec = WhisperSpec(layers, tuning["head.weight"].shape[1] // ATTENTION_WIDTH, 1, 1)
    _fill_encoder(spec.encoder, Weights(source))
    _correct(spec.encoder, tuning)
    # CTranslate2 loads no Whisper without a decoder, so it gets a tiny one that is never run.
    _fill_decoder(spec.decoder, _Placeholders(source))
    spec.register_vocabulary(["<|endoftext|>", "<|startoftranscript|>", "<|notimestamps|>", "<|nospeech|>"])
    _save(spec, target)
    weight, bias = (np.concatenate([tuning[f"head.{part}"], tuning[f"clash.{part}"]]) for part in ("weight", "bias"))
    np.savez(target / HEAD, weight=weight, bias=bias)


def _read_tuning(file: Path) -> dict[str, NDArray[np.float32]]:
    with np.load(file) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


def _correct(encoder: Any, tuning: dict[str, NDArray[np.float32]]) -> None:
    for number, layer in enumerate(encoder.layer):
        linears = (*layer.self_attention.linear, layer.ffn.linear_0, layer.ffn.linear_1)
        for name, linear in zip(("qkv", "out", "fc1", "fc2"), linears, strict=True):
            linear.weight += tuning[f"layers.{number}.{name}.up"] @ tuning[f"layers.{number}.{name}.down"]


class _Placeholders(Weights):
    def __getitem__(self, name: str) -> Any:
        return np.ones(4 if "norm" in name or name.endswith("bias") else (4, 4), np.float32)


def _save(spec: Any, target: Path) -> None:
    spec.validate()
    spec.optimize("int8")
    spec.save(str(target))


def _fill_encoder(spec: Any, weights: Weights) -> None:
    weights.fill_stack(spec, "encoder")
    weights.fill_linear(spec.conv1, "encoder.conv1")
    weights.fill_linear(spec.conv2, "encoder.conv2")


def _fill_decoder(spec: Any, weights: Weights) -> None:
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
