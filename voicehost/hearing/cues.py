"""The game often makes one call likely: "point" after a guess that nearly scored, or "resume" in a pause."""

import math
from collections.abc import Iterable

from voicehost.messages import Certainty, Cue, Expectation, Heard

# The most log-odds that such a call needs beyond its bar, even just after a guess.
AT_ANY_TIME = ((Cue.AWAITED, -0.8), (Cue.ON_OFFER, 0.2))
# Seven in ten missed guesses leave a faint trace of their card, as two in ten wrong ones do. Few credits are a
# performer's slip, and a false foul ends the turn.
AFTER_A_CARD = {
    Certainty.FAINT: (Cue.AFTER_A_MISS, -0.3),
    Certainty.NEARLY: (Cue.AFTER_A_MISS, -1.3),
    Certainty.LIKELY: (Cue.AFTER_A_CREDIT, 0.2),
    Certainty.SURE: (Cue.AFTER_A_CREDIT, 0.2),
}
# A referee answers a shout within this time.
REACTION_SECONDS = 3.0


def most_price(call: Heard, expectation: Expectation, cards: Iterable[Heard]) -> float:
    """Infinite when nothing has made it likely. `cards` are those lately reported."""
    just_now = (AFTER_A_CARD[card.certainty] for card in cards if 0 <= call.start - card.end <= REACTION_SECONDS)
    prices = (price for cue, price in (*AT_ANY_TIME, *just_now) if (call.text, cue) in expectation.cues)
    return min(prices, default=math.inf)
