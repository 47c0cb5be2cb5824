"""Whether a card's sound was really a referee's call: "owl" in "foul", or "time" in "referee time"."""

import itertools

from voicehost.hearing import one_word_calls
from voicehost.hearing.decoys import PLAIN_A_PHONE, REACH_SECONDS, costs_under
from voicehost.hearing.evidence import Weigh
from voicehost.hearing.reader import Reader
from voicehost.hearing.reply_bars import long_call_bar, one_word_bar
from voicehost.hearing.spotter import SAME_ENDING_SECONDS, Spot, spotter_for
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import Utterance
from voicehost.messages import Expectation

# The log-probability by which a call must beat a card that sounds like it, since the card outranks it.
LEAD = 2.0
# A call with so many more phones holds the card, and is no rival to it.
HOLDING_PHONES = 3
MOST_TRIED = 8


def was_a_call(card: Spot, expectation: Expectation, stretch: Stretch, weigh: Weigh, reader: Reader) -> bool:
    """The belief forgives a card that some rival beats, as few guesses sound like the secret. But calls do get said."""
    around = stretch.between(card.start - REACH_SECONDS, card.end + REACH_SECONDS)
    found = spotter_for(expectation.calls).find(around, card.end - SAME_ENDING_SECONDS)
    return any(
        call.phrase not in expectation.rare_calls
        and call.overlaps(card.start, card.end)
        and _explains_it(call, card)
        # Or any scrap of two voices at once would do. A din may yet stop the call, but does not make it the card.
        and _clears_its_bar(call, weigh, reader)
        for call in itertools.islice(found, MOST_TRIED)
    )


def _clears_its_bar(call: Spot, weigh: Weigh, reader: Reader) -> bool:
    if len(call.words) > 1:
        return weigh(call, long_call_bar(call)) >= 0
    found = one_word_calls.likeliest(Utterance(call.words[0].start, call.end), [call.phrase], call, weigh, reader)
    return found is not None and found[1] >= one_word_bar().odds


def _explains_it(call: Spot, card: Spot) -> bool:
    lead, more_phones = call.score - card.score, call.phones - card.phones
    if len(call.words) > len(card.words) and more_phones >= HOLDING_PHONES:
        return costs_under(PLAIN_A_PHONE, call, card)
    return len(card.words) == 1 and lead > LEAD + PLAIN_A_PHONE * max(0, -more_phones)
