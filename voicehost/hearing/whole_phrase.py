"""Whether the cards were shouted as one phrase: by one voice, or, once all are in, slowly or by a chorus."""

from collections.abc import Sequence
from itertools import pairwise

from voicehost.hearing.belief import Belief
from voicehost.hearing.card_spots import allies, best_form, card_odds
from voicehost.hearing.evidence import Bar, Weigh
from voicehost.hearing.pronounce import ways_to_say
from voicehost.hearing.reader import Reader
from voicehost.hearing.rows import Row, likeliest_row, whole_spot
from voicehost.hearing.scanner import Look
from voicehost.hearing.spotter import Spot
from voicehost.hearing.timeline import Stretch
from voicehost.hearing.utterances import PAUSE_SECONDS, Utterance, phones_outside, sounding, split
from voicehost.messages import Target, whole_text

# The whole phrase is likelier with each card that is in, and once all are in nobody would say it wrongly.
WHOLE, WHOLE_BONUS_A_CARD, WHOLE_WHEN_ALL_ARE_IN = -1.3, 0.3, -3.0
# The phones lose their way in a long phrase. It then counts if Whisper gives its weakest part this log-probability.
READABLE = -7.0
# A longer pause makes separate shouts of a phrase. When all are in and it is begun afresh, it can be nothing else.
LONGEST_PAUSE_SECONDS, LONGEST_PAUSE_AFRESH_SECONDS = 0.6, 1.1
# A chorus has two voices at once for this share of its time, and this share of the phrase's phones. It may drown one
# card of three, but the others need these log-odds.
CHORUS_CLASH, CHORUS_PHONES, CHORUS_CARD = 0.2, 0.7, 1.0
MARGIN_SECONDS = 0.1

Found = tuple[Utterance, float]
"""Where it was said, and by how many log-odds it clears its bar."""


class WholePhrase:
    def __init__(self, cards: Sequence[Target], look: Look, last_credit: float, weigh: Weigh, reader: Reader) -> None:
        """`last_credit` is the end of the latest shout that scored a card."""
        self._cards, self._look, self._stretch = cards, look, look.settled
        self._weigh, self._reader = weigh, reader
        self._credited = sum(card.credited for card in cards)
        self._all_are_in = self._credited == len(cards)
        self._afresh_from = last_credit - MARGIN_SECONDS

    def ending_after(self, time: float, any_order: bool) -> Found | None:
        row = likeliest_row(self._cards, False, self._stretch, time)
        found = self._spotted(row, time) or self._read(row)
        # Only second, since a card shouted just before the phrase makes a plainer row in another order.
        if not found and any_order and (reordered := likeliest_row(self._cards, True, self._stretch, time)) != row:
            found = self._spotted(reordered, time) or self._read(reordered)
        return found or (self._in_chorus(time) if self._all_are_in else None)

    def _spotted(self, row: Row | None, ending_after: float) -> Found | None:
        cards, spot = self._cards, whole_spot(self._cards, row, self._stretch, ending_after)
        if spot is None or spot.longest_pause > self._longest_pause(spot.start):
            return None
        needed = WHOLE_WHEN_ALL_ARE_IN if self._all_are_in else WHOLE - WHOLE_BONUS_A_CARD * self._credited
        clearance = self._weigh(spot, Bar(Belief.WARY, needed, allies(*cards)))
        return (Utterance(spot.start, spot.end), clearance) if clearance >= 0 else None

    def _read(self, row: Row | None) -> Found | None:
        """Only where the phones hold a trace of every card, since Whisper would supply a likely word by itself."""
        if row is None or len(self._cards) < 2:
            return None
        # A word that must end late is drawn out over a pause, so the spots themselves do not show one.
        sounds = sounding(self._stretch.between(row.said.start, row.said.end))
        if len(split(sounds, self._longest_pause(row.said.start))) > 1:
            return None
        readings = row.read_by(self._reader)
        return None if readings is None or min(readings) < READABLE else (row.said, 0.0)

    def _in_chorus(self, ending_after: float) -> Found | None:
        """Voices that are out of step leave no row, but most of the cards still show."""
        sounds = sounding(self._stretch)
        runs = split(sounds, PAUSE_SECONDS)
        if not runs or (run := runs[-1]).end < ending_after or run.start < self._afresh_from:
            return None
        phones = sum(len(sound) for way in ways_to_say(whole_text(self._cards))[:1] for _, sound in way)
        if phones_outside(sounds, run) < CHORUS_PHONES * phones or self._look.clash_share(run) < CHORUS_CLASH:
            return None
        within = self._stretch.between(run.start - MARGIN_SECONDS, run.end + MARGIN_SECONDS)
        heard = [spot for card in self._cards if (spot := self._plain_spot(card, within))]
        in_turn = all(
            one.end < other.end and not one.overlaps(other.start, other.end) for one, other in pairwise(heard)
        )
        return (run, 0.0) if in_turn and len(heard) >= max(2, len(self._cards) - 1) else None

    def _plain_spot(self, card: Target, within: Stretch) -> Spot | None:
        spot = best_form(card, within, 0)
        return spot if spot and card_odds(card, spot, self._weigh, CHORUS_CARD) >= 0 else None

    def _longest_pause(self, start: float) -> float:
        is_afresh = self._all_are_in and start > self._afresh_from
        return LONGEST_PAUSE_AFRESH_SECONDS if is_afresh else LONGEST_PAUSE_SECONDS
