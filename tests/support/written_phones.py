"""A scanner that has heard phones written out in place of sound."""

from types import SimpleNamespace

import numpy as np

from voicehost.hearing.ears import RATE
from voicehost.hearing.scanner import Look, Scanner
from voicehost.hearing.symbols import BLANK, INDEX, SYMBOLS

FRAMES_A_PHONE, FRAMES_A_SECOND, SECONDS = 3, 50, 5
NEAR, FAR, HISS = 0.1, 0.02, 0.002
IN_A_DIN = 4 * HISS


def written_chances(*said):
    """`said` are start, loudness and phones; "T?" is likelier another."""
    chances = np.full((SECONDS * FRAMES_A_SECOND, len(SYMBOLS) + 1), 1e-3)
    chances[:, BLANK] = 0.96
    for start, _, phones in said:
        for frame, phone in zip(frames_of(start, phones), phones.split(), strict=True):
            share = 0.1 if phone.endswith("?") else 0.96
            chances[frame, [BLANK, INDEX["ZH"], INDEX[phone.rstrip("?")]]] = 1e-3, 0.961 - share, share
    return chances


def frames_of(start, phones):
    return round(start * FRAMES_A_SECOND) + FRAMES_A_PHONE * np.arange(len(phones.split()))


def scanner_after(*said):
    audio = np.random.default_rng(0).normal(0, HISS, SECONDS * RATE)
    for start, loudness, phones in said:
        audio[round(start * RATE) : frames_of(start, phones)[-1] * RATE // FRAMES_A_SECOND] *= loudness / HISS
    scanner = Scanner(None)
    scanner.add(audio.astype(np.float32))
    scanner.timeline.add(0, written_chances(*said))
    scanner.looked_at = SECONDS
    return scanner


def look_at(scanner, settled_until=SECONDS):
    stretch = scanner.timeline.since(0)
    return Look(stretch.between(0, settled_until), 0, stretch, scanner.timeline)


def reader(**readings):
    """Stands in for Whisper, which cannot read written phones. What is left out, it has no time for."""
    no_time = dict.fromkeys(("proofread", "compare", "call_odds"), lambda *_: None)
    return SimpleNamespace(**no_time | readings)
