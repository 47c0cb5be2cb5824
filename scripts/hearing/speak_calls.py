"""Have the synthetic voices say the one-word calls, and what might be taken for them. Usage: speak_calls.py WORK_FOLDER

Several copies may run at once.
"""

import random
import sys
from collections import Counter
from functools import cache
from pathlib import Path

from rapidfuzz.distance import Levenshtein
from speak_corpus import speak_batches
from texts import GLUE, dictionary, little_words, phrase
from wordfreq import top_n_list, zipf_frequency

from voicehost.hearing.pronounce import word_sounds
from voicehost.host.calls import Call

# Batches by voice.
PLAN = {"kokoro": 36, "john": 5, "ljspeech": 5, "slt": 4, "rms": 4, "kal16": 2, "espeak": 8}
RULINGS = (Call.POINT, Call.STEAL, Call.FOUL, Call.PASS, Call.UNDO, Call.PAUSE, Call.RESUME)
# Hardly a recording has a real person making a call. These are learnt alike, to show what real voices would get.
STAND_INS = ("left", "right", "down", "nine")
WORDS = (*(call.value for call in Call if " " not in call), *STAND_INS)
CANDIDATES, RAREST_ZIPF = 25000, 2.0


@cache
def alikes(word: str) -> dict[str, float]:
    """Words within a few phones of it, each with a weight that favours the common and the closest."""
    sound, own, apart = dictionary()[word][0], set(word_sounds(word)), {}
    most_apart = 1 + (len(sound) > 2) + (len(sound) > 4)
    for other in top_n_list("en", CANDIDATES):
        if other.isalpha() and len(other) > 1 and other in dictionary() and other not in WORDS:
            distance = Levenshtein.distance(sound, dictionary()[other][0])
            if distance <= most_apart and own.isdisjoint(word_sounds(other)):
                apart[other] = distance
    counts = Counter(apart.values())
    return {other: (zipf_frequency(other, "en") - RAREST_ZIPF) / counts[n] ** 0.7 / n for other, n in apart.items()}


def text(rng: random.Random, part: str) -> str:
    word, luck = str(rng.choice([*WORDS, *RULINGS * 2, *STAND_INS])), rng.random()
    if luck < 0.38:
        return word
    if luck < 0.6:
        return rng.choices([*alikes(word)], [*alikes(word).values()])[0]
    if luck < 0.72:
        beside = rng.choice(rng.choice([GLUE, little_words()]))
        return rng.choice([f"{beside} {word}", f"{word} {beside}"])
    return phrase(rng, part, 1) if luck < 0.92 else " ".join(rng.choices(little_words(), k=rng.randint(1, 3)))


if __name__ == "__main__":
    speak_batches(Path(sys.argv[1]) / "calls", {"train": PLAN}, text)
