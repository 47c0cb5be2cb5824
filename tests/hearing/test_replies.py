"""The rules for calls and answers, on phones written out in place of sound."""

from dataclasses import replace

import numpy as np
import pytest

from tests.support.written_phones import (
    FAR,
    FRAMES_A_SECOND,
    IN_A_DIN,
    NEAR,
    SECONDS,
    reader,
    scanner_after,
    written_chances,
)
from voicehost.hearing.replies import Replies
from voicehost.hearing.scanner import Scanner
from voicehost.hearing.shouts import Shouts
from voicehost.messages import Cue, Expectation


def heard_in(expectation, *said, **readings):
    """Each phrase that is heard, with its bar."""
    scanner, bars = scanner_after(*said), {}

    def weigh(spot, bar):
        bars[spot.phrase] = bar.odds
        return 1.0 if spot.score > -8 else -1.0

    heard = list(Replies(scanner, Shouts(weigh, reader()), weigh, reader(**readings)).hear(expectation, SECONDS))
    return {each.text: bars[each.text] for each in heard}


def test_the_answer_that_explains_every_sound_is_chosen_however_faint_its_end():
    numbers = Expectation(answers=("three", "three two"))
    assert list(heard_in(numbers, (1, NEAR, "TH R IY | T? UW? |"))) == ["three two"]
    assert list(heard_in(numbers, (1, NEAR, "TH R IY |"))) == ["three"]


def test_whisper_chooses_only_between_answers_that_the_phones_find_alike():
    def heard(phones):
        def prefers_three(_, answers):
            return [0 if answer == "three" else -50 for answer in answers]

        return list(heard_in(Expectation(answers=("three", "three two")), (1, NEAR, phones), compare=prefers_three))

    assert heard("TH R IY | T? UW? |") == ["three"]
    assert heard("TH R IY | T UW |") == ["three two"]


GUESS, FOUL = "K IH CH IH N |", "F AW L |"
CALLS = Expectation(calls=("foul", "no foul"))


def streamed(expectation, clearance, *said):
    """Each phrase that is heard, and when, if all that is spelt right clears its bar by this much."""
    whole, scanner = scanner_after(*said), Scanner(None)

    def weigh(spot, _):
        return clearance if spot.score > -8 else -9

    replies, heard = Replies(scanner, Shouts(weigh, reader()), weigh, reader(transcribe=lambda *_: ["dictated"])), []
    for now in np.arange(1, 10 * SECONDS + 1) / 10:
        scanner.add(whole.loudness.audio(now - 0.1, now))
        scanner.timeline.add(0, written_chances(*said)[: round((now - 0.1) * FRAMES_A_SECOND)])  # Phones show late.
        scanner.looked_at = now
        heard += [(each.text, now) for each in replies.hear(expectation, now)]
    return heard


def texts(*args):
    return [text for text, _ in streamed(*args)]


def test_a_one_word_call_needs_more_on_the_heels_of_a_guess():
    assert texts(CALLS, 0.5, (2.1, NEAR, GUESS), (3, NEAR, FOUL)) == []
    assert texts(CALLS, 1.5, (2.1, NEAR, GUESS), (3, NEAR, FOUL)) == ["foul"]
    assert texts(CALLS, 0.5, (2.1, FAR, GUESS), (3, NEAR, FOUL)) == ["foul"]
    assert texts(CALLS, 0.5, (2.1, NEAR, GUESS), (3, NEAR, f"N OW | {FOUL}")) == ["no foul"]


def test_a_call_of_two_syllables_needs_no_more_on_the_heels_of_a_guess():
    assert texts(Expectation(calls=("undo",)), 0.1, (2.1, NEAR, GUESS), (3, NEAR, "AH N D UW |")) == ["undo"]


@pytest.mark.parametrize("loudness", [NEAR, IN_A_DIN], ids=["in a volley", "in a din too"])
def test_a_call_that_the_game_awaits_needs_no_more_for_what_surrounds_it(loudness):
    said, awaited = (
        ((2.1, loudness, GUESS), (3, loudness, FOUL)),
        replace(CALLS, cues=frozenset({("foul", Cue.AWAITED)})),
    )
    assert texts(awaited, -0.3, *said) == ["foul"]
    assert texts(CALLS, -0.3, *said) == texts(awaited, -1.5, *said) == []


def test_a_call_that_is_on_offer_needs_less_on_the_heels_of_a_guess():
    said = (2.1, NEAR, GUESS), (3, NEAR, FOUL)
    assert texts(replace(CALLS, cues=frozenset({("foul", Cue.ON_OFFER)})), 0.5, *said) == ["foul"]
    assert texts(CALLS, 0.5, *said) == []


def test_a_one_word_call_needs_no_more_in_a_din():
    assert texts(CALLS, 0.1, (2, IN_A_DIN, FOUL)) == ["foul"]


def test_a_loud_sound_without_phones_is_no_guess():
    laughter = (2.1, NEAR, "| | | | | |")
    assert texts(CALLS, 0.5, laughter, (3, NEAR, FOUL)) == ["foul"]
    assert texts(CALLS, -0.3, laughter, (3, NEAR, FOUL)) == ["foul"]


@pytest.mark.parametrize("laugh", ["HH AA HH AA", "AH | HH AE AE | HH AH HH", "HH IY | HH IY HH IH |"])
def test_a_laugh_does_not_crowd_a_call_or_an_answer_straight_after_it(laugh):
    assert texts(CALLS, 0.5, (2, NEAR, f"{laugh} {FOUL}")) == ["foul"]
    assert texts(Expectation(answers=("yes",)), 0.5, (2, NEAR, f"{laugh} Y EH S |")) == ["yes"]


@pytest.mark.parametrize("talk", ["HH IY | HH AE |", "HH IY | HH IH |", "HH OW | HH OW | HH OW |"])
def test_talk_with_an_h_in_each_word_is_no_laugh(talk):
    assert texts(CALLS, 0.5, (2, NEAR, f"{talk} {FOUL}")) == []


def test_a_laugh_is_not_dictated_unless_it_ends_a_word():
    names = Expectation(free_speech=True)
    assert texts(names, 0.5, (2, NEAR, "HH AA | HH AA | HH AA |")) == []
    assert texts(names, 0.5, (2, NEAR, "B HH AA HH AA |")) == ["dictated"]


def test_a_doubtful_call_counts_after_a_longer_pause_than_a_plain_one():
    [(_, plain_at)], [(_, doubtful_at)] = (streamed(CALLS, clearance, (2, NEAR, FOUL)) for clearance in (0.3, -0.3))
    assert plain_at + 0.4 < doubtful_at < 3.2
    assert texts(CALLS, -1, (2, NEAR, FOUL)) == []


@pytest.mark.parametrize("guess_at", [0.4, 2.8])
def test_a_doubtful_call_does_not_count_beside_another_near_voice(guess_at):
    assert texts(CALLS, -0.3, (2, NEAR, FOUL), (guess_at, NEAR, GUESS)) == []
    assert texts(CALLS, -0.3, (2, NEAR, FOUL), (guess_at, FAR, GUESS)) == ["foul"]


@pytest.mark.parametrize("before", [[], [(1.1, NEAR, GUESS)]], ids=["alone", "after a guess"])
def test_a_doubtful_call_said_twice_counts_once(before):
    assert texts(CALLS, -0.3, *before, (2, NEAR, FOUL), (2.8, NEAR, FOUL), (3.6, NEAR, GUESS)) == ["foul"]


@pytest.mark.parametrize(
    ("clearance", "reading", "counts"),
    [(-1, -2, True), (-1, -12, False), (-1, None, False), (-3, -0.1, False), (0.5, -20, False), (2, -40, True)],
    ids=["read well", "read badly", "no time to read", "hopeless", "barely heard and not read", "plain"],
)
def test_whisper_may_read_a_longer_call_that_has_one_faint_word(clearance, reading, counts):
    scanner, reads = scanner_after((1, NEAR, f"N OW | {FOUL}")), reader(compare=lambda *_: reading and [reading])
    replies = Replies(scanner, Shouts(None, reads), lambda *_: clearance, reads)
    assert [heard.text for heard in replies.hear(CALLS, SECONDS)] == ["no foul"] * counts


REFEREE = "R EH F ER IY |"


@pytest.mark.parametrize(
    ("opening", "heard"),
    [
        ((2, NEAR, REFEREE), "referee foul"),
        ((1, NEAR, REFEREE), "foul"),
        ((2, FAR, REFEREE), "foul"),
        ((2, NEAR, "N OW |"), "foul"),
        ((2.3, NEAR, "N OW |"), "no foul"),
        ((2.3, FAR, "N OW |"), "foul"),
        ((2, NEAR, GUESS), "foul"),
    ],
    ids=["referee", "long before", "across the room", "no", "no and a breath", "a far no", "a guess"],
)
def test_a_long_opening_joins_a_call_over_a_pause_and_a_short_one_over_a_breath(opening, heard):
    calls = Expectation(calls=("foul", "no foul", "referee foul"))
    assert texts(calls, 2, opening, (3, NEAR, FOUL)) == [heard]


def test_separate_short_words_are_not_pieced_into_a_call():
    calls, turn, down = Expectation(calls=("turn down",)), "T ER N |", "D AW N |"
    assert texts(calls, 2, (2, NEAR, turn), (2.7, NEAR, down)) == []
    assert texts(calls, 2, (2, NEAR, f"{turn} {down}")) == ["turn down"]


POINT, BLUE = "P OY N T |", "B L UW |"
RULINGS = Expectation(calls=("point", "point blue", "minus point blue", "foul"), open_calls=frozenset({"point"}))


@pytest.mark.parametrize(
    ("beside", "heard"),
    [
        ([], ["point"]),
        ([(2.8, NEAR, BLUE)], ["point blue"]),
        ([(2.8, NEAR, BLUE), (1.1, NEAR, "M AY N AH S |")], ["minus point blue"]),
        ([(3.3, NEAR, BLUE)], ["point blue"]),
        ([(3.8, NEAR, BLUE)], ["point"]),
        ([(2.8, NEAR, GUESS)], ["point"]),
        ([(2.8, NEAR, FOUL)], ["point", "foul"]),
        ([(2.8, NEAR, POINT)], ["point", "point"]),
        ([(2.8, NEAR, f"{POINT} {BLUE}")], ["point", "point blue"]),
    ],
    ids=[
        "alone",
        "a name",
        "two pauses",
        "a slow name",
        "a late name",
        "a guess",
        "another call",
        "again",
        "again with a name",
    ],
)
def test_a_call_waits_for_a_teams_name_and_is_never_lost(beside, heard):
    assert texts(RULINGS, 2, (2, NEAR, POINT), *beside) == heard


def test_only_an_open_call_waits_and_not_for_long():
    def heard_at(expectation, *later):
        [(_, at)] = streamed(expectation, 2, (1, NEAR, POINT), *later)
        return at

    assert heard_at(replace(RULINGS, open_calls=frozenset())) < 1.8 < heard_at(RULINGS) < 2.6
    assert heard_at(RULINGS, (1.8, NEAR, " ".join([GUESS] * 8))) < 4.1


def test_a_waiting_call_is_not_transcribed_as_well():
    assert texts(replace(RULINGS, free_speech=True), 2, (2, NEAR, POINT)) == ["point"]


def test_a_doubtful_call_is_left_to_dictation():
    assert texts(replace(CALLS, free_speech=True), -0.3, (2, NEAR, FOUL)) == ["dictated"]


@pytest.mark.parametrize("start", [1.02, 1.12, 1.22, 1.32])
def test_an_answer_is_not_lost_when_it_begins_as_the_last_one_is_reported(start):
    said = (start, NEAR, "T UW |"), (start + 0.44, NEAR, "W AH N |")
    assert texts(Expectation(answers=("two", "one")), 1, *said) == ["two", "one"]


def test_faint_talk_before_an_answer_is_no_part_of_it():
    numbers = Expectation(answers=("two one", "one"))
    assert texts(numbers, 1, (1, FAR, "T UW |"), (2, NEAR, "W AH N |")) == ["one"]
    assert texts(numbers, 1, (1, NEAR, "T UW |"), (2, NEAR, "W AH N |")) == ["two one"]


def test_an_answer_needs_more_when_it_is_far_fainter_than_the_last_voice():
    def bar_after(loudness):
        return heard_in(Expectation(answers=("two",)), (1, loudness, "K IH CH IH N |"), (3, FAR, "T UW |"))["two"]

    assert bar_after(NEAR) > bar_after(FAR) + 1


@pytest.mark.parametrize(
    ("answer", "phones", "heard"), [("easy draw", "IY Z IY | D R AO |", True), ("draw", "D R AO |", False)]
)
def test_only_an_answer_of_several_words_may_have_a_short_word_beside_it(answer, phones, heard):
    assert (answer in heard_in(Expectation(answers=(answer,)), (1, NEAR, f"B IH G | {phones}"))) == heard


TAKE, DRAW, PLEASE = "AY L | T EY K |", "D R AO |", "P L IY Z |"
CHOICE = Expectation(answers=("draw",), lead_ins=("i'll take",))


@pytest.mark.parametrize(
    ("phones", "expectation", "heard"),
    [
        (f"{TAKE} {DRAW} {PLEASE}", CHOICE, ["draw"]),
        (f"OW K EY | {TAKE} {DRAW}", CHOICE, ["draw"]),
        (f"{DRAW} {DRAW} {DRAW}", CHOICE, ["draw"]),
        (f"{TAKE} {DRAW}", replace(CHOICE, lead_ins=()), []),
        (f"{GUESS} {TAKE} {DRAW}", CHOICE, []),
        (f"{TAKE} {DRAW} {GUESS}", CHOICE, []),
        (f"{PLEASE} {DRAW} {TAKE}", CHOICE, []),
        (f"{TAKE} {DRAW}", replace(CHOICE, free_speech=True), ["dictated"]),
    ],
)
def test_only_known_words_on_their_own_side_may_pad_an_answer(phones, expectation, heard):
    assert texts(expectation, 1, (1, NEAR, phones)) == heard


OWN_WORDS, SENTENCE = replace(CHOICE, own_words=True), f"{GUESS} {GUESS}"


def test_at_a_closed_question_only_a_sentence_that_is_no_answer_is_transcribed():
    assert texts(OWN_WORDS, 1, (1, NEAR, SENTENCE)) == ["dictated"]
    assert texts(OWN_WORDS, 1, (1, NEAR, GUESS)) == []
    assert texts(OWN_WORDS, 1, (1, NEAR, f"{TAKE} {DRAW} {PLEASE}")) == ["draw"]


def test_a_transcript_does_not_spend_the_first_part_of_a_call():
    question = replace(OWN_WORDS, calls=("referee point blue",))
    said = (1, NEAR, "R EH F ER IY | P OY N T |"), (2.5, NEAR, "B L UW |")
    assert texts(question, 1, *said) == ["dictated", "referee point blue"]


def test_faint_talk_just_after_a_near_voice_is_not_transcribed():
    free, faint = Expectation(free_speech=True), (3, FAR / 2, SENTENCE)
    assert texts(free, 1, (1, NEAR, SENTENCE), faint) == ["dictated"]
    assert texts(free, 1, faint) == ["dictated"]
    assert texts(free, 1, (1, NEAR, SENTENCE), (3, NEAR, SENTENCE)) == ["dictated"] * 2


def test_talk_from_before_the_question_is_not_transcribed():
    scanner = scanner_after((1, NEAR, SENTENCE), (3, NEAR, SENTENCE))
    replies = Replies(scanner, Shouts(None, reader()), lambda *_: -9, reader(transcribe=lambda *_: ["dictated"]))
    assert list(replies.hear(CALLS, 2.5)) == []
    assert [round(heard.start) for heard in replies.hear(OWN_WORDS, SECONDS)] == [3]


def test_an_answer_is_not_taken_out_of_its_opposite_even_over_a_pause():
    question = Expectation(answers=("draw",), non_answers=("not draw",))
    assert texts(question, 1, (1, NEAR, "N AA T |"), (1.8, NEAR, DRAW)) == []
    assert texts(question, 1, (1, NEAR, GUESS), (1.8, NEAR, DRAW)) == ["draw"]


def test_what_follows_a_non_answer_is_heard():
    question = Expectation(answers=("draw", "no"), non_answers=("not draw",))
    assert texts(question, 1, (1, NEAR, f"N AA T | {DRAW}"), (2.2, NEAR, "N OW |")) == ["no"]


def test_one_answer_does_not_open_another():
    assert texts(Expectation(answers=("nobody", "draw")), 1, (1, NEAR, f"N OW B AA D IY | {DRAW}")) == []


def test_a_polite_call_keeps_all_of_its_words():
    assert texts(CALLS, 1, (1, NEAR, f"N OW | {FOUL} {PLEASE}")) == ["no foul"]


def test_a_repeated_word_is_no_likelier_a_call_for_being_read_well_and_stays_rare():
    def heard(expectation, odds, phones):
        scanner, reads = scanner_after((1, NEAR, phones)), reader(compare=lambda *_: [0])
        replies = Replies(scanner, Shouts(None, reads), lambda _, bar: odds - bar.odds, reads)
        return [each.text for each in replies.hear(expectation, SECONDS)]

    rare, twice, polite = replace(CALLS, rare_calls=frozenset({"foul"})), f"{FOUL} {FOUL}", f"{FOUL} {PLEASE}"
    assert heard(CALLS, 1, twice) == heard(CALLS, -1, polite) == heard(rare, 1, polite) == ["foul"]
    assert heard(CALLS, -1, twice) == heard(rare, 1, twice) == []


def test_a_longer_call_needs_more_when_it_barely_rises_from_the_background():
    def bar_at(loudness):
        return heard_in(Expectation(calls=("no foul",)), (3, loudness, "N OW | F AW L |"))["no foul"]

    assert bar_at(FAR / 3) > bar_at(FAR) == bar_at(NEAR)
