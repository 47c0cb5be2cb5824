"""Put voices in a noisy room."""

import numpy as np
import soxr
from corpus import Clip
from rooms import coloured, simulated_room, through

from voicehost.audio.samples import RATE, Samples, rms

DESCRIBING_SECONDS, STAGGER_SECONDS = 6, 0.25
# The odds and levels of a scene, which torch_mixing.py shares.
TALK_ODDS, ROOM_ODDS, OVERLOAD_ODDS = 0.88, 0.93, 0.12
OTHER_NOISE_GAINS, HISS_LOG_GAINS, OVERLOADED_PEAKS, USUAL_PEAK = (0, 0.7), (-2, -0.4), (1, 3), 0.5
# A lone talker is only background beside somebody much louder.
FEWEST_TALKERS, MOST_TALKERS, MUCH_LOUDER_DB = 4, 8, 12


def laid_out(voices: list[tuple[float, Samples]], seconds: float) -> Samples:
    dry = np.zeros(round(seconds * RATE), np.float32)
    for start, audio in voices:
        place = dry[round(start * RATE) :][: len(audio)]
        place += audio[: len(place)]
    return dry


class Party:
    def __init__(self, seed: int, talk: list[Clip], noises: list[Clip], rooms: list[Clip]) -> None:
        self.rng = np.random.default_rng(seed)
        self.talk, self.noises, self.rooms = talk, noises, rooms

    def pick(self, clips: list[Clip]) -> Clip:
        return clips[self.rng.integers(len(clips))]

    def voice(self, clip: Clip, vary: bool = True) -> Samples:
        """Played faster or slower, a voice belongs to a child or to a larger adult."""
        audio = clip.audio.astype(np.float32)
        if vary:
            speed = self.rng.uniform(1.15, 1.32) if self.rng.random() < 0.12 else self.rng.uniform(0.86, 1.16)
            audio = self._roughened(coloured(soxr.resample(audio, round(RATE * speed, -2), RATE, "LQ"), self.rng, 3.5))
        return audio / rms(audio)

    def _roughened(self, audio: Samples) -> Samples:
        """A real voice swells and fades, is breathy, and strains or overloads when it shouts."""
        rng, audio = self.rng, audio / rms(audio)
        swell_db = rng.normal(0, 2, 2 + len(audio) * 6 // RATE)
        audio = audio * 10 ** (
            np.interp(np.linspace(0, len(swell_db) - 1, len(audio)), range(len(swell_db)), swell_db) / 20
        )
        if rng.random() < 0.25:
            audio *= 1 + rng.uniform(0.05, 0.3) * rng.standard_normal(len(audio))
        if rng.random() < 0.2:
            audio = np.tanh(audio * rng.uniform(0.3, 1.2))
        if rng.random() < 0.25:
            hiss = coloured(rng.standard_normal(len(audio), np.float32), rng, 6)
            audio += hiss * rms(audio) / rms(hiss) * 10 ** rng.uniform(-1.8, -0.8)
        return audio.astype(np.float32)

    def run_together(self, lines: list[Clip]) -> Samples:
        return np.concatenate([self.voice(line, vary=False) for line in lines])

    def over_talk(self, shout: Samples, lines: list[Clip], lead_db: float) -> tuple[list[tuple[float, Samples]], float]:
        """The voices for `mix` when a performer runs these lines together, and the time of the shout over them."""
        talk = self.run_together(lines)[: DESCRIBING_SECONDS * RATE]
        start = 0.5 + self.rng.uniform(0.3, 0.8) * len(talk) / RATE
        return [(0.5, talk * 10 ** (-lead_db / 20)), (start, shout)], start

    def at_once(self, clips: list[Clip], noise_db: float) -> Samples:
        """A scene in which all of them shout, each in their own time and at their own loudness."""
        latest = STAGGER_SECONDS * len(clips)
        voices = [
            (0.7 + self.rng.uniform(0, latest), self.voice(clip, vary=False) * 10 ** (self.rng.normal(0, 3) / 20))
            for clip in clips
        ]
        return self.mix(voices, max(at + len(audio) / RATE for at, audio in voices) + 1.6, noise_db)

    def looped(self, clip: Clip, length: int) -> Samples:
        """From anywhere in the clip, at another speed, so that the few recordings cannot be learnt by heart."""
        places = self.rng.integers(len(clip.audio)) + np.arange(length) * self.rng.uniform(0.88, 1.14)
        before = places.astype(int)
        one, other = (clip.audio.take(before + step, mode="wrap").astype(np.float32) for step in (0, 1))
        return one + (other - one) * (places - before).astype(np.float32)

    def din(self, length: int, fewest_talkers: int) -> Samples:
        talkers = int(self.rng.integers(fewest_talkers, MOST_TALKERS + 1))
        talk = sum(self.looped(self.pick(self.talk), length) for _ in range(talkers)) / talkers**0.5
        others = (self.looped(self.pick(self.noises), length) * self.rng.uniform(*OTHER_NOISE_GAINS) for _ in range(2))
        other = sum(others)
        hiss = coloured(self.rng.standard_normal(length, np.float32), self.rng, 7)
        has_talk = self.rng.random() < TALK_ODDS
        return talk * has_talk + other + hiss / rms(hiss) * 10 ** self.rng.uniform(*HISS_LOG_GAINS)

    def mix(self, voices: list[tuple[float, Samples]], seconds: float, noise_db: float) -> Samples:
        """`voices` are start times and audio; the noise is `noise_db` below them."""
        dry = laid_out(voices, seconds)
        real = self.rooms and self.rng.random() < 0.5
        room = self.pick(self.rooms).audio if real else simulated_room(self.rng)
        speech = through(room, dry) if self.rng.random() < ROOM_ODDS else dry
        noise = through(room, self.din(len(dry), 1 if voices and noise_db > MUCH_LOUDER_DB else FEWEST_TALKERS))
        level = rms(speech[dry != 0]) or 1.0
        mix = speech + noise * np.float32(level / (rms(noise) + 1e-9) / 10 ** (noise_db / 20))
        gain = self.rng.uniform(*OVERLOADED_PEAKS) if self.rng.random() < OVERLOAD_ODDS else USUAL_PEAK
        return np.clip(mix * np.float32(gain / np.abs(mix).max()), -1, 1)
