"""How often words and phrases are used, as Zipf frequencies."""

import math
from functools import cache

import pocketsphinx
import wordfreq

_LOG_BASE = math.log10(1.0001)


@cache
def commonness(text: str) -> float:
    if " " in text:
        return as_spoken(text)
    share = wordfreq.get_frequency_dict("en").get(text)
    return round(9 + math.log10(share), 2) if share else 0.0


def as_spoken(phrase: str) -> float:
    """By a trigram model of speech, since wordfreq knows nothing of word order."""
    words = phrase.split()
    log_chance = sum(_model().prob(words[at::-1][:3]) for at in range(len(words)))
    return max(0.0, 9 + log_chance * _LOG_BASE)


@cache
def _model() -> pocketsphinx.NGramModel:
    return pocketsphinx.NGramModel.readfile(pocketsphinx.get_model_path("en-us/en-us.lm.bin"))
