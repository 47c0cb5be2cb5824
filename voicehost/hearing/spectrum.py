"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voicehost.hearing.ears import RATE, Samples

Matrix = NDArray[np.float32]

HOP = 160
WINDOW = 400
BANDS = 80
# The loudest tenth of a second is brought to this level, so that neither the microphone's gain nor distance matters.
PEAK_RMS = 0.12


def levelled(audio: Samples) -> Samples:
    block = min(len(audio), RATE // 10)
    loudest = np.square(audio[: len(audio) // block * block]).reshape(-1, block).mean(1).max()
    return audio * np.float32(PEAK_RMS / (np.sqrt(loudest) + 1e-7))


def power(audio: Samples) -> Matrix:
    """Frames by frequency, of every whole window in `audio`."""
    frames = np.lib.stride_tricks.sliding_window_view(audio, WINDOW)[::HOP]
    spectrum = np.fft.rfft(frames * _hann())
    return np.asarray(spectrum.real**2 + spectrum.imag**2, np.float32)


def log_mel(audio: Samples) -> Matrix:
    """Bands by frame, with one frame for each HOP."""
    frames = power(np.pad(audio, WINDOW // 2, mode="reflect"))[:-1]
    logs = np.log10(np.maximum(_mel_filters() @ frames.T, 1e-10))
    return np.asarray((np.maximum(logs, logs.max() - 8) + 4) / 4, np.float32)


@cache
def _hann() -> Samples:
    return np.hanning(WINDOW + 1)[:-1].astype(np.float32)


@cache
def _mel_filters() -> Matrix:
    """Slaney's scale: linear up to 1 kHz (15 mels), logarithmic above, with filters of equal area."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    filters = [np.interp(hertz, edges[n : n + 3], [0, 2 / (edges[n + 2] - edges[n]), 0]) for n in range(BANDS)]
    return np.array(filters, np.float32)
