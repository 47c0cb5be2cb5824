"""Changes the plan to suit what was asked, says so, and refuses what cannot be."""

from dataclasses import replace

from voicehost.errors import UserError
from voicehost.games.rollick.rules import SMALLEST_TEAM
from voicehost.host.calls import plain
from voicehost.host.lobby.offers import OFFERS
from voicehost.host.lobby.plan import Plan
from voicehost.host.lobby.prompts import Prompter
from voicehost.host.lobby.understanding import Understood
from voicehost.host.registry import script_for
from voicehost.host.wording import listed
from voicehost.messages import Line


def grant(plan: Plan, asked: Understood, voice: Prompter) -> Plan:
    wished_of = {wish.game for wish in asked.wishes if wish.game}
    game = asked.game or plan.game or (next(iter(wished_of)) if len(wished_of) == 1 else "")
    before, plan = plan, plan.for_game(game)
    if asked.players == 1:
        voice.say("too few")
    elif asked.players:
        plan = replace(plan.for_count(asked.players), wants_a_suggestion=True)
    if reason := _objection(plan):
        voice.emit(Line(reason))
        return replace(plan.without_game(), wants_a_suggestion=True)
    if game != before.game:
        voice.say("chosen", title=OFFERS[game].title)
    if game and len(plan.people) != len(before.people) and (before.people or not plan.in_teams):
        voice.say("counted", count=len(plan.people))
    plan = _with_wishes(_with_teams(plan, asked.teams, voice), asked, voice)
    if plan.game and plan.people and plan.named == len(plan.names) and plan.teams != before.teams:
        voice.read_back(plan, spoken_names=False)
    return plan


def name(plan: Plan, given: tuple[str, ...], voice: Prompter) -> Plan | None:
    """With these names given to the next in line. None if there are none, or too many."""
    if len(given) > len(plan.names) - plan.named:
        plan = _grown(plan, len(given)) if len(given) > len(plan.names) or not plan.named else plan
        plan = plan.with_names(plan.names, 0)
    if not given or len(given) > len(plan.names):
        return None
    named = plan.named + len(given)
    # "Blue" for the first team must not clash with the second team's default.
    unused = [old for old in plan.names[plan.named :] if plain(old) not in map(plain, given)]
    rest = unused[len(unused) - (len(plan.names) - named) :]
    return renamed(plan, (*plan.names[: plan.named], *given, *rest), named, voice)


def renamed(plan: Plan, new: tuple[str, ...], named: int, voice: Prompter) -> Plan:
    if len({plain(one) for one in new}) < len(plan.names):
        voice.say("same name")
        return plan
    first_time, plan = plan.named < len(new), plan.with_names(new, named)
    if named == len(new) and first_time:
        voice.read_back(plan, spoken_names=True)
    elif named == len(new):
        voice.say("named", names=listed(new))
    return plan


def _grown(plan: Plan, count: int) -> Plan:
    """More names than expected: more players, or more teams, if the game can take them."""
    grown = replace(plan, teams_wanted=count).seated() if plan.in_teams else plan.for_count(count)
    return plan if grown.in_teams != plan.in_teams or _objection(grown) else grown


def _with_teams(plan: Plan, count: int, voice: Prompter) -> Plan:
    if not count or count == len(plan.teams):
        return plan
    if count < 2 or (plan.game and not OFFERS[plan.game].any_number_of_teams):
        voice.say("two teams only")
    elif plan.people and count * SMALLEST_TEAM > len(plan.people):
        voice.say("teams too small")
    else:
        return replace(plan, teams_wanted=count).seated()
    return plan


def _with_wishes(plan: Plan, asked: Understood, voice: Prompter) -> Plan:
    granted: list[str] = []
    for wish in asked.wishes:
        wished = replace(plan, wishes=(*plan.wishes, wish))
        if plan.game and wish.game not in ("", plan.game):
            voice.say("other game's", wish=wish.wordings[0], title=OFFERS[wish.game].title)
        elif reason := _objection(wished):
            voice.emit(Line(reason))
        else:
            plan = wished
            granted.append(wish.wordings[0])
    if granted:
        voice.say("granted", wishes=listed(list(dict.fromkeys(granted))))
    return plan


def _objection(plan: Plan) -> str:
    try:
        if plan.game:
            script_for(plan.game).rules.settle(plan.setup())
    except UserError as error:
        return str(error)
    return ""
