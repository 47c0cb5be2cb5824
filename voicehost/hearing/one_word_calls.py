"""Which call of one word an utterance is likeliest to be, by the belief and the call head together."""

from collections.abc import Collection

from voicehost.hearing.evidence import Weigh
from voicehost.hearing.loudness import Loudness
from voicehost.hearing.reader import Reader
from voicehost.hearing.reply_bars import one_word_bar
from voicehost.hearing.said_alone import MARGIN_SECONDS
from voicehost.hearing.spotter import Spot, spotter_for
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import BACKGROUND_DB, Utterance, phones_outside

# The belief doubts any chorus or drawn-out word, so beside the head its log-odds count as no less than this.
LEAST_BESIDE_THE_HEAD = -1.5
# The head was fitted where two shouts in five are calls. This much comes off the mean of the two.
HEAD_PRICE = 0.4
# The head takes a look of its own, so it is asked only if the belief's log-odds are above the first, if some call's
# sounds have a log-probability above the second, or if the word is drawn out.
HOPELESS, FAINTEST_TRACE = -3.5, -8.0
# A drawn-out word lasts this long, and has no more phones than a call.
DRAWN_OUT_SECONDS, MOST_PHONES = 0.5, 5.0
LONGEST_SECONDS = 1.3


def whole_word(said: list[Utterance], loudness: Loudness) -> Utterance:
    """The last, with the one before if the voice went on between them: a held vowel brings no new phones."""
    last = said[-1]
    if len(said) == 1 or last.end - said[-2].start > LONGEST_SECONDS:
        return last
    both = Utterance(said[-2].start, last.end)
    between_db = loudness.trough_db(said[-2].end + MARGIN_SECONDS, last.start - MARGIN_SECONDS / 2)
    return both if between_db > loudness.peak_db(both.start, both.end) - BACKGROUND_DB else last


def could_be_one(said: Utterance, words: tuple[str, ...], stretch: Stretch, voiced: Stretch) -> bool:
    """However badly the phones spell it as a whole."""
    if (seconds := said.end - said.start) > LONGEST_SECONDS:
        return False
    if seconds >= DRAWN_OUT_SECONDS and phones_outside(voiced, said) <= MOST_PHONES:
        return True
    trace = spotter_for(words).best(stretch.between(said.start - MARGIN_SECONDS, said.end + MARGIN_SECONDS), 0)
    return trace is not None and trace.score > FAINTEST_TRACE


def likeliest(
    said: Utterance, words: Collection[str], spelt: Spot | None, weigh: Weigh, reader: Reader, could_be: bool = False
) -> tuple[str, float] | None:
    """One of the words, and its log-odds. `spelt` is the one that the phones take for all that was said, if any."""
    believed = {spelt.phrase: _believed(spelt, weigh)} if spelt else {}
    is_in_doubt = could_be or any(odds > HOPELESS for odds in believed.values())
    by_the_head = (is_in_doubt and reader.call_odds(said)) or {}
    together = believed | {
        word: (odds + max(believed.get(word, HOPELESS), LEAST_BESIDE_THE_HEAD)) / 2 - HEAD_PRICE
        for word, odds in by_the_head.items()
        if word in words
    }
    return max(together.items(), key=lambda each: each[1], default=None)


def _believed(call: Spot, weigh: Weigh) -> float:
    bar = one_word_bar()
    return weigh(call, bar) + bar.odds
