"""The figures that a belief weighs. It knows each by name, and must be refitted when one is added or changed."""

from functools import lru_cache

import numpy as np

from voicehost.hearing.doubt import REACH_BEFORE_SECONDS, SENTENCE_SECONDS, Doubt
from voicehost.hearing.loudness import Loudness
from voicehost.hearing.phone_model import FRAME_SECONDS
from voicehost.hearing.pronounce import word_sounds
from voicehost.hearing.scanner import Scanner
from voicehost.hearing.second_opinion import SecondOpinion
from voicehost.hearing.spotter import Spot, Word
from voicehost.hearing.symbols import INDEX, PHONES, VOWEL_NUMBERS
from voicehost.hearing.timeline import Stretch, Timeline
from voicehost.hearing.trie import Trie

Clues = dict[str, float]

# These may move the odds one way only. Left free, a network may trust evidence that is far worse than any it was
# fitted on, such as music gives.
IN_FAVOUR = (
    *("phrase score", "score a phone", "word score", "margin", "next margin"),
    *("lead over the best rival", "lead over the best path"),
    *("faintest phone", "first phone", "last phone", "plain phones", "own vowels", "own consonants"),
    *("reading", "reading of the opening", "lead of the reading", "reading in the sentence"),
    *("margin led by the phones", "margin led by the reading"),
)
AGAINST = ("foreign vowels", "plainest foreign vowels", "foreign consonants", "plainest foreign consonants")
# Seconds from a word's first phone: where it may have cut into another voice, and where another may have cut into it.
CLASH_SPANS = ((-0.1, 0.1), (0.15, 0.45))
KINDS_OF_PHONE = {"vowels": VOWEL_NUMBERS, "consonants": frozenset(INDEX[phone] for phone in PHONES) - VOWEL_NUMBERS}


def first_clues(spot: Spot, doubt: Doubt, scanner: Scanner) -> Clues:
    return (
        _scores(spot, doubt)
        | _shape(spot, doubt)
        | _surroundings(spot, doubt, scanner.loudness)
        | _interruption(doubt.word, doubt.frames, scanner.timeline)
        | _phone_by_phone(doubt.word, doubt.frames)
    )


def second_clues(doubt: Doubt, loudness: Loudness, opinion: SecondOpinion) -> Clues:
    word, talk = doubt.word, doubt.talk
    start = max(doubt.start, word.start - REACH_BEFORE_SECONDS) - 0.08
    readings = opinion.on_word(loudness.audio(round(start, 1), round(word.end + 0.2, 1)), doubt.contest)
    chance = sureness = 0.0
    if talk:
        start = max(talk.start - 0.3, min(talk.end - SENTENCE_SECONDS, word.start - 0.5))
        audio = loudness.audio(round(start, 1), round(min(talk.end, start + SENTENCE_SECONDS) + 0.2, 1))
        chance, sureness = opinion.on_sentence(audio, doubt.contest.spellings + doubt.contest.kin)
    readings |= {"reading in the sentence": chance, "sureness of the sentence": sureness}
    return {name: squashed(reading) for name, reading in readings.items()} | {"in talk": float(bool(talk))}


def squashed(log_chance: float) -> float:
    """Keeps far-off values from swamping the calibration."""
    return float(np.arcsinh(max(log_chance, -60) / 3))


def _scores(spot: Spot, doubt: Doubt) -> Clues:
    contest, frames = doubt.contest, doubt.frames
    best_rival, best_path = contest.scores.max(), np.log(frames.chances.max(1, initial=1e-9)).sum()
    return {
        "phrase score": squashed(spot.score),
        "score a phone": spot.score / spot.phones,
        "word score": squashed(contest.own),
        "margin": squashed(contest.margin),
        "lead over the best rival": squashed(contest.own - best_rival),
        "lead over the best path": squashed(contest.own - best_path),
        "best rival": squashed(best_rival),
        "next margin": squashed(doubt.next_margin or 0.0),
    }


def _shape(spot: Spot, doubt: Doubt) -> Clues:
    word, frames = doubt.word, doubt.frames
    return {
        "several words": float(doubt.next_margin is not None),
        "word length": np.log(len(word.sound)),
        "phrase length": np.log(spot.phones),
        "slowness": np.log((word.end - word.start + 0.02) / len(word.sound)),
        "surplus phones": np.clip(frames.phones.sum() - len(word.sound), -4, 6),
    }


def _surroundings(spot: Spot, doubt: Doubt, loudness: Loudness) -> Clues:
    around, peak_db = doubt.around, loudness.peak_db(spot.start, spot.end)
    return {
        "rise": min(peak_db - loudness.floor_db, 30),
        "level beside recent sounds": max(peak_db - loudness.peak_db(spot.start - 3, spot.end), -20),
        "phones just before": min(around.between(spot.start - 0.2, spot.start).phones.sum(), 3),
        "phones just after": min(around.between(spot.end, spot.end + 0.2).phones.sum(), 3),
        "phones in the second before": np.log1p(around.between(spot.start - 1, spot.start).phones.sum()),
        "phones around": np.log1p(doubt.phones_around),
    }


def _interruption(word: Word, frames: Stretch, timeline: Timeline) -> Clues:
    """When somebody shouts over the end of a word, its beginning has to speak for it."""
    beginning = squashed(np.log(_beginnings(word.text).opening(frames.chances).max() + 1e-60))
    before, after = (
        float(timeline.clashes(word.start + start, word.start + end).sum()) * FRAME_SECONDS / (end - start)
        for start, end in CLASH_SPANS
    )
    return {
        "cuts in": before,
        "cut into": after,
        "beginning": beginning,
        "beginning if cut into": after * (beginning + 1),
        "length if cut into": after * np.log(len(word.sound) / 3),
    }


def _phone_by_phone(word: Word, frames: Stretch) -> Clues:
    """One phone plainly wrong is a near miss, where all of them faint is only a din. The word's score mixes the two."""
    peaks = frames.chances.max(0, initial=0)
    logs, own = np.log(peaks + 1e-3), list(word.sound)
    clues = {
        "faintest phone": logs[own].min(),
        "first phone": logs[own[0]],
        "last phone": logs[own[-1]],
        "plain phones": np.log1p((peaks[own] > 0.3).sum()),
    }
    for kind, phones in KINDS_OF_PHONE.items():
        wanted, foreign = sorted(phones & set(own)), peaks[sorted(phones - set(own))]
        clues[f"own {kind}"] = logs[wanted].mean() if wanted else 0.0
        clues[f"foreign {kind}"] = np.square(foreign).sum()
        clues[f"plainest foreign {kind}"] = foreign.max(initial=0)
    return clues


@lru_cache(maxsize=256)
def _beginnings(word: str) -> Trie:
    return Trie([sound[: max(2, (len(sound) + 1) // 2)]] for sound in word_sounds(word))
