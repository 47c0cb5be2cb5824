"""Everyday words from real people, as right guesses and as near misses. Nothing was trained or calibrated on them.

Usage: bench_real_words.py [--remember DIR]
Needs Debian's ktuberling-data, klettres-data and tuxpaint-stamps-default, whose files are named for what they say.
"""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path

from corpus import Clip
from listening import Room
from near_misses import near_miss
from remembering import parse_remembering
from texts import dictionary, little_words
from voices import trimmed

from voicehost.audio.files import read_audio

SHARE = Path("/usr/share")
FILES = {
    "ktuberling-data": "ktuberling/sounds/en/*.ogg",
    "klettres-data": "klettres/en*/syllab/*.ogg",
    "tuxpaint-stamps-default": "tuxpaint/stamps/**/*_desc.ogg",
}
NOISES_DB, SHORTEST_WORD = (30, 20, 10), 3


def everyday_words() -> list[Clip]:
    clips = []
    for package, pattern in FILES.items():
        if not (files := sorted(SHARE.glob(pattern))):
            sys.exit(f"No recordings match {SHARE / pattern}. Install {package}.")
        for file in files:
            word = file.stem.removesuffix("_desc").rpartition("_")[2]
            if len(word) >= SHORTEST_WORD and word in dictionary() and word not in little_words():
                clips.append(Clip(word, trimmed(read_audio(file)), package))
    return clips


def main() -> None:
    parse_remembering(argparse.ArgumentParser(description=__doc__))
    room, clips = Room(), everyday_words()
    for noise_db in NOISES_DB:
        room.reseed(str(noise_db))
        rng, tried, credited = random.Random(noise_db), Counter(), Counter()
        for clip in clips:
            audio = room.scene(clip, noise_db=noise_db)
            for kind, card in (("right", clip.text), ("near misses", near_miss(clip.text, rng))):
                if card:
                    tried[kind] += 1
                    credited[kind] += room.credits(audio, card)
        counts = ", ".join(f"{credited[kind]} of {tried[kind]} {kind}" for kind in tried)
        print(f"credited with noise {noise_db} dB down: {counts}", flush=True)


if __name__ == "__main__":
    main()
