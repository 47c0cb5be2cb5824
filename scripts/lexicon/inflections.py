"""Which words are inflections of which, and which are British spellings."""

import re
from collections import defaultdict

from lexicon.meaning import Meanings
from lexicon.usage import commonness
from lexicon.wordnet import DERIVED, WordNet

from voicehost.judge.endings import ENDINGS, add_ending
from voicehost.judge.lexicon import ADJECTIVE, NOUN, VERB, Lemma

_ALIKE_ENOUGH = 0.6
"""Parts "evening" from "even" and "number" from "numb"; higher would part "ironing" from "iron"."""
_MOST_RARER_BASE = 1.6
"""In Zipf. "Singing" is not from "singe", but "bathing" is from both "bath" and "bathe"."""
_TO_AMERICAN = (
    *(("our", "or"), ("is(?=e|a|ing)", "iz"), ("ys(?=e|ing)", "yz"), ("(?<=[tbgcv])re(?=s?$|[a-z]{3})", "er")),
    *(("ae|oe", "e"), ("ogue", "og"), ("ence", "ense"), ("ll", "l"), ("l(?=ful|ment|s?$)", "ll"), ("mme", "m")),
    *(("ough", "ow"), ("ough", "o"), ("augh", "af"), ("ou", "o"), ("ou", "u"), ("^sc", "sk"), ("gh", "g")),
    *(("^py", "pa"), ("ey", "ay"), ("yr", "ir"), ("osy", "ozy"), ("llery", "lry"), ("aero", "air"), ("que", "ck")),
    *(("ph", "f"), ("inium", "inum"), ("^mum", "mom"), ("ette", "et"), ("dge", "dg"), ("^ke", "cu"), ("xe$", "x")),
)


def bases(wordnet: WordNet, meanings: Meanings) -> dict[str, list[Lemma]]:
    """Each inflected form that is in use, with the words that it may come from."""
    found: dict[str, list[Lemma]] = defaultdict(list)
    for base, senses in wordnet.senses.items():
        if " " in base or len(base) < 2 or not commonness(base):
            continue
        for pos in sorted({synset.pos for synset in senses}):
            irregular = wordnet.irregular.get((base, pos), [])
            regular = [form for ending in ENDINGS[pos] for form in add_ending(base, ending)]
            for form in dict.fromkeys(irregular + regular):
                lemma = Lemma(base, pos)
                if form != base and commonness(form) and not _is_another_word(wordnet, meanings, form, lemma):
                    found[form].append(lemma)
    return {form: _likely(lemmas) for form, lemmas in found.items()}


def _likely(lemmas: list[Lemma]) -> list[Lemma]:
    commonest = max(commonness(lemma.text) for lemma in lemmas)
    return [lemma for lemma in lemmas if commonness(lemma.text) >= commonest - _MOST_RARER_BASE]


def american_spellings(wordnet: WordNet, bases_of: dict[str, list[Lemma]]) -> dict[str, str]:
    """A respelling counts where both spellings share a sense, which "tour" and "tor" do not."""

    def senses(word: str) -> set[object]:
        words = [word, *(base.text for base in bases_of.get(word, ()))]
        return {synset for each in words for synset in wordnet.senses.get(each, ())}

    found = {}
    for word in filter(commonness, sorted(text for text in wordnet.senses.keys() | bases_of.keys() if " " not in text)):
        for british, american in _TO_AMERICAN:
            other = re.sub(british, american, word, count=1)
            if other != word and other not in found and senses(word) & senses(other):
                found[word] = other
                break
    return {word: found.get(other, other) for word, other in found.items()}


def _is_another_word(wordnet: WordNet, meanings: Meanings, form: str, base: Lemma) -> bool:
    """Does it only look like an inflection: "seed" of "see", "evening" of "even", "shorts" of "short"."""
    own_senses = wordnet.senses.get(form, {})
    irregular = wordnet.irregular.get((base.text, base.pos), [])
    if not own_senses or (form in irregular and not form.endswith(("ing", "ed", "er"))):
        return False
    if base.pos == ADJECTIVE:
        return wordnet.share(form, NOUN) > 0.5
    if base.pos == VERB and form.endswith("ed") and wordnet.share(form, ADJECTIVE) < 0.5:
        return True
    if wordnet.share(base.text, base.pos) >= 0.25 or meanings.alike(form, base.text) >= _ALIKE_ENOUGH:
        return False
    likeliest = next(iter(own_senses))
    return all(word != base.text for word, _ in wordnet.linked_words(form, likeliest, DERIVED))
