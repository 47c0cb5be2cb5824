"""Cuts the timeline at its pauses, for everything that must be said on its own."""

from dataclasses import dataclass

import numpy as np

from voicehost.hearing.laughter import laughing
from voicehost.hearing.loudness import ABOVE_FLOOR_DB, Loudness
from voicehost.hearing.symbols import BLANK
from voicehost.hearing.timeline import Stretch, runs

# What counts as a pause on each side of a call. Shorter answers sooner, and takes "what's the... point" for a call.
PAUSE_SECONDS = 0.34
# A sentence is over after this long a pause, or when it has run this long.
SENTENCE_PAUSE_SECONDS, LONGEST_SENTENCE_SECONDS = 0.6, 7.0
# Sounds this far below their neighbours are somebody else's, across the room.
BACKGROUND_DB = 9.0
NEIGHBOUR_SECONDS = 0.7


@dataclass(frozen=True)
class Utterance:
    start: float
    end: float


def sounding(stretch: Stretch) -> Stretch:
    """The frames that hold a sound of any voice, unless it laughs."""
    kept = np.flatnonzero(stretch.chances[:, BLANK] < 0.6)
    kept = kept[~laughing(stretch.times[kept], stretch.chances[kept])]
    return Stretch(stretch.times[kept], stretch.chances[kept])


def foreground(stretch: Stretch, loudness: Loudness) -> Stretch:
    """The frames that hold a sound of the nearest voice."""
    sounds, kept = sounding(stretch), []
    for frame, time in enumerate(sounds.times):
        level = loudness.peak_db(time - 0.25, time + 0.2)
        nearby = loudness.peak_db(time - NEIGHBOUR_SECONDS, time + NEIGHBOUR_SECONDS)
        if level > max(nearby - BACKGROUND_DB, loudness.floor_db + ABOVE_FLOOR_DB):
            kept.append(frame)
    return Stretch(sounds.times[kept], sounds.chances[kept])


def split(voiced: Stretch, pause_seconds: float) -> list[Utterance]:
    spans = (voiced.times[run] for run in runs(voiced.times, pause_seconds))
    return [Utterance(float(times[0]), float(times[-1])) for times in spans]


def may_go_on(sentence: Utterance, quiet_until: float) -> bool:
    return (
        quiet_until < sentence.end + SENTENCE_PAUSE_SECONDS and sentence.end - sentence.start < LONGEST_SENTENCE_SECONDS
    )


def utterance_around(voiced: Stretch, start: float, end: float, pause_seconds: float) -> Utterance:
    """That span, with whatever speech runs into it or on from it."""
    near = [
        run
        for run in split(voiced, pause_seconds)
        if run.start < end + pause_seconds and start - pause_seconds < run.end
    ]
    return Utterance(min([start, *(run.start for run in near)]), max([end, *(run.end for run in near)]))


def phones_outside(voiced: Stretch, utterance: Utterance, *spans: tuple[float, float]) -> float:
    """How many phones of the utterance lie in none of the spans."""
    part = voiced.between(utterance.start, utterance.end)
    outside = np.ones(len(part.times), bool)
    for start, end in spans:
        outside &= (part.times < start) | (part.times > end)
    return float(part.phones[outside].sum())
