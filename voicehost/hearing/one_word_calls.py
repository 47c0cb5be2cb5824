"""Which call of one word an utterance is likeliest to be, by the belief and the call head together."""

from voicehost.hearing.evidence import Weigh
from voicehost.hearing.reader import Reader
from voicehost.hearing.reply_bars import call_bar
from voicehost.hearing.spotter import Spot
from voicehost.hearing.utterances import Utterance

# The belief doubts any chorus or drawn-out word, so beside the head its log-odds count as no less than this.
LEAST_BESIDE_THE_HEAD = -1.5
# The head was fitted where two shouts in five are calls. This much comes off the mean of the two.
HEAD_PRICE = 0.4
# The head's time is saved unless the belief's log-odds are above the first, or some call's sounds have a
# log-probability above the second in an utterance no longer than the third.
HOPELESS, FAINTEST_TRACE, LONGEST_SECONDS = -3.5, -8.0, 1.3


def likeliest(
    said: Utterance, spelt: Spot | None, traces: list[Spot], weigh: Weigh, reader: Reader
) -> tuple[Spot, float] | None:
    """The call, and its log-odds.

    `spelt` is the one that the phones take for all of the utterance, if any. `traces` are those found anywhere in it.
    """
    spots = {spot.phrase: spot for spot in (*traces, spelt) if spot}
    believed = {spelt.phrase: _believed(spelt, weigh)} if spelt else {}
    has_a_trace = said.end - said.start <= LONGEST_SECONDS and any(spot.score > FAINTEST_TRACE for spot in traces)
    is_in_doubt = has_a_trace or any(odds > HOPELESS for odds in believed.values())
    by_the_head = (is_in_doubt and reader.call_odds(said)) or {}
    together = believed | {
        word: (by_the_head[word] + max(believed.get(word, HOPELESS), LEAST_BESIDE_THE_HEAD)) / 2 - HEAD_PRICE
        for word in spots
        if word in by_the_head
    }
    return max(((spots[word], odds) for word, odds in together.items()), key=lambda each: each[1], default=None)


def _believed(call: Spot, weigh: Weigh) -> float:
    bar = call_bar(call)
    return weigh(call, bar) + bar.odds
