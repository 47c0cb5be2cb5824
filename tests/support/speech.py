"""Speech for tests and benchmarks, at 16 kHz and the host's usual level."""

import functools
from typing import NamedTuple

import numpy as np

from voicehost.audio.samples import PLAY_RATE, RATE, resample, rms
from voicehost.speech.piper import open_piper
from voicehost.speech.voices import SPEECH_RMS

EDGE = 400
"""Samples of silence that are left at each end of the words."""


@functools.cache
def steady_voice(name="piper-ljspeech"):
    return open_piper(name, steady=True)


@functools.cache
def _spoken(text, name):
    samples = resample(steady_voice(name).speak(text), PLAY_RATE, RATE)
    loud = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 30)
    samples = samples[max(0, loud[0] - EDGE) : loud[-1] + EDGE]
    return samples * np.float32(SPEECH_RMS / rms(samples))


def host_says(text):
    return _spoken(text, "piper-ljspeech")


def player_says(text, speed=1.0):
    """In another voice than the host's. `speed` shifts its pitch too."""
    return resample(_spoken(text, "piper-john"), RATE * speed, RATE)


def reverberation(seconds=0.5, seed=0):
    """A room whose sound dies by 60 dB in `seconds`, heard from where half of it is reflections."""
    time = np.arange(round(seconds * RATE)) / RATE
    response = np.random.default_rng(seed).standard_normal(len(time)) * 10 ** (-3 * time / seconds)
    response[0] = np.linalg.norm(response)
    return (response / np.linalg.norm(response)).astype(np.float32)


def convolved(samples, response):
    size = 1 << (len(samples) + len(response)).bit_length()
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[: len(samples)].astype(np.float32)


class Copy(NamedTuple):
    at: float
    gain: float
    likeness: float
    """1 for a copy with nothing else over it."""


def find_copy(clip, recording, by="likeness"):
    """The best match for `clip` in `recording`."""
    padded = np.pad(recording, (0, len(clip)))
    matches = convolved(padded, clip[::-1])[len(clip) - 1 : -1]
    running = np.concatenate([[0], np.cumsum(np.square(padded, dtype=float))])
    energies = (running[len(clip) :] - running[: -len(clip)])[: len(matches)]
    measures = {"gain": matches / (clip @ clip), "likeness": matches / np.sqrt((clip @ clip) * (energies + 1e-4))}
    best = int(measures[by].argmax())
    return Copy(best / RATE, float(measures["gain"][best]), float(measures["likeness"][best]))
