"""How much evidence a call or an answer needs."""

import math

from voicehost.hearing.belief import Belief
from voicehost.hearing.evidence import Bar, Veto
from voicehost.hearing.loudness import Loudness
from voicehost.hearing.spotter import Spot
from voicehost.hearing.utterances import BACKGROUND_DB, Utterance

# Log-odds. A false call changes the score, while an answer is expected and has few rivals.
CALL, RARE_CALL, ANSWER, MARKER = 0.5, 2.4, 0.0, -0.5
PRICE_A_DB_OF_DIN = 0.25
# Talk across the room is full of sounds like "two" and "no". So an answer needs more when it barely rises from the din,
# or is much fainter than a recent voice. So does a call of several words that barely rises.
ANSWER_RISE_DB, NEAR_VOICES_DB, RECENT_SECONDS = 17.0, 5.0, 3.0
# A longer phrase is seldom said by accident, while any wrong guess may sound like a call of one word.
BONUS_A_WORD, ONE_WORD_PRICE = 0.7, 0.3


def one_word_bar(rare: bool = False) -> Bar:
    """It needs no more in a din. That loses more calls than a higher bar everywhere, for as many false ones."""
    return Bar(Belief.STRICT, (RARE_CALL if rare else CALL) + ONE_WORD_PRICE)


def long_call_bar(spot: Spot, rare: bool = False, rise_db: float = math.inf) -> Bar:
    """`rise_db` is how far it stands above the din."""
    odds = RARE_CALL if rare else CALL
    return Bar(Belief.STRICT, odds + din_price(rise_db, ANSWER_RISE_DB) - _bonus(spot))


def answer_bar(spot: Spot, loudness: Loudness) -> Bar:
    nearest_db = loudness.rise_db(spot.start - RECENT_SECONDS, spot.end) - NEAR_VOICES_DB
    price = din_price(loudness.rise_db(spot.start, spot.end), max(nearest_db, ANSWER_RISE_DB))
    return Bar(Belief.WARY, ANSWER + price - _bonus(spot), veto=Veto.IGNORED)


def marker_bar(spot: Spot) -> Bar:
    """For the words that mark a steal's one guess."""
    return Bar(Belief.WARY, MARKER - _bonus(spot))


def is_across_the_room(said: Utterance, loudness: Loudness) -> bool:
    """Not worth a transcript: it barely rises from the din, and somebody has just spoken much nearer."""
    rise_db = loudness.rise_db(said.start, said.end)
    return rise_db < min(ANSWER_RISE_DB, loudness.rise_db(said.start - RECENT_SECONDS, said.end) - BACKGROUND_DB)


def din_price(rise_db: float, clear_db: float) -> float:
    return PRICE_A_DB_OF_DIN * max(0.0, clear_db - rise_db)


def _bonus(spot: Spot) -> float:
    return BONUS_A_WORD * min(len(spot.words) - 1, 2)
