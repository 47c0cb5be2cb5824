"""Step 3: train the phone head. Needs PyTorch, which nothing else does.

Usage: train_head.py WORK_FOLDER EPOCHS OUT.npz [WEIGHTS_TO_GO_ON_FROM.npz]
"""

import pickle
import random
import sys
import time
from pathlib import Path

import numpy as np
import torch
from texts import dictionary
from torch import nn
from torch.nn import functional

from voicehost.hearing.symbols import BLANK, INDEX, SYMBOLS, WORD_END

WIDTH, INNER, BLOCKS, KERNEL = 192, 288, 3, 7
FRAMES_A_SECOND, MOST_FRAMES, FRAMES_A_BATCH = 50, 400, 1600


class Across(nn.Module):
    """A depthwise convolution over time."""

    def __init__(self) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(KERNEL, WIDTH) * 0.2 + (torch.arange(KERNEL) == KERNEL // 2)[:, None])

    def forward(self, hidden):
        padded = functional.pad(hidden, (0, 0, KERNEL // 2, KERNEL // 2))
        return sum(padded[:, shift : shift + hidden.shape[1]] * self.weight[shift] for shift in range(KERNEL))


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.across, self.up, self.down = Across(), nn.Linear(WIDTH, INNER), nn.Linear(INNER, WIDTH)

    def forward(self, hidden):
        return self.down(self.up(functional.layer_norm(self.across(hidden), [WIDTH])).relu())


class Head(nn.Module):
    def __init__(self, mean: np.ndarray, spread: np.ndarray) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor(mean))
        self.register_buffer("spread", torch.tensor(spread))
        self.inlet, self.outlet = nn.Linear(2 * len(spread), WIDTH), nn.Linear(WIDTH, 2 * len(SYMBOLS))
        self.blocks = nn.ModuleList(Block() for _ in range(BLOCKS))

    def forward(self, encoded, inside):
        batch, frames, width = encoded.shape
        standard = (encoded - self.mean[:frames]) / self.spread
        if self.training:
            # An offset and lost channels for a whole window stand in for voices that were never heard.
            standard = (standard + 0.25 * torch.randn(batch, 1, width)) * functional.dropout(
                torch.ones(batch, 1, width), 0.12
            )
        hidden = self.inlet(standard.reshape(batch, frames // 2, -1))
        if self.training:
            hidden = hidden * (torch.rand(batch, frames // 2, 1) > 0.06)
        for block in self.blocks:
            hidden = hidden + block(hidden * inside[:, ::2, None])
        return self.outlet(functional.layer_norm(hidden, [WIDTH])).reshape(batch, frames, -1).log_softmax(-1)


def label(text: str) -> list[int]:
    return [symbol for word in text.split() for symbol in (*(INDEX[p] for p in dictionary()[word][0]), WORD_END)]


def batches(windows: list[dict]) -> list[list[dict]]:
    groups = [[]]
    for each in sorted(windows, key=lambda w: len(w["encoded"]) + random.uniform(0, 4)):
        if len(groups[-1]) * len(each["encoded"]) > FRAMES_A_BATCH:
            groups.append([])
        groups[-1].append(each)
    return random.sample(groups, len(groups))


def loss(head: Head, group: list[dict]) -> torch.Tensor:
    """CTC, in which a sound may only fall where somebody speaks, and words cut off by an edge are left out."""
    frames = (max(len(each["encoded"]) for each in group) + 1) // 2 * 2
    encoded = np.zeros((len(group), frames, 512), np.float32)
    inside, spoken, judged = np.zeros((3, len(group), frames), bool)
    for row, each in enumerate(group):
        encoded[row, : len(each["encoded"])] = each["encoded"]
        inside[row, : len(each["encoded"])] = True
        judged[row, slice(*(round(time * FRAMES_A_SECOND) for time in each["whole"]))] = True
        for start, end in each["spans"]:
            spoken[row, round(start * FRAMES_A_SECOND) : round(end * FRAMES_A_SECOND) + 1] = True
    scores = head(torch.from_numpy(encoded), torch.from_numpy(inside))
    not_blank = torch.arange(len(SYMBOLS)) != BLANK
    scores = scores * torch.from_numpy(judged & inside)[..., None] - 30.0 * (
        torch.from_numpy(~spoken)[..., None] & not_blank
    )
    # PyTorch's CTC gradient assumes normalised scores, so the missing mass is charged apart.
    mass = scores.logsumexp(-1, keepdim=True)
    labels = [each["label"] for each in group]
    total = functional.ctc_loss(
        (scores - mass).transpose(0, 1),
        torch.tensor([s for each in labels for s in each], dtype=torch.long),
        [frames] * len(group),
        [len(each) for each in labels],
        reduction="sum",
        zero_infinity=True,
    )
    return (total - (mass[..., 0] * torch.from_numpy(judged & inside)).sum()) / max(50, sum(map(len, labels)))


def statistics(windows: list[dict]) -> tuple[np.ndarray, np.ndarray]:
    """The mean by place, since the encoder's output still holds its position, and the spread about it."""
    total, count = np.zeros((MOST_FRAMES, 512)), np.zeros((MOST_FRAMES, 1))
    for each in windows:
        total[: len(each["encoded"])] += each["encoded"]
        count[: len(each["encoded"])] += 1
    mean = ((total + 30 * total.sum(0) / count.sum()) / (count + 30)).astype(np.float32)
    return mean, np.concatenate([each["encoded"] - mean[: len(each["encoded"])] for each in windows[:800]]).std(0)


def main() -> None:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    random.seed(0)
    files, epochs = sorted(Path(sys.argv[1]).glob("windows/*.pickle")), int(sys.argv[2])
    windows = [each | {"label": label(each["text"])} for file in files for each in pickle.loads(file.read_bytes())]
    head = Head(*statistics(windows[:4000]))
    if sys.argv[4:]:
        head.load_state_dict({name: torch.tensor(array).float() for name, array in np.load(sys.argv[4]).items()})
    plan = [batches(windows) for _ in range(epochs)]
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.08, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 3e-3, sum(map(len, plan)), pct_start=0.08, cycle_momentum=False
    )
    for epoch, groups in enumerate(plan):
        losses = []
        for group in groups:
            optimiser.zero_grad()
            (value := loss(head, group)).backward()
            nn.utils.clip_grad_norm_(head.parameters(), 2.0)
            optimiser.step()
            schedule.step()
            losses.append(value.item())
        print(f"epoch {epoch}: loss {np.mean(losses):.3f} at {time.process_time():.0f} s", flush=True)
        np.savez_compressed(sys.argv[3], **{name: array.half().numpy() for name, array in head.state_dict().items()})


if __name__ == "__main__":
    main()
