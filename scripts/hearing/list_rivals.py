"""Write the table of rival words that hearing ships. Reading it is far quicker than deriving it at each start."""

import gzip

from voicehost.hearing.pronounce import without_its_g
from voicehost.hearing.rivals import TABLE
from voicehost.judge.sounds import all_pronunciations, commonness

# Zipf frequency. Rarer words are seldom shouted, and only steal catches.
RAREST = 3.1

rows = (
    f"{word}\t{commonness(word):.1f}\t{' '.join(way)}\n"
    for word, ways in all_pronunciations().items()
    if word.isalpha() and commonness(word) >= RAREST
    for way in dict.fromkeys((*ways, *map(without_its_g, ways)))
)
TABLE.write_bytes(gzip.compress("".join(rows).encode(), mtime=0))
