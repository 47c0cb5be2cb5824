"""What a poor microphone does to a scene. Each takes the audio and a random generator."""

from itertools import accumulate

import numpy as np
from scipy.signal import butter, sosfilt

from voicehost.audio.samples import RATE, decibels, resample, rms

OVERLOAD_DB, MICROPHONE_RATE = (6, 20), 48000
TELEPHONE_HERTZ = (250, 3500)
# A brisk automatic gain, worked out every 10 ms: it takes away three quarters of any change in level.
GAIN_STEP, MOST_GAIN_DB, EVENED_SHARE, ATTACK_SHARE, RELEASE_DB_A_STEP = 160, 18, 0.75, 0.5, 0.25


def overloaded(audio, rng, volume=1.0):
    heard = resample(audio / np.abs(audio).max() * 10 ** (rng.uniform(*OVERLOAD_DB) / 20), RATE, MICROPHONE_RATE)
    return resample(volume * heard.clip(-1, 1), MICROPHONE_RATE, RATE).clip(-1, 1)


def overloaded_and_turned_down(audio, rng):
    return overloaded(audio, rng, volume=0.4)


def telephone_band(audio, _):
    narrowed = sosfilt(butter(4, TELEPHONE_HERTZ, "bandpass", fs=RATE, output="sos"), audio).astype(np.float32)
    return resample(resample(narrowed, RATE, RATE // 2), RATE // 2, RATE)


def _followed(last_db, db):
    return last_db + ATTACK_SHARE * (db - last_db) if db > last_db else last_db - RELEASE_DB_A_STEP


def automatic_gain(audio, _):
    starts = range(0, len(audio), GAIN_STEP)
    levels = [decibels(rms(audio[start : start + GAIN_STEP])) for start in starts]
    followed = accumulate(levels, _followed)
    gains = np.minimum(MOST_GAIN_DB, EVENED_SHARE * (max(levels) - np.array([*followed])))
    evened = audio * 10 ** (np.interp(range(len(audio)), starts, gains) / 20)
    return (evened * np.abs(audio).max() / np.abs(evened).max()).astype(np.float32)
