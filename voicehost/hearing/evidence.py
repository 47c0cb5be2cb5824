"""Weighs a spotted phrase: against rival words, against the room, and by a second opinion when in doubt."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from voicehost.hearing.belief import Belief
from voicehost.hearing.clues import first_clues, second_clues, squashed
from voicehost.hearing.doubt import doubt_about
from voicehost.hearing.rivals import Rivals
from voicehost.hearing.scanner import Scanner
from voicehost.hearing.second_opinion import SecondOpinion
from voicehost.hearing.spotter import Spot

# With more phones than this around a card, somebody is describing. Two guesses, or a short sentence, have fewer.
LONG_TALK_PHONES = 20
# Where voices clash, so many are more than one other guess. The phones can piece a card together out of such a pile.
PILE_PHONES, CLASHING = 6, 0.5
# Log-odds from the bar beyond which a second opinion would seldom change the answer, so its time is saved.
HOPELESS, BEYOND_DOUBT = -3.2, 3.5
# The phones find words in music. One that barely rises from the background, or has no plain phone, and whose
# log-probability by Whisper is this low, falls short of any bar, by too much for a "say that again?".
FAINT_RISE_DB, UNHEARD, IMAGINED = 12.0, -9.0, -2.0
# The log-odds that overrule a veto, and how many more for each dB of rise beyond a din's. In a din a right word is
# often heard as another, and in a calm room it was probably a near miss.
VETO_PRICE, VETO_PRICE_A_DB, DIN_RISE_DB = 1.5, 0.25, 20.0
# A phrase that stays vetoed is still worth a "say that again?".
VETOED = -0.5


class Veto(Enum):
    """What follows when one word of a phrase was plainly heard as another."""

    STANDS = auto()
    MAY_BE_OVERRULED = auto()
    """For a card, whose other words are seldom said by chance."""
    IGNORED = auto()
    """At a closed question, a word heard as one that is no answer was only misheard."""

    def price(self, rise_db: float) -> float:
        if self is Veto.MAY_BE_OVERRULED:
            return VETO_PRICE + VETO_PRICE_A_DB * max(0.0, rise_db - DIN_RISE_DB)
        return math.inf if self is Veto.STANDS else 0.0


@dataclass(frozen=True)
class Bar:
    """What a phrase must clear."""

    belief: Belief
    odds: float
    allies: frozenset[str] = frozenset()
    """Words that would be right too."""
    veto: Veto = Veto.STANDS
    amid_talk: Belief | None = None
    """The belief to use instead in a long run of talk, or a pile of shouts."""


Weigh = Callable[[Spot, Bar], float]
"""By how many log-odds a spot clears the bar; negative when it does not."""


class Scales:
    def __init__(self, second_opinion: SecondOpinion) -> None:
        self._second_opinion, self._rivals = second_opinion, Rivals()

    def clearance(self, spot: Spot, bar: Bar, scanner: Scanner, range_of_doubt: float) -> float:
        """`range_of_doubt` is the share of the usual one in which Whisper is asked."""
        doubt = doubt_about(spot, bar.allies, scanner, self._rivals)
        clues = first_clues(spot, doubt, scanner)
        clashes = max(clues["cuts in"], clues["cut into"]) > CLASHING
        is_amid_talk = doubt.phones_around > (PILE_PHONES if clashes else LONG_TALK_PHONES)
        belief = bar.amid_talk if bar.amid_talk and is_amid_talk else bar.belief
        clearance = belief.odds(clues, "first") - bar.odds
        rise_db = scanner.loudness.rise_db(spot.start, spot.end)
        price = bar.veto.price(rise_db) if doubt.vetoed else 0.0
        if range_of_doubt * HOPELESS < clearance - price < range_of_doubt * BEYOND_DOUBT:
            clues |= second_clues(doubt, scanner.loudness, self._second_opinion)
            clearance = belief.odds(clues, "second") - bar.odds
            is_faint = rise_db < FAINT_RISE_DB or not clues["plain phones"]
            if is_faint and clues["reading"] < squashed(UNHEARD):
                return min(clearance, IMAGINED)
        return max(clearance - price, min(clearance, VETOED))
