"""The four ways of telling the performer, in Randomise."""

import pytest

from tests.support.randomise import Randomise
from tests.support.table import Table
from voicehost.cards import library
from voicehost.cards.deck import piles
from voicehost.cards.entry import Entry
from voicehost.games.setup import Secrets
from voicehost.messages import Fault, Route, Sound, Trouble


def routes_of_the_secret(game):
    return [line.route for line in game.lines if "mole" in line.text]


@pytest.mark.parametrize("secrets", list(Secrets))
def test_the_room_hears_no_secret_before_the_reveal(secrets):
    game = Randomise(secrets=secrets)
    chatter = ("repeat", "again", "referee help", "what did you hear", "pause", "resume")
    said = game.say("easy act", "1 1 1", *chatter, "/wait 60", "ready", *chatter, "point", "/wait 60", *chatter)
    assert game.step == "steal"
    assert not any(card in said for card in ("grumpy", "mole", "dreaming"))


def test_a_whisper_stands_between_the_cue_and_the_all_clear_and_comes_again_on_request():
    game = Randomise()
    game.say("easy act", "1 1 1", "repeat")
    assert [line.sound for line in game.lines if line.sound] == [Sound.CUE, Sound.ALL_CLEAR]
    assert "cover your ears" in game.say("again")
    assert routes_of_the_secret(game) == [Route.WHISPER] * 2


def test_a_lost_earpiece_falls_back_to_a_whisper():
    game = Randomise(secrets=Secrets.EARPIECE)
    game.say("easy act", "1 1 1")
    assert "cover your ears" in game.take(game.host.trouble(Trouble(Fault.EARPIECE_LOST, "The earpiece is gone.")))
    assert routes_of_the_secret(game) == [Route.EARPIECE, Route.WHISPER]


def test_the_host_agrees_with_the_paper_even_once_the_piles_have_been_through():
    paper, game = piles(library.load("randomise")), Table(secrets=Secrets.PRINT, options={"target": 1000})
    for _ in range(32):
        said = game.say("hard act", "3 1 2")
        for pile, line, text in zip("ABC", (3, 1, 2), game.view.cards, strict=True):
            number = int(said.split(f"{pile} ")[-1].split(",")[0])
            assert paper[pile][number - 1].hard[line - 1].text == text
        game.say("ready", "they got it")


def test_with_the_box_the_host_knows_no_cards_and_tallies_on_the_referees_word():
    game = Randomise(secrets=Secrets.BOX).start_turn("hard act")
    assert game.view.cards == ()
    game.say("jealous", "point", "point", "/wait 60", "steal")
    assert game.scores == (2, 3)
    assert game.until("game over").view.winner


def test_a_respelling_goes_to_the_voice_and_braces_stay_text():
    game = Randomise(entries=[Entry("{quinoa}", say="keen wah")])
    game.say("easy act", "1")
    assert [(line.text, line.say) for line in game.lines if line.route is Route.WHISPER] == [("{quinoa}.", "keen wah.")]
