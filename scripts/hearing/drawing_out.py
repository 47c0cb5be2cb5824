"""Draws a recorded word out, as an excited player does: "Poooint!"."""

import numpy as np
import parselmouth
from parselmouth.praat import call

from voicehost.audio.samples import RATE, Samples

LOWEST_HZ, HIGHEST_HZ = 70, 500
# The vowel is the sound around the word's peak that stays within this of it, up to so long on each side.
VOWEL_DB, VOWEL_REACH_SECONDS = 5.0, 0.08
# A held voice swoops, and it wavers about five times a second.
SWOOP_SEMITONES, WAVER_SEMITONES, WAVER_SECONDS = 2.0, 0.3, 0.1


def drawn_out(audio: Samples, extra_seconds: float, rng: np.random.Generator) -> Samples:
    sound = parselmouth.Sound(audio.astype(np.float64), RATE)
    start, end = _vowel(audio)
    edit = call(sound, "To Manipulation", 0.01, LOWEST_HZ, HIGHEST_HZ)
    pace, stretch = call(edit, "Extract duration tier"), 1 + extra_seconds / (end - start)
    for time, factor in ((start - 0.01, 1), (start + 0.01, stretch), (end - 0.01, stretch), (end + 0.01, 1)):
        call(pace, "Add point", time, factor)
    call([edit, pace], "Replace duration tier")
    _swoop(edit, start, end, 2 + round(extra_seconds / WAVER_SECONDS), rng)
    return call(edit, "Get resynthesis (overlap-add)").values[0].astype(np.float32)


def _vowel(audio: Samples) -> tuple[float, float]:
    low = np.convolve(audio, np.hanning(9), "same")  # So that a loud "s" is not taken for it.
    energy = np.convolve(np.square(low), np.hanning(RATE // 20), "same")
    peak, reach = int(energy.argmax()), round(VOWEL_REACH_SECONDS * RATE)
    faint = np.flatnonzero(energy < energy[peak] * 10 ** (-VOWEL_DB / 10))
    first = faint[faint < peak].max(initial=max(0, peak - reach))
    last = faint[faint > peak].min(initial=min(len(audio), peak + reach))
    return first / RATE, last / RATE


def _swoop(edit, start: float, end: float, points: int, rng: np.random.Generator) -> None:
    pitch, shares = call(edit, "Extract pitch tier"), np.linspace(0, 1, points)
    if not call(pitch, "Get number of points"):
        return
    times = start + shares * (end - start)
    semitones = rng.normal(0, SWOOP_SEMITONES) * np.sin(np.pi * shares) + rng.normal(0, WAVER_SEMITONES, points)
    hertz = [call(pitch, "Get value at time", time) for time in times] * 2 ** (semitones / 12)
    call(pitch, "Remove points between", start, end)
    for time, value in zip(times, hertz, strict=True):
        call(pitch, "Add point", time, value)
    call([edit, pitch], "Replace pitch tier")
