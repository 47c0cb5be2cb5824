"""Closed answers, a steal's one guess and free speech, by sound."""

from dataclasses import replace

import numpy as np
import pytest

from tests.support.shouting import CHATTER, scene, spoken
from voicehost.audio.samples import PLAY_RATE, RATE, resample
from voicehost.games.randomise.variants import STAGES
from voicehost.hearing.engines import open_ears
from voicehost.host.answers import STOP_OR_NOT
from voicehost.host.listening import turn_expectation, waiting_for_names
from voicehost.host.randomise.guess_words import only_mentions_the_marker
from voicehost.host.randomise.understanding import READY_QUESTION, challenge_question, number_question
from voicehost.host.randomonium.questions import AGREE, NO_VOTE, WITHDRAW
from voicehost.judge import Strictness
from voicehost.messages import UNRECOGNISED, Expectation, Sound, Target
from voicehost.session.audition import Listening, stream
from voicehost.speech import sounds

NUMBERS = replace(number_question(3), calls=("undo",))
STEAL = Expectation(
    cards=(Target("grumpy"), Target("wizard"), Target("baking a cake")),
    whole_phrase=True,
    one_guess_marker="final answer",
    calls=("pass",),
)


def texts(ears, audio, expectation):
    return [heard.text for heard, _ in stream(ears, audio, Listening(expectation))]


def answers(ears, audio, expectation):
    """Without the transcripts, which the host reads for itself."""
    return [text for text in texts(ears, audio, expectation) if text in expectation.answers + expectation.calls]


@pytest.mark.parametrize("parts", [["three one two"], ["three", 0.8, "one", 0.8, "two"]])
def test_three_numbers_with_or_without_pauses(ears, parts):
    assert " ".join(texts(ears, scene(*parts, talk_db=15), NUMBERS)) == "three one two"


def test_a_point_that_is_repeated_while_the_host_waits_for_a_name_is_one_point(whisper_ears):
    rulings = waiting_for_names(turn_expectation(["walrus"], Strictness.NORMAL), ("Red", "Blue"))
    assert texts(whisper_ears, scene("point", 1.0, "point", 1.0), rulings) == ["point"]


@pytest.mark.parametrize("words", ["no point", "point blue", "minus point red"])
def test_a_ruling_with_a_breath_between_its_words_keeps_its_meaning(whisper_ears, words):
    rulings = waiting_for_names(turn_expectation(["walrus"], Strictness.NORMAL), ("Red", "Blue"))
    parts = [part for word in words.split() for part in (0.4, word)]
    assert texts(whisper_ears, scene(*parts, talk_db=15), rulings) == [words]


CHALLENGE, YES_OR_NO = challenge_question(STAGES), Expectation(answers=STOP_OR_NOT)


@pytest.mark.parametrize(
    ("question", "said", "answer"),
    [
        (CHALLENGE, "I think I'll go for easy draw", "easy draw"),
        (CHALLENGE, "can I have hard describe please", "hard describe"),
        (NUMBERS, "we'll go with two one three", "two one three"),
        (READY_QUESTION, "yes, ready now", "ready"),
        (NUMBERS, "I'd like two two one", "two two one"),
        (NUMBERS, "um, sorry, I meant hard draw", "sorry i meant hard draw"),
        (READY_QUESTION, "can I have a new card", "a new card"),
        (YES_OR_NO, "no no no", "no"),
    ],
)
def test_an_answer_is_heard_with_the_words_that_people_put_around_it(whisper_ears, question, said, answer):
    assert texts(whisper_ears, scene(said, talk_db=15), question) == [answer]


@pytest.mark.parametrize(
    ("question", "said"),
    [
        (CHALLENGE, "her last turn was far too easy"),
        (CHALLENGE, "I'll take the hard chair"),
        (READY_QUESTION, "is everyone ready"),
        (READY_QUESTION, "not ready to go"),
        (NUMBERS, "I'd like to"),
        (NUMBERS, "can I have two biscuits please"),
    ],
)
def test_other_words_around_an_answer_make_it_talk(whisper_ears, question, said):
    assert answers(whisper_ears, scene(said), question) == []


VOTE = Expectation(answers=(*AGREE, *WITHDRAW), non_answers=NO_VOTE)


@pytest.mark.parametrize(
    ("question", "yes", "no"),
    [
        (VOTE, "i agree", "I disagree"),
        (READY_QUESTION, "we're ready", "we're not ready"),
        (CHALLENGE, "hard", "not hard"),
    ],
)
@pytest.mark.parametrize("voice", ["slt", "kal16"])
def test_an_answers_opposite_is_not_taken_for_it(ears, question, yes, no, voice):
    assert texts(ears, scene(no, voice=voice), question) == []
    assert texts(ears, scene(yes, voice=voice), question) == [yes]


def test_chatter_that_holds_an_answer_answers_nothing(ears):
    assert answers(ears, scene("I have two sisters and one brother"), NUMBERS) == []


@pytest.mark.parametrize("gain", [0.1, 1])
def test_the_hosts_own_notes_answer_nothing(whisper_ears, gain):
    made = [sounds.waking_note(), *map(sounds.effect, (Sound.CHIME, Sound.TICK, Sound.BUZZER, Sound.FANFARE))]
    audio = np.concatenate([np.pad(resample(each, PLAY_RATE, RATE), RATE // 2) for each in made]) * np.float32(gain)
    assert texts(whisper_ears, audio, Expectation(answers=("eight", "two", "no", "one", "act"))) == []


@pytest.mark.parametrize(
    ("said", "reported"),
    [
        ("final answer grumpy wizard baking a cake", "final answer grumpy wizard baking a cake"),
        ("grumpy wizard baking a cake, final answer", "final answer grumpy wizard baking a cake"),
        ("final answer grumpy lizard baking a cake", f"final answer {UNRECOGNISED}"),
        ("final answer grumpy pirate baking a cake", f"final answer {UNRECOGNISED}"),
        ("final answer", "final answer"),
        ("maybe it was a giraffe", UNRECOGNISED),
        ("pass", "pass"),
    ],
)
def test_z7_a_steal_is_one_utterance(ears, said, reported):
    assert texts(ears, scene(said), STEAL) == [reported]


WHOLE = "grumpy wizard baking a cake"


@pytest.mark.parametrize(
    ("parts", "reported"),
    [
        (["final answer grumpy wizard", 0.8, "baking a cake"], [f"final answer {WHOLE}"]),
        (["final answer", 0.7, "grumpy", 0.7, "wizard", 0.7, "baking a cake"], ["final answer", WHOLE]),
        (["final answer, grumpy wizard, um, baking a cake"], [f"final answer {WHOLE}"]),
        (["okay our final answer is", 0.8, "um", 0.8, WHOLE], ["final answer", WHOLE]),
        (["final answer grumpy wizard"], [f"final answer {UNRECOGNISED}"]),
        (["final answer grumpy wizard", 2.0, "baking a cake"], [f"final answer {UNRECOGNISED}", UNRECOGNISED]),
        (["final answer grumpy", 0.8, "lizard baking a cake"], [f"final answer {UNRECOGNISED}", UNRECOGNISED]),
        (["final answer wizard", 0.8, WHOLE], [f"final answer {UNRECOGNISED}", WHOLE]),
        (["maybe a wizard", 0.8, "final answer"], [UNRECOGNISED, "final answer"]),
        (["sleepy pirate swimming final answer", 0.9, WHOLE], [f"final answer {UNRECOGNISED}", WHOLE]),
        ([f"{WHOLE} no grumpy wizard swimming", 0.9, "final answer"], [UNRECOGNISED, "final answer"]),
    ],
)
def test_a_steal_may_hesitate_but_not_start_again(whisper_ears, parts, reported):
    assert texts(whisper_ears, scene(*parts), STEAL) == reported


@pytest.mark.parametrize(
    ("said", "reported"),
    [
        (f"{WHOLE} no final answer grumpy wizard swimming", UNRECOGNISED),
        (f"{WHOLE} no grumpy wizard swimming final answer", UNRECOGNISED),
        (f"grumpy wizard swimming no final answer {WHOLE}", WHOLE),
        (f"{WHOLE} yes final answer {WHOLE}", WHOLE),
        (f"{WHOLE} yes a wizard final answer", WHOLE),
        (f"{WHOLE} final answer grumpy wizard", WHOLE),
    ],
)
def test_a_guess_gives_way_to_a_like_one_that_is_made_the_final_answer(whisper_ears, said, reported):
    assert texts(whisper_ears, scene(said), STEAL) == [f"final answer {reported}"]


def conferring(seconds):
    return np.resize(np.concatenate([spoken(text) for _, text in CHATTER]), round(seconds * RATE))


@pytest.mark.parametrize("seconds", [4.5, 5.5, 6.5, 9])
@pytest.mark.parametrize(("guess", "reported"), [(WHOLE, WHOLE), ("sleepy pirate swimming", UNRECOGNISED)])
def test_unbroken_conferring_does_not_cut_the_guess_in_two(whisper_ears, seconds, guess, reported):
    heard = texts(whisper_ears, scene(conferring(seconds), f"final answer {guess}"), STEAL)
    assert [text for text in heard if text != UNRECOGNISED] == [f"final answer {reported}"]


@pytest.mark.parametrize(
    ("after", "reported"),
    [
        ([0.9, WHOLE], ["final answer", WHOLE]),
        ([2.0, WHOLE], [f"final answer {UNRECOGNISED}", WHOLE]),
        ([0.9, "yeah"], [f"final answer {UNRECOGNISED}"]),
    ],
)
def test_after_long_conferring_the_guess_may_follow_final_answer_by_a_breath(whisper_ears, after, reported):
    assert texts(whisper_ears, scene(conferring(4.5), "final answer", *after), STEAL) == reported


def test_a_wrong_steal_is_reported_though_the_talk_runs_on(whisper_ears):
    audio = scene("final answer sleepy pirate swimming", conferring(12))
    heard, at = next(stream(whisper_ears, audio, Listening(STEAL)))
    assert (heard.text, at < 10) == (f"final answer {UNRECOGNISED}", True)


@pytest.mark.parametrize(("said", "is_talk"), [("so what's our final answer", True), ("giraffe, final answer", False)])
def test_talk_about_the_final_answer_can_be_told_from_a_short_guess(whisper_ears, said, is_talk):
    ((heard, _),) = stream(whisper_ears, scene(said), Listening(STEAL))
    assert only_mentions_the_marker(heard.alternatives[0]) is is_talk


@pytest.mark.parametrize("order", ["final answer, {}", "{}, final answer"])
@pytest.mark.parametrize(("animal", "is_right"), [("wizard", True), ("lizard", False), ("pirate", False)])
def test_a_steal_needs_each_card_whichever_side_the_marker_is_on(whisper_ears, order, animal, is_right):
    heard = texts(whisper_ears, scene(order.format(f"grumpy {animal} baking a cake")), STEAL)
    assert heard == ["final answer " + ("grumpy wizard baking a cake" if is_right else UNRECOGNISED)]


@pytest.mark.parametrize(("animal", "is_right"), [("wizard", True), ("lizard", False)])
def test_a_slow_machine_judges_a_steal_without_reading_it(animal, is_right):
    (heard,) = texts(open_ears("whisper", light=True), scene(f"final answer grumpy {animal} baking a cake"), STEAL)
    assert (UNRECOGNISED not in heard) is is_right


@pytest.mark.parametrize(("animal", "reported"), [("cat", "tiny angry cat"), ("caterpillar", UNRECOGNISED)])
def test_a_steal_is_wrong_when_a_card_only_begins_a_longer_word(whisper_ears, animal, reported):
    steal = replace(STEAL, cards=(Target("tiny"), Target("angry"), Target("cat")))
    assert texts(whisper_ears, scene(f"final answer, tiny angry {animal}"), steal) == [f"final answer {reported}"]


def test_a_steal_is_right_when_two_of_its_cards_make_a_longer_word(whisper_ears):
    steal = replace(STEAL, cards=(Target("tiny"), Target("cat"), Target("fishing")))
    assert texts(whisper_ears, scene("final answer, tiny cat fishing"), steal) == ["final answer tiny cat fishing"]


def test_free_speech_is_transcribed(ears):
    (text,) = texts(ears, scene("monkeys like bananas"), Expectation(free_speech=True, hints=("monkey", "banana")))
    assert text.lower().strip(".!").replace("'", "") == "monkeys like bananas"
