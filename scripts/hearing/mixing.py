"""Put voices in a noisy room."""

import numpy as np
import soxr
from corpus import Clip
from rooms import coloured, simulated_room, through

from voicehost.hearing.ears import RATE, Samples


def rms(audio: Samples) -> float:
    return float(np.sqrt(np.mean(np.square(audio)))) + 1e-9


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
            audio = coloured(soxr.resample(audio, round(RATE * speed, -2), RATE, "LQ"), self.rng, 3)
        return audio / rms(audio)

    def looped(self, audio: Samples, length: int) -> Samples:
        return audio[(self.rng.integers(len(audio)) + np.arange(length)) % len(audio)].astype(np.float32)

    def din(self, length: int, fewest_talkers: int) -> Samples:
        talkers = int(self.rng.integers(fewest_talkers, 9))
        talk = sum(self.looped(self.pick(self.talk).audio, length) for _ in range(talkers)) / talkers**0.5
        other = sum(self.looped(self.pick(self.noises).audio, length) * self.rng.uniform(0, 0.7) for _ in range(2))
        hiss = coloured(self.rng.standard_normal(length, np.float32), self.rng, 7)
        return talk * (self.rng.random() < 0.88) + other + hiss / rms(hiss) * 10 ** self.rng.uniform(-2, -0.4)

    def mix(self, voices: list[tuple[float, Samples]], seconds: float, noise_db: float) -> Samples:
        """`voices` are start times and audio; the noise is `noise_db` below them."""
        length = round(seconds * RATE)
        dry = np.zeros(length, np.float32)
        for start, audio in voices:
            place = dry[round(start * RATE) :][: len(audio)]
            place += audio[: len(place)]
        real = self.rooms and self.rng.random() < 0.5
        room = self.pick(self.rooms).audio if real else simulated_room(self.rng)
        speech = through(room, dry) if self.rng.random() < 0.93 else dry
        # A lone talker is only background beside somebody much louder.
        noise = through(room, self.din(length, 1 if voices and noise_db > 12 else 4))
        level = rms(speech[dry != 0]) if voices else 1.0
        mix = speech + noise * np.float32(level / rms(noise) / 10 ** (noise_db / 20))
        gain = self.rng.uniform(1, 3) if self.rng.random() < 0.12 else 0.5
        return np.clip(mix * np.float32(gain / np.abs(mix).max()), -1, 1)
