"""Synthetic players. They see what real ones would know, and reach the host through its microphone alone."""

import functools
import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from voicehost.audio.samples import PLAY_RATE, RATE, Samples, resample, rms
from voicehost.host.outputs import GameOver, View, Waiting
from voicehost.messages import Moment
from voicehost.session.memory_room import MemoryRoom
from voicehost.session.observer import Observer
from voicehost.speech.voice import Voice

PITCHES = (1.0, 1.1, 0.93)
"""One voice, played at other speeds, stands in for several people."""
SPEECH_RMS = 0.09
BREATH_SECONDS = 0.35
"""After the host stops."""
ANSWER_SECONDS = 2.5
"""How long players wait for the host to react before they try again."""
TRIES = 3
"""At one question, both briskly and word by word, before they give up on a host that cannot hear them."""
MUFFLING_SECONDS = 0.004
"""Smoothing twice over this long leaves the tune of a word and none of its sounds."""
MUFFLED_GAIN = 0.6


@dataclass(frozen=True)
class Shout:
    text: str
    then_wait: float = ANSWER_SECONDS
    muffled: bool = False
    """Through a mouthful of crisps: the kind of guess for which there is a referee."""


@dataclass(frozen=True)
class Scene:
    view: Waiting
    turn: int
    """From 0. It counts the changes of team."""
    visit: int
    """From 0: how often this step has come up in this turn, which is once for each clue or tile."""
    missing: Callable[[], list[str]]
    """The cards that have not been credited, as of the moment it is called."""


Plan = Callable[[Scene], Iterator[Shout] | None]
"""What to say until the scene changes. None answers with the host's own example."""


class Players(Observer):
    """Give them to the loop as an observer, and `take_part` to the room."""

    def __init__(self, voice: Voice, plan: Plan, on_shout: Callable[[Shout, float], None]) -> None:
        """`on_shout` is told of each shout, with the time at which it will end."""
        self._plan, self._on_shout = plan, on_shout
        self._speak = functools.lru_cache(8)(voice.speak)
        self._pitches = itertools.cycle(PITCHES)
        self._view: View | None = None
        self._scene_key: object = None
        self._team: str | None = None
        self._turn = -1
        self._visits: dict[str, int] = {}
        self._shouts: Iterator[Shout] = iter(())
        self._silent_until = self._waiting_until = 0.0
        self.gave_up = False

    def show(self, view: View, moment: Moment) -> None:
        self._view = view

    def take_part(self, room: MemoryRoom) -> None:
        view = self._view
        if room.speaking:
            self._silent_until = max(self._silent_until, room.now + BREATH_SECONDS)
        if view is None or isinstance(view, GameOver) or view.step == "listen":
            return
        if (key := (view.step, view.team, view.cards, view.example)) != self._scene_key:
            self._scene_key, self._waiting_until = key, 0.0
            self._shouts = self._shouts_for(view, room)
        if room.now >= max(self._silent_until, self._waiting_until) and (shout := next(self._shouts, None)):
            end = room.add(self._render(shout))
            self._silent_until, self._waiting_until = end + BREATH_SECONDS, end + shout.then_wait
            self._on_shout(shout, end)

    def _shouts_for(self, view: Waiting, room: MemoryRoom) -> Iterator[Shout]:
        if view.team != self._team or self._turn < 0:
            self._team, self._turn, self._visits = view.team, self._turn + 1, {}
        visit = self._visits[view.step] = self._visits.get(view.step, -1) + 1
        scene = Scene(view, self._turn, visit, lambda: [c.text for c in room.expectation.cards if not c.credited])
        return self._until_answered(view, None if view.paused else self._plan(scene))

    def _until_answered(self, view: Waiting, planned: Iterator[Shout] | None) -> Iterator[Shout]:
        yield from planned or ()
        if (view.seconds_left is not None and not view.paused) or view.example.startswith("/"):
            return  # The clock will move things on.
        # They never ask to stop, so being asked to confirm it means that they were misheard.
        answer = "no" if view.step == "confirm" else view.example
        slowly = ", ".join(answer.split())
        yield from (Shout(text.capitalize()) for text in (answer, slowly) * TRIES)
        self.gave_up = True

    def _render(self, shout: Shout) -> Samples:
        text = shout.text if shout.text[-1] in ".?!" else f"{shout.text}."
        samples = resample(self._speak(text), PLAY_RATE * next(self._pitches), RATE)
        loud = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 100)
        samples, level = samples[loud[0] : loud[-1] + 1], SPEECH_RMS
        if shout.muffled:
            window = np.hanning(round(MUFFLING_SECONDS * RATE))
            samples, level = np.convolve(samples, np.convolve(window, window)).astype(np.float32), level * MUFFLED_GAIN
        return np.asarray(samples * (level / rms(samples)), np.float32)
