"""The game often makes one call likely: "point" after a guess that nearly scored, or "resume" in a pause."""

import math
from collections.abc import Iterable

from voicehost.hearing.spotter import Spot
from voicehost.messages import Certainty, Expectation, Heard

# A referee answers a shout within this time.
REACTION_SECONDS = 3.0
# The most log-odds that such a call needs beyond its bar, whatever the din. Seven in ten missed guesses leave a faint
# trace of their card, as two in ten wrong ones do. Few credits are a performer's slip, and a false foul ends the turn.
AWAITED, AFTER_A_CREDIT = -0.5, 0.5
AFTER_A_MISS = {Certainty.FAINT: 0.0, Certainty.NEARLY: -1.0}
# For a call without a cue, such as "pause". Even a plain one seldom clears its bar by much more.
AT_ANY_TIME = 1.2


def most_price(call: Spot, expectation: Expectation, cards: Iterable[Heard]) -> float:
    """`cards` are those lately reported. A call that has a cue is unlikely without it, and then pays in full."""
    has_a_cue = call.phrase in expectation.calls_after_a_miss | expectation.calls_after_a_credit
    prices = [AWAITED if call.phrase in expectation.awaited_calls else math.inf if has_a_cue else AT_ANY_TIME]
    for card in (card for card in cards if 0 <= call.start - card.end <= REACTION_SECONDS):
        if card.certainty in AFTER_A_MISS and call.phrase in expectation.calls_after_a_miss:
            prices.append(AFTER_A_MISS[card.certainty])
        elif card.certainty >= Certainty.LIKELY and call.phrase in expectation.calls_after_a_credit:
            prices.append(AFTER_A_CREDIT)
    return min(prices)
