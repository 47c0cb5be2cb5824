"""Streams a long evening through the real loop, journal, voice, echo canceller and hearing, faster than life.

    python scripts/bench_soak.py [--minutes 120] [--music FILE]

The evening is twelve stretches of Randomise, each with a long silence and a spell of loud music. The first and the
last are games with the same cards, so that they can be compared; the ten between are one long game.
"""

import argparse
import functools
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from voicehost.cli.main import limit_threads

limit_threads()

# ruff: noqa: E402
import numpy as np
import psutil

from voicehost.audio.reports import BLOCK, BLOCK_SECONDS
from voicehost.audio.samples import PLAY_RATE, RATE, Samples, resample, rms
from voicehost.demo.performance import players_voice
from voicehost.demo.plans import TEAMS, wrong_guess
from voicehost.demo.players import SPEECH_RMS, Players, Scene, Shout
from voicehost.games.setup import Setup
from voicehost.hearing.engines import open_ears
from voicehost.host.outputs import View
from voicehost.messages import Certainty, Heard, Moment
from voicehost.session import loop
from voicehost.session.disk_shelf import DiskShelf
from voicehost.session.evening import Evening
from voicehost.session.memory_room import MemoryRoom
from voicehost.session.observer import Observer
from voicehost.speech.music import Playlist

STRETCHES = 12
SILENCE, MUSIC = (0.5, 0.7), (0.75, 0.9)
"""Where in each stretch they fall."""
MUSIC_RMS = SPEECH_RMS / 2
HISS_RMS = 0.001
MOST_GROWTH = 1.10
MOST_CATCHES_LOST = 0.05
MOST_DELAY_ADDED_SECONDS = 0.1
MOST_CPU_GROWTH = 1.25
"""Leaves room for the noise in timing."""


@dataclass
class Stretch:
    shouted: int = 0
    delays: list[float] = field(default_factory=list)
    cpu: float = 0.0
    """Seconds for each second of audio."""
    megabytes: float = 0.0

    @property
    def caught(self) -> float:
        return len(self.delays) / max(1, self.shouted)

    @property
    def delay(self) -> float:
        return statistics.median(self.delays or [float("nan")])


_players_voice = functools.cache(players_voice)


@functools.cache
def _speak(text: str) -> Samples:
    return _players_voice().speak(text)


class VoiceApart:
    """The players' voice, in a process whose memory is not the host's. Make it before the host starts any."""

    def __init__(self) -> None:
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        self.speak("Hello.")
        self.processes = psutil.Process().children()

    def speak(self, text: str) -> Samples:
        return self._pool.submit(_speak, text).result()

    def close(self) -> None:
        self._pool.shutdown()


class Party(Observer):
    """Makes the evening's sound, and measures how each card that is shouted is heard."""

    def __init__(self, stretch_seconds: float, music: Samples, voice: VoiceApart) -> None:
        self._stretch_blocks = round(stretch_seconds / BLOCK_SECONDS)
        self._music, self._voice = music * (MUSIC_RMS / rms(music)), voice
        self._players = Players(self._voice, self._plan, self._shouted)
        self._random = np.random.default_rng(1)
        self._blocks, self._now, self._cpu_from = 0, 0.0, time.process_time()
        self._cards: tuple[str, ...] = ()
        self._unanswered: dict[str, float] = {}
        self._stretch = Stretch()
        self.stretches: list[Stretch] = []

    def take_part(self, room: MemoryRoom) -> None:
        started, block = time.process_time(), self._blocks % self._stretch_blocks
        place, self._now = block / self._stretch_blocks, room.now
        room.add(self._random.normal(0, HISS_RMS, BLOCK).astype(np.float32))
        if MUSIC[0] <= place < MUSIC[1]:
            room.add(self._music.take(range(block * BLOCK, (block + 1) * BLOCK), mode="wrap"))
        if not SILENCE[0] <= place < SILENCE[1]:
            self._players.take_part(room)
        if self._players.gave_up or block == 0:
            self._players = Players(self._voice, self._plan, self._shouted)
        self._cpu_from += time.process_time() - started  # The players' work is not the host's.
        self._blocks += 1
        if self._blocks % self._stretch_blocks == 0:
            self._close_stretch()

    def show(self, view: View, moment: Moment) -> None:
        self._players.show(view, moment)

    def heard(self, heard: Heard) -> None:
        if heard.certainty >= Certainty.LIKELY and heard.text in self._unanswered:
            self._stretch.delays.append(self._now - self._unanswered.pop(heard.text))

    def _plan(self, scene: Scene) -> Iterator[Shout] | None:
        return self._guesses(scene) if scene.view.step == "guess" else None

    def _guesses(self, scene: Scene) -> Iterator[Shout]:
        self._cards = scene.view.cards
        yield wrong_guess(scene.turn)
        yield from (Shout(f"{card}!") for card in self._cards if card in scene.missing())
        yield Shout(f"{' '.join(self._cards)}!")
        yield Shout("They got it!")

    def _shouted(self, shout: Shout, end: float) -> None:
        self._unanswered = {card: end for card in self._cards if shout.text == f"{card}!"}
        self._stretch.shouted += len(self._unanswered)

    def _close_stretch(self) -> None:
        done, me = self._stretch, psutil.Process()
        done.cpu = (time.process_time() - self._cpu_from) / (self._stretch_blocks * BLOCK_SECONDS)
        hosts = {me, *me.children()} - set(self._voice.processes)
        done.megabytes = sum(process.memory_info().rss for process in hosts) / 1e6
        self.stretches.append(done)
        self._stretch, self._cpu_from = Stretch(), time.process_time()
        figures = f"{done.shouted:7}{done.caught:8.2f}{done.delay:9.2f}{done.cpu:7.2f}{done.megabytes:7.0f}"
        print(f"{self._blocks * BLOCK_SECONDS / 60:6.1f}{figures}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--minutes", type=float, default=120)
    parser.add_argument("--music", type=Path, help="an audio file, in place of the generated tune")
    args = parser.parse_args()
    music = resample(Playlist(args.music).next_track(), PLAY_RATE, RATE)
    with closing(VoiceApart()) as voice:
        party = Party(args.minutes * 60 / STRETCHES, music, voice)
        host(party)
    return verdict(party.stretches)


def host(party: Party) -> None:
    with tempfile.TemporaryDirectory() as home, closing(MemoryRoom(open_ears(), players=party.take_part)) as room:
        os.environ["VOICEHOST_HOME"] = home
        print("minute  cards  caught  delay s    CPU     MB")
        for seed, last_stretch in ((1, 1), (2, STRETCHES - 1), (1, STRETCHES)):
            with closing(DiskShelf((), (), report=print, save=None)) as shelf:
                evening = Evening(
                    shelf, live=True, first=Setup("randomise", TEAMS, seed=seed, options={"target": 1000})
                )
                loop.run(room, evening, [party], until=lambda last=last_stretch: len(party.stretches) >= last)


def verdict(stretches: list[Stretch]) -> int:
    first, last = stretches[0], stretches[-1]
    if not (first.shouted and last.shouted):
        print("Too short to compare: no card was shouted in the first stretch or the last. Try --minutes 20.")
        return 2
    growth = max(stretch.megabytes for stretch in stretches) / first.megabytes
    checks = {
        f"memory grew by at most {growth - 1:.1%} after the first stretch": growth < MOST_GROWTH,
        f"caught {first.caught:.2f}, then {last.caught:.2f}": last.caught >= first.caught - MOST_CATCHES_LOST,
        f"delay {first.delay:.2f} s, then {last.delay:.2f} s": last.delay <= first.delay + MOST_DELAY_ADDED_SECONDS,
        f"CPU {first.cpu:.2f}, then {last.cpu:.2f}": last.cpu <= first.cpu * MOST_CPU_GROWTH,
    }
    for figure, passed in checks.items():
        print(f"{'ok    ' if passed else 'FAILED'} {figure}")
    return 0 if all(checks.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
