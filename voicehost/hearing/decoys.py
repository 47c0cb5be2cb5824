"""Whether a card's sound is only a part of something longer: "cat" in "caterpillar", or "dog" in "hot dog"."""

import itertools
from collections.abc import Sequence

from voicehost.hearing.card_spots import allies, best_form
from voicehost.hearing.reader import Reader
from voicehost.hearing.rivals import longer_words
from voicehost.hearing.spotter import ONSET_SECONDS, Spot, spotter_for
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import Utterance
from voicehost.messages import Target

# What each of a decoy's extra phones may cost in log-probability: for the phones alone to prefer it, and for Whisper to
# be asked, since the rest of a word is often swallowed.
PLAIN_A_PHONE, POSSIBLE_A_PHONE = 1.5, 4.0
# Whisper must give it this log-probability, and this lead. In talk any longer word leads, as it leaves less out.
READABLE, LEAD = -10.0, 1.0
# The log-probability by which "no" must fit better than "not".
SECOND_THOUGHT_LEAD = 1.0
MOST_TRIED, LONGEST_PAUSE_SECONDS, REACH_SECONDS = 3, 0.3, 1.5


def is_plain_decoy(card: Target, spot: Spot, stretch: Stretch) -> bool:
    return _one_is_plain(_possible_decoys(card, spot, stretch), spot)


def reads_as_decoy(card: Target, spot: Spot, stretch: Stretch, reader: Reader) -> bool:
    return _one_is_read(_possible_decoys(card, spot, stretch), spot, reader)


def holds_a_decoy(cards: Sequence[Target], stretch: Stretch, said: Utterance, reader: Reader) -> bool:
    """Whether one of the cards in this utterance was a decoy, which spoils the whole phrase."""
    within = stretch.between(said.start - 2 * ONSET_SECONDS, said.end + ONSET_SECONDS)
    found = [(card, spot) for card in cards if (spot := best_form(card, within, 0))]
    for card, spot in found:
        decoys = _possible_decoys(card, spot, stretch, [each for _, each in found if each is not spot])
        if _one_is_plain(decoys, spot) or _one_is_read(decoys, spot, reader):
            return True
    return False


def _possible_decoys(card: Target, spot: Spot, stretch: Stretch, neighbours: Sequence[Spot] = ()) -> list[Spot]:
    """What may have been said instead. Its rest is none of the neighbours: "cat fishing" is not "catfish"."""
    longer = longer_words(spot.words[0].sound) if len(spot.words) == 1 else ()
    spotter = spotter_for((*card.decoys, *(word for word in longer if word not in allies(card))))
    around = stretch.between(spot.start - REACH_SECONDS, spot.end + REACH_SECONDS)
    return [
        decoy
        for decoy in itertools.islice(spotter.find(around, spot.end - 0.1), MOST_TRIED)
        if decoy.overlaps(spot.start, spot.end)
        and decoy.longest_pause < LONGEST_PAUSE_SECONDS
        and costs_under(POSSIBLE_A_PHONE, decoy, spot)
        and not any(min(decoy.end, each.end) - max(decoy.start, each.start) > 2 * ONSET_SECONDS for each in neighbours)
        and not _is_a_second_thought(decoy, spot, around)
    ]


def _is_a_second_thought(decoy: Spot, spot: Spot, around: Stretch) -> bool:
    """A guess often follows a "no" ("sad, no, grumpy"), which fits "not grumpy" better than it fits the card alone."""
    if not decoy.phrase.startswith("not "):
        return False
    wordings = (f"no {spot.phrase}", f"no {decoy.phrase.removeprefix('not ')}")
    found = spotter_for(wordings).best(around, spot.end - 0.1)
    return found is not None and found.score > decoy.score + SECOND_THOUGHT_LEAD


def _one_is_plain(decoys: Sequence[Spot], spot: Spot) -> bool:
    return any(costs_under(PLAIN_A_PHONE, decoy, spot) for decoy in decoys)


def _one_is_read(decoys: Sequence[Spot], spot: Spot, reader: Reader) -> bool:
    if not decoys:
        return False
    spots = [spot, *decoys]
    said = Utterance(min(each.start for each in spots), max(each.end for each in spots))
    readings = reader.compare(said, [each.phrase for each in spots])
    return readings is not None and max(readings[1:]) > max(READABLE, readings[0] + LEAD)


def costs_under(price_a_phone: float, decoy: Spot, spot: Spot) -> bool:
    return decoy.score > spot.score - price_a_phone * max(0, decoy.phones - spot.phones)
