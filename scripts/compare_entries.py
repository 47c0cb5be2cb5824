"""Lists the entries of a built-in pile that the judge takes for one another, trying every pair.

The test suite tries only the likely pairs. Run this after changing a deck or the judge.
"""

import sys
from collections.abc import Iterator, Sequence

from voicehost.cards import library
from voicehost.cards.deck import GAMES, PILES
from voicehost.cards.entry import Entry
from voicehost.judge import Strictness, judge

GUESSES_AT_ONCE = 60
"""The judge finds a card amid other guesses, and is quicker on one long utterance than on many short ones."""


def confused(pile: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    def accepts(entry: Entry, guess: str) -> bool:
        return judge(entry.text, guess, Strictness.LOOSE, accept=entry.accept, reject=entry.reject).accepted

    for start in range(0, len(pile), GUESSES_AT_ONCE):
        for entry in pile:
            guesses = [other.text for other in pile[start : start + GUESSES_AT_ONCE] if other is not entry]
            if accepts(entry, "; ".join(guesses)):
                yield from ((entry.text, guess) for guess in guesses if accepts(entry, guess))


def main() -> int:
    found = 0
    for game in GAMES:
        entries = library.load(game).entries
        for pile in (*PILES, None):
            for card, guess in confused([entry for entry in entries if entry.pile == pile]):
                print(f'{game}: "{guess}" counts for "{card}"', flush=True)
                found += 1
    print(f"{found} confusions")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
