"""Step 4: stream scenes through the scanner, and note the clues for right cards, near misses and unrelated cards.

Usage: gather_clues.py WORK_FOLDER FIRST_SHARD LAST_SHARD
"""

import pickle
import random
import sys
from pathlib import Path

from corpus import recorded, synthetic
from mixing import Party
from near_misses import near_miss
from remembering import remember_whisper
from texts import GLUE, dictionary, vocabulary

from voicehost.hearing.ears import RATE
from voicehost.hearing.evidence import Scales
from voicehost.hearing.phone_head import PhoneHead
from voicehost.hearing.scanner import EDGE_SECONDS, FULL, Scanner
from voicehost.hearing.second_look import SecondLook
from voicehost.hearing.shouts import allies, best_form
from voicehost.hearing.whisper_ears import STEP
from voicehost.hearing.whisper_model import Whisper
from voicehost.judge import Strictness, judge, target
from voicehost.models.store import ensure

SCENES_A_SHARD, UNRELATED_CARDS = 25, 10
# A second look is only taken at candidates that the head has not ruled out by this margin.
LEAST_MARGIN = -10


def scene(party: Party, real: list, made: list) -> tuple:
    rng, said, voices, at = party.rng, [], [], 0.5
    is_real = rng.random() < 0.55
    for _ in range(3):
        clip = party.pick(real if is_real else made)
        audio = party.voice(clip, vary=not is_real or rng.random() < 0.4)
        voices.append((at, audio))
        said.append((clip.text, at, end := at + len(audio) / RATE))
        at = end - min(0.6, end - at) / 2 if rng.random() < 0.15 else end + rng.uniform(0.2, 0.7)
    noise_db = rng.uniform(8, 13) if rng.random() < 0.5 else rng.uniform(13, 30)
    return party.mix(voices, max(end for *_, end in said) + 0.8, noise_db), said, is_real, noise_db


def cards_for(said: list, rng: random.Random) -> dict[str, tuple]:
    """Each card's kind, and when a right one is spoken."""
    cards = {}
    for text, start, end in said:
        words = [word for word in text.split() if word not in GLUE] or [text]
        for right in dict.fromkeys([text, rng.choice(words)]):
            cards[right] = ("right", start, end)
            for near in filter(None, (near_miss(right, rng) for _ in range(2))):
                cards.setdefault(near, ("near", start, end))
    for word in rng.sample(vocabulary("fit"), UNRELATED_CARDS):
        cards.setdefault(word, ("unrelated", 0, 0))
    everything = " ".join(text for text, *_ in said)
    return {
        c: kind
        for c, kind in cards.items()
        if kind[0] == "right" or not judge(c, everything, Strictness.NORMAL).accepted
    }


def clues_in(audio, cards: dict[str, tuple], scanner: Scanner, scales: Scales):
    looked_until = 0.0
    for first in range(0, len(audio), STEP):
        scanner.add(audio[first : first + STEP])
        if not scanner.is_due(FULL):
            continue
        changed_from = min(scanner.look(FULL), looked_until)
        looked_until = scanner.looked_at - (EDGE_SECONDS if scanner.unheard_since is not None else 0)
        stretch = scanner.timeline.since(changed_from - 4).between(0, looked_until)
        for text, (kind, start, end) in cards.items():
            card = target(text, Strictness.NORMAL)
            spot = best_form(card, stretch, changed_from)
            if spot and (
                kind != "right"
                or (spot.start < start + 0.45 + (end - start) * (" " not in text) and start < spot.end < end + 0.3)
            ):
                clues, doubt = scales.first_clues(spot, allies(card), scanner)
                hopeful = doubt.contest.margin > LEAST_MARGIN
                second = scales.second_clues(doubt, allies(card), scanner.loudness) if hopeful else None
                yield text, clues, second


def main() -> None:
    work = Path(sys.argv[1])
    remember_whisper(work / "remembered")
    whisper = Whisper(ensure("whisper-base"))
    head = PhoneHead()
    scales = Scales(SecondLook(whisper, head))
    real = [clip for clip in recorded("words", "fit") if clip.text in dictionary()]
    # Every word has the same chance, however many people recorded it.
    by_word = {text: [clip for clip in real if clip.text == text] for text in sorted({clip.text for clip in real})}
    real = [clips[number % len(clips)] for clips in by_word.values() for number in range(min(30, 4 * len(clips)))]
    made, talk = synthetic(work, "fit"), recorded("sentences", "fit") + recorded("sentences", "train")
    (work / "clues").mkdir(exist_ok=True)
    for shard in range(int(sys.argv[2]), int(sys.argv[3]) + 1):
        party, rng, rows = (
            Party(10_000 + shard, talk, recorded("noise", "train"), recorded("rooms", "fit")),
            random.Random(shard),
            [],
        )
        for _ in range(SCENES_A_SHARD):
            audio, said, is_real, noise_db = scene(party, real, made)
            cards = cards_for(said, rng)
            found = list(clues_in(audio, cards, Scanner(whisper, head), scales))
            for text, (kind, *_) in cards.items():
                looks = [(first, second) for card, first, second in found if card == text]
                rows.append({"text": text, "kind": kind, "real": is_real, "noise_db": noise_db, "looks": looks})
        (work / "clues" / f"{shard}.pickle").write_bytes(pickle.dumps(rows))
        print("shard", shard, flush=True)


if __name__ == "__main__":
    main()
