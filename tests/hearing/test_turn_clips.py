"""Clips that must score in a live turn, and clips that must not."""

import numpy as np
import pytest

from tests.support.shouting import scene, spoken
from voicehost.hearing.ears import RATE
from voicehost.judge import Strictness
from voicehost.session.audition import audition

CARDS = ["grumpy", "wizard", "baking a cake"]


def outcome(ears, audio, cards=CARDS, strictness=Strictness.NORMAL):
    report = audition(ears, audio, cards, strictness)
    return [c["card"] for c in report["credits"]], report["identity"], [c["name"] for c in report["commands"]]


def shouted_over(audio, text, first_sample, gain=1):
    shout = gain * spoken(text, "slt")
    return audio + np.pad(shout, (first_sample, len(audio) - first_sample - len(shout)))


@pytest.mark.parametrize("voice", ["rms", "awb"], ids=["a voice from training", "a held-back voice"])
@pytest.mark.parametrize("card", CARDS)
def test_a_right_guess_between_wrong_ones_scores_at_a_party(ears, card, voice):
    assert outcome(ears, scene("tractor", 0.4, card, 0.4, "banana", talk_db=12, voice=voice)) == ([card], False, [])


@pytest.mark.parametrize(("card", "credited"), [("wizard", ["wizard"]), ("grumpy", ["grumpy"]), ("penguin", [])])
def test_a_guess_whose_end_is_shouted_over_is_heard_by_its_start(whisper_ears, card, credited):
    audio = shouted_over(scene(card, 0.5), "tractor", first_sample=round(0.7 * RATE) + len(spoken(card)) // 2)
    assert outcome(whisper_ears, audio) == (credited, False, [])


@pytest.mark.parametrize(("guess", "credited"), [("wizard", ["wizard"]), ("tractor", [])])
@pytest.mark.parametrize("seconds", [2.0, 3.2, 4.0])
def test_a_guess_6_db_above_a_describer_is_heard(whisper_ears, guess, credited, seconds):
    describing = scene("he lives in a tall tower and wears a long blue coat with silver moons all over it")
    audio = shouted_over(describing, guess, first_sample=round(seconds * RATE), gain=2)
    assert outcome(whisper_ears, audio) == (credited, False, [])


@pytest.mark.parametrize("card", ["grumpy", "happy", "dreaming", "juggling"])
def test_a_guess_after_no_is_a_second_thought_and_no_denial(whisper_ears, card):
    assert outcome(whisper_ears, scene(f"tractor no {card}"), [card, "walrus"]) == ([card], False, [])


@pytest.mark.parametrize(("card", "voice"), [("backpack", "rms"), ("cactus", "awb")])
def test_a_guess_whose_last_syllable_sinks_into_the_din_is_heard(whisper_ears, card, voice):
    said = spoken(card, voice)
    trailing_off = said * np.interp(np.linspace(0, 1, len(said)), [0.4, 0.55], [1, 0.2])
    assert outcome(whisper_ears, scene(trailing_off, talk_db=14), [card, "walrus"]) == ([card], False, [])


@pytest.mark.parametrize(("shout", "card"), [("back", "backpack"), ("cat", "cactus"), ("grump", "trumpet")])
def test_a_word_that_only_begins_like_a_card_does_not_score_at_a_second_look(whisper_ears, shout, card):
    assert outcome(whisper_ears, scene(shout, talk_db=14), [card, "walrus"]) == ([], False, [])


def test_a_card_inside_a_sentence_scores(ears):
    assert outcome(ears, scene("I think you are a wizard today")) == (["wizard"], False, [])


@pytest.mark.parametrize(
    ("card", "shout"),
    [
        ("robot", "rabbit"),
        ("dreaming", "screaming"),
        ("pirate", "parrot"),
        ("baking a cake", "baking a steak"),
        ("cat", "caterpillar"),
        ("dog", "hot dog"),
        ("happy", "not happy"),
    ],
)
def test_a_near_miss_scores_nothing(ears, card, shout):
    assert outcome(ears, scene(shout), [card, "walrus"]) == ([], False, [])


@pytest.mark.parametrize(("strictness", "credited"), [(Strictness.NORMAL, ["dreaming"]), (Strictness.EXACT, [])])
def test_z11_having_a_dream_is_heard_at_normal_only(ears, strictness, credited):
    assert outcome(ears, scene("having a dream"), ["dreaming", "walrus"], strictness)[0] == credited


ONE_BY_ONE = (CARDS[0], 1.0, CARDS[1], 1.0, CARDS[2], 1.0)


@pytest.mark.parametrize(("first", "wins"), [(ONE_BY_ONE, True), ((), False)], ids=["all are in", "none is"])
def test_z6_once_all_are_in_the_identity_may_be_said_slowly(whisper_ears, first, wins):
    assert outcome(whisper_ears, scene(*first, CARDS[0], 0.7, CARDS[1], 0.7, CARDS[2]))[1] == wins


def test_z6_the_whole_identity_in_one_phrase(ears):
    credited, identity, _ = outcome(ears, scene("grumpy wizard baking a cake"))
    assert (sorted(credited), identity) == (sorted(CARDS), True)


@pytest.mark.parametrize(
    ("cards", "shout", "is_won"),
    [
        ("tiny angry cat", "tiny angry cat", True),
        ("tiny angry cat", "tiny angry caterpillar", False),
        ("happy wizard dancing", "not happy wizard dancing", False),
        ("tiny cat fishing", "tiny cat fishing", True),
        ("hot dog dancing", "hot dog dancing", True),
    ],
)
def test_a_longer_word_spoils_the_identity_unless_the_identity_makes_it(whisper_ears, cards, shout, is_won):
    assert outcome(whisper_ears, scene(shout), cards.split())[1] is is_won


@pytest.mark.parametrize(("animal", "is_won"), [("wizard", True), ("lizard", False), ("pirate", False)])
def test_whisper_judges_an_identity_in_which_the_phones_lose_their_way(whisper_ears, monkeypatch, animal, is_won):
    monkeypatch.setattr("voicehost.hearing.whole_phrase.whole_spot", lambda *_: None)
    assert outcome(whisper_ears, scene(f"grumpy {animal} baking a cake"))[1] is is_won


def test_an_earlier_longer_word_does_not_spoil_the_identity(whisper_ears):
    assert outcome(whisper_ears, scene("caterpillar", 0.7, "tiny angry cat"), ["tiny", "angry", "cat"])[1]


def test_z6_three_separate_shouts_are_three_cards_and_no_identity(ears):
    assert outcome(ears, scene("grumpy", 1.0, "wizard", 1.0, "baking a cake")) == (CARDS, False, [])


@pytest.mark.parametrize("call", ["point", "steal", "undo", "pause", "no point"])
def test_a_call_on_its_own_is_heard(ears, call):
    assert outcome(ears, scene(call)) == ([], False, [call])


@pytest.mark.parametrize(
    ("parts", "call"),
    [
        (["pause please"], "pause"),
        (["okay, undo"], "undo"),
        (["point point"], "point"),
        (["they got it they got it"], "they got it"),
        (["no no point"], "no point"),
        (["no point", 0.5, "no point"], "no point"),
        (["referee", 0.6, "rules"], "rules"),
        (["minus", 0.6, "point red"], "minus point"),
    ],
)
def test_a_call_may_be_polite_repeated_or_broken_by_a_pause(whisper_ears, parts, call):
    assert outcome(whisper_ears, scene(*parts)) == ([], False, [call])


def test_a_call_counts_again_after_the_time_for_a_reply(whisper_ears):
    assert outcome(whisper_ears, scene("undo", 1.5, "undo")) == ([], False, ["undo", "undo"])


@pytest.mark.parametrize(
    "talk", ["what's the point", "pointing", "stealing a car", "point at the door", "no, not quite"]
)
def test_a_call_inside_talk_is_not(ears, talk):
    assert outcome(ears, scene(talk)) == ([], False, [])


def test_a_card_outranks_the_call_that_sounds_like_it(ears):
    assert outcome(ears, scene("steal"), ["steel", "walrus"]) == (["steel"], False, [])


@pytest.mark.parametrize(
    ("card", "said", "call"),
    [
        ("time", "referee time", "time"),
        ("paws", "referee pause", "pause"),
        ("referee", "referee help", "help"),
        ("blue", "point to blue", "point"),
        ("owl", "foul", "foul"),
    ],
)
def test_a_card_inside_a_call_does_not_score_but_does_by_itself(whisper_ears, card, said, call):
    assert outcome(whisper_ears, scene(said), [card, "walrus"]) == ([], False, [call])
    assert outcome(whisper_ears, scene(card), [card, "walrus"]) == ([card], False, [])


def test_a_word_that_no_dictionary_has_is_heard(whisper_ears):
    assert outcome(whisper_ears, scene("snorkelbot"), ["snorkelbot", "walrus"])[0] == ["snorkelbot"]


@pytest.mark.parametrize("gain", [0.01, 8])
def test_a_very_low_or_clipped_microphone_is_heard(whisper_ears, gain):
    assert outcome(whisper_ears, np.clip(scene("wizard") * gain, -1, 1))[0] == ["wizard"]


@pytest.mark.parametrize(
    "audio",
    [np.zeros(0), np.zeros(10), np.zeros(3 * RATE), np.random.default_rng(0).normal(0, 0.1, 3 * RATE)],
    ids=["empty", "ten samples", "silence", "hiss"],
)
def test_no_speech_scores_nothing(ears, audio):
    assert outcome(ears, audio.astype(np.float32)) == ([], False, [])


def test_chatter_alone_scores_nothing(ears):
    assert outcome(ears, scene(4.0, talk_db=0)) == ([], False, [])
