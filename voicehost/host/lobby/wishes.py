"""Everything about a game that can be asked for by voice, and what each wish does to the setup."""

from dataclasses import dataclass, replace
from functools import cache

from voicehost.games.setup import OptionValue, Secrets, Setup
from voicehost.judge import Strictness
from voicehost.judge.words import spoken_words

_LONGER_CLOCKS_SECONDS = 30


@dataclass(frozen=True)
class Wish:
    wordings: tuple[str, ...]
    """The first is how the host confirms it."""
    game: str = ""
    """Empty for all of them."""
    add: str = ""
    drop: tuple[str, ...] = ()
    options: tuple[tuple[str, OptionValue], ...] = ()
    strictness: Strictness | None = None
    secrets: Secrets | None = None
    common: bool = True
    """Worth listening for by its sound. The rest are understood from a transcript."""

    def granted(self, setup: Setup) -> Setup:
        if self.game not in ("", setup.game):
            return setup
        variants = (*(name for name in setup.variants if name not in self.drop), *filter(None, [self.add]))
        return replace(
            setup,
            variants=variants,
            options={**setup.options, **dict(self.options)},
            strictness=self.strictness or setup.strictness,
            secrets=self.secrets or setup.secrets,
        )


def number_words(number: int) -> str:
    return " ".join(spoken_words(str(number)))


@cache
def all_wishes() -> tuple[Wish, ...]:
    return (*_randomise(), *_rollick(), *_randomonium(), *_for_every_game())


def _said(wordings: str) -> tuple[str, ...]:
    return tuple(wordings.split(", "))


def _variant(game: str, name: str, wordings: str) -> tuple[Wish, Wish]:
    on = _said(wordings)
    denials = ("without", "no", "not", "cancel", "drop", "turn off")
    off = tuple(f"{no}{the} {words}" for words in on for no in denials for the in ("", " the"))
    return Wish(on, game, add=name), Wish(off, game, drop=(name,), common=False)


def _option(game: str, name: str, value: OptionValue, wordings: str, common: bool = True) -> Wish:
    return Wish(_said(wordings), game, options=((name, value),), common=common)


def _rounds(count: int) -> str:
    return "one round, a single round" if count == 1 else f"{number_words(count)} rounds"


def _randomise() -> list[Wish]:
    game = "randomise"
    easier = (("easy-only", True), ("extra-seconds", _LONGER_CLOCKS_SECONDS))
    targets = {points: number_words(points) for points in range(1, 101)}
    return [
        *_variant(game, "thespian", "thespian, thespians, acting only, only acting"),
        *_variant(game, "variety-show", "variety show, variety"),
        *_variant(game, "speed-demons", "speed demons, speed demon, shorter clocks"),
        *_variant(game, "eyes-closed", "eyes closed, eyes shut"),
        *_variant(game, "all-or-nothing", "all or nothing"),
        *_variant(
            game,
            "no-paper",
            "no paper, no drawing, don't have paper, don't have any paper, don't have pens, no pens, without paper",
        ),
        *_variant(game, "co-op", "co op, coop, cooperative"),
        _option(game, "piles", "mixed", "one pile, one card, mixed piles"),
        *(_option(game, "piles", pile, f"pile {pile.lower()}", common=False) for pile in "ABC"),
        _option(game, "piles", "AB", "two piles, two cards, piles a and b"),
        _option(game, "piles", "BC", "piles b and c"),
        _option(game, "piles", "all", "three piles, all the piles"),
        _option(game, "easy-only", True, "easy only, only easy, easy turns, easy cards"),
        _option(game, "easy-only", False, "easy and hard, easy or hard"),
        _option(game, "extra-seconds", _LONGER_CLOCKS_SECONDS, "longer clocks, more time, extra time, longer turns"),
        _option(game, "extra-seconds", 0, "normal clocks, no extra time"),
        _option(game, "forgive", True, "forgive the first foul, forgive fouls, forgive first fouls"),
        _option(game, "allow-draw", True, "no sudden death, allow a draw, allow draws"),
        Wish(_said("easy turns and longer clocks, children's game, children, kids"), game, options=easier),
        *(
            _option(game, "target", points, f"first to {n}, play to {n}, up to {n}", common=points in range(5, 51, 5))
            for points, n in targets.items()
        ),
    ]


def _rollick() -> list[Wish]:
    game = "rollick"
    return [
        *_variant(game, "no-pass", "no passing, no pass, no passes"),
        *_variant(game, "three-passes", "three passes"),
        Wish(_said("one pass a round, one pass"), game, drop=("no-pass", "three-passes")),
        *_variant(game, "speed-round", "speed round, head to head"),
        *_variant(game, "children", "children's game, children, kids, children's version, kids version"),
        *(_option(game, "rounds", str(count), _rounds(count)) for count in range(1, 6)),
        _option(game, "rounds", "open", "until we stop, open ended, till we stop, no round limit"),
        _option(game, "clues", "blue", "blue clues, easy clues, blue cards"),
        _option(game, "clues", "red", "red clues, hard clues, red cards"),
        _option(game, "clues", "mixed", "mixed clues, both colours, both colors, mix the clues"),
        _option(game, "no-music", True, "no music, music off, without music, without the music"),
        _option(game, "no-music", False, "music on, with music"),
    ]


def _randomonium() -> list[Wish]:
    game = "randomonium"
    return [
        *_variant(game, "tight", "tight links, tight"),
        Wish(_said("loose links, loose"), game, drop=("tight",)),
        *_variant(game, "long", "long game, longer game, fifteen tiles, long"),
        Wish(_said("ten tiles, short game"), game, drop=("long",)),
        *(_option(game, "rounds", count, _rounds(count), common=count <= 5) for count in range(1, 10)),
    ]


def _for_every_game() -> list[Wish]:
    box = "your own box, our own box, the box, box, boxed game, actual game, real game"
    box += ", our own cards, our own tiles, real cards, real tiles"
    return [
        Wish(_said("strict guesses, be strict, strict, exact, exact words"), strictness=Strictness.EXACT),
        Wish(_said("normal guesses, be normal, normal strictness"), strictness=Strictness.NORMAL),
        Wish(_said("generous guesses, be generous, generous, lenient, loose"), strictness=Strictness.LOOSE),
        Wish(_said("spoken secrets, whisper, whispered, whispering"), secrets=Secrets.WHISPER),
        Wish(_said("the earpiece, earpiece, ear piece, headphones, earbud, earbuds"), secrets=Secrets.EARPIECE),
        Wish(_said("printed cards, printed, print, printed lists, printouts"), secrets=Secrets.PRINT),
        Wish(_said(box), secrets=Secrets.BOX),
    ]
