"""Step 5: stream scenes through the scanner, and note the clues for right cards, near misses and unrelated cards.

Usage: gather_clues.py WORK_FOLDER FIRST_SHARD LAST_SHARD
"""

import pickle
import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from corpus import Clip, prepared, readable, recorded
from mixing import Party
from near_misses import near_miss, words_inside
from remembering import remember_looks
from texts import GLUE, HOST_WORDS, dictionary, little_words, vocabulary

from voicehost.cards import library
from voicehost.hearing.card_spots import allies, best_form
from voicehost.hearing.clues import first_clues, second_clues
from voicehost.hearing.doubt import doubt_about
from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.phone_model import PhoneModel
from voicehost.hearing.rivals import Rivals
from voicehost.hearing.scanner import FULL, Scanner
from voicehost.hearing.second_opinion import SecondOpinion
from voicehost.hearing.whisper_ears import STEP
from voicehost.hearing.whisper_model import Whisper
from voicehost.judge import Strictness, judge, target
from voicehost.models.store import ensure

SCENES_A_SHARD, NOISE_SECONDS = 25, 5
UNRELATED_CARDS = {"shouts": 12, "talk": 50, "describing": 50, "noise": 100}
# A second opinion is only asked on candidates that the phones have not ruled out by this margin.
LEAST_MARGIN = -12


@dataclass(frozen=True)
class Said:
    text: str
    start: float
    end: float

    def could_hold(self, start: float, end: float) -> bool:
        return start < self.end and self.start < end < self.end + 0.3


@dataclass(frozen=True)
class Card:
    kind: str
    said: Said | None = None
    """Where a right one is spoken."""
    shouted_over: bool = False


@dataclass(frozen=True)
class Scene:
    sort: str
    real: bool
    noise_db: float
    audio: Samples
    said: list[Said]
    described: str = ""
    """What a performer says all the while, which holds no card."""

    def interrupts(self, said: Said) -> bool:
        return bool(self.described) or any(said.start < other.start < said.end for other in self.said)


class Scenes:
    def __init__(self, work: Path) -> None:
        words = readable(recorded("words", "fit"))
        # Every word has about the same chance, however many people recorded it.
        takes = [[clip for clip in words if clip.text == text] for text in sorted({clip.text for clip in words})]
        self._words = [clips[number % len(clips)] for clips in takes for number in range(min(30, 4 * len(clips)))]
        self._made = [clip for clip in prepared(work, "fit") if clip.voice != "actors"]
        self._actors = [clip for clip in prepared(work, "fit") if clip.voice == "actors"]
        self._words += [clip for clip in self._actors if clip.text.count(" ") < 2]
        self._lines = [clip for clip in self._actors if clip.text.count(" ") > 3]
        self._sentences = recorded("sentences", "fit")
        self._room = self._sentences + recorded("sentences", "train"), recorded("noise", "train")
        self._rooms = recorded("rooms", "fit")

    def draw(self, seed: int) -> Scene:
        party = Party(seed, *self._room, self._rooms)
        luck = party.rng.random()
        if luck > 0.96:
            loud = Clip("", party.looped(party.pick(party.noises), NOISE_SECONDS * RATE), "real")
            return _scene(party, "noise", [loud], overlap=0)
        if luck < 0.25:
            clips = [party.pick(self._sentences)] if luck < 0.1 else [party.pick(self._actors) for _ in range(2)]
            return _scene(party, "talk", clips, overlap=0)
        clips = self._words if party.rng.random() < 0.5 else self._made
        if luck < 0.39:
            lines = self._sentences if luck < 0.29 else self._lines
            return _describing(party, [party.pick(lines) for _ in range(4)], party.pick(clips))
        if luck < 0.45:  # A volley of guesses is unbroken speech too, and must still score.
            return _scene(party, "shouts", [party.pick(clips) for _ in range(7)], overlap=0, gaps=(0, 0.25))
        return _scene(party, "shouts", [party.pick(clips) for _ in range(3)], overlap=0.3)


def _describing(party: Party, lines: list[Clip], guess: Clip) -> Scene:
    rng, shout = party.rng, party.voice(guess, vary=not _is_real(guess))
    voices, start = party.over_talk(shout, lines, rng.uniform(0, 9))
    noise_db, seconds = rng.uniform(12, 25), max(at + len(audio) / RATE for at, audio in voices) + 0.8
    said, described = [Said(guess.text, start, start + len(shout) / RATE)], " ".join(line.text for line in lines)
    return Scene("describing", _is_real(guess), noise_db, party.mix(voices, seconds, noise_db), said, described)


def _is_real(clip: Clip) -> bool:
    return clip.voice in ("real", "actors")


def _scene(party: Party, sort: str, clips: list[Clip], overlap: float, gaps: tuple[float, float] = (0.2, 0.7)) -> Scene:
    rng, said, voices, at, real = party.rng, [], [], 0.5, _is_real(clips[0])
    for clip in clips:
        audio = party.voice(clip, vary=not real or rng.random() < 0.5)
        voices.append((at, audio))
        said.append(Said(clip.text, at, end := at + len(audio) / RATE))
        at = end - min(0.7, end - at) / 2 if rng.random() < overlap else end + rng.uniform(*gaps)
    noise_db = rng.uniform(8, 13) if rng.random() < 0.5 else rng.uniform(13, 30)
    return Scene(sort, real, noise_db, party.mix(voices, max(each.end for each in said) + 0.8, noise_db), said)


def cards_for(scene: Scene, deck: list[str], rng: random.Random) -> dict[str, Card]:
    cards = {}
    for said in scene.said:
        words = [word for word in said.text.split() if word not in GLUE] or said.text.split()
        if scene.sort == "talk":
            words = [word for word in words if len(word) > 2 and word in dictionary() and word not in little_words()]
        for inside in (each for word in words for each in words_inside(word)):
            cards.setdefault(inside, Card("inside", None, scene.interrupts(said)))
        rights = rng.sample(words, min(len(words), 1 + (scene.sort == "talk")))
        for right in dict.fromkeys(rights + [said.text] * (0 < len(said.text.split()) < 5)):
            cards[right] = Card("right", said, scene.interrupts(said))
            for near in filter(None, (near_miss(right, rng) for _ in range(2))):
                cards.setdefault(near, Card("near", None, scene.interrupts(said)))
            if len(parts := right.split()) > 1:  # The rest of a phrase must not carry a wrong or an extra word.
                for replaced in (0, 1):
                    place, other = rng.randrange(len(parts)), rng.choice(vocabulary("fit"))
                    cards[" ".join([*parts[:place], other, *parts[place + replaced :]])] = Card("unrelated")
    for source in (deck, vocabulary("fit")):
        for card in rng.sample(source, UNRELATED_CARDS[scene.sort] // 2):
            cards.setdefault(card, Card("unrelated"))
    for call in HOST_WORDS[:5] * (scene.sort != "talk"):
        cards.setdefault(call, Card("call"))
    everything = " ".join([scene.described, *(said.text for said in scene.said)])
    return {
        text: card
        for text, card in cards.items()
        if card.said or not judge(text, everything, Strictness.NORMAL).accepted
    }


def clues_in(audio: Samples, cards: dict, scanner: Scanner, rivals: Rivals, opinion: SecondOpinion) -> Iterator[tuple]:
    targets = {text: target(text, Strictness.NORMAL) for text in cards}
    for first in range(0, len(audio), STEP):
        scanner.add(audio[first : first + STEP])
        if not scanner.is_due(FULL):
            continue
        look = scanner.look(FULL)
        for text, card in targets.items():
            said = cards[text].said
            spot = best_form(card, look.settled, look.news_from)
            if spot and (said is None or said.could_hold(spot.start, spot.end)):
                doubt = doubt_about(spot, allies(card), scanner, rivals)
                hopeful = doubt.contest.margin > LEAST_MARGIN
                if not doubt.vetoed:
                    more = second_clues(doubt, scanner.loudness, opinion) if hopeful else None
                    yield text, (first_clues(spot, doubt, scanner), more)


def main() -> None:
    work = Path(sys.argv[1])
    remember_looks(work / "remembered")
    model, scenes = PhoneModel(ensure("whisper-party")), Scenes(work)
    rivals, opinion = Rivals(), SecondOpinion(Whisper(ensure("whisper-english")))
    deck = [entry.text for entry in library.load("randomise").entries]
    (work / "clues").mkdir(exist_ok=True)
    for shard in range(int(sys.argv[2]), int(sys.argv[3]) + 1):
        rows = []
        for seed in range(shard * SCENES_A_SHARD, (shard + 1) * SCENES_A_SHARD):
            scene = scenes.draw(seed)
            cards = cards_for(scene, deck, random.Random(seed))
            found = list(clues_in(scene.audio, cards, Scanner(model), rivals, opinion))
            about = {"sort": scene.sort, "real": scene.real, "noise_db": scene.noise_db}
            for text, card in cards.items():
                looks = [clues for each, clues in found if each == text]
                rows.append(
                    {"text": text, "kind": card.kind, "shouted_over": card.shouted_over, "looks": looks, **about}
                )
        (work / "clues" / f"{shard}.pickle").write_bytes(pickle.dumps(rows))
        print("shard", shard, flush=True)


if __name__ == "__main__":
    main()
