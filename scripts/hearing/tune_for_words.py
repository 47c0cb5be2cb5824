"""Step 4: teach the second opinion's encoder to hear words through a din. Its decoder stays as it is.

Usage: tune_for_words.py WORK_FOLDER MINUTES OUT.npz
Needs PyTorch and transformers.
"""

import itertools
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from torch.nn import functional
from torch_encoder import Encoder
from training import train
from transformers import WhisperModel
from tune_encoder import checks, spectra
from windows import Window, Windows

from voicehost.hearing.ears import RATE

MODEL, LAYERS = "openai/whisper-base.en", 6
WINDOW_SECONDS, SECONDS_A_BATCH, PADDING_SECONDS = [0.9, 1.0, 1.0, 1.1, 1.2, 1.2, 1.4, 1.6, 2.0], 16, 0.4
MOST_TOKENS = 6
# In full, the corrections make it forget the accents that it is there for. Half keeps those, and most of the gain.
SHARE_KEPT = 0.5


class Reader:
    def __init__(self) -> None:
        self.encoder = Encoder(MODEL, LAYERS)
        decoder = WhisperModel.from_pretrained(MODEL, attn_implementation="eager").decoder
        self._decoder = decoder.bfloat16().eval().requires_grad_(False)
        self._tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
        names = ("<|startoftranscript|>", "<|notimestamps|>", "<|endoftext|>")
        *self._start, self._end = map(self._tokenizer.token_to_id, names)

    def loss(self, windows: list[Window], rng: np.random.Generator | None = None) -> torch.Tensor:
        texts = [" " + window.text.capitalize() for window in windows]
        labels = [self._tokenizer.encode(text, add_special_tokens=False).ids[:MOST_TOKENS] for text in texts]
        longest = max(map(len, labels))
        tokens = torch.tensor([self._start + label + [self._end] * (longest - len(label)) for label in labels])
        padded = [replace(each, audio=np.pad(each.audio, (0, round(PADDING_SECONDS * RATE)))) for each in windows]
        encoded = self.encoder.encode(spectra(padded, rng)).bfloat16()
        hidden = self._decoder(tokens[:, :-1], encoder_hidden_states=encoded, use_cache=False).last_hidden_state
        spoken = tokens[:, 2:] != self._end
        logits = (hidden[:, 1:][spoken] @ self._decoder.embed_tokens.weight.T).float()[:, : self._end]
        return functional.cross_entropy(logits, tokens[:, 2:][spoken], reduction="sum") / len(windows)

    def save(self, out: Path) -> None:
        arrays = self.encoder.state_dict()
        kept = {name: array * (SHARE_KEPT if name.endswith(".up") else 1) for name, array in arrays.items()}
        np.savez_compressed(out, **{name: array.half().numpy() for name, array in kept.items()})


def batch(windows: Windows) -> list[Window]:
    seconds = windows.party.rng.choice(WINDOW_SECONDS)
    spoken = (window for window in map(windows.draw, itertools.repeat(seconds)) if window.text)
    return list(itertools.islice(spoken, round(SECONDS_A_BATCH / seconds)))


def main() -> None:
    torch.set_num_threads(1)
    work, seconds, out = Path(sys.argv[1]), 60 * float(sys.argv[2]), Path(sys.argv[3])
    reader, windows, sets = Reader(), Windows(work, 1), checks(work)
    for progress in train(reader.encoder, lambda: reader.loss(batch(windows), windows.party.rng), seconds):
        with torch.no_grad():
            unseen = {name: round(reader.loss(each).item(), 3) for name, each in sets.items()}
        print(f"{progress}, unseen {unseen}", flush=True)
        reader.save(out)


if __name__ == "__main__":
    main()
