"""Keeps a loud and steady sound back until it ends, so that a drawn-out word is heard at its usual length.

Everything after this runs on the shortened audio, whose clock falls behind the room's.
"""

from collections import deque

import numpy as np

from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.held_vowels import held_vowel, shortened
from voicehost.hearing.loudness import FALL_DB, Loudness, level_db
from voicehost.hearing.phone_model import PhoneModel

# It begins this far above the background, and lasts while it stays this near its own recent level.
RISE_DB, DRIFT_DB = 10.0, 7.5
# The share of that level which each step makes, so that a vowel may swell or fade.
FOLLOWING = 0.3
# A shout's echo is never kept back, since that would delay the answer.
ECHO_SECONDS = 0.5
# An ordinary vowel is shorter than the first. What outlasts the second is music or a machine.
SHORTEST_SECONDS, LONGEST_SECONDS = 0.4, 2.0
# The model needs to hear how the word began.
LEAD_SECONDS = 0.4
# Less loses words whose vowel was only a little long.
KEPT_VOWEL_SECONDS = 0.15
# More than fit into the audio that is remembered.
MOST_MARKS = 256


class HeldSounds:
    def __init__(self, model: PhoneModel, loudness: Loudness) -> None:
        """Whatever this lets through must be added to `loudness` before the next step."""
        self._model, self._loudness = model, loudness
        self._steps: list[Samples] = []
        self._level_db = 0.0
        self._marks = deque([(0.0, 0.0)], MOST_MARKS)
        """Times in the shortened audio, each with the seconds taken out until then."""

    def add(self, step: Samples) -> list[Samples]:
        """The steps that can be heard now. All steps are of one length."""
        level = level_db(step)
        is_steady = abs(level - self._level_db) < DRIFT_DB and self._seconds <= LONGEST_SECONDS
        if not self._is_loud(level, goes_on=is_steady and bool(self._steps)):
            return [*self.release(), step]
        ready = [] if is_steady else self.release()
        self._steps.append(step)
        self._level_db += max(FOLLOWING, 1 / len(self._steps)) * (level - self._level_db)
        return ready

    def release(self) -> list[Samples]:
        """All that was kept back, shortened if it held a vowel."""
        is_held = SHORTEST_SECONDS <= self._seconds <= LONGEST_SECONDS
        steps, self._steps = self._steps, []
        return self._without_the_held_vowel(np.concatenate(steps), len(steps[0])) if is_held else steps

    def in_the_room(self, time: float) -> float:
        """When a moment of the shortened audio really was."""
        times, taken_out = np.array(self._marks).T
        return time + float(np.interp(time, times, taken_out))

    @property
    def _seconds(self) -> float:
        return sum(map(len, self._steps)) / RATE

    def _is_loud(self, level: float, goes_on: bool) -> bool:
        loudness = self._loudness
        if not loudness.now or level < loudness.floor_db + RISE_DB:  # At first, the background is not known.
            return False
        recent = [loudness.peak_db(loudness.now - ECHO_SECONDS, loudness.now), *map(level_db, self._steps)]
        return goes_on or level > max(recent) - FALL_DB

    def _without_the_held_vowel(self, audio: Samples, step: int) -> list[Samples]:
        now = self._loudness.now
        first, last = held_vowel(audio, self._loudness.audio(now - LEAD_SECONDS, now), self._model) or (0, 0)
        cut = (last - first - round(KEPT_VOWEL_SECONDS * RATE)) // step * step
        if cut > 0:
            audio = np.concatenate([audio[:first], shortened(audio[first:last], last - first - cut), audio[last:]])
            _, taken_out = self._marks[-1]
            self._marks += [(now + first / RATE, taken_out), (now + (last - cut) / RATE, taken_out + cut / RATE)]
        return list(audio.reshape(-1, step))
