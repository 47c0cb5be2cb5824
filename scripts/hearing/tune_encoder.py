"""Step 3: teach Whisper's encoder to spell out the nearest voice in phones. Needs PyTorch.

Usage: tune_encoder.py WORK_FOLDER MINUTES OUT.npz [TUNING_TO_GO_ON_FROM.npz]
"""

import os
import sys
from pathlib import Path

import numpy as np
import torch
from corpus import prepared, readable, recorded
from mixing import Party
from torch.nn import functional
from torch_encoder import PhoneEncoder
from training import train
from windows import Window, Windows

from voicehost.hearing.ears import RATE
from voicehost.hearing.spectrum import levelled, log_mel
from voicehost.hearing.symbols import BLANK, SYMBOLS

FRAMES_A_SECOND, SECONDS_A_BATCH = 50, 14
WINDOW_SECONDS = [1.0, 1.2, 1.2, 1.4, 1.4, 1.6, 1.6, 1.8, 2.0, 2.0, 2.4, 2.8, 3.4]
CLASH_WEIGHT = 0.4


def spectra(windows: list[Window], rng: np.random.Generator | None = None) -> torch.Tensor:
    """With `rng`, some lose a band, so that no single cue is leant on."""
    batch = np.stack([log_mel(levelled(window.audio)) for window in windows])
    for spectrum in batch if rng else []:
        if rng.random() < 0.3:
            band = spectrum[(low := rng.integers(76)) : low + rng.integers(3, 10)]
            band[:] = band.mean()
    return torch.from_numpy(batch)


def loss(outputs: tuple[torch.Tensor, torch.Tensor], windows: list[Window]) -> torch.Tensor:
    """CTC, in which a sound may only fall where somebody speaks, and words cut off by an edge are left out."""
    scores, clash_odds = outputs
    spoken, judged, clashing = torch.zeros((3, *scores.shape[:2]), dtype=torch.bool)
    for row, window in enumerate(windows):
        judged[row, slice(*(round(edge * FRAMES_A_SECOND) for edge in window.whole))] = True
        for marks, spans in ((spoken, window.spans), (clashing, window.clashes)):
            for start, end in spans:
                marks[row, round(start * FRAMES_A_SECOND) : round(end * FRAMES_A_SECOND) + 1] = True
    scores = scores * judged[..., None] - 30.0 * (~spoken[..., None] & (torch.arange(len(SYMBOLS)) != BLANK))
    # PyTorch's CTC gradient assumes normalised scores, so the missing mass is charged apart.
    mass = scores.logsumexp(-1, keepdim=True)
    labels = [window.label for window in windows]
    total = functional.ctc_loss(
        (scores - mass).transpose(0, 1),
        torch.tensor([symbol for label in labels for symbol in label], dtype=torch.long),
        [scores.shape[1]] * len(windows),
        [len(label) for label in labels],
        reduction="sum",
        zero_infinity=True,
    )
    clashes = functional.binary_cross_entropy_with_logits(clash_odds, clashing.float(), reduction="none")
    return (total + ((CLASH_WEIGHT * clashes - mass[..., 0]) * judged).sum()) / max(40, sum(map(len, labels)))


def checks(work: Path) -> dict[str, list[Window]]:
    """Voices, words and rooms that training never sees."""
    party = Party(0, recorded("sentences", "fit"), recorded("noise", "train"), recorded("rooms", "fit"))
    made = [clip for clip in prepared(work, "fit") if clip.voice == "kokoro"]
    sets = {}
    for name, clips in (("real", readable(recorded("words", "fit"))), ("made", made)):
        short = [clip for clip in clips if len(clip.audio) < 0.9 * RATE]
        voices = [(clip.text, party.voice(clip, vary=False)) for clip in party.rng.permutation(short)[:64]]
        sets[name] = [
            Window(party.mix([(0.2, audio)], 1.2, (10, 25)[n % 2]), (0, 1.2), text, [(0.2, 0.2 + len(audio) / RATE)])
            for n, (text, audio) in enumerate(voices)
        ]
    return sets


def learn(encoder: PhoneEncoder, work: Path, seconds: float, out: Path | None) -> None:
    """One of several processes that share the weights without locks, so that a busy core holds none of them up."""
    windows, sets = Windows(work, os.getpid()), checks(work) if out else {}

    def next_loss() -> torch.Tensor:
        length = windows.party.rng.choice(WINDOW_SECONDS)
        batch = [windows.draw(length) for _ in range(round(SECONDS_A_BATCH / length))]
        return loss(encoder(spectra(batch, windows.party.rng)), batch)

    for progress in train(encoder, next_loss, seconds):
        if out:
            with torch.no_grad():
                unseen = {name: round(loss(encoder(spectra(each)), each).item(), 3) for name, each in sets.items()}
            print(f"{progress}, unseen {unseen}", flush=True)
            np.savez_compressed(out, **{name: array.half().numpy() for name, array in encoder.state_dict().items()})


def main() -> None:
    torch.set_num_threads(1)
    work, seconds, out = Path(sys.argv[1]), 60 * float(sys.argv[2]), Path(sys.argv[3])
    encoder = PhoneEncoder()
    if sys.argv[4:]:
        earlier = {name: torch.tensor(array).float() for name, array in np.load(sys.argv[4]).items()}
        encoder.load_state_dict(earlier)
    encoder.share_memory()
    forking = torch.multiprocessing.get_context("fork")
    for _ in range(len(os.sched_getaffinity(0)) - 1):
        forking.Process(target=learn, args=(encoder, work, seconds, None), daemon=True).start()
    learn(encoder, work, seconds, out)


if __name__ == "__main__":
    main()
