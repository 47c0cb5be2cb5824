"""Free speech, for what no list of phrases can foresee: names, links, and answers in people's own words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from voicehost.hearing.ears import RATE, Samples
from voicehost.hearing.sentence_sounds import Sounded
from voicehost.hearing.swearing import without_swearing
from voicehost.hearing.trie import Chances
from voicehost.hearing.whisper_model import Whisper
from voicehost.judge import mentions
from voicehost.judge.first_names import first_names
from voicehost.judge.words import spoken_words
from voicehost.messages import Expectation

# With less silence after the speech, Whisper starts again and repeats itself.
PADDING_SECONDS, SHORTEST_SECONDS = 2.0, 8.0
# Each hint costs decoding time, and a long list stops steering.
MOST_HINTS = 24
# A transcript's merit is Whisper's log-probability, this share of the phones', and this much for each hint in it.
PHONES_SHARE, HINT_BONUS = 0.3, 5.0
# Whisper may recite its example over any sound. So a text with this share of its words from there is dropped, if it
# trails the phones' own best hearing by this much a phone. Other texts stay, since the phones can be wrong too.
RECITED_SHARE, IMAGINED_A_PHONE = 0.7, -1.0
# Those this near the best are given too.
ALTERNATIVE_MARGIN = 3.0
# Anything shorter is like some answer or other, so it gets one transcript, and at a closed question none.
SENTENCE_PHONES = 7.0
# A hint is tried in place of other words unless the phones object by this log-probability. Each try takes a pass of
# the decoder, which is saved once the text holds as many hints as a link needs.
HOPELESS, MOST_TRIED, ENOUGH_HINTS = -12.0, 2, 2
# When people say what they are called, ending in a first name is worth this. With more, stray remarks turn into names.
NAME_BONUS = 3.0


@dataclass(frozen=True)
class _Transcript:
    text: str
    merit: float
    sounded: Sounded
    fit: float
    """To the phones, with or without its repeats."""


def transcribe(
    whisper: Whisper, audio: Samples, chances: Chances, phones: float, expectation: Expectation
) -> list[str]:
    """The likeliest first. `phones` is about how many the `chances` hold, which caps the length of a transcript."""
    encoded = whisper.encode(audio, max(SHORTEST_SECONDS - len(audio) / RATE, PADDING_SECONDS))
    own_words = [*(card.text for card in expectation.cards), *expectation.hints]
    hints, example, found = own_words[:MOST_HINTS], expectation.example, []
    prompt = example or (f"{', '.join(hints)}." if hints else "")
    for raw, reading in whisper.transcribe(encoded, round(phones / 2) + 5, prompt):
        # A transcript that loses a swear word fits the phones worse, so a clean one that is nearly as likely wins.
        uncut = re.sub(r"[\[(*].*?([\])*]|$)", "", without_swearing(raw, own_words)).strip()
        text = without_repeats(uncut)
        sounded, held = Sounded(text.split(), chances), sum(mentions(hint, text) for hint in hints)
        # Whisper may repeat itself, but so may the room: "Yes! Yes!"
        fit = sounded.score if text == uncut else max(sounded.score, Sounded(uncut.split(), chances).score)
        bonus = HINT_BONUS * held + NAME_BONUS * (expectation.first_names and _ends_in_a_name(text))
        found.append(_Transcript(text, reading + PHONES_SHARE * fit + bonus, sounded, fit))
    least = float(np.log(chances.max(1)).sum()) + IMAGINED_A_PHONE * phones
    found = sorted(
        (each for each in found if each.fit > least or not _recites(each.text, example)),
        key=lambda each: -each.merit,
    )
    if not found or not found[0].text or phones < SENTENCE_PHONES:
        return [each.text for each in found[:1] if each.text]

    @cache
    def read(text: str) -> float:
        return float(whisper.forced(encoded, np.array(whisper.tokens(f" {text}"))).sum())

    close = [each.text for each in found if each.merit > found[0].merit - ALTERNATIVE_MARGIN]
    return [*filter(None, dict.fromkeys([_mended(found[0], hints, read), *close]))]


def _recites(text: str, example: str) -> bool:
    words, known = spoken_words(text), set(spoken_words(example))
    return sum(word in known for word in words) >= RECITED_SHARE * len(words)


def _mended(transcript: _Transcript, hints: Sequence[str], read: Callable[[str], float]) -> str:
    """With a hint where Whisper wrote something like it: "a nice carpet" for "a nice car, but"."""
    text, sounded, words = transcript.text, transcript.sounded, transcript.text.split()
    missing = [hint for hint in hints if not mentions(hint, text)]
    if len(hints) - len(missing) >= ENOUGH_HINTS:
        return text
    gains = {text: 0.0}
    for hint, replaced, score in sorted(sounded.places_for(missing), key=lambda place: -place[2])[:MOST_TRIED]:
        old = " ".join(words[replaced])
        if score - sounded.score > HOPELESS and not any(mentions(other, old) for other in hints):
            new = " ".join([*words[: replaced.start], hint + old[len(old.rstrip(".,!?")) :], *words[replaced.stop :]])
            new = new[0].upper() + new[1:]
            gains[new] = read(new) - read(text) + PHONES_SHARE * (score - sounded.score) + HINT_BONUS
    return max(gains, key=gains.__getitem__)


def _ends_in_a_name(text: str) -> bool:
    return not first_names().isdisjoint(spoken_words(text)[-1:])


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
