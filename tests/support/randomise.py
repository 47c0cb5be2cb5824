"""Short ways into a game of Randomise, with a deck of plain words."""

from tests.support.table import Table
from voicehost.cards.entry import Entry
from voicehost.games.setup import Team

WORDS = {
    ("A", "easy"): ("grumpy", "sleepy", "tiny"),
    ("A", "hard"): ("jealous", "invisible", "famous"),
    ("B", "easy"): ("mole", "pirate", "robot"),
    ("B", "hard"): ("dentist", "walrus", "librarian"),
    ("C", "easy"): ("dreaming", "swimming", "juggling"),
    ("C", "hard"): ("knitting", "yodelling", "hibernating"),
}
ENTRIES = [Entry(text, pile, level) for (pile, level), texts in WORDS.items() for text in texts]
TEAMS = (Team("Red", ("Ann", "Bob")), Team("Blue", ("Cy", "Di")))


class Randomise(Table):
    def __init__(self, *variants, entries=ENTRIES, **setup):
        sides = {} if "players" in setup or "teams" in setup else {"teams": TEAMS}
        super().__init__("randomise", entries=entries, variants=variants, **sides, **setup)

    def start_turn(self, challenge="easy describe"):
        """In the first easy turn the identity is "grumpy mole dreaming"."""
        if self.host.stage.live:
            for words in (challenge, "one one one", "ready"):
                self.shout(words)
            self.let_pass(0.5, speaking=True)
            self.let_pass(0.05)
        else:
            self.say(challenge, "one one one", "ready")
        return self

    def play_turn(self, cards=0, challenge="easy describe", then="pass"):
        """Guess some cards, run out of time, and answer the steal."""
        self.start_turn(challenge)
        self.say(*self.view.cards[:cards], "/wait 100")
        return self.say(then.format(identity=" ".join(self.view.cards)))

    def set_scores(self, red, blue):
        self.say(*["point red"] * red, *["point blue"] * blue)
        return self
