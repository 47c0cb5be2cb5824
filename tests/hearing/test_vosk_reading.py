"""English grammars and what decoded words mean. The pronouncing dictionary stands in for a model's word list."""

import pytest

from voicehost.hearing.vosk_decoder import Word
from voicehost.hearing.vosk_grammar import Grammar
from voicehost.hearing.vosk_reading import read
from voicehost.hearing.vosk_vocabulary import Vocabulary
from voicehost.judge.sounds import pronunciations
from voicehost.messages import Certainty, Expectation, Target

IDENTITY = (Target("Happy"), Target("robot"), Target("dreaming", forms=("having a dream",)))


@pytest.fixture(scope="module")
def vocabulary():
    return Vocabulary(lambda word: bool(pronunciations(word)))


@pytest.fixture
def hear(vocabulary):
    def timed(words, confidence=1.0):
        return [Word(word, at * 0.4, at * 0.4 + 0.4, confidence) for at, word in enumerate(words)]

    def hear(expectation, said, transcript=None, confidence=1.0):
        words = timed(vocabulary.spell(said), confidence)
        found = read(
            Grammar(expectation, vocabulary, "[unk]"), words, lambda *span: timed((transcript or said).split())
        )
        return [(heard.text, heard.certainty) for heard in found]

    return hear


def texts(found):
    return [text for text, certainty in found if certainty >= Certainty.LIKELY]


def test_the_grammar_holds_rivals_everyday_words_and_the_unknown_word(vocabulary):
    phrases = Grammar(Expectation(cards=(Target("pirate"),), calls=("point",)), vocabulary, "[unk]").phrases
    assert {"pirate", "point", "pilot", "joint", "the", "[unk]"} <= set(phrases)


def test_words_that_sound_the_same_share_one_spelling_and_score_as_the_card(vocabulary, hear):
    expectation = Expectation(cards=(Target("knight"),))
    assert len({"knight", "night"} & set(Grammar(expectation, vocabulary, "[unk]").phrases)) == 1
    assert texts(hear(expectation, "night")) == ["knight"]


def test_a_compound_that_the_model_lacks_is_spelt_in_two(vocabulary):
    assert vocabulary.spell("Moonrobot") == ("moon", "robot")
    assert vocabulary.spell("big zzxqj") == ()


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        ("okay i'll take easy draw please", ["easy draw"]),
        ("easy easy", ["easy"]),
        ("pause please", ["pause"]),
        ("pause pause", ["pause"]),
        ("that was easy", []),
        ("draw easy", []),
        ("i'll take easy money", []),
        ("i'll take pause", []),
    ],
)
def test_only_known_words_may_pad_an_answer_or_a_call(vocabulary, hear, said, heard):
    question = Expectation(answers=("easy draw", "easy", "draw"), calls=("pause",), lead_ins=("i'll take",))
    assert texts(hear(question, said)) == heard
    in_grammar = " ".join(Grammar(question, vocabulary, "[unk]").phrases).split()
    assert not heard or set(vocabulary.spell(said)) <= set(in_grammar)


def test_a_rival_only_hints_at_the_card(hear):
    assert hear(Expectation(cards=(Target("pirate"),)), "pilot") == [("pirate", Certainty.FAINT)]


def test_a_card_in_unbroken_talk_needs_the_transcript_to_agree(hear):
    turn = Expectation(cards=(Target("robot"),))
    assert texts(hear(turn, "a robot then", transcript="a robots then")) == ["robot"]
    assert texts(hear(turn, "a robot then", transcript="a rubbish then")) == []


def test_a_doubtful_card_is_only_nearly_heard_and_a_doubtful_call_not_at_all(hear):
    expectation = Expectation(cards=(Target("robot"),), calls=("undo",))
    assert hear(expectation, "robot", confidence=0.4) == [("robot", Certainty.NEARLY)]
    assert hear(expectation, "undo", confidence=0.4) == []


def test_a_card_outranks_a_call_that_sounds_like_it_unless_the_referee_is_named(hear):
    expectation = Expectation(cards=(Target("paws"),), calls=("pause", "referee pause"))
    assert texts(hear(expectation, "pause")) == ["paws"]
    assert texts(hear(expectation, "referee pause")) == ["referee pause"]


def test_an_answer_may_have_an_um(hear):
    assert texts(hear(Expectation(answers=("three one two",)), "um three one two")) == ["three one two"]


def test_z6_the_whole_phrase_takes_forms_and_small_words_but_keeps_its_order(hear):
    turn = Expectation(cards=IDENTITY, whole_phrase=True)
    assert "Happy robot dreaming" in texts(hear(turn, "a happy robot who is having a dream"))
    assert texts(hear(turn, "robot happy dreaming")) == ["robot", "Happy", "dreaming"]


@pytest.mark.parametrize(
    ("said", "reported"),
    [
        ("final answer", "final answer"),
        ("happy robot dreaming final answer", "final answer Happy robot dreaming"),
        ("happy robot dreaming", "Happy robot dreaming"),
        ("final answer happy rabbit dreaming", "final answer ..."),
        ("what do you think", "..."),
        ("pass", "pass"),
    ],
)
def test_z7_one_guess(hear, said, reported):
    assert texts(hear(Expectation(cards=IDENTITY, answers=("pass",), one_guess_marker="final answer"), said)) == [
        reported
    ]


def test_free_speech_holds_no_swearing(hear):
    assert texts(hear(Expectation(free_speech=True), "the ducks", transcript="the fucking ducks")) == ["the ducks"]


def test_free_speech_leans_to_a_hint_only_where_the_transcript_sounds_like_it(hear):
    link = Expectation(cards=(Target("camel"),), hints=("desert",), free_speech=True)
    assert texts(hear(link, "camel like desert", transcript="campbell likes music")) == ["camel likes music"]
