"""Other ways in which people might word a card, each with how likely it is beside the card's own wording."""

from collections.abc import Iterator

from voicehost.judge import grammar
from voicehost.judge.endings import add_ending
from voicehost.judge.evidence import Evidence, Words, bases, lemmas_on_card, relatives, synonyms
from voicehost.judge.lexicon import ADJECTIVE, NOUN, VERB, Lemma, look_up
from voicehost.judge.roles import is_adjective, is_gerund
from voicehost.judge.sounds import commonness
from voicehost.judge.wordings import Wording, wordings

Shout = tuple[float, Words]

_RAREST_INFLECTION = 2.3
_RAREST_OTHER_WORD = 3.0
_RAREST_COMPOUND = 2.0
"""Zipf frequencies. Lower ones catch a few more right guesses, and give chatter more to be mistaken for."""
_MOST_RARER = 1.0
"""Nobody shouts a word ten times rarer than the card's, when the card's will do."""
_MOST_RELATIVES, _MOST_SYNONYMS = 3, 4
_PRONOUN_SWAPS = {"your": ("my", "his", "her"), "yourself": ("myself", "himself", "herself"), "my": ("your",)}
_PRONOUN_SWAPS |= {"his": ("your", "my"), "her": ("your", "my"), "one's": ("your", "my", "his", "her")}
_LIGHT_GERUNDS = {"have": "having", "take": "taking", "do": "doing", "make": "making", "give": "giving", "go": "going"}


def shouts(card: str) -> Iterator[Shout]:
    """Candidates only, for any strictness: the judge has the last word on each."""
    for wording in wordings(card):
        if wording.evidence is Evidence.SAME:
            yield 0.9, wording.words
            yield from _other_determiners(wording.words)
            yield from _other_forms(wording.words)
            yield from _other_words(wording.words)
        elif wording.dropped_verb:
            yield from _other_light_verbs(wording)
        elif wording.verb_last and len(wording.words) == 2:
            yield 0.5, (_singular(wording.words[0]), wording.words[1])
        elif wording.words[0] == wordings(card)[0].words[0] or "and" in wording.words:
            yield 0.55, wording.words


def _other_determiners(words: Words) -> Iterator[Shout]:
    yield 0.85, tuple(word for word in words[:-1] if word not in grammar.DETERMINERS) + words[-1:]
    for at, word in enumerate(words[1:], 1):
        for rank, other in enumerate(_PRONOUN_SWAPS.get(word, ())):
            yield 0.95 - 0.07 * rank, _with(words, at, other)
        if at + 1 < len(words) and word in grammar.DETERMINERS - {"the"}:
            yield 0.7, _with(words, at, "the")
        elif at + 1 < len(words) and word == "the" and _is_countable(words[-1]):
            yield 0.7, _with_article(words[:at], words[at + 1 :])


def _other_forms(words: Words) -> Iterator[Shout]:
    first, last = words[0], words[-1]
    verb = _likeliest(base for base in bases(first) if base.pos == VERB) if is_gerund(first) else ""
    if verb:
        yield 0.65, (verb, *words[1:])
    if verb and len(words) == 1:
        yield from ((0.45, (form,)) for form in _inflected(Lemma(verb, VERB), "s") if _is_said(form, first))
        for rank, light in enumerate(look_up(verb).light_verbs):
            yield 0.75 - 0.15 * rank, (*_light_gerund(light), verb)
    elif not is_gerund(last) and not is_adjective(last):
        before = tuple(word for word in words[:-1] if word not in ("a", "an"))
        if _singular(last) != last:
            yield (
                0.6,
                _with_article(before, (_singular(last),)) if verb and len(words) == 2 else (*before, _singular(last)),
            )
        elif _is_countable(last):
            yield 0.6, (*before, _inflected(Lemma(last, NOUN), "s")[0])
    if len(words) == 1:
        lemmas = lemmas_on_card(words)
        related = {other.text for lemma in lemmas for other in relatives(lemma)} | {lemma.text for lemma in lemmas}
        common = sorted((word for word in related - {first, verb} if _is_said(word, first)), key=_by_frequency)
        yield from ((0.4 - 0.01 * rank, (word,)) for rank, word in enumerate(common[:_MOST_RELATIVES]))


def _other_light_verbs(wording: Wording) -> Iterator[Shout]:
    yield 0.8, wording.words
    if len(wording.words) == 1:
        noun = look_up(wording.words[0])
        yield from ((0.75, (*_light_gerund(light), noun.text)) for light in noun.light_verbs)
        verbs = [link.to for link in noun.relatives if link.to.pos == VERB]
        gerunds = {form for verb in verbs for form in _inflected(verb, "ing") if _is_said(form, noun.text)}
        yield from ((0.7, (form,)) for form in sorted(gerunds, key=_by_frequency)[:1])


def _other_words(words: Words) -> Iterator[Shout]:
    runs = [(at, at + 1) for at, word in enumerate(words) if word not in grammar.FILLER | grammar.LIGHT_VERBS.keys()]
    for start, end in runs + [(at, at + 2) for at in range(len(words) - 1)]:
        run = words[start:end]
        fitting = dict.fromkeys(form for form in _synonyms_in_form(run) if _is_said(form, " ".join(run)))
        for rank, form in enumerate(list(fitting)[: _MOST_SYNONYMS if len(run) == len(words) else 2]):
            before, after = words[:start], (*form.split(), *words[end:])
            has_article = before[-1:] in (("a",), ("an",))
            yield 0.68 - 0.07 * rank, _with_article(before[:-1], after) if has_article else before + after


def _synonyms_in_form(run: Words) -> Iterator[str]:
    """In the card's own form, so that "crying" gives "weeping"."""
    text, lemmas = " ".join(run), lemmas_on_card(run)
    if is_gerund(run[0]):
        lemmas = [lemma for lemma in lemmas if lemma.pos == VERB or (lemma.pos == ADJECTIVE and lemma.text == text)]
    else:
        lemmas = [lemma for lemma in lemmas if lemma.pos != VERB][:1]
    for lemma in lemmas:
        for other in synonyms(lemma):
            if lemma.text == text:
                yield other.text
            elif lemma.pos != ADJECTIVE:
                yield from _inflected(other, "ing" if lemma.pos == VERB else "s")[:1]


def _inflected(lemma: Lemma, ending: str) -> list[str]:
    """Only forms that are in use, the commonest first."""
    head, _, rest = lemma.text.partition(" ")
    if rest and lemma.pos != VERB:
        return []
    irregular = look_up(head).irregular if lemma.pos == NOUN else ()
    forms = [form for form in (*irregular, *add_ending(head, ending)) if commonness(form) >= _RAREST_INFLECTION]
    return [f"{form} {rest}".strip() for form in sorted(forms, key=_by_frequency)]


def _is_said(text: str, instead_of: str) -> bool:
    if " " in text:
        return any(commonness(lemma.text) >= _RAREST_COMPOUND for lemma in lemmas_on_card(tuple(text.split())))
    return commonness(text) >= max(_RAREST_OTHER_WORD, min(commonness(instead_of), 4.5) - _MOST_RARER)


def _is_countable(noun: str) -> bool:
    """A plural over thirty times rarer than its singular is a curiosity: "spaghettis"."""
    plurals = _inflected(Lemma(noun, NOUN), "s") if NOUN in look_up(noun).classes and _singular(noun) == noun else []
    return bool(plurals) and commonness(plurals[0]) >= commonness(noun) - 1.5


def _singular(noun: str) -> str:
    singular = _likeliest(base for base in bases(noun) if base.pos == NOUN)
    return singular if commonness(singular) >= max(_RAREST_INFLECTION, commonness(noun) - _MOST_RARER) else noun


def _likeliest(lemmas: Iterator[Lemma]) -> str:
    return min((lemma.text for lemma in lemmas if commonness(lemma.text)), key=_by_frequency, default="")


def _by_frequency(word: str) -> tuple[float, str]:
    return -commonness(word), word


def _light_gerund(light: str) -> Words:
    verb, *rest = light.split()
    return (_LIGHT_GERUNDS[verb], *rest)


def _with(words: Words, at: int, word: str) -> Words:
    return (*words[:at], word, *words[at + 1 :])


def _with_article(before: Words, after: Words) -> Words:
    return (*before, "an" if after[0][0] in "aeio" or after[0].startswith(("um", "un", "ug")) else "a", *after)
