"""Sends clips to the mixer, and keeps track of what is sounding."""

import itertools
import math
from collections.abc import Callable
from concurrent.futures import Future

from voicehost.audio.mixer import Play, Stop
from voicehost.audio.reports import BLOCK_SECONDS
from voicehost.audio.samples import Samples
from voicehost.messages import Route
from voicehost.speech.loudness import Loudness
from voicehost.speech.music import Playlist
from voicehost.speech.sounds import waking_note
from voicehost.speech.studio import Studio

_DOZES_AFTER_SECONDS = 1.0
_WAKES_IN_SECONDS = 0.55
"""Some speakers swallow the first half second after a silence."""


class Outlet:
    def __init__(self, send: Callable[[Play | Stop], None], studio: Studio, playlist: Playlist) -> None:
        self._send, self._studio, self._playlist = send, studio, playlist
        self.loudness = Loudness()
        self.ready = True
        self.awake_for_seconds = math.inf
        """The longest silence after which this speaker is known to lose nothing."""
        self._numbers = itertools.count()
        self._playing: dict[int, Route] = {}
        self._music_on = False
        self._music: int | None = None
        self._track: Future[Samples] | None = None
        self._silent_seconds = math.inf
        self._waking_seconds = 0.0

    def play(self, samples: Samples, route: Route = Route.ROOM, *, loop: bool = False, music: bool = False) -> int:
        clip = next(self._numbers)
        if self.ready:
            if route is not Route.EARPIECE:
                self._waking_seconds = _WAKES_IN_SECONDS if self._dozing else self._waking_seconds
                self._silent_seconds = 0.0
            self._playing[clip] = route
            self._send(Play(clip, self.loudness.apply(samples, route), music, route is Route.EARPIECE, loop))
        return clip

    def stop(self, clip: int | None) -> None:
        if clip in self._playing:
            del self._playing[clip]
            self._send(Stop(clip))

    def is_playing(self, clip: int | None) -> bool:
        return clip in self._playing

    def ended(self, clip: int) -> None:
        self._playing.pop(clip, None)

    def forget(self, route: Route | None = None) -> None:
        """The device went, and took its clips with it."""
        self._playing = {clip: its for clip, its in self._playing.items() if route not in (None, its)}
        if route is None:
            self._silent_seconds = math.inf

    def wake(self) -> bool:
        """True when words can be played without being lost. Until then, a soft note rouses the speaker."""
        if self._dozing or (self._waking_seconds > 0 and not self._sounding):
            self.play(waking_note())
        return self._waking_seconds <= 0

    def set_music(self, on: bool) -> None:
        self._music_on = on
        if not on:
            self.stop(self._music)

    def tick(self) -> None:
        """Called once a block."""
        self._silent_seconds = 0.0 if self._sounding else self._silent_seconds + BLOCK_SECONDS
        self._waking_seconds -= BLOCK_SECONDS
        if self._music_on and self.ready and not self.is_playing(self._music):
            self._track = self._track or self._studio.make(self._playlist.next_track)
            if self._track.done():
                self._music, self._track = self.play(self._track.result(), music=True), None

    @property
    def _sounding(self) -> bool:
        return any(route is not Route.EARPIECE for route in self._playing.values())

    @property
    def _dozing(self) -> bool:
        return self._silent_seconds > max(_DOZES_AFTER_SECONDS, self.awake_for_seconds)
