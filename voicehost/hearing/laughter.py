"""The phone model spells an unfamiliar laugh as "ha ha ha". That is no talk, and must not crowd the word after it."""

import re

import numpy as np
from numpy.typing import NDArray

from voicehost.hearing.symbols import INDEX, SYMBOLS, WORD_END
from voicehost.hearing.timeline import runs
from voicehost.hearing.trie import Chances

# A letter for each kind of sound. Rounded vowels are left out, for "ho ho ho" and "who who".
_KINDS = {"HH": "h"} | dict.fromkeys(("AA", "AE", "AH", "EH"), "a") | dict.fromkeys(("IH", "IY"), "i")
_LETTERS = ["|" if number == WORD_END else _KINDS.get(symbol, "x") for number, symbol in enumerate(SYMBOLS)]
_HA, _HEE = r"h[h|]*a[a|]*", r"h[h|]*i[i|]*"
# It never begins inside a word ("brouhaha"). Two of "hee" could be talk: "he hit".
_LAUGH = re.compile(rf"(?<![^|])(?:[a|]*(?:{_HA}){{2,}}|[i|]*(?:{_HEE}){{3,}})[h|]*")
LONGEST_BREATH_SECONDS = 0.4


def laughing(times: NDArray[np.float64], sounds: Chances) -> NDArray[np.bool_]:
    """Which of these frames, each of which holds a sound, belong to a laugh."""
    marks, symbols = np.zeros(len(times), bool), WORD_END + sounds[:, WORD_END:].argmax(1)
    if np.count_nonzero(symbols == INDEX["HH"]) > 1:
        letters = "".join(_LETTERS[symbol] for symbol in symbols)
        for run in runs(times, LONGEST_BREATH_SECONDS):
            for laugh in _LAUGH.finditer(letters[run]):
                marks[run][laugh.start() : laugh.end()] = True
    return marks
