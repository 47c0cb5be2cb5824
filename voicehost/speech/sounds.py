"""Chimes, ticks and the tune, built from a few decaying partials so that none of them resembles a voice."""

import functools
import random
from collections.abc import Iterable

import numpy as np

from voicehost.audio.samples import PLAY_RATE, Samples, silence
from voicehost.messages import Sound

Timbre = tuple[tuple[float, float], ...]
"""Each partial's frequency, as a multiple of the note's, and its strength."""

_BELL: Timbre = ((1, 1), (2, 0.25), (3, 0.08))
_MARIMBA: Timbre = ((1, 1), (4, 0.18))
_WOOD: Timbre = ((1, 1), (1.62, 0.5), (2.71, 0.25))
_REED: Timbre = ((1, 1), (3, 0.5), (5, 0.3), (7, 0.2), (9, 0.1))

_ATTACK_SECONDS = 0.004
_RELEASE_SECONDS = 0.02
_BEAT_SECONDS = 0.27


@functools.cache
def effect(sound: Sound) -> Samples:
    """Notes are MIDI numbers: 72 is the C above middle C."""
    match sound:
        case Sound.CHIME:
            return _mix([(0, _note(84, 0.25, _BELL)), (0.07, _note(91, 0.28, _BELL))], peak=0.4)
        case Sound.FANFARE:
            run = [(0.09 * step, _note(pitch, 0.3, _BELL)) for step, pitch in enumerate((72, 76, 79))]
            return _mix([*run, *((0.3, _note(pitch, 0.6, _BELL)) for pitch in (76, 79, 84))], peak=0.5)
        case Sound.TICK:
            return _mix([(0, _note(88, 0.06, _WOOD))], peak=0.3)
        case Sound.BUZZER:
            return _mix([(0, _note(pitch, 0.55, _REED, fade=0.4)) for pitch in (57, 58)], peak=0.45)
        case Sound.CUE:
            return _mix([(0, _note(81, 0.3, _MARIMBA)), (0.15, _note(74, 0.35, _MARIMBA))], peak=0.45)
        case Sound.ALL_CLEAR:
            peal = enumerate((84, 88, 91, 96))
            return _mix([(0.12 * step, _note(pitch, 0.45, _BELL, fade=2.5)) for step, pitch in peal], peak=0.95)
        case _:
            raise ValueError(f"{sound} has no fixed recording")


@functools.cache
def waking_note() -> Samples:
    return _mix([(0, _note(67, 0.55, _MARIMBA, fade=1.5))], peak=0.07)


@functools.cache
def masking_noise(seconds: float = 4.0) -> Samples:
    """Noise with the spectrum of speech. Made in the frequency domain, so that it loops without a click."""
    length = round(seconds * PLAY_RATE)
    hertz = np.fft.rfftfreq(length, 1 / PLAY_RATE)
    spectrum = np.fft.rfft(np.random.default_rng(0).standard_normal(length)) * (hertz > 100) / (1 + hertz / 600)
    noise = np.fft.irfft(spectrum, length)
    return np.asarray(noise * 0.12 / noise.std(), np.float32)


def tune(seed: int, bars: int = 16) -> Samples:
    """A marimba wandering over four chords; each seed gives another melody."""
    chance = random.Random(seed)
    chords = ((60, 64, 67), (57, 60, 64), (53, 57, 60), (55, 59, 62))
    notes, place = [], 2
    for bar in range(bars):
        chord = chords[bar % len(chords)]
        ladder = [pitch + octave for octave in (12, 24) for pitch in chord]
        for beat in range(8):
            at = (bar * 8 + beat + 0.12 * (beat % 2)) * _BEAT_SECONDS
            if beat % 2 == 0:
                notes.append((at, 0.7 * _note(chord[beat % 4] - 12 * (beat % 4 == 0), 0.5, _MARIMBA)))
            if beat == 0 or chance.random() < 0.7:
                place = min(len(ladder) - 1, max(0, place + chance.choice((-2, -1, -1, 1, 1, 2))))
                notes.append((at, np.float32(chance.uniform(0.6, 1)) * _note(ladder[place], 0.45, _MARIMBA)))
    return _mix(notes, peak=0.3)


@functools.cache
def _note(pitch: int, seconds: float, timbre: Timbre, fade: float = 4.5) -> Samples:
    time = np.arange(round(seconds * PLAY_RATE)) / PLAY_RATE
    hertz = 440 * 2 ** ((pitch - 69) / 12)
    wave = sum(
        strength * np.sin(2 * np.pi * hertz * multiple * time) * np.exp(-fade * multiple**0.5 * time / seconds)
        for multiple, strength in timbre
        if hertz * multiple < PLAY_RATE / 2
    )
    edges = np.minimum(1, np.minimum(time / _ATTACK_SECONDS, (seconds - time) / _RELEASE_SECONDS))
    return np.asarray(wave * edges, np.float32)


def _mix(notes: Iterable[tuple[float, Samples]], peak: float) -> Samples:
    placed = [(round(at * PLAY_RATE), note) for at, note in notes]
    mix = silence(max(start + len(note) for start, note in placed))
    for start, note in placed:
        mix[start : start + len(note)] += note
    return mix * np.float32(peak / np.abs(mix).max())
