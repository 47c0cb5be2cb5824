"""The loop that both tunings run."""

import itertools
import time
from collections.abc import Callable, Iterator

import torch

# At a few times this rate, the corrections grow as large as the matrices, and drown what Whisper knows.
RATE_OF_LEARNING, WARM_UP_STEPS, DECAY = 6e-4, 30, 0.3
REPORT_SECONDS = 60


def train(model: torch.nn.Module, next_loss: Callable[[], torch.Tensor], seconds: float) -> Iterator[str]:
    """Yields its progress every minute and at the end, so that the caller can check and save the model."""
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=DECAY, betas=(0.9, 0.98), fused=True)
    started = reported = time.monotonic()
    losses = []
    for step in itertools.count(1):
        left = 1 - (time.monotonic() - started) / seconds
        optimiser.param_groups[0]["lr"] = RATE_OF_LEARNING * max(0, min(step / WARM_UP_STEPS, 1, left / 0.9))
        optimiser.zero_grad()
        (loss := next_loss()).backward()
        if torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0).isfinite():
            optimiser.step()
            losses.append(loss.detach())
        if left <= 0 or time.monotonic() > reported + REPORT_SECONDS:
            yield f"{1 - left:.0%}, step {step}: loss {torch.stack(losses).mean():.3f}"
            losses, reported = [], time.monotonic()
        if left <= 0:
            return
