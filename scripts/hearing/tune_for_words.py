"""Step 4: teach the second opinion's encoder to hear words through a din. Its decoder stays as it is.

Usage: tune_for_words.py WORK_FOLDER MINUTES OUT.npz
Needs PyTorch and transformers.
"""

import sys
from pathlib import Path

import torch
from batches import Batch, checks, endless
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from torch.nn import functional
from torch_encoder import DEVICE, Encoder
from torch_mixing import spectra, with_gaps
from training import train
from transformers import WhisperModel
from windows import Windows

from voicehost.hearing.ears import RATE

MODEL, LAYERS, RANK = "openai/whisper-base.en", 6, 16
WINDOW_SECONDS, PADDING = [0.9, 1.0, 1.0, 1.1, 1.2, 1.2, 1.4, 1.6, 2.0], round(0.4 * RATE)
MOST_TOKENS = 6
# In full, the corrections make it forget the accents that it is there for. Half keeps those, and most of the gain.
SHARE_KEPT = 0.5


class Reader:
    def __init__(self) -> None:
        self.encoder = Encoder(MODEL, LAYERS, RANK).to(DEVICE)
        decoder = WhisperModel.from_pretrained(MODEL).decoder
        self._decoder = decoder.to(DEVICE).bfloat16().eval().requires_grad_(False)
        self._tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
        names = ("<|startoftranscript|>", "<|notimestamps|>", "<|endoftext|>")
        *self._start, self._end = map(self._tokenizer.token_to_id, names)

    def loss(self, heard: torch.Tensor, batch: Batch) -> torch.Tensor:
        texts = [text and " " + text.capitalize() for text in batch.texts]
        labels = [self._tokenizer.encode(text, add_special_tokens=False).ids[:MOST_TOKENS] for text in texts]
        padded = [self._start + label + [self._end] * (MOST_TOKENS - len(label)) for label in labels]
        tokens, encoded = torch.tensor(padded, device=DEVICE), self.encoder.encode(heard).bfloat16()
        hidden = self._decoder(tokens[:, :-1], encoder_hidden_states=encoded, use_cache=False).last_hidden_state
        spoken = tokens[:, 2:] != self._end
        logits = (hidden[:, 1:][spoken] @ self._decoder.embed_tokens.weight.T).float()[:, : self._end]
        return functional.cross_entropy(logits, tokens[:, 2:][spoken], reduction="sum") / len(texts)


def main() -> None:
    torch.set_num_threads(1)
    work, seconds, out = Path(sys.argv[1]), 60 * float(sys.argv[2]), Path(sys.argv[3])
    reader, batches, sets = Reader(), endless(Windows(work), WINDOW_SECONDS), checks(work)

    def next_loss() -> torch.Tensor:
        batch = next(batches)
        return reader.loss(with_gaps(spectra(batch.audio, PADDING)), batch)

    for progress in train(reader.encoder, next_loss, seconds):
        with torch.no_grad():
            unseen = {name: reader.loss(spectra(each.audio, PADDING), each).item() for name, each in sets.items()}
        print(f"{progress}, unseen {unseen}", flush=True)
        reader.encoder.save(out, SHARE_KEPT)


if __name__ == "__main__":
    main()
