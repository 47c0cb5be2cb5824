"""Text to the phone model's symbols."""

import itertools
import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from voicehost.hearing.symbols import INDEX, VOWELS
from voicehost.judge.sounds import pronunciations
from voicehost.judge.words import spoken_words

if TYPE_CHECKING:
    from piper.phonemize_espeak import EspeakPhonemizer

Sound = tuple[int, ...]
"""One word's phones."""

# Pronunciations multiply along a phrase, and the dictionary lists the usual ones first.
MOST_WAYS_TO_SAY = 24

_IPA = dict(
    pair.split("=")
    for pair in (
        "aɪ=AY aʊ=AW eɪ=EY oʊ=OW ɔɪ=OY tʃ=CH dʒ=JH ɑ=AA a=AA æ=AE ʌ=AH ə=AH ɐ=AH ɔ=AO o=AO ɛ=EH e=EH ɜ=ER ɚ=ER "  # noqa: RUF001
        "ɪ=IH ᵻ=IH i=IY ʊ=UH u=UW b=B d=D ð=DH f=F ɡ=G h=HH k=K x=K l=L ɬ=L m=M n=N ŋ=NG p=P ɹ=R r=R s=S ʃ=SH "  # noqa: RUF001
        "t=T ɾ=T ʔ=T θ=TH v=V w=W j=Y z=Z ʒ=ZH"  # noqa: RUF001
    ).split()
)


@lru_cache(maxsize=4096)
def word_sounds(word: str) -> tuple[Sound, ...]:
    """From the dictionary, or else as eSpeak would read it. Empty if it cannot be said at all."""
    listed = pronunciations(word) or (by_rule(word),)
    known = (*listed, *map(_drawn_out, listed))
    accented = (*known, *map(_british, known), *map(_relaxed, known), *map(_careful, known))
    ways = dict.fromkeys((*accented, *map(without_its_g, accented)))
    return tuple(tuple(INDEX[phone] for phone in phones) for phones in ways if phones)


@lru_cache(maxsize=4096)
def ways_to_say(text: str) -> tuple[tuple[tuple[str, Sound], ...], ...]:
    """Each way is a word and its sound, for every word in turn."""
    choices = [[(word, sound) for sound in word_sounds(word)] for word in spoken_words(text) if word_sounds(word)]
    return tuple(itertools.islice(itertools.product(*choices), MOST_WAYS_TO_SAY)) if choices else ()


def _drawn_out(phones: tuple[str, ...]) -> tuple[str, ...]:
    """The dictionary gives "tyre" one syllable and "tire" two, though people say both either way."""
    return tuple(re.sub(r"\b(AY|AW|OY) R(?! [AEIOU])", r"\1 ER", " ".join(phones)).split())


def _british(phones: tuple[str, ...]) -> tuple[str, ...]:
    """The dictionary is American. Most other accents drop an R before a consonant, and round the vowel of "hot"."""
    said: list[str] = []
    for phone, following in zip(phones, (*phones[1:], ""), strict=False):
        if phone == "ER" and following not in VOWELS and not VOWELS.isdisjoint(said):
            said.append("AH")
        elif phone == "AA" and following not in ("R", ""):
            said.append("AO")
        elif phone != "R" or following in VOWELS:
            said.append(phone)
    return tuple(said)


def _relaxed(phones: tuple[str, ...]) -> tuple[str, ...]:
    """As many Americans talk: "dog" has the vowel of "hot", "sitting" has a D, and "owl" has two syllables."""
    said: list[str] = []
    for before, phone, following in zip(("", *phones), phones, (*phones[1:], ""), strict=False):
        if phone == "AO" and following != "R":
            said.append("AA")
        elif phone == "T" and before in VOWELS and following in ("IH", "AH", "ER", "IY"):
            said.append("D")
        elif phone == "L" and before in ("AW", "AY", "OY") and following not in VOWELS:
            said += ["AH", "L"]
        else:
            said.append(phone)
    return tuple(said)


def _careful(phones: tuple[str, ...]) -> tuple[str, ...]:
    """The dictionary slurs the U of "casual" and "evacuate", which many people say as in "you"."""
    return tuple(re.sub(r"\b(CH|JH|ZH|Y) AH W(?= [AEIOU])", r"\1 UW", " ".join(phones)).split())


def without_its_g(phones: tuple[str, ...]) -> tuple[str, ...]:
    """In every accent, many say "dreamin'" for "dreaming". Nobody says "kin" for "king"."""
    is_an_ending = phones[-2:] == ("IH", "NG") and not VOWELS.isdisjoint(phones[:-2])
    return (*phones[:-1], "N") if is_an_ending else phones


def by_rule(word: str) -> tuple[str, ...]:
    ipa = "".join(symbol for sentence in _espeak().phonemize("en-us", word) for symbol in sentence)
    return tuple(_IPA[symbol] for symbol in re.findall("|".join(_IPA), ipa))


@cache
def _espeak() -> "EspeakPhonemizer":
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()
