"""Step 3: teach Whisper's encoder to spell out the nearest voice in phones. Needs PyTorch, and a GPU to get far.

Usage: tune_encoder.py WORK_FOLDER MINUTES OUT.npz
"""

import sys
from pathlib import Path

import torch
from batches import Batch, checks, endless
from torch import nn
from torch.nn import functional
from torch_encoder import DEVICE, LAYERS, MODEL, Encoder, PhoneEncoder
from torch_mixing import check_spectra, spectra, with_gaps
from training import train
from windows import Windows

from voicehost.hearing.symbols import BLANK, SYMBOLS

WINDOW_SECONDS = [1.0, 1.2, 1.2, 1.4, 1.4, 1.6, 1.6, 1.8, 2.0, 2.0, 2.4, 2.8, 3.4]
CLASH_WEIGHT, ANCHOR_WEIGHT, FAINT_HISS = 0.4, 10.0, 0.005


class Anchor(nn.Module):
    """Asks the tuned encoder, in the din, what the untuned one makes of the voices alone.

    Phones alone teach it the few kinds of voice in the corpus, and it forgets the real people that Whisper knew.
    """

    def __init__(self) -> None:
        super().__init__()
        self._untuned = Encoder(MODEL, LAYERS, rank=1).requires_grad_(False)
        self._reading = nn.Linear(*[self._untuned.places.shape[1]] * 2)

    def forward(self, hidden: torch.Tensor, batch: Batch) -> torch.Tensor:
        shares = batch.spoken[..., None] / (batch.spoken.sum() + 1)
        wanted = self._untuned.encode(spectra(batch.dry + FAINT_HISS * torch.randn_like(batch.dry)))
        wanted = wanted - (wanted * shares).sum((0, 1))
        wanted = wanted / ((wanted.square() * shares).sum((0, 1)) + 1e-6).sqrt()
        with torch.autocast(DEVICE, torch.bfloat16):
            read = self._reading(hidden)
        return ((read - wanted).square() * shares).sum((0, 1)).mean()


def loss(outputs: tuple[torch.Tensor, torch.Tensor], batch: Batch) -> torch.Tensor:
    """CTC, in which a sound may only fall where somebody speaks, and words cut off by an edge are left out."""
    scores, clash_odds = outputs
    sounds = torch.arange(len(SYMBOLS), device=DEVICE) != BLANK
    scores = scores * batch.judged[..., None] - 30.0 * (~batch.spoken[..., None] & sounds)
    # PyTorch's CTC gradient assumes normalised scores, so the missing mass is charged apart.
    mass = scores.logsumexp(-1, keepdim=True)
    total = functional.ctc_loss(
        (scores - mass).transpose(0, 1),
        batch.labels,
        [scores.shape[1]] * len(scores),
        batch.label_lengths,
        reduction="sum",
        zero_infinity=True,
    )
    clashes = functional.binary_cross_entropy_with_logits(clash_odds, batch.clashing.float(), reduction="none")
    return (total + ((CLASH_WEIGHT * clashes - mass[..., 0]) * batch.judged).sum()) / len(batch.labels)


def main() -> None:
    torch.set_num_threads(1)
    check_spectra()
    work, seconds, out = Path(sys.argv[1]), 60 * float(sys.argv[2]), Path(sys.argv[3])
    encoder, anchor = PhoneEncoder().to(DEVICE), Anchor().to(DEVICE)
    batches, sets = endless(Windows(work), WINDOW_SECONDS), checks(work)

    def next_loss() -> torch.Tensor:
        batch = next(batches)
        hidden = encoder.encode(with_gaps(spectra(batch.audio)))
        return loss(encoder.read(hidden), batch) + ANCHOR_WEIGHT * anchor(hidden, batch)

    @torch.no_grad()
    def checked(batch: Batch) -> float:
        return round(loss(encoder.read(encoder.encode(spectra(batch.audio))), batch).item(), 3)

    for progress in train(nn.ModuleList([encoder, anchor]), next_loss, seconds):
        print(f"{progress}, unseen", {name: checked(each) for name, each in sets.items()}, flush=True)
        encoder.save(out)


if __name__ == "__main__":
    main()
