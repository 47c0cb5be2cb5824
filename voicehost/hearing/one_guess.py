"""Whether a steal's one guess was the whole phrase. A miss costs the steal, so both models weigh in."""

from collections.abc import Sequence

from voicehost.hearing import card_spots
from voicehost.hearing.belief import Belief
from voicehost.hearing.decoys import holds_a_decoy
from voicehost.hearing.evidence import Bar, Weigh
from voicehost.hearing.reader import Reader
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import Utterance
from voicehost.messages import Target, whole_text

# The log-odds that the phones need by themselves.
UNAIDED = 1.5
# What Whisper's score needs, with this share of the odds. It refuses 94 in 100 near misses by the calibration's voices.
TOGETHER, ODDS_SHARE = -5.8, 0.7
# Neither may sink the other: the phones lose their way in a long phrase, and Whisper does not know every name.
WORST_ODDS, WORST_READING = -2.0, -8.5
SHORTEST_SECONDS = 0.3


def is_right(cards: Sequence[Target], stretch: Stretch, said: Utterance, weigh: Weigh, reader: Reader) -> bool:
    """`said` is where the guess would lie, should the phones not find it."""
    spot = card_spots.whole_spot(cards, stretch, 0)
    if spot:
        said, text = Utterance(spot.start, spot.end), spot.phrase.replace(" um ", " ")  # Whisper leaves it out.
        odds = weigh(spot, Bar(Belief.HOPEFUL, 0.0, card_spots.allies(*cards)))
    elif said.end - said.start < SHORTEST_SECONDS:
        return False
    else:
        text, odds = whole_text(cards), WORST_ODDS
    if holds_a_decoy(cards, stretch, said, reader):
        return False
    reading = reader.proofread(said, text)
    if reading is None:
        return odds >= UNAIDED
    return max(reading, WORST_READING) + ODDS_SHARE * max(odds, WORST_ODDS) >= TOGETHER
