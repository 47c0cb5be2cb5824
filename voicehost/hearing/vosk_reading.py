"""Turns the timed words that Vosk decoded into what the host is told."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from voicehost.hearing.swearing import without_swearing
from voicehost.hearing.vosk_decoder import Word
from voicehost.hearing.vosk_grammar import Card, Grammar
from voicehost.hearing.vosk_vocabulary import Phrase, likeness
from voicehost.messages import UNRECOGNISED, Certainty, Heard, whole_text

Words = Sequence[Word]
Transcribe = Callable[[float, float], Words]
"""Decodes a stretch of time with no grammar."""

PAUSE_SECONDS = 0.45
"""A gap that parts utterances. Shorter splits a slow "minus point red"; longer misses a call close to other talk."""
CONFIDENCES = ((0.99, Certainty.SURE), (0.6, Certainty.LIKELY), (0.3, Certainty.NEARLY))
"""Vosk's confidence is a word's share among its rivals, so 0.6 has beaten them all. Not tuned on English audio."""
WORDS_BETWEEN_CARDS = 2
"""Room for "who is" within the whole phrase. More would let a list of guesses pass for it."""
LIKENESS = 0.6
"""How like a card or hint the transcript must sound to be taken for it. Lower puts words in players' mouths."""
TOUCHING_SECONDS = 0.05


def utterances(words: Words) -> list[Words]:
    cuts = [at for at in range(1, len(words)) if words[at].start - words[at - 1].end >= PAUSE_SECONDS]
    return [words[start:end] for start, end in pairwise([0, *cuts, len(words)]) if end > start]


def read(grammar: Grammar, words: Words, transcribe: Transcribe) -> list[Heard]:
    """All that one finished utterance means."""
    expectation = grammar.expectation
    spotted = spot(grammar, words, transcribe)
    if said_alone := _call_or_answer(grammar, words, spotted):
        return [said_alone]
    if expectation.one_guess_marker:
        return [_one_guess(grammar, words)]
    if expectation.free_speech:
        leaning = _lean(grammar, transcribe(words[0].start, words[-1].end), words)
        text = without_swearing(" ".join(leaning), grammar.hints.values())
        return [Heard(text or UNRECOGNISED, words[0].start, words[-1].end, Certainty.LIKELY)]
    return spotted


def read_early(grammar: Grammar, words: Words, transcribe: Transcribe) -> list[Heard]:
    """What may score in an utterance that is not over: no card that is, so far, only a part of a call."""
    spotted = spot(grammar, words, transcribe)
    return [] if _call_or_answer(grammar, words, spotted) else spotted


def spot(grammar: Grammar, words: Words, transcribe: Transcribe | None = None) -> list[Heard]:
    """The cards and the whole phrase, which need not wait for the utterance to end."""
    expectation = grammar.expectation
    if expectation.free_speech or expectation.one_guess_marker:
        return []
    found = []
    for card in grammar.cards:
        if not card.target.credited:
            found += [_card(card, words, span, transcribe) for span in _card_spans(card, words)]
            misses = (word for word in words if word.text in card.rivals)
            found += [Heard(card.target.text, word.start, word.end, Certainty.FAINT) for word in misses]
    if expectation.whole_phrase and (whole := _whole(grammar, words)):
        found.append(whole)
    return sorted(found, key=lambda heard: heard.end)


def _card(card: Card, words: Words, span: range, transcribe: Transcribe | None) -> Heard:
    """A grammar chops a long word that it lacks into words that it has, so one hemmed in needs a second opinion."""
    heard = _heard(card.target.text, words, span)
    if transcribe is None or span.start == 0 or span.stop == len(words) or heard.certainty < Certainty.LIKELY:
        return heard
    if max(heard.start - words[span.start - 1].end, words[span.stop].start - heard.end) > TOUCHING_SECONDS:
        return heard
    transcript = transcribe(heard.start, heard.end)
    heard_as = [transcript[at].text for at in _within(transcript, heard)]
    alike = likeness(heard_as, [words[at].text for at in span]) >= LIKENESS
    return heard if alike else replace(heard, certainty=Certainty.NEARLY)


def _within(words: Words, heard: Heard) -> list[int]:
    return [at for at, word in enumerate(words) if heard.start <= (word.start + word.end) / 2 <= heard.end]


def _call_or_answer(grammar: Grammar, words: Words, spotted: Sequence[Heard]) -> Heard | None:
    said_alone = _said_alone(grammar, words)
    return None if said_alone and any(_scores_as(heard, said_alone) for heard in spotted) else said_alone


def _said_alone(grammar: Grammar, words: Words) -> Heard | None:
    spoken = [word for word in words if word.text not in grammar.hesitations]
    for said in (words, spoken):
        if found := grammar.said_alone(tuple(word.text for word in said)):
            text, places = found
            heard = _heard(text, said, places)
            return heard if heard.certainty >= Certainty.LIKELY else None
    return None


def _scores_as(card: Heard, call: Heard) -> bool:
    """A card in play outranks a call that sounds like it."""
    return card.certainty >= Certainty.LIKELY and (card.start, card.end) == (call.start, call.end)


def _one_guess(grammar: Grammar, words: Words) -> Heard:
    marked = {at for span in _spans([grammar.marker], words) for at in span}
    guess = [word for at, word in enumerate(words) if at not in marked and word.text not in grammar.hesitations]
    parts = [grammar.expectation.one_guess_marker] if marked else []
    whole = _whole(grammar, guess)
    if whole and whole.certainty >= Certainty.LIKELY:
        parts.append(whole.text)
    elif guess or not marked:
        parts.append(UNRECOGNISED)
    return Heard(" ".join(parts), words[0].start, words[-1].end, Certainty.LIKELY)


def _whole(grammar: Grammar, words: Words) -> Heard | None:
    """Every card, in order and close together."""
    chains: list[list[int]] = [[]]
    for card in grammar.cards:
        chains = [
            [*chain, *span]
            for span in _spans(card.wordings, words)
            for chain in chains
            if not chain or 0 <= span.start - chain[-1] - 1 <= WORDS_BETWEEN_CARDS
        ]
    # Neighbouring cards may spell a decoy between them; only one that takes in other words spoils the phrase.
    decoys = [span for card in grammar.cards for span in _spans(card.decoys, words)]
    sound = [
        chain for chain in chains if chain and not any(set(chain) & set(d) and set(d) - set(chain) for d in decoys)
    ]
    text = whole_text(card.target for card in grammar.cards)
    return max((_heard(text, words, chain) for chain in sound), key=lambda heard: heard.certainty, default=None)


def _lean(grammar: Grammar, transcript: Words, decoded: Words) -> list[str]:
    """The transcript, with each hint that the grammar was sure of in place of the words that sound like it."""
    words = list(transcript)
    for wording, text in grammar.hints.items():
        for span in _spans([wording], decoded):
            hint = _heard(text, decoded, span)
            within = _within(words, hint)
            heard_as = [words[at].text for at in within]
            if hint.certainty is Certainty.SURE and within and likeness(heard_as, wording) >= LIKENESS:
                words[within[0] : within[-1] + 1] = [Word(text, hint.start, hint.end)]
    return [word.text for word in words if word.text != grammar.unknown]


def _card_spans(card: Card, words: Words) -> list[range]:
    decoys = _spans(card.decoys, words)
    return [span for span in _spans(card.wordings, words) if not any(set(span) <= set(decoy) for decoy in decoys)]


def _spans(phrases: Iterable[Phrase], words: Words) -> list[range]:
    texts = tuple(word.text for word in words)
    return [
        range(start, start + len(phrase))
        for phrase in phrases
        for start in range(len(texts))
        if phrase and texts[start : start + len(phrase)] == phrase
    ]


def _heard(text: str, words: Words, places: Sequence[int]) -> Heard:
    confidence = min(words[at].confidence for at in places)
    certainty = next((certainty for least, certainty in CONFIDENCES if confidence >= least), Certainty.FAINT)
    return Heard(text, words[places[0]].start, words[places[-1]].end, certainty)
