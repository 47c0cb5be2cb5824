"""Seeded scenes, in synthetic voices: these test the logic of hearing, and the benchmarks its ear."""

import subprocess
import tempfile
from functools import cache

import numpy as np

from voicehost.audio.files import read_audio
from voicehost.hearing.ears import RATE

CHATTER = [
    ("awb", "we drove along the coast road until the fog came down over the harbour"),
    ("slt", "my sister keeps telling me that the kitchen needs another coat of yellow"),
    ("kal16", "nobody knew where the spare blankets had gone after the holiday"),
    ("awb", "there were seventeen people waiting outside the bakery on saturday morning"),
    ("slt", "could somebody open the window before the whole room melts"),
]


@cache
def spoken(text, voice="rms"):
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", f"{folder}/said.wav"], check=True)
        audio = read_audio(f"{folder}/said.wav")
    loud = np.flatnonzero(np.abs(audio) > 0.01)
    audio = audio[max(0, loud[0] - 400) : loud[-1] + 400]
    return audio * 0.1 / audio.std()


def drawn_out(text, extra_seconds):
    """One period of the word's loudest vowel is repeated."""
    audio = spoken(text)
    peak = np.convolve(np.square(audio), np.hanning(RATE // 10), "same").argmax()
    period = 80 + np.correlate(audio[peak + 80 : peak + 640], audio[peak : peak + 320]).argmax()
    held = np.tile(audio[peak : peak + period], round(extra_seconds * RATE / period))
    return np.concatenate([audio[:peak], held, audio[peak:]])


def _sound(part, voice):
    if isinstance(part, str):
        return spoken(part, voice)
    return part if isinstance(part, np.ndarray) else np.zeros(round(part * RATE))


def scene(*parts, talk_db=20, voice="rms"):
    """Texts are spoken, arrays played, and numbers are seconds of pause, in a small room with people talking."""
    pieces = [_sound(part, voice) for part in (0.7, *parts, 1.2)]
    dry, rng = np.concatenate(pieces), np.random.default_rng(0)
    talk = sum(np.resize(np.roll(spoken(text, voice), rng.integers(RATE * 3)), len(dry)) for voice, text in CHATTER)
    room = rng.standard_normal(RATE // 4) * np.geomspace(0.025, 0.000025, RATE // 4)
    room[0] = 1
    mix = dry + talk / len(CHATTER) ** 0.5 * 10 ** (-talk_db / 20)
    length = len(mix) + len(room)
    return np.fft.irfft(np.fft.rfft(mix, length) * np.fft.rfft(room, length), length)[: len(mix)].astype(np.float32)
