"""Fit the head for one-word calls to what gather_calls.py kept. Usage: fit_call_head.py WORK_FOLDER"""

import pickle
import random
import sys
from pathlib import Path

import numpy as np
import torch
from speak_calls import WORDS
from torch import nn
from torch.nn import functional

from voicehost.hearing.call_head import STRIDES, USUAL_ROWS, WEIGHTS, call_odds

WIDTH, KERNEL_ROWS = 64, 5
EPOCHS, BATCH, RATE_OF_LEARNING, DECAY = 10, 48, 2e-3, 0.1
# Whole channels of the states are dropped, so that it leans on nothing that only a synthetic voice has.
CHANNELS_DROPPED, DROPPED = 0.4, 0.1

Shout = tuple[int, torch.Tensor]
"""Its place in WORDS, or the next place for anything else, and its states."""


class Head(nn.Module):
    def __init__(self, some_states: torch.Tensor) -> None:
        super().__init__()
        self.mean, self.spread = some_states.mean(0), some_states.std(0)
        self.narrow = nn.Linear(len(self.mean), WIDTH)
        self.mix = nn.ModuleList(nn.Conv1d(WIDTH, WIDTH, KERNEL_ROWS, padding="same", dilation=n) for n in STRIDES)
        self.choose = nn.Linear(2 * WIDTH, len(WORDS) + 1)

    def forward(self, shouts: list[torch.Tensor]) -> torch.Tensor:
        states = (nn.utils.rnn.pad_sequence(shouts, batch_first=True).float() - self.mean) / self.spread
        present = torch.arange(states.shape[1]) < torch.tensor([*map(len, shouts)])[:, None, None]
        states *= functional.dropout(torch.ones_like(states[:, :1]), CHANNELS_DROPPED, self.training)
        rows = self.narrow(states).relu().mT * present
        for mix in self.mix:
            rows = rows + mix(functional.dropout(rows, DROPPED, self.training)).relu() * present
        return self.choose(torch.cat([rows.amax(2), rows.sum(2) / USUAL_ROWS], 1))

    def exported(self) -> dict[str, np.ndarray]:
        weights = self.state_dict()
        weights["narrow.weight"] = weights["narrow.weight"] / self.spread
        weights["narrow.bias"] = weights["narrow.bias"] - weights["narrow.weight"] @ self.mean
        return {name: each.half().numpy() for name, each in weights.items()} | {"words": np.array(WORDS)}


def gathered(work: Path) -> list[Shout]:
    return [
        (WORDS.index(text) if text in WORDS else len(WORDS), torch.from_numpy(states))
        for file in sorted((work / "calls").glob("states-*.pickle"))
        for text, states in pickle.loads(file.read_bytes())
    ]


def fitted(shouts: list[Shout]) -> Head:
    head, rng = Head(torch.cat([states for _, states in shouts[:2000]]).float()), random.Random(0)
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=DECAY)
    firsts = range(0, len(shouts), BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE_OF_LEARNING, EPOCHS * len(firsts), pct_start=0.15)
    for _ in range(EPOCHS):
        by_length = sorted(shouts, key=lambda shout: len(shout[1]) + rng.uniform(0, 6))  # Padding wastes time.
        for first in rng.sample(firsts, len(firsts)):
            places, states = zip(*by_length[first : first + BATCH], strict=True)
            optimiser.zero_grad()
            functional.cross_entropy(head(list(states)), torch.tensor(places)).backward()
            nn.utils.clip_grad_norm_(head.parameters(), 1.0)
            optimiser.step()
            schedule.step()
    return head.eval()


def main() -> None:
    torch.manual_seed(0)
    shouts = gathered(Path(sys.argv[1]))
    head = fitted(shouts)
    weights, (_, states) = head.exported(), shouts[0]
    chances = head([states])[0].detach().double().softmax(0)[:-1]
    at_run_time = [*call_odds(states.float().numpy(), weights).values()]
    np.testing.assert_allclose(at_run_time, chances.logit(), atol=0.1)
    np.savez_compressed(WEIGHTS, **weights)


if __name__ == "__main__":
    main()
