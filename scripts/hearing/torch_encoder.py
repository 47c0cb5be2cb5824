"""Whisper's encoder in PyTorch, frozen, with a low-rank correction to each matrix (LoRA)."""

from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional

from voicehost.hearing.symbols import BLANK, SYMBOLS

MODEL = "openai/whisper-small.en"
# Of its twelve. A linear head reads phones as well here as at the top, and a quarter of the work is saved.
LAYERS = 9
RANK, HEAD_WIDTH = 64, 64
# Rounded to so few steps, a saved correction takes half the room.
STEPS_A_DEVIATION = 12
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# cuDNN's attention plans afresh, and slowly, for each length of window.
torch.backends.cuda.enable_cudnn_sdp(False)


class Corrected(nn.Module):
    """A frozen matrix plus `up @ down`."""

    def __init__(self, weights: dict[str, torch.Tensor], rank: int, *names: str) -> None:
        super().__init__()
        matrices = [weights[f"{name}.weight"] for name in names]
        biases = [weights.get(f"{name}.bias", torch.zeros_like(matrices[0][:, 0])) for name in names]
        self.matrix, self.bias = torch.cat(matrices).bfloat16(), torch.cat(biases).bfloat16()
        rows, columns = self.matrix.shape
        self.down = nn.Parameter(torch.randn(rank, columns) / columns**0.5)
        self.up = nn.Parameter(torch.zeros(rows, rank))

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        rows = rows.bfloat16()
        plain = torch.addmm(self.bias, rows, self.matrix.T)
        return plain.addmm_(rows @ self.down.bfloat16().T, self.up.bfloat16().T)


class Layer(nn.Module):
    def __init__(self, weights: dict[str, torch.Tensor], rank: int) -> None:
        super().__init__()
        self.qkv = Corrected(weights, rank, "self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj")
        self.out, self.fc1, self.fc2 = (Corrected(weights, rank, name) for name in ("self_attn.out_proj", "fc1", "fc2"))
        self.norms = [_norm(weights, name) for name in ("self_attn_layer_norm", "final_layer_norm")]

    def forward(self, hidden: torch.Tensor, windows: int) -> torch.Tensor:
        width = hidden.shape[1]
        heads = self.qkv(self.norms[0](hidden)).view(windows, -1, 3, width // HEAD_WIDTH, HEAD_WIDTH)
        mixed = functional.scaled_dot_product_attention(*heads.permute(2, 0, 3, 1, 4))
        hidden = hidden + self.out(mixed.transpose(1, 2).reshape(-1, width))
        return hidden + self.fc2(functional.gelu(self.fc1(self.norms[1](hidden))))


class Encoder(nn.Module):
    def __init__(self, model: str, layers: int, rank: int) -> None:
        super().__init__()
        weights = _within(load_file(hf_hub_download(model, "model.safetensors"), DEVICE), "model.encoder.")
        self.stem = [[weights[f"conv{n}.{part}"].bfloat16() for part in ("weight", "bias")] for n in (1, 2)]
        self.places, self.norm = weights["embed_positions.weight"], _norm(weights, "layer_norm")
        self.layers = nn.ModuleList(Layer(_within(weights, f"layers.{number}."), rank) for number in range(layers))

    def encode(self, spectra: torch.Tensor) -> torch.Tensor:
        hidden = spectra.bfloat16()
        for stride, (kernel, bias) in enumerate(self.stem, 1):
            hidden = functional.gelu(functional.conv1d(hidden, kernel, bias, stride, 1))
        hidden = (hidden.transpose(1, 2) + self.places[: hidden.shape[2]]).flatten(0, 1)
        for layer in self.layers:
            hidden = layer(hidden, len(spectra))
        return self.norm(hidden).unflatten(0, (len(spectra), -1))

    def save(self, out: Path, share: float = 1.0) -> None:
        """`share` is how much of each correction to keep."""
        arrays = {}
        for name, array in self.state_dict().items():
            if name.endswith(".up"):
                array = array * share
            if name.startswith("layers."):
                step = 2 ** (array.std() / STEPS_A_DEVIATION).log2().floor()
                array = (array / step).round() * step + 0.0  # The sum turns -0 into 0.
            arrays[name] = array.half().cpu().numpy()
        np.savez_compressed(out, **arrays)


class PhoneEncoder(Encoder):
    def __init__(self) -> None:
        super().__init__(MODEL, LAYERS, RANK)
        self.head = nn.Linear(self.places.shape[1], len(SYMBOLS))
        self.clash = nn.Linear(self.places.shape[1], 1)
        with torch.no_grad():
            self.clash.weight *= 0.1
            self.clash.bias[0] = -3
            self.head.weight *= 0.1
            self.head.bias[BLANK] = 4

    def read(self, hidden: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """For each window and frame: the symbols' log-probabilities, and the log-odds that two voices clash."""
        return self.head(hidden).log_softmax(-1), self.clash(hidden)[..., 0]


def _within(weights: dict[str, torch.Tensor], prefix: str) -> dict[str, torch.Tensor]:
    return {name.removeprefix(prefix): value for name, value in weights.items() if name.startswith(prefix)}


def _norm(weights: dict[str, torch.Tensor], name: str):
    gain, bias = weights[f"{name}.weight"], weights[f"{name}.bias"]
    return lambda hidden: functional.layer_norm(hidden, gain.shape, gain, bias)
