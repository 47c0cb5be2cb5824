import shutil
from pathlib import Path

import pytest

from voicehost.cards import history, library
from voicehost.cards.deck import Deck
from voicehost.cards.entry import Entry
from voicehost.stored import NewerFormatError

SAMPLES = Path(__file__).parents[1] / "samples"


def sample_deck():
    return library.load("randomise", [SAMPLES / "deck.csv"])


def test_each_game_remembers_what_was_played_with_the_latest_last():
    history.remember_played("rollick", ["one", "two"], pytest.fail)
    history.remember_played("randomise", ["other"], pytest.fail)
    history.remember_played("rollick", ["three", "one"], pytest.fail)
    assert history.played("rollick", pytest.fail) == ("two", "three", "one")
    assert history.played("randomonium", pytest.fail) == ()


def test_the_history_forgets_its_oldest_rather_than_grow_for_ever():
    history.remember_played("rollick", map(str, range(history.MOST_REMEMBERED + 1)), pytest.fail)
    assert history.played("rollick", pytest.fail)[0] == "1"


def test_the_sample_of_played_cards_opens(home):
    shutil.copy(SAMPLES / "played.json", home)
    assert history.played("randomise", pytest.fail) == ("grumpy", "walrus", "doing a cartwheel")


@pytest.mark.parametrize(("game", "edition"), [("randomise", "659"), ("rollick", "375"), ("randomonium", "253")])
def test_sheets_printed_by_the_first_release_still_agree_with_the_host(home, game, edition):
    shutil.copy(SAMPLES / "printed.json", home)
    assert history.paper(game, sample_deck(), pytest.fail) == history.Paper(edition, outdated=None)


def test_a_deck_that_changed_since_printing_is_noticed_until_it_is_printed_again():
    old = sample_deck()
    new = Deck((Entry("yak", "B"), *old.entries))
    assert history.paper("randomise", new, pytest.fail).outdated is None
    history.remember_printed("randomise", old, pytest.fail)
    assert history.paper("randomise", new, pytest.fail).outdated == "659"
    history.remember_printed("randomise", new, pytest.fail)
    assert [history.paper("randomise", deck, pytest.fail).outdated for deck in (old, new)] == [None, None]


@pytest.mark.parametrize("content", ['{"version": 1, "ga', '{"version": 1, "games": {"rollick": [7]}}', "[]"])
def test_a_damaged_history_is_kept_and_named(home, content):
    (home / "played.json").write_text(content)
    told = []
    history.remember_played("rollick", ["one"], told.append)
    (kept,) = home.glob("played.json.*")
    assert kept.read_text() == content
    assert len(told) == 1 and str(kept) in told[0]
    assert history.played("rollick", pytest.fail) == ("one",)


def test_a_print_record_without_fingerprints_is_damaged(home):
    (home / "printed.json").write_text('{"version": 1, "games": {"rollick": ["no fingerprint"]}}')
    told = []
    assert history.paper("rollick", sample_deck(), told.append).outdated is None
    assert "damaged" in told[0]


def test_a_newer_history_is_refused_and_untouched(home):
    (home / "played.json").write_text(newer := '{"version": 2}')
    with pytest.raises(NewerFormatError):
        history.played("rollick", pytest.fail)
    told = []
    history.remember_played("rollick", ["one"], told.append)
    assert "newer" in told[0]
    assert (home / "played.json").read_text() == newer


def test_a_home_that_cannot_be_written_stops_nothing(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("VOICEHOST_HOME", str(home / "file" / "below"))
    told = []
    history.remember_played("rollick", ["one"], told.append)
    assert "Could not save" in told[0]
    assert history.played("rollick", pytest.fail) == ()
