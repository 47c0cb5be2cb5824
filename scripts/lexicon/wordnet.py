"""WordNet 3.0's database files, with an estimate of how likely each sense of a word is."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
ANIMAL, ARTIFACT, FOOD, PERSON = 5, 6, 13, 18
THINGS = {ANIMAL: "animal", PERSON: "person", ARTIFACT: "artifact", FOOD: "food", 8: "body", 20: "plant"}
THINGS |= {15: "place", 17: "object", 27: "substance"}
"""The lexicographers' files of nouns that can be touched."""
ACTIONS = {4, 9, 10, 11, 12, 22, 26}
"""Those of acts, thoughts, communications, events, feelings, processes and states."""

HYPERNYM, HYPONYM, ANTONYM, SIMILAR, SEE_ALSO = "@", "~", "!", "&", "^"
DERIVED, PERTAINS, ATTRIBUTE, USAGE, REGION = "+", "\\", "=", ";u", ";r"

_COUNT_DAMPING = 0.6
"""The counts come from a small corpus of 1961, so they are trusted only in part."""
_PARTY_BONUS = {ANIMAL: 1.5, FOOD: 0.8}
"""Party cards are about these far more often than that corpus is."""


@dataclass(eq=False)
class Synset:
    pos: str
    file: int
    is_satellite: bool
    words: list[str]
    names: set[str]
    """Those of `words` that are written with a capital."""
    gloss: str
    pointers: list[tuple[str, str, int, int]] = field(repr=False)


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.irregular: dict[tuple[str, str], list[str]] = defaultdict(list)
        """(base, part of speech) to its irregular forms."""
        for pos, name in FILES.items():
            for line in (folder / f"data.{name}").read_text(encoding="utf-8").splitlines():
                if not line.startswith(" "):
                    self.synsets[pos + line[:8]] = _synset(pos, line)
            for form, *bases in map(str.split, (folder / f"{name}.exc").read_text(encoding="utf-8").splitlines()):
                for base in bases:
                    self.irregular[_plain(base), pos].append(_plain(form))
        self.senses = self._weigh_senses(folder)
        """Word to its senses, likeliest first, each with its probability."""
        self._senses_as: dict[tuple[str, str], dict[Synset, float]] = {}

    def linked(self, synset: Synset, *symbols: str) -> list[Synset]:
        return [self.synsets[key] for symbol, key, _, _ in synset.pointers if symbol in symbols]

    def linked_words(self, word: str, synset: Synset, *symbols: str) -> list[tuple[str, Synset]]:
        """Follows the pointers that leave this very word, and those of its whole synset."""
        return [
            (other, self.synsets[key])
            for symbol, key, source, goal in synset.pointers
            if symbol in symbols and (not source or synset.words[source - 1] == word)
            for other in (self.synsets[key].words[goal - 1 : goal] if goal else self.synsets[key].words)
        ]

    def ancestors(self, synset: Synset) -> set[Synset]:
        """With the synset itself."""
        found, todo = set(), [synset]
        while todo:
            if (parent := todo.pop()) not in found:
                found.add(parent)
                todo += self.linked(parent, HYPERNYM)
        return found

    def share(self, word: str, pos: str) -> float:
        return sum(chance for synset, chance in self.senses.get(word, {}).items() if synset.pos == pos)

    def senses_as(self, word: str, pos: str) -> dict[Synset, float]:
        """The senses, given the part of speech."""
        if (word, pos) not in self._senses_as:
            total, senses = self.share(word, pos), self.senses.get(word, {})
            self._senses_as[word, pos] = {synset: senses[synset] / total for synset in senses if synset.pos == pos}
        return self._senses_as[word, pos]

    def _weigh_senses(self, folder: Path) -> dict[str, dict[Synset, float]]:
        weights: dict[str, dict[Synset, float]] = defaultdict(dict)
        for key, offset, rank, count in map(str.split, (folder / "index.sense").read_text("utf-8").splitlines()):
            lemma, _, rest = key.partition("%")
            word, synset = _plain(lemma), self.synsets["nvara"[int(rest[0]) - 1] + offset]
            weight = int(count) ** _COUNT_DAMPING + 1 / int(rank)
            weight += _PARTY_BONUS.get(synset.file, 0)
            if word in synset.names:
                weight /= 4
            weights[word][synset] = weight
        return {
            word: {synset: found[synset] / sum(found.values()) for synset in sorted(found, key=lambda s: -found[s])}
            for word, found in weights.items()
        }


def _synset(pos: str, line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    _, file, kind, size, *rest = head.split()
    end = 2 * int(size, 16)
    written = [re.sub(r"\(.*\)", "", word) for word in rest[:end:2]]
    pointers = [
        (symbol, goal_pos.replace("s", "a") + offset, int(ends[:2], 16), int(ends[2:], 16))
        for at in range(end + 1, end + 1 + 4 * int(rest[end]), 4)
        for symbol, offset, goal_pos, ends in [rest[at : at + 4]]
    ]
    names = {_plain(word) for word in written if word.istitle()} - {_plain(word) for word in written if word.islower()}
    definition = gloss.partition('"')[0].strip("; ").lower()
    return Synset(pos, int(file), kind == "s", [_plain(word) for word in written], names, definition, pointers)


def _plain(lemma: str) -> str:
    return re.sub("[_-]", " ", lemma.lower())
