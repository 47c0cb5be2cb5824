"""The rules of weighing, on phones written out in place of sound."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from tests.support.written_phones import HISS, IN_A_DIN, NEAR, SECONDS, look_at, reader, scanner_after, written_chances
from voicehost.hearing.belief import Belief, clue_names
from voicehost.hearing.clues import AGAINST, IN_FAVOUR, first_clues, second_clues
from voicehost.hearing.doubt import doubt_about
from voicehost.hearing.evidence import Bar, Scales, Veto
from voicehost.hearing.faint_endings import may_be_unfinished
from voicehost.hearing.rivals import Rivals
from voicehost.hearing.scanner import CATCHING_UP, FULL, LIGHT
from voicehost.hearing.second_opinion import SecondOpinion
from voicehost.hearing.shouts import Shouts
from voicehost.hearing.spotter import Spotter
from voicehost.hearing.timeline import Timeline
from voicehost.hearing.whisper_model import Whisper
from voicehost.messages import Certainty, Expectation, Target
from voicehost.models.store import ensure


def having_heard(phones):
    return scanner_after((0.2, HISS, phones))


def turn_for(card, **calls):
    return Expectation((Target(card),), **calls)


def credited(phones, clearances):
    shouts, look = Shouts(lambda spot, _: clearances[spot.phrase], reader()), look_at(having_heard(phones))
    heard = shouts.cards(Expectation(tuple(map(Target, clearances))), look)
    return [each.text for each in heard if each.certainty >= Certainty.LIKELY]


@pytest.mark.parametrize("clearances", [{"hat": 0.5, "cat": 1.0}, {"cat": 1.0, "hat": 0.5}])
def test_one_sound_scores_only_the_likelier_of_two_cards(clearances):
    assert credited("K AE T |", clearances) == ["cat"]


def test_two_doubtful_cards_said_in_turn_both_score():
    assert credited("HH AE T | K AE T |", {"cat": 1.0, "hat": 0.5}) == ["hat", "cat"]


def test_a_plain_card_inside_another_scores_too():
    assert credited("B IH G | D AO G |", {"big dog": 5.0, "dog": 4.0}) == ["big dog", "dog"]


def test_a_form_that_changes_the_cards_sound_needs_more_than_one_that_adds_to_it():
    def bar_for(form, phones):
        bars, look = [], look_at(having_heard(phones))
        turn = Expectation((Target("sing", forms=(form,)),))
        list(Shouts(lambda _, bar: bars.append(bar.odds) or 0, reader()).cards(turn, look))
        return bars[0]

    assert bar_for("song", "S AO NG |") > bar_for("sings", "S IH NG Z |") > bar_for("sings", "S IH NG |")


@pytest.mark.parametrize(
    ("said", "call_odds", "rare", "counts"),
    [
        ("P AO Z |", 1, (), False),
        ("P AO Z |", -1, (), True),
        ("P AO Z |", 1, ("pause",), True),
        ("K AO Z |", 1, (), True),
        ("K AO Z | B IH N | P AO Z |", 1, (), True),
    ],
    ids=["the call", "a doubtful call", "a rare call", "the card", "the card and then the call"],
)
def test_a_card_gives_way_only_to_a_believable_call_that_fits_its_sound_better(said, call_odds, rare, counts):
    shouts = Shouts(lambda spot, _: call_odds if spot.phrase == "pause" else 1, reader())
    turn = turn_for("cause", calls=("pause",), rare_calls=frozenset(rare))
    assert len([*shouts.cards(turn, look_at(having_heard(said)))]) == counts


def test_a_call_does_not_make_a_card_nearly_heard():
    shouts, look = Shouts(lambda spot, _: 1 if spot.phrase == "pause" else -0.5, reader()), having_heard("P AO Z |")
    assert not [*shouts.cards(turn_for("cause", calls=("pause",)), look_at(look))]
    assert [heard.certainty for heard in shouts.cards(turn_for("cause"), look_at(look))] == [Certainty.NEARLY]


TINY, ANGRY, CAT = "T AY N IY |", "AE NG G R IY |", "K AE T |"


def identities(reading, *said, any_order=False, credited=(), news_from=0):
    """What Whisper's reading wins when the phones give the whole phrase no chance, over two looks."""
    whisper = reader(proofread=lambda _, wordings: None if reading is None else [reading] * len(wordings[0]))
    shouts, look = Shouts(lambda *_: -9, whisper), replace(look_at(scanner_after(*said)), news_from=news_from)
    cards = tuple(Target(text, credited=text in credited) for text in ("tiny", "angry", "cat"))
    identity = Expectation(cards, any_order=any_order)
    return [heard.text for _ in range(2) for heard in shouts.whole(identity, look)]


@pytest.mark.parametrize(("reading", "won"), [(-3, ["tiny angry cat"]), (-12, []), (None, [])])
def test_whisper_may_read_an_identity_that_the_phones_doubt(reading, won):
    assert identities(reading, (1, NEAR, f"{TINY} {ANGRY} {CAT}")) == won


@pytest.mark.parametrize(
    "said",
    [
        [(1, NEAR, f"{TINY} {ANGRY}")],
        [(1, NEAR, f"{CAT} {TINY} {ANGRY}")],
        [(1, NEAR, f"{TINY} {ANGRY}"), (3, NEAR, CAT)],
        [(1, NEAR, f"{TINY} {ANGRY} K AE T AH P IH L ER |")],
        [(1, NEAR, f"{TINY} {ANGRY} B AE JH ER | M AW S | F R AA G | {CAT}")],
    ],
    ids=["a card left out", "out of order", "separate shouts", "a longer word", "other guesses between"],
)
def test_whisper_alone_wins_no_identity(said):
    assert identities(0, *said) == []


@pytest.mark.parametrize(
    ("last", "any_order", "credited", "wins"),
    [
        (ANGRY, True, "tiny angry cat", True),
        (ANGRY, False, "tiny angry cat", False),
        (ANGRY, True, "tiny cat", False),
        (CAT, True, "tiny angry cat", False),
    ],
    ids=["all are in", "not allowed", "one is missing", "one is not said"],
)
def test_another_order_wins_once_each_card_has_scored(last, any_order, credited, wins):
    won = identities(0, (1, NEAR, f"{CAT} {TINY} {last}"), any_order=any_order, credited=credited.split())
    assert won == ["tiny angry cat"] * wins


def test_the_last_card_shouted_just_before_the_identity_does_not_hide_it(monkeypatch):
    monkeypatch.setattr("voicehost.hearing.rows.REORDERING_PRICE", 0)  # So that the plainer shout makes the best row.
    said = (0.5, NEAR, CAT), (2.1, NEAR, f"{TINY} {ANGRY} K? AE? T? |")
    assert identities(0, *said, any_order=True, credited=["tiny", "angry", "cat"], news_from=2) == ["tiny angry cat"]


@pytest.mark.parametrize(
    ("phones", "clash", "credited", "wins"),
    [
        (f"{TINY} B OW L | {CAT}", 0.9, 3, True),
        (f"{TINY} B OW L | {CAT}", 0.0, 3, False),
        (f"{TINY} B OW L | {CAT}", 0.9, 2, False),
        (f"{TINY} B OW L | M AW S |", 0.9, 3, False),
        (f"{TINY} {CAT}", 0.9, 3, False),
        (f"{CAT} B OW L | {TINY}", 0.9, 3, False),
    ],
    ids=["a chorus", "one voice", "not all are in", "one card", "too short", "out of order"],
)
def test_z6_once_all_are_in_a_chorus_may_drown_one_card(phones, clash, credited, wins):
    scanner, chances = scanner_after((1, NEAR, phones)), written_chances((1, NEAR, phones))
    chances[:, -1] = clash
    scanner.timeline = Timeline()
    scanner.timeline.add(0, chances)
    cards = tuple(Target(text, credited=place < credited) for place, text in enumerate(("tiny", "angry", "cat")))
    shouts = Shouts(lambda spot, _: 1 if spot.score > -5 else -9, reader())
    assert len([*shouts.whole(Expectation(cards), look_at(scanner))]) == wins


def test_an_earlier_plainer_shout_of_a_card_does_not_hide_the_one_in_the_identity():
    assert identities(0, (0.5, NEAR, TINY), (2, NEAR, f"T AY N IY? | {ANGRY} {CAT}")) == ["tiny angry cat"]


@pytest.mark.parametrize(
    ("card", "longer", "counts"), [(-12, -4, False), (-4, -8, True), (-20, -14, True)], ids=["read", "not", "neither"]
)
@pytest.mark.parametrize("settled_until", [1.4, 5], ids=["cut off", "whole"])
def test_whisper_decides_on_a_longer_word_whose_end_is_faint(card, longer, counts, settled_until):
    def compare(_, texts):
        return [{"jelly": card, "jellyfish": longer}.get(text, -30) for text in texts]

    look = look_at(scanner_after((1, NEAR, "JH EH L IY | F? IH? SH? |")), settled_until)
    shouts = Shouts(lambda *_: 1, reader(compare=compare))
    assert len([*shouts.cards(turn_for("jelly"), look)]) == counts
    assert len([*Shouts(lambda *_: 1, reader(compare=compare)).whole(turn_for("jelly"), look)]) == counts


def test_whisper_is_not_asked_about_longer_words_when_a_card_stands_alone():
    shouts = Shouts(lambda *_: 1, reader(compare=lambda *_: pytest.fail("asked")))
    assert len([*shouts.cards(turn_for("jelly"), look_at(having_heard("JH EH L IY |")))]) == 1


def test_a_word_heard_as_another_vetoes_a_guess_but_not_an_answer():
    scanner, scales = having_heard("TH R IY | T UW | W AH Z |"), Scales(None)
    spot = Spotter(["three two one"]).best(scanner.timeline.since(0), 0)
    guess, answer = (Bar(Belief.WARY, -20, veto=veto) for veto in (Veto.STANDS, Veto.IGNORED))
    assert scales.clearance(spot, guess, scanner, 0) < 0 < scales.clearance(spot, answer, scanner, 0)


@pytest.mark.parametrize(
    ("loudness", "spare", "counts"), [(NEAR, 2.5, False), (IN_A_DIN, 2.5, True), (IN_A_DIN, 1, False)]
)
def test_in_a_din_the_rest_of_a_card_can_overrule_a_word_heard_as_another(loudness, spare, counts):
    scanner, scales = scanner_after((1, loudness, "L IY K IY | R UW M |")), Scales(None)
    spot = Spotter(["leaky roof"]).best(scanner.timeline.since(0), 0)
    odds = scales.clearance(spot, Bar(Belief.HOPEFUL, 0, veto=Veto.IGNORED), scanner, 0)
    bar = Bar(Belief.HOPEFUL, odds - spare, veto=Veto.MAY_BE_OVERRULED)
    assert (scales.clearance(spot, bar, scanner, 0) >= 0) == counts


@pytest.mark.parametrize(("phones", "leads"), [("D R IY M IH N |", True), ("S K R IY M IH N |", False)])
def test_a_dropped_g_costs_neither_a_card_nor_its_rivals(phones, leads):
    chances = having_heard(phones).timeline.since(0).chances
    contest = Rivals().contest("dreaming", chances, frozenset())
    assert (contest.margin > 3) == leads
    assert (contest.rivals[contest.scores.argmax()] == "screaming") != leads


def test_a_shouted_card_may_overrule_a_veto_and_a_whole_identity_may_not():
    look, vetoes = look_at(having_heard("L IY K IY | R UW F |")), []
    one, another = (Shouts(lambda _, bar: vetoes.append(bar.veto) or 1, reader()) for _ in range(2))
    assert len([*one.cards(turn_for("leaky roof"), look)]) == 1
    assert len([*another.whole(Expectation((Target("leaky"), Target("roof"))), look)]) == 1
    assert vetoes == [Veto.MAY_BE_OVERRULED, Veto.STANDS]


def first_clues_of(spot, scanner):
    return first_clues(spot, doubt_about(spot, frozenset(), scanner, Rivals()), scanner)


def cat_in(scanner):
    return Spotter(["cat"]).best(scanner.timeline.since(0), 0)


@pytest.mark.parametrize(
    ("said", "veto"),
    [((0.2, HISS, "K AE T |"), Veto.STANDS), ((1.0, NEAR, "K? AE? T? |"), Veto.IGNORED)],
    ids=["faint", "vague"],
)
def test_a_word_that_does_not_stand_out_and_that_whisper_cannot_hear_is_imagined(said, veto):
    scanner = scanner_after(said)
    odds = Belief.HOPEFUL.odds(first_clues_of(cat_in(scanner), scanner), "first")
    neutral = dict.fromkeys(clue_names("second")[len(clue_names("first")) :], 0.0)

    def clearance(score):
        second = SimpleNamespace(on_word=lambda audio, contest: neutral | {"reading": score})
        return Scales(second).clearance(cat_in(scanner), Bar(Belief.HOPEFUL, odds - 3, veto=veto), scanner, 1)

    assert clearance(-12.0) < -1 < 0 < clearance(-8.0)


@pytest.mark.parametrize(
    ("words_before", "clash", "used"),
    [(3, 0, Belief.HOPEFUL), (8, 0, Belief.AMID_TALK), (1, 1, Belief.HOPEFUL), (3, 1, Belief.AMID_TALK)],
    ids=["a short sentence", "long talk", "two voices", "a pile of shouts"],
)
def test_only_a_card_in_long_talk_or_a_pile_of_shouts_has_the_belief_for_that(words_before, clash, used):
    scanner, scales = scanner_after((1.2, NEAR, "B IH N | " * words_before + "K AE T |")), Scales(None)
    scanner.timeline.clashes(0, SECONDS)[:] = clash
    asked = []
    list(Shouts(lambda *args: asked.append(args) or 0, reader()).cards(turn_for("cat"), look_at(scanner)))
    [(spot, bar)] = asked
    clues = first_clues_of(spot, scanner)
    assert scales.clearance(spot, bar, scanner, 0) == used.odds(clues, "first") - bar.odds
    assert scales.clearance(spot, Bar(Belief.HOPEFUL, 0), scanner, 0) == Belief.HOPEFUL.odds(clues, "first")


@pytest.fixture(scope="module")
def clues_by_stage():
    scanner = having_heard("K AE T |")
    doubt = doubt_about(cat_in(scanner), frozenset(), scanner, Rivals())
    first = first_clues(cat_in(scanner), doubt, scanner)
    more = second_clues(doubt, scanner.loudness, SecondOpinion(Whisper(ensure("whisper-english"))))
    return {"first": first, "second": first | more}


def test_the_beliefs_were_fitted_on_just_the_clues_that_they_are_given(clues_by_stage):
    for stage, clues in clues_by_stage.items():
        assert set(clue_names(stage)) == set(clues)
    assert {*IN_FAVOUR, *AGAINST} < set(clues_by_stage["second"])


@pytest.mark.parametrize("stage", ["first", "second"])
@pytest.mark.parametrize("belief", Belief)
def test_worse_evidence_never_makes_a_word_likelier(clues_by_stage, belief, stage):
    rng, worsening = np.random.default_rng(0), dict.fromkeys(IN_FAVOUR, -1) | dict.fromkeys(AGAINST, 1)
    for _ in range(20):
        clues = {name: value + rng.normal(0, 2) for name, value in clues_by_stage[stage].items()}
        for name in clues.keys() & worsening:
            assert belief.odds(clues | {name: clues[name] + worsening[name]}, stage) <= belief.odds(clues, stage), name


@pytest.mark.parametrize(("spare", "askers"), [(-1, [FULL, LIGHT]), (1, [FULL, LIGHT]), (3, [FULL]), (5, [])])
def test_a_slow_machine_asks_whisper_only_about_the_most_doubtful_words(spare, askers):
    scanner, asked = scanner_after((1, NEAR, "K AE T |")), []
    bar = Bar(Belief.HOPEFUL, Belief.HOPEFUL.odds(first_clues_of(cat_in(scanner), scanner), "first") - spare)
    neutral = dict.fromkeys(clue_names("second")[len(clue_names("first")) :], 0.0)
    for effort in (FULL, LIGHT, CATCHING_UP):
        second = SimpleNamespace(on_word=lambda *_, effort=effort: asked.append(effort) or neutral)
        Scales(second).clearance(cat_in(scanner), bar, scanner, effort.doubt)
    assert asked == askers


@pytest.mark.parametrize(
    ("card", "phones", "now", "looks_again"),
    [
        ("rocket", "R AA K |", 1.5, True),
        ("baking a cake", "B EY K IH NG | AH |", 1.7, True),
        ("rocket", "R AA K |", 2.0, False),
        ("rocket", "M UW N |", 1.5, False),
        ("rocks", "R AA K |", 1.5, False),
        ("helicopter", "HH EH L |", 1.5, False),
    ],
)
def test_a_look_is_repeated_when_it_ends_just_after_most_of_a_card(card, phones, now, looks_again):
    heard = scanner_after((1, NEAR, phones)).timeline.since(0).between(0, now)
    assert may_be_unfinished([Target("owl"), Target(card)], heard, now) is looks_again
