"""A one-word call is easily confused with a guess, so the pauses around it, or its coming twice, may decide."""

import math

from voicehost.hearing.pronounce import word_sounds
from voicehost.hearing.scanner import LEAD_SECONDS, Scanner
from voicehost.hearing.symbols import VOWEL_NUMBERS
from voicehost.hearing.utterances import BACKGROUND_DB, foreground
from voicehost.messages import Heard

# Log-odds. Hard on the heels of a voice about as loud, a call is likelier to be one more guess, and needs this more.
VOLLEY_PRICE, VOLLEY_SECONDS, AS_LOUD_DB = 0.7, 1.2, 5.0
# It may fall this far short of its bar when it stands well apart, or comes again. More takes lone guesses for calls.
LENIENCE, REPEAT_SECONDS = 0.5, 5.0
# Well apart is with no near voice for this long. The pause after it delays the answer.
PAUSE_BEFORE_SECONDS, PAUSE_AFTER_SECONDS = 1.5, 0.9
# The word itself rings on for so long.
RINGING_SECONDS = 0.3
# A sound with fewer phones was laughter, applause or a cough, and no guess.
WORD_PHONES = 1.5


class LoneCalls:
    def __init__(self, scanner: Scanner) -> None:
        self._loudness, self._timeline = scanner.loudness, scanner.timeline
        self._doubted: Heard | None = None
        self.waiting: Heard | None = None
        """A doubtful call that will count if the room stays quiet."""

    def counts_at_once(self, call: Heard, clearance: float, most_price: float, may_wait: bool) -> bool:
        """`clearance` is over its bar."""
        if _syllables(call.text) > 1:
            most_price = min(most_price, 0.0)  # Hardly a guess sounds like "undo".
        if clearance < min(most_price, 0.0) - LENIENCE:
            return False
        last, self._doubted, self.waiting = self._doubted, None, None
        repeated = last and last.text == call.text and 0 <= call.start - last.end < REPEAT_SECONDS
        for_the_volley = VOLLEY_PRICE * (self._lead_db(call, VOLLEY_SECONDS) < AS_LOUD_DB)
        if repeated or clearance >= min(most_price, for_the_volley):
            return True
        self._doubted = call
        if may_wait and self._lead_db(call, PAUSE_BEFORE_SECONDS) > BACKGROUND_DB:
            self.waiting = call
        return False

    def confirmed(self, now: float) -> Heard | None:
        """The waiting call, once its pause is over."""
        call, peak_db = self.waiting, self._loudness.peak_db
        if call is None or now < call.end + PAUSE_AFTER_SECONDS:
            return None
        self.waiting = None
        after_db = peak_db(call.end + RINGING_SECONDS, call.end + PAUSE_AFTER_SECONDS)
        if after_db > peak_db(call.start, call.end) - BACKGROUND_DB:
            return None
        self._doubted = None
        return call

    def _lead_db(self, call: Heard, seconds: float) -> float:
        """How much louder it is than all that came in these seconds before, if anybody spoke."""
        peak_db, start, end = self._loudness.peak_db, call.start - seconds, call.start - LEAD_SECONDS
        voiced = foreground(self._timeline.since(start - 1), self._loudness)  # A laugh that is cut short is a word.
        if voiced.between(start - RINGING_SECONDS, end).phones.sum() < WORD_PHONES:
            return math.inf
        return peak_db(call.start, call.end) - peak_db(start, end)


def _syllables(word: str) -> int:
    return min((sum(phone in VOWEL_NUMBERS for phone in sound) for sound in word_sounds(word)), default=0)
