"""The ways to read digits aloud."""

import re

_SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SCALES = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))
_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"}
_ORDINALS |= {"nine": "ninth", "twelve": "twelfth"}
_LONGEST_CARDINAL = 12
"""In digits. Anything longer is a code, and is read digit by digit."""

SCALE_WORDS = frozenset(name for _, name in _SCALES)
_NUMBER_WORDS = frozenset(_SMALL + _TENS) | SCALE_WORDS
NUMERAL = re.compile(r"([0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.([0-9]+))?(?:(st|nd|rd|th|'?s)(?![^\W\d_]))?")


def say_numeral(numeral: re.Match[str]) -> list[str]:
    """Each usual reading of a match of NUMERAL, the likeliest first."""
    whole, decimals, ending = numeral.groups()
    readings = _say_whole(whole)
    if decimals:
        return [f"{reading} point {_digits(decimals)}" for reading in readings]
    if ending:
        change = _plural if ending in ("s", "'s") else _ordinal
        return [" ".join([*words[:-1], change(words[-1])]) for words in map(str.split, readings)]
    return readings


def is_number(word: str) -> bool:
    return word in _NUMBER_WORDS


def is_one_number(word: str, following: str) -> bool:
    """As "twenty one" and "two hundred" are, and "one two" is not."""
    if word in _TENS and following in _SMALL[1:10]:
        return True
    return {word, following} <= _NUMBER_WORDS and not SCALE_WORDS.isdisjoint((word, following))


def _say_whole(written: str) -> list[str]:
    digits = written.replace(",", "")
    if len(digits) > _LONGEST_CARDINAL or (digits[0] == "0" and len(digits) > 1):
        one_by_one = _digits(digits)
        with_oh = one_by_one.replace("zero", "oh")
        return list(dict.fromkeys([one_by_one, with_oh, with_oh.replace("oh oh", "double oh")]))
    number = int(digits)
    readings = [_cardinal(number)]
    if len(written) in (3, 4) and number % 1000 >= 10 and (number % 100 or number > 1000):
        is_year = 1100 <= number < 2100
        readings.insert(0 if is_year else 1, _in_pairs(number))
    if len(digits) > 2 and number % 100:
        readings.append(_digits(digits))
    return readings


def _cardinal(number: int) -> str:
    for size, name in _SCALES:
        if number >= size:
            many, rest = divmod(number, size)
            return f"{_cardinal(many)} {name}" + (f" {'and ' if rest < 100 else ''}{_cardinal(rest)}" if rest else "")
    if number < 20:
        return _SMALL[number]
    tens, units = divmod(number, 10)
    return _TENS[tens - 2] + (f" {_SMALL[units]}" if units else "")


def _in_pairs(number: int) -> str:
    high, low = divmod(number, 100)
    return f"{_cardinal(high)} " + ("hundred" if not low else f"oh {_SMALL[low]}" if low < 10 else _cardinal(low))


def _digits(digits: str) -> str:
    return " ".join(_SMALL[int(digit)] for digit in digits)


def _ordinal(word: str) -> str:
    return _ORDINALS.get(word) or (word[:-1] + "ieth" if word.endswith("y") else word + "th")


def _plural(word: str) -> str:
    return word[:-1] + "ies" if word.endswith("y") else word + ("es" if word.endswith("x") else "s")
