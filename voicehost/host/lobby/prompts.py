"""Words the lobby's questions and its read-backs."""

from collections.abc import Mapping

from voicehost.games.seating import seats
from voicehost.games.setup import Setup, Team
from voicehost.host.lines import SHARED
from voicehost.host.lobby.lines import WORDINGS
from voicehost.host.lobby.offers import OFFERS, suggestion
from voicehost.host.lobby.plan import Plan
from voicehost.host.lobby.questions import Step
from voicehost.host.outputs import Output
from voicehost.host.registry import script_for
from voicehost.host.wording import Phrasebook, listed
from voicehost.messages import Line


class Prompter:
    def __init__(self) -> None:
        self._phrasebook = Phrasebook({**SHARED, **WORDINGS})
        self._outputs: list[Output] = []

    def emit(self, output: Output) -> None:
        self._outputs.append(output)

    def say(self, key: str, *, prompt: bool = False, full: bool = False, **values: object) -> None:
        line = self._phrasebook.line(key, values, full=full)
        self.emit(Line(line.text[:1].upper() + line.text[1:], prompt=prompt))

    def take(self) -> list[Output]:
        outputs, self._outputs = self._outputs, []
        return outputs

    def ask(self, step: Step, plan: Plan, unfinished: Setup | None, full: bool) -> None:
        key: str = step.value
        values: dict[str, object] = {}
        if step is Step.CARRY_ON and unfinished:
            values = {"title": OFFERS[unfinished.game].title}
        elif step is Step.GAME and plan.people and plan.wants_a_suggestion:
            offer = OFFERS[suggestion(len(plan.people))]
            key, values = "suggestion", {"count": len(plan.people), "title": offer.title, "pitch": offer.pitch}
        elif step is Step.GAME:
            pitches = [f"{offer.title}, {offer.pitch}" for offer in OFFERS.values()]
            values = {"pitches": f"{'; '.join(pitches[:-1])}; and {pitches[-1]}"}
            values["titles"] = listed([offer.title for offer in OFFERS.values()], "or")
        elif step is Step.NAMES and plan.named and not full:
            key, values = "next name", {"names": plan.names[plan.named - 1]}
        elif step is Step.NAMES:
            key = "team names" if plan.in_teams else "player names"
            values = {"teams": _sizes(plan.teams), "defaults": listed(plan.names)}
        elif step is Step.AGAIN and not plan.in_teams:
            key = "again alone"
        self.say(key, prompt=True, full=full, **values)

    def read_back(self, plan: Plan, *, spoken_names: bool) -> None:
        """Who is who, once the names are settled."""
        if spoken_names:
            self.say("named", names=listed(plan.names, "against" if len(plan.teams) == 2 and plan.in_teams else "and"))
        numbered = set(plan.people) == set(seats(len(plan.people)))
        if plan.in_teams:
            self.say("seats" if numbered else "new teams", seating=_seating(plan.teams))
        elif numbered:
            self.say("count off")

    def new_teams(self, plan: Plan) -> None:
        if not plan.people:
            self.say("mix yourselves")
        else:
            self.say("new teams", seating=_seating(plan.teams) if plan.in_teams else listed(plan.people, "then"))

    def explain(self, game: str, *, prompt: bool) -> None:
        self.emit(Line(str(script_for(game).wordings["rules"]), prompt=prompt))

    def list_options(self, game: str, topic: str | None) -> None:
        if not game:
            self.say("options of which game")
            return
        has_secrets = script_for(game).rules.has_secrets
        if topic in (None, "variants"):
            self.say("variants", variants=OFFERS[game].variants, prompt=True)
        if topic == "strictness" or (topic is None and has_secrets):
            self.say("strictness", prompt=True)
        if topic in (None, "secrets"):
            self.say("secrets" if has_secrets else "own tiles", prompt=True)
        if topic is None:
            self.say("who starts", prompt=True)

    def tally(self, wins: Mapping[str, int]) -> None:
        best_first = sorted(wins.items(), key=lambda item: -item[1])
        self.say("tally" if wins else "no wins", tally=", ".join(f"{name} {count}" for name, count in best_first))


def _sizes(teams: tuple[Team, ...]) -> str:
    sizes = [str(len(team.players)) for team in teams]
    return f"{len(teams)} teams of {sizes[0]}" if len(set(sizes)) == 1 else f"{len(teams)} teams, of {listed(sizes)}"


def _seating(teams: tuple[Team, ...]) -> str:
    return ". ".join(f"{team.name}: {_members(team.players)}" for team in teams)


def _members(players: tuple[str, ...]) -> str:
    numbers = [player.removeprefix("Player ") for player in players]
    if not players or not all(number.isdecimal() for number in numbers):
        return listed(players)
    ordered = sorted(map(int, numbers))
    in_a_run = len(ordered) > 2 and ordered[-1] - ordered[0] == len(ordered) - 1
    return f"players {ordered[0]} to {ordered[-1]}" if in_a_run else f"players {listed([str(n) for n in ordered])}"
