"""Free speech, for what no list of phrases can foresee: names, and the links of Randomonium."""

import re
from collections.abc import Sequence

from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.whisper_model import Whisper

# With less silence after the speech, Whisper starts again and repeats itself.
PADDING_SECONDS, SHORTEST_SECONDS = 2.0, 8.0
# Each hint costs decoding time, and a long list stops steering.
MOST_HINTS = 24


def transcribe(whisper: Whisper, audio: Samples, phones: float, hints: Sequence[str]) -> str:
    """`phones` is about how many were heard, which caps the length of the transcript."""
    encoded = whisper.encode(audio, max(SHORTEST_SECONDS - len(audio) / RATE, PADDING_SECONDS))
    text = whisper.transcribe(encoded, round(phones / 2) + 5, hints[:MOST_HINTS])
    return without_repeats(re.sub(r"[\[(*].*?([\])*]|$)", "", text).strip())


def without_repeats(text: str) -> str:
    """Cuts the text where it begins over again, as "Red Foxes. Red Foxes. Red" does."""
    words = list(re.finditer(r"[\w']+", text))
    plain = [word.group().lower() for word in words]
    for length in range(1, len(plain)):
        if length > 1 and plain[:length] == plain[length : 2 * length]:
            return text[: words[length - 1].end()]
        if plain[length:] == plain[:-length] and (text[words[length - 1].end()] in ".,!?" or 2 * length <= len(plain)):
            return text[: words[length - 1].end()]
    return text
