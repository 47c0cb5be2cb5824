"""Rebuilds the judge's word table, voicehost/judge/data/lexicon.tsv.gz.

Needs Debian's wordnet-base and wordnet-sense-index, and `pip install ".[lexicon]"`. The first run downloads
all-MiniLM-L6-v2 and embeds some 47,000 words, which takes a few minutes on one core.
"""

import argparse
import gc
import gzip
import re
import tempfile
from pathlib import Path

import wordfreq
from lexicon import inflections, phrases
from lexicon.meaning import Meanings
from lexicon.relatives import relatives
from lexicon.synonyms import synonyms
from lexicon.usage import commonness
from lexicon.wordnet import FILES, PERSON, WordNet

from voicehost.judge.lexicon import NOUN, TABLE, Word
from voicehost.judge.sounds import all_pronunciations
from voicehost.stored import write_atomically

RAREST_WORD, RAREST_PHRASE = 2.0, 1.5
"""Zipf frequencies. Rarer words get no synonyms or relatives: their embeddings are noise."""
RAREST_PART = 2.5
"""A compound is listed, however rare, when each of its words is at least this common."""
LEAST_SHARE = 0.12
"""A word is not read as a part of speech that it is more rarely than this."""
PLAIN = re.compile("[a-z' ]+")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet 3.0's dict folder")
    cache = Path(tempfile.gettempdir()) / "voicehost-meanings.npz"
    parser.add_argument("--cache", type=Path, default=cache, help="keeps the embeddings between runs")
    args = parser.parse_args()
    if not (args.wordnet / "index.sense").exists():
        parser.error(f"no WordNet in {args.wordnet}: apt install wordnet-base wordnet-sense-index, or give --wordnet")
    gc.disable()  # Nothing here becomes garbage, and searching for some doubles the time.
    lines = sorted(word.as_line().encode() for word in derive(WordNet(args.wordnet), args.cache))
    write_atomically(TABLE, gzip.compress(b"\n".join(lines), mtime=0))
    print(f"{len(lines)} entries, {TABLE.stat().st_size} bytes")


def derive(wordnet: WordNet, cache: Path) -> list[Word]:
    headwords = {text for text in wordnet.senses if PLAIN.fullmatch(text)}
    vocabulary = {text for text in headwords if is_everyday(wordnet, text)}
    meanings = Meanings(vocabulary, cache)
    bases = inflections.bases(wordnet, meanings)
    american = inflections.american_spellings(wordnet, bases)
    related = relatives(wordnet, meanings, sorted(vocabulary))
    compounds = phrases.common_compounds(wordnet, meanings, vocabulary)

    def describe(text: str) -> Word:
        shares = {pos: wordnet.share(text, pos) for pos in FILES}
        is_everyday_word = text in vocabulary
        return Word(
            text,
            commonness=round(commonness(text), 1),
            classes="".join(pos for pos in sorted(shares, key=lambda pos: -shares[pos]) if shares[pos] >= LEAST_SHARE),
            thing=phrases.thing(wordnet, text),
            american=american.get(text, ""),
            light_verbs=phrases.light_verbs(wordnet, text) if is_everyday_word else (),
            irregular=tuple(form for form in wordnet.irregular.get((text, NOUN), ()) if is_plural(form)),
            keeps=phrases.keeps(wordnet, meanings, text) if " " in text else (),
            compounds=compounds.get(text, ()),
            bases=tuple(bases.get(text, ())),
            relatives=tuple(related.get(text, ())),
            synonyms=tuple(synonyms(wordnet, meanings, text, vocabulary)) if is_everyday_word else (),
        )

    known = {text for text in headwords | bases.keys() | all_pronunciations().keys() if " " not in text}
    words = {text for text in known if commonness(text)}
    words |= {text for text in wordfreq.iter_wordlist("en") if commonness(text) >= RAREST_WORD}
    words |= {text for text in headwords if " " in text and min(map(commonness, text.split())) >= RAREST_PART}
    return [describe(text) for text in words | vocabulary if PLAIN.fullmatch(text)]


def is_plural(form: str) -> bool:
    """WordNet's exceptions for nouns hold a few strays: "crying" for "cry"."""
    return bool(commonness(form)) and not form.endswith("ing")


def is_everyday(wordnet: WordNet, text: str) -> bool:
    senses = wordnet.senses[text]
    if all(text in synset.names for synset in senses):
        return commonness(text) >= RAREST_WORD and any(synset.file == PERSON for synset in senses) and " " in text
    return commonness(text) >= (RAREST_PHRASE if " " in text else RAREST_WORD)


if __name__ == "__main__":
    main()
