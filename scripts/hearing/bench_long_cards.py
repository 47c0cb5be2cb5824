"""Cards of several words, as most of ROLLICK!'s are: said rightly, with a near miss in them, and with another word.

Usage: bench_long_cards.py [--fit] [--remember DIR]
"""

import argparse
import random
from collections import Counter

from corpus import Clip
from hold_back import spoken
from listening import Room
from near_misses import near_miss
from remembering import parse_with_voices, remembered_voices
from texts import GLUE, dictionary

from voicehost.cards import library
from voicehost.judge import Strictness, judge

CARDS, NOISES_DB = 200, (20, 15, 10)


def long_cards() -> list[str]:
    texts = {entry.text.lower() for game in ("randomise", "rollick") for entry in library.load(game).entries}
    known = (text for text in sorted(texts) if all(word in dictionary() for word in text.split()))
    return [text for text in known if len(set(text.split()) - set(GLUE)) > 1]


def with_another_word(card: str, cards: list[str], rng: random.Random) -> str:
    """Its first or last word comes from another card: "riding a horse" for "riding a bike"."""
    words, place = card.split(), rng.choice((0, -1))
    others = [other.split()[place] for other in cards]
    words[place] = rng.choice([word for word in others if word.endswith("ing") == words[place].endswith("ing")])
    return " ".join(words)


def guesses(part: str) -> list[tuple[str, Clip, str]]:
    """The kind of each, its sound, and the card in play."""
    rng, cards, lines = random.Random(0), long_cards(), []
    for card in rng.sample(cards, CARDS):
        wrong = {"a near miss": near_miss(card, rng), "another word": with_another_word(card, cards, rng)}
        lines.append(("right", card, card))
        for kind, guess in wrong.items():
            if guess and not judge(card, guess, Strictness.EXACT).accepted:
                lines.append((kind, guess, card))
    return list(spoken(lines, rng, part))


def main() -> None:
    args = parse_with_voices(argparse.ArgumentParser(description=__doc__))
    room, made = Room(), remembered_voices(args.remember, args.part, "long cards", lambda: guesses(args.part))
    print(f"Of {dict(Counter(kind for kind, *_ in made))}:")
    for noise_db in NOISES_DB:
        room.reseed(str(noise_db))
        credited = Counter()
        for kind, clip, card in made:
            audio = room.scene(Clip(clip.text, room.party.voice(clip), clip.voice), noise_db=noise_db)
            credited[kind] += room.credits(audio, card, Strictness.EXACT)
        print(f"credited with noise {noise_db} dB down: {dict(credited)}", flush=True)


if __name__ == "__main__":
    main()
