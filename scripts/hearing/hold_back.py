"""Build a folder for `party.py --audio` from speakers, rooms and words that neither training nor calibration used.

Usage: hold_back.py OUT_FOLDER [fit]

With `fit`, the synthetic voices and words are those of the calibration, which the tuning never heard either. Set
thresholds on that folder, and keep the other for measuring.
"""

import csv
import random
import sys
from pathlib import Path

import kokoro
import numpy as np
import soundfile
from corpus import Clip, recorded
from mixing import Party
from near_misses import near_miss
from rooms import simulated_room
from texts import GLUE, dictionary, part_of, vocabulary
from voices import speak, trimmed

from voicehost.cards import library
from voicehost.hearing.ears import RATE

# Cori and Kokoro are slow to synthesise. Each utterance is saved at several pitches and speeds, a child's among them.
VOICES = {"test": ["awb"] * 4 + ["kokoro"] * 3 + ["cori"], "fit": ["ked", "kokoro"]}
TAKES, LINES_A_VOICE = 3, 7
CALLS = ["point", "steal", "undo", "foul", "pause"]
REMARKS = [
    "there is no point in that",
    "who pointed at me",
    "they always steal my ideas",
    "a stainless steel sink",
    "can you undo this knot",
    "that smells foul",
    "a dog has four paws",
    "what is the time in paris",
    "pass the salt",
    "joint",
    "pint",
    "steam",
    "stool",
    "feel",
    "owl",
    "fall",
    "undone",
    "horse",
    "cause",
    "store",
    "grass",
    "dime",
]
ANSWERS = ["easy describe", "hard act", "easy draw", "hard describe", "ready", "i'm ready", "yes", "no"]


def identities(rng: random.Random, count: int) -> list[list[str]]:
    def unheard(text):
        return all(word in GLUE or (word in dictionary() and part_of(word) != "train") for word in text.split())

    entries = library.load("randomise").entries
    piles = [[entry.text for entry in entries if entry.pile == pile and unheard(entry.text)] for pile in "ABC"]
    return [[rng.choice(pile) for pile in piles] for _ in range(count)]


def lines(rng: random.Random, part: str):
    """A kind, what is said, and the cards of each take."""
    for cards in identities(rng, 60):
        yield "identity", " ".join(cards), ["|".join(cards)] * TAKES
    for word in rng.sample(vocabulary(part), 400):
        if alikes := {near_miss(word, rng) for _ in range(12)} - {None}:
            yield "near", word, sorted(alikes)
    for call in CALLS * 8:
        yield "command", call, [call] * TAKES
    for remark in REMARKS * 2:
        yield "talk", remark, [""] * TAKES
    numbers = [" ".join(rng.choices(["one", "two", "three"], k=3)) for _ in range(16)]
    for answer in ANSWERS * 3 + numbers:
        yield "answer", answer, [""] * TAKES
    for cards in identities(rng, 40):
        yield "steal", "final answer, " + " ".join(cards), ["|".join(cards)] * TAKES


def spoken(lines: list[tuple], rng: random.Random, part: str):
    rng.shuffle(lines)
    for first in range(0, len(lines), LINES_A_VOICE):
        some, voice = lines[first : first + LINES_A_VOICE], rng.choice(VOICES[part])
        said = dict(kokoro.speak([text for _, text, _ in some], part, rng)) if voice == "kokoro" else {}
        for kind, text, takes in some:
            # Lines that Kokoro ran together go to another voice.
            fallback = voice.replace("kokoro", VOICES[part][0])
            audio = trimmed(said[text]) if text in said else speak(fallback, text, rng)
            yield kind, Clip(text, audio, voice), takes


def main() -> None:
    out, rng, party = Path(sys.argv[1]), random.Random(0), Party(0, [], [], [])
    part = "fit" if "fit" in sys.argv[2:] else "test"
    out.mkdir(parents=True, exist_ok=True)
    real, made = [], []

    def save(audio) -> str:
        name = f"{len(real) + len(made):05}.flac"
        soundfile.write(out / name, audio * 0.9 / np.abs(audio).max(), RATE)
        return name

    for kind in ("words", "sentences", "noise", "rooms", "shouted"):
        for clip in recorded(kind, None if kind == "shouted" else "test"):
            real.append({"path": save(clip.audio), "kind": kind, "text": clip.text})
    for _ in range(6):
        real.append({"path": save(simulated_room(party.rng)), "kind": "rooms", "text": "simulated"})
    for kind, clip, takes in spoken(list(lines(rng, part)), rng, part):
        for cards in takes:
            made.append({"path": save(party.voice(clip)), "kind": kind, "text": clip.text, "cards": cards})
    for name, rows in (("manifest.tsv", real), ("synthetic.tsv", made)):
        with (out / name).open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), delimiter="\t")
            writer.writeheader()
            writer.writerows(rows)
    print(sum(row["kind"] == "near" for row in made), "near-miss pairs")


if __name__ == "__main__":
    main()
