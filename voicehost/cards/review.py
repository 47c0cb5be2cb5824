"""What an author would want to know of a deck that can be played: its make-up, and entries that will cause trouble."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, product

from voicehost.cards.deck import WORDS_PER_TILE, Deck, clues, piles, tiles
from voicehost.cards.entry import Entry
from voicehost.cards.rows import Placed, quoted
from voicehost.judge.sounds import pronunciations
from voicehost.judge.words import spoken_words

_MOST_READINGS = 8
"""Of one phrase. Each word with two pronunciations doubles them."""

Sound = tuple[str, ...]


def summary(deck: Deck) -> list[str]:
    """What each game makes of the deck."""
    cards = piles(deck)
    sizes = ", ".join(f"{counted(len(pile), 'card')} in pile {name}" for name, pile in cards.items())
    kind = {1: " (the one-pile game)", 2: " (a two-pile game)"}.get(len(cards), "")
    colours = Counter("red" if entry.level == "hard" else "blue" for entry in clues(deck))
    enough = len({entry.text.casefold() for entry in deck.entries}) >= WORDS_PER_TILE
    return [
        f"Randomise: {sizes}{kind}",
        "ROLLICK!: " + ", ".join(counted(count, f"{colour} clue") for colour, count in colours.items()),
        "Randomonium: " + (counted(len(tiles(deck)), "tile") if enough else "too few entries for a tile of four"),
    ]


def warnings(placed: Sequence[Placed], calls: Iterable[str]) -> Iterator[str]:
    """`calls` are the phrases that a referee may say."""
    call_by_sound = {sound: call for call in calls for sound in _sounds(spoken_words(call))}
    first_by_sound: dict[tuple[str, Sound], Placed] = {}
    has_piles = any(entry.pile for _, entry in placed)
    for here in placed:
        place, entry = here
        words = spoken_words(entry.text)
        sounds = _sounds(words)
        as_voiced = _sounds(spoken_words(entry.say)) if entry.say else []
        if call := next((call_by_sound[sound] for sound in (*sounds, *as_voiced) if sound in call_by_sound), None):
            relation = "is" if spoken_words(call) == words else "sounds like"
            yield (
                f'{place}: {quoted(entry.text)} {relation} the referee\'s call "{call}". '
                'While it is in play, the call needs "referee" before it'
            )
        firsts = [first_by_sound.setdefault((entry.pile or "B", sound), here) for sound in sounds]
        if twin := next((first for first in firsts if first is not here), None):
            same = twin.entry.text.casefold() == entry.text.casefold()
            relation = "repeats" if same else f"sounds like {quoted(twin.entry.text)} in"
            yield f"{place}: {quoted(entry.text)} {relation} {twin.place}"
        if has_piles and not entry.pile:
            yield f"{place}: {quoted(entry.text)} has no pile, so Randomise deals it from pile B"
        if both := _accepted_and_rejected(entry, words):
            yield f"{place}: {quoted(both)} is listed under `reject`, but is also the entry or under `accept`"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _accepted_and_rejected(entry: Entry, words: list[str]) -> str | None:
    if not entry.reject:
        return None
    accepted = [words, *map(spoken_words, entry.accept)]
    return next((guess for guess in entry.reject if spoken_words(guess) in accepted), None)


def _sounds(words: list[str]) -> list[Sound]:
    """Ways to say a phrase, with no gaps between its words. A word that the dictionary lacks stands for itself."""
    if len(words) > 1 and words[0] in ("a", "an", "the"):
        words = words[1:]
    readings = product(*(pronunciations(word) or ((word,),) for word in words))
    return [sum(reading, ()) for reading in islice(readings, _MOST_READINGS)]
