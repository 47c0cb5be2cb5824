"""Simulated rooms and microphones."""

import numpy as np
from scipy.signal import fftconvolve

from voicehost.hearing.ears import RATE, Samples


def simulated_room(rng: np.random.Generator) -> Samples:
    """An impulse response: the direct sound, a few early echoes, and a tail whose highs die first."""
    decay_seconds = rng.uniform(0.15, 1.0) if rng.random() < 0.5 else rng.uniform(0.2, 0.55)
    times = np.arange(int(decay_seconds * RATE)) / RATE
    noise = rng.standard_normal(len(times))
    lows = np.convolve(noise, np.ones(5) / 5, "same")
    tail = lows * 10 ** (-3 * times / decay_seconds)
    tail += (noise - lows) * 10 ** (-3 * times / (decay_seconds * rng.uniform(0.5, 1)))
    tail[: rng.integers(30, 200)] = 0
    echoes = rng.integers(20, 600, 8)
    tail[echoes] += rng.standard_normal(8) * rng.uniform(2, 8)
    direct_to_reverberant_db = rng.uniform(-5, 12)
    tail *= 10 ** (-direct_to_reverberant_db / 20) / np.sqrt(np.sum(tail**2))
    tail[0] = 1
    return coloured(np.pad(tail, (16, 0)), rng, 4).astype(np.float32)


def coloured(audio: Samples, rng: np.random.Generator, spread_db: float) -> Samples:
    """Through a random smooth filter, as voices and cheap microphones are."""
    knots_hz = [0, 120, 300, 600, 1100, 1900, 3000, 4400, 6200, 8000]
    gains_db = rng.normal(0, spread_db, len(knots_hz)) + np.linspace(-1, 1, len(knots_hz)) * rng.normal(0, spread_db)
    gains_db[:2] -= rng.uniform(0, 18) * np.array([1.5, 1])
    if rng.random() < 0.12:
        gains_db[-3:] -= rng.uniform(10, 45)
    response = 10 ** (np.interp(np.fft.rfftfreq(256, 1 / RATE), knots_hz, gains_db) / 20)
    taps = np.roll(np.fft.irfft(response), 128) * np.hanning(256)
    return fftconvolve(audio, taps.astype(np.float32), "same")


def through(room: Samples, audio: Samples) -> Samples:
    return fftconvolve(audio, room[max(0, int(np.abs(room).argmax()) - 16) :])[: len(audio)]
