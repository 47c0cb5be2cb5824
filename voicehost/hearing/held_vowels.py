"""Finds the vowel of a drawn-out word ("Poooint!"), and shortens it.

The models know no such words, and to the rules the long gap between two phones is a pause.
"""

import numpy as np

from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.phone_model import FRAME_SECONDS, PhoneModel
from voicehost.hearing.symbols import BLANK, WORD_END
from voicehost.hearing.utterances import PAUSE_SECONDS

FRAME = round(FRAME_SECONDS * RATE)
PHONE_CHANCE = 0.4
# One voice repeats itself at least this well from one period to the next. A din does not, and so needs no look.
VOICED, PITCH_HZ, PITCH_WINDOW = 0.25, (70, 500), 1024
# The edges that are this much fainter hold consonants, even where the model missed them.
EDGE_DB, EDGE_WINDOW = 2.0, RATE // 20
# The model leaves unspelt a word that the edge of its audio cuts off, so it is given a pause to hear.
PAUSE_AFTER = RATE // 5
GRAIN = RATE // 50


def held_vowel(sound: Samples, lead: Samples, model: PhoneModel) -> tuple[int, int] | None:
    """The samples over which a voice goes on without a new phone. `lead` is the audio just before the sound."""
    if _periodicity(sound) < VOICED:
        return None
    chances = model.look(np.pad(np.concatenate([lead, sound]), (0, PAUSE_AFTER)))[len(lead) // FRAME :]
    chances = chances[: len(sound) // FRAME]
    has_phone = 1 - chances[:, BLANK] - chances[:, WORD_END] > PHONE_CHANCE
    bounds = np.flatnonzero(np.concatenate([[True], has_phone, [True]]))
    longest = np.diff(bounds).argmax()
    first, last = bounds[longest : longest + 2] * FRAME
    if last - first < PAUSE_SECONDS * RATE:  # Voices run together are as steady, but keep bringing new phones.
        return None
    energy = np.convolve(np.square(sound), np.ones(EDGE_WINDOW), "same")[first : last - FRAME]
    full = first + np.flatnonzero(energy >= np.median(energy) * 10 ** (-EDGE_DB / 10))
    return int(full[0]), int(full[-1])


def shortened(audio: Samples, length: int) -> Samples:
    """At the same pitch, and with the same two ends. Grains are taken from all along it, since a vowel may glide."""
    places, grains = np.arange(length), max(1, round(length / GRAIN))
    grain, fade = np.divmod(places * grains / length, 1)
    early, late = (audio[places + (each * (len(audio) - length) / grains).astype(int)] for each in (grain, grain + 1))
    return np.asarray(early + (late - early) * fade, np.float32)


def _periodicity(sound: Samples) -> float:
    windows = np.lib.stride_tricks.sliding_window_view(sound, PITCH_WINDOW)[:: PITCH_WINDOW // 2]
    # Of the magnitudes, not their squares, by which one ringing formant would pass for a pitch.
    likeness = np.fft.irfft(np.abs(np.fft.rfft(windows * np.hanning(PITCH_WINDOW), 2 * PITCH_WINDOW)))
    longest, shortest = (RATE // hertz for hertz in PITCH_HZ)
    return float(np.median(likeness[:, shortest:longest].max(1) / (likeness[:, 0] + 1e-12)))
