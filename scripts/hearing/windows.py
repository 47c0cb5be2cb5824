"""Short windows of a party, like those that the scanner looks at, before the room and its noise are added."""

import itertools
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from corpus import Clip, beeps, prepared, prompts, readable, recorded
from mixing import Party, laid_out
from texts import dictionary

from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.symbols import INDEX, WORD_END

# The more natural and varied a voice, the more often it is drawn.
SHARES = {
    "kokoro": 50,
    "actors": 30,
    "john": 4,
    "ljspeech": 4,
    "slt": 2,
    "rms": 2,
    "kal16": 2,
    "espeak": 4,
    "allison": 1,
    "sentences": 1,
}


@dataclass
class Window:
    audio: Samples
    noise_db: float
    """How far below the voices the noise is to be."""
    whole: tuple[float, float]
    """The stretch that holds no word cut off by an edge."""
    text: str = ""
    spans: list[tuple[float, float]] = field(default_factory=list)

    @property
    def clashes(self) -> list[tuple[float, float]]:
        """Where two near voices speak at once."""
        return [(later[0], earlier[1]) for earlier, later in itertools.pairwise(self.spans) if later[0] < earlier[1]]

    @property
    def label(self) -> list[int]:
        sounds = (dictionary()[word][0] for word in self.text.split())
        return [symbol for sound in sounds for symbol in (*(INDEX[phone] for phone in sound), WORD_END)]


class Windows:
    def __init__(self, work: Path) -> None:
        sentences = recorded("sentences", "train")
        self._pools = {"allison": prompts(work), "sentences": readable(sentences)}
        for clip in prepared(work, "train"):
            self._pools.setdefault(clip.voice, []).append(clip)
        # Synthetic voices chatter too, or the model would learn that only real voices are background.
        chatter = [clip for name in ("kokoro", "actors") for clip in self._pools[name] if len(clip.audio) > 1.6 * RATE]
        self.party = Party(0, chatter, recorded("noise", "train") * 3 + beeps(), [])
        self._words = recorded("words", "train")
        self._by_share = [clips for name, clips in self._pools.items() for _ in range(SHARES[name])]

    def draw(self, seconds: float) -> Window:
        rng = self.party.rng
        if rng.random() < 0.06:
            return self._unlabelled(seconds)
        if rng.random() < 0.05:
            return self._wordless(seconds)
        voices, texts, spans = [], [], []
        at, whole_from, whole_to = rng.uniform(0.08, 0.45), 0.0, seconds
        if rng.random() < 0.2:
            voices.append((0.0, self._voice()[1][-round(rng.uniform(0.1, 0.4) * RATE) :]))
            whole_from = len(voices[0][1]) / RATE
            at = whole_from + rng.uniform(-0.03, 0.3)
        end = whole_from
        while at < seconds - 0.4 and (said := self._voice_within(end + 0.1 - at, seconds - at - 0.03)):
            text, audio = said
            voices.append((at, audio))
            texts.append(text)
            spans.append((at, end := at + len(audio) / RATE))
            at = end + self._gap(end - at)
        if rng.random() < 0.3 and (cut := max(end + rng.uniform(0, 0.3), seconds - 0.4)) < seconds - 0.05:
            voices.append((whole_to := cut, self._voice()[1]))
        noise_db = rng.uniform(5, 15) if rng.random() < 0.58 else rng.uniform(15, 38)
        return Window(laid_out(voices, seconds), noise_db, (whole_from, whole_to), " ".join(texts), spans)

    def _gap(self, last_seconds: float) -> float:
        """Shouts collide, run on as talk does, or stand apart."""
        rng = self.party.rng
        luck = rng.random()
        if luck < 0.5:
            return -rng.uniform(0.3, 0.68) * min(0.9, last_seconds)
        return rng.uniform(-0.1, 0.1) if luck < 0.62 else rng.uniform(0.1, 0.7)

    def _unlabelled(self, seconds: float) -> Window:
        """A real person's word. Told these few words, it would learn that whoever sounds like them says a digit."""
        rng, audio = self.party.rng, self.party.voice(self.party.pick(self._words))
        at = rng.uniform(0.08, max(0.1, seconds - len(audio) / RATE))
        return Window(laid_out([(at, audio)], seconds), rng.uniform(8, 35), (0, 0), "", [(at, at + len(audio) / RATE)])

    def _wordless(self, seconds: float) -> Window:
        party = self.party
        loud = [(party.rng.uniform(0, 0.5), party.looped(party.pick(party.noises), RATE))]
        audio = laid_out(loud if party.rng.random() < 0.7 else [], seconds)
        return Window(audio, party.rng.uniform(8, 40), (0, seconds))

    def _clip(self) -> Clip:
        return self.party.pick(self.party.pick(self._by_share))

    def _voice(self, clip: Clip | None = None) -> tuple[str, Samples]:
        clip = clip or self._clip()
        return clip.text, self.party.voice(clip) * np.float32(10 ** (self.party.rng.normal(0, 2) / 20))

    def _voice_within(self, shortest: float, longest: float) -> tuple[str, Samples] | None:
        # A long window is the only chance for a long clip, so the longest of a few is taken at times.
        clips = [self._clip() for _ in range(6)]
        if self.party.rng.random() < 0.25:
            clips.sort(key=lambda clip: -len(clip.audio))
        for clip in clips:
            if len(clip.audio) < 1.1 * longest * RATE:
                text, audio = self._voice(clip)
                if shortest < len(audio) / RATE < longest:
                    return text, audio
        return None
