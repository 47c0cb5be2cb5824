"""An Expectation in a Vosk model's own words, and the grammar that listens for it."""

from collections.abc import Iterable
from dataclasses import dataclass

from voicehost.hearing.padding import CLOSERS, openings, padded_calls
from voicehost.hearing.vosk_vocabulary import Phrase, Vocabulary, sound_the_same
from voicehost.messages import Expectation, Target

WANTED_WEIGHT = 3
"""How many times likelier a wanted phrase is than a rival. Higher catches more guesses, and more near misses."""
UNKNOWN_WEIGHT = 50
"""The same for the unknown word. With less, the tail of a word is often decoded as one more word of the grammar."""
HESITATIONS = "um uh er erm oh"


@dataclass(frozen=True)
class Card:
    target: Target
    wordings: tuple[Phrase, ...]
    decoys: tuple[Phrase, ...]
    rivals: frozenset[str]


class Grammar:
    def __init__(self, expectation: Expectation, vocabulary: Vocabulary, unknown: str) -> None:
        self.expectation = expectation
        self.cards = tuple(_card(target, vocabulary) for target in expectation.cards)
        self.calls = _by_wording(expectation.calls, vocabulary)
        self.answers = _by_wording(expectation.answers, vocabulary)
        self.hints = _by_wording((*(card.text for card in expectation.cards), *expectation.hints), vocabulary)
        self.marker = vocabulary.spell(expectation.one_guess_marker)
        self.hesitations = frozenset(vocabulary.spell(HESITATIONS, skip=True))
        self.unknown = unknown
        may_pad = not expectation.free_speech
        padded = padded_calls(expectation.calls if may_pad else ())
        self._padded_calls = {wording: padded[way] for wording, way in _by_wording(padded, vocabulary).items()}
        opens = openings(expectation.answers, expectation.lead_ins) if may_pad and expectation.answers else {}
        self._openings = {(): None} | {wording: opens[text] for wording, text in _by_wording(opens, vocabulary).items()}
        self._closers = {(), *_by_wording(CLOSERS if opens else (), vocabulary)}
        self.phrases = self._phrases(vocabulary)

    def said_alone(self, words: Phrase) -> tuple[str, range] | None:
        """The call or answer that these words come to, and where it lies within its padding."""
        if text := self.calls.get(words) or self.answers.get(words) or self._padded_calls.get(words):
            return text, range(len(words))
        for start in (start for start in range(len(words)) if words[:start] in self._openings):
            for end in range(len(words), start, -1):
                text = self.answers.get(words[start:end])
                if text and words[end:] in self._closers and self._openings[words[:start]] in (None, text):
                    return text, range(start, end)
        return None

    def _phrases(self, vocabulary: Vocabulary) -> tuple[str, ...]:
        """Vosk strings these together in any order, and prefers the order of the words within each."""
        whole = tuple(word for card in self.cards for wording in card.wordings[:1] for word in wording)
        wanted = [
            *(wording for card in self.cards for wording in (*card.wordings, *card.decoys)),
            *self.calls,
            *self.answers,
            *_by_wording(self.expectation.non_answers, vocabulary),
            *self.hints,
            self.marker,
            whole if self.expectation.whole_phrase or self.marker else (),
        ]
        wanted_words = {word for phrase in wanted for word in phrase}
        lone_words = [phrase[0] for phrase in (*self.calls, *self.answers) if len(phrase) == 1]
        rivals = {
            *(rival for card in self.cards for rival in card.rivals),
            *(rival for word in lone_words for rival in vocabulary.rivals(word)),
            *vocabulary.common,
            *self.hesitations,
            *(word for wording in (*self._padded_calls, *self._openings, *self._closers) for word in wording),
        }
        guarded = {*lone_words, *whole}
        others = [word for word in rivals - wanted_words if not any(sound_the_same(word, kept) for kept in guarded)]
        texts = sorted({" ".join(phrase) for phrase in wanted} - {""})
        return (*texts * WANTED_WEIGHT, *sorted(others), *self.unknown.split() * UNKNOWN_WEIGHT)


def _card(target: Target, vocabulary: Vocabulary) -> Card:
    wordings = tuple(_by_wording((target.text, *target.forms), vocabulary))
    own_words = {word for wording in wordings for word in wording}
    rivals = {rival for wording in wordings[:1] for word in wording for rival in vocabulary.rivals(word)}
    return Card(target, wordings, tuple(_by_wording(target.decoys, vocabulary)), frozenset(rivals - own_words))


def _by_wording(texts: Iterable[str], vocabulary: Vocabulary) -> dict[Phrase, str]:
    """Texts that the model cannot spell are left out. Of two that sound the same, the first stays."""
    found: dict[Phrase, str] = {}
    for text in texts:
        if wording := vocabulary.spell(text):
            found.setdefault(wording, text)
    return found
