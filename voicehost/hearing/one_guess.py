"""Whether a steal's one guess was the whole phrase. A miss costs the steal, so both models weigh in on each card."""

from voicehost.hearing.card_spots import card_odds
from voicehost.hearing.decoys import holds_a_decoy
from voicehost.hearing.evidence import Weigh
from voicehost.hearing.reader import Reader
from voicehost.hearing.rows import Row
from voicehost.hearing.timeline import Stretch

# The log-odds that each card needs by the phones alone.
UNAIDED = 0.0
# What its odds need together with this share of Whisper's reading, which is low for any rare word, however well said.
# That refuses 95 in 100 near misses by the calibration's voices.
TOGETHER, READING_SHARE = -4.8, 0.6
# The phones lose their way in a long phrase, so they may not sink a card that Whisper reads plainly.
WORST_ODDS = -3.0


def is_right(row: Row, stretch: Stretch, weigh: Weigh, reader: Reader) -> bool:
    readings = row.read_by(reader)
    for place, trace in enumerate(row.traces):
        odds = card_odds(trace.card, trace.spot, weigh)
        if readings is None:
            if odds < UNAIDED:
                return False
        elif max(odds, WORST_ODDS) + READING_SHARE * readings[place] < TOGETHER:
            return False
    return not holds_a_decoy([trace.card for trace in row.traces], stretch, row.said, reader)
