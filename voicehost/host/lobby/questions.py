"""The lobby's questions: the stock answers to each, and what to listen for."""

from enum import StrEnum

from voicehost.host.calls import STRICTNESS_CALLS, Call, phrases, plain
from voicehost.host.lobby.offers import OFFERS
from voicehost.host.lobby.plan import Plan
from voicehost.host.lobby.wishes import all_wishes, number_words
from voicehost.host.own_words import says, ways
from voicehost.messages import Expectation

_LISTED_PLAYERS = range(1, 21)
"""Heard by their sound. A bigger party is understood from a transcript."""


class Step(StrEnum):
    CARRY_ON = "carry on"
    GAME = "game"
    PLAYERS = "players"
    NAMES = "names"
    RULES = "rules"
    AGAIN = "again"
    CONFIRM = "confirm"


YES = ways(
    "yes, yeah, yep, yes please, sure, okay, of course, sounds good, that's fine, let's do it, go ahead, why not"
)
NO = ways("no, nope, no thanks, not really, nah")
CARRY_ON = ways("carry on, continue, resume, keep going, finish it, finish, old one, where we left off")
NEW_GAME = ways("new game, new one, start again, start over, start fresh, something new, something else")
SUGGEST = ways(
    "you choose, you pick, you decide, suggest one, suggest, recommend, surprise us, anything, any, don't know, "
    "don't mind, no idea, up to you, can't decide, whatever"
)
SKIP = ways(
    "skip, no names, skip it, use numbers, numbers, default, defaults, keep those, keep them, whatever, don't care, "
    "don't mind, doesn't matter, don't need names, keep the colours, keep the colors, leave them"
)
APPROVAL = ways("fine, good, will do, works, stick with, keep")
KNOWN = ways(
    "we do, i do, we know, we know them, we know the rules, know how, know them, knows them, played before, "
    "we've played, we remember, think so, pretty much, we've got it, got the idea, no need, no need to explain, "
    "don't explain"
)
START = ways(
    "start, let's start, let's go, let's play, begin, ready, we're ready, skip, go for it, get going, no changes, "
    "standard, defaults, we're good, all set"
)
EXPLAIN = ways("explain, explain them, explain the rules, tell us, tell me, remind us, remind me, teach us")
_UNSURE = ways(
    "we don't, i don't, don't know, never played, haven't played, first time, how do you play, how do we play, "
    "how does it work, not sure, no idea, not all of us, some of us, not everyone, forgotten, don't remember, "
    "don't think so, what are the rules, sort of, kind of, reminder, go over, go through, never played before, "
    "haven't played before, run through, refresher, no clue, haven't got a clue, haven't a clue, we're new, are new, "
    "others don't, not everyone knows"
)
UNKNOWN = EXPLAIN + _UNSURE
WHICH_GAMES = ways("which games, what games, what are the games")
GO = "go"
"""Only when it is all that was said."""
RENAME = ways(
    "rename, change the names, change names, wrong name, wrong names, that's wrong, you misheard, name wrong, "
    "names wrong, not our name"
)
OPTIONS = ways("options, what are the options, settings, change something")
TOPICS = {
    "variants": ways("variants, variations, what variants are there"),
    "strictness": ways("strictness, how strict"),
    "secrets": ways("secrets, how are secrets told"),
}
AGAIN = ways(
    "play again, again, same again, rematch, one more, another round, same teams, one more time, revenge, "
    "one more round, another go, same game"
)
MIX = ways(
    "mix the teams, mix, mix it up, mix up the teams, shuffle, shuffle the teams, new teams, swap, different teams, "
    "different team"
)
OTHER_GAME = ways(
    "another game, different game, other game, a new game, new game, something else, something different, "
    "other games, different one, new one, other one, other ones, the others, what else, switch games, change games"
)
GOODBYE = ways("goodbye, bye, good night, we're done, that's all, that's enough, quit, we're finished")
TIRING = ways("no more, had enough, call it a day, call it a night, stop there, leave it there")
"""These may be about something else, so the host asks before it finishes."""

ECHOES = {
    Step.CARRY_ON: CARRY_ON,
    Step.RULES: ("rules", "know", *KNOWN),
    Step.AGAIN: (*AGAIN, *OTHER_GAME),
}
"""The question, as people say it back before their "no"."""

EXAMPLES = {
    Step.CARRY_ON: "carry on",
    Step.GAME: "randomise",
    Step.PLAYERS: "six",
    Step.NAMES: "skip",
    Step.RULES: "yes",
    Step.AGAIN: "play again",
    Step.CONFIRM: "yes",
}

_TALK = {
    Step.CARRY_ON: "Yes, let's carry on. No, a new game, please.",
    Step.GAME: "Let's play Randomise. No, Rollick, the charades one. Or Randomonium, with dominoes. You choose.",
    Step.PLAYERS: "How many are playing? Well, there are six of us, or twelve people.",
    Step.RULES: "Do you know the rules? Yes, we've played before. No, explain them, please.",
    Step.AGAIN: "Play again, mix the teams, or another game? No, thanks, we're done.",
}
_TEAMS_TALK = "What are the teams called? The Otters and the Mighty Rockets."
_NAMES_TALK = "What are your names? Well, I'm Diana, and there's Martin, Nina and Harry."

CALLS = (
    *(Call.UNDO, Call.REPEAT, Call.HELP, Call.RULES, Call.WHAT_DID_YOU_HEAR, Call.SCORE, Call.TIME),
    *(Call.LOUDER, Call.QUIETER, Call.PAUSE, Call.STOP, *STRICTNESS_CALLS),
)


def expectation(step: Step, plan: Plan, paused: bool) -> Expectation:
    calls = phrases((*CALLS, Call.RESUME) if paused else CALLS, (), on_the_clock=False)
    if paused or step is Step.CONFIRM:
        return Expectation(calls=calls, answers=() if paused else YES + NO + GOODBYE)
    answers = {
        Step.CARRY_ON: (*YES, *NO, *CARRY_ON, *NEW_GAME, *_games()),
        Step.GAME: (*_games(), *(YES + NO if plan.people else (*SUGGEST, *_counts()))),
        Step.PLAYERS: _counts(),
        Step.NAMES: (*SKIP, *(YES if plan.in_teams else ()), " and ".join(map(plain, plan.names))),
        Step.RULES: (*YES, *NO, *KNOWN, *START, *UNKNOWN, GO, *RENAME, *OPTIONS, *TOPICS, *_wishes(plan)),
        Step.AGAIN: (*AGAIN, *MIX, *OTHER_GAME, *GOODBYE, *_games()),
    }[step]
    hints = plan.names if step is Step.RULES else () if step is Step.NAMES else [o.title for o in OFFERS.values()]
    if step is Step.GAME:
        hints = [*hints, *(offer.nicknames[0] for offer in OFFERS.values())]
    talk = _TALK.get(step, _TEAMS_TALK if plan.in_teams else _NAMES_TALK)
    talk = f"{' and '.join(plan.names[:2])}. {talk}" if step is Step.RULES else talk
    return Expectation(
        calls=calls,
        answers=tuple(dict.fromkeys(answers)),
        free_speech=True,
        hints=tuple(hints),
        example=talk,
        first_names=step is Step.NAMES and not plan.in_teams,
    )


def is_a_cheer(text: str) -> bool:
    """Or a groan: a yes or a no, with nothing that asks for a next game."""
    said = says(text, (*YES, *NO, *AGAIN, *MIX, *OTHER_GAME, *GOODBYE, *TIRING))
    return bool(said) and set(said) <= {*YES, *NO}


def _games() -> list[str]:
    titles = [f"{opening}{game}" for game in (*OFFERS, "randomize") for opening in ("", "let's play ", "let's do ")]
    shapes = ("{}", "the {} one", "let's do the {} one", "let's play {}")
    nicknames = [shape.format(name) for offer in OFFERS.values() for name in offer.nicknames[:2] for shape in shapes]
    return [*titles, *nicknames, *(offer.pitch.removeprefix("with ") for offer in OFFERS.values())]


def _counts() -> list[str]:
    shapes = ("{}", "{} of us", "there's {} of us", "there are {} of us", "{} players", "{} people", "we're {}")
    return [
        shape.format(number_words(count)) for count in _LISTED_PLAYERS for shape in shapes[: 1 if count == 1 else None]
    ]


def _wishes(plan: Plan) -> list[str]:
    wishes = [wish for wish in all_wishes() if wish.common and wish.game in ("", plan.game)]
    starters = [f"{plain(name)} {verb}" for name in plan.names[:8] for verb in ("starts", "goes first")]
    teams = ["two teams", "three teams", "four teams"] if plan.game and OFFERS[plan.game].any_number_of_teams else []
    return [*(wording for wish in wishes for wording in wish.wordings[:2]), *starters, *teams]
