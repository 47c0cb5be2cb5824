"""What each answer does. Anything may be said at any question: "Rollick, for seven of us" answers two."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from voicehost.games.setup import Setup
from voicehost.host.calls import plain
from voicehost.host.lobby import given_names, names, planner
from voicehost.host.lobby import questions as stock
from voicehost.host.lobby.name_likeness import insist_on, rising_team_names, sound_like_names
from voicehost.host.lobby.offers import suggestion
from voicehost.host.lobby.plan import Plan
from voicehost.host.lobby.prompts import Prompter
from voicehost.host.lobby.questions import Step
from voicehost.host.lobby.understanding import Understood, asks_about, understand
from voicehost.host.own_words import correction, refusal, says, says_among_remarks
from voicehost.judge.words import clauses


@dataclass(frozen=True)
class Progress:
    plan: Plan
    opening: Step | None = None
    """A question that comes before the plan's own: CARRY_ON or AGAIN."""
    leaving: bool = False
    choice: Setup | Literal["resume", "quit"] | None = None

    @property
    def step(self) -> Step:
        plan = self.plan
        if self.leaving:
            return Step.CONFIRM
        if self.opening:
            return self.opening
        if not plan.game:
            return Step.PLAYERS if plan.wants_a_suggestion and not plan.people else Step.GAME
        if not plan.people:
            return Step.PLAYERS
        return Step.NAMES if plan.named < len(plan.names) else Step.RULES


class Interview:
    def __init__(self, voice: Prompter, *, live: bool) -> None:
        self._voice, self._live = voice, live
        self._games_begun = 0
        self._winner: str | None = None
        self._doubted: tuple[str, ...] = ()
        """The last names that were taken for a remark."""

    def played(self, setup: Setup, winner: str | None) -> None:
        self._games_begun = max(self._games_begun, 1)
        self._winner = winner if setup.game == "randomonium" else None

    def answer(self, progress: Progress, *transcripts: str) -> Progress | None:
        """To the first that is no talk."""
        answer = next(filter(None, (self._answer(progress, text) for text in transcripts)), None)
        if answer or progress.step is not Step.NAMES:
            return answer
        named = planner.name(progress.plan, self._new_names(progress.plan, transcripts), self._voice)
        return Progress(named) if named else None

    def _new_names(self, plan: Plan, transcripts: Sequence[str]) -> tuple[str, ...]:
        """When two are due, "Salt and Pepper" comes before "Sultan Pepper"."""
        wanted = len(plan.names) - plan.named
        first = names.names_in(transcripts[0], wanted)
        if not first and self._live and plan.in_teams:
            first = rising_team_names(transcripts[0], wanted)
        # The likeliest must hold some, since one transcript or another of any remark does.
        if not self._believes(first, transcripts[0], plan):
            self._doubted = first or self._doubted
            return ()
        chosen = first
        if wanted > 1 and len(first) != wanted:
            others = ((names.names_in(text, wanted), text) for text in transcripts[1:])
            whole = (given for given, text in others if len(given) == wanted and self._believes(given, text, plan))
            chosen = next(whole, first)
        self._doubted = ()
        return chosen

    def _believes(self, given: tuple[str, ...], text: str, plan: Plan) -> bool:
        """That these, found in `text`, are names and no remark."""
        if not given:
            return False
        if not self._live or set(map(plain, given)) <= set(map(plain, plan.names)):
            return True
        return sound_like_names(given, text, of_teams=plan.in_teams) or insist_on(given, self._doubted)

    def _answer(self, progress: Progress, text: str) -> Progress | None:
        step = progress.step
        if step is Step.CONFIRM:
            return self._leave(progress) if says(text, stock.YES + stock.GOODBYE) else self._stay(progress, text)
        refused, rest = refusal(text)
        if refused and not rest:
            return self._turned_down(progress, refused)
        own = {
            Step.CARRY_ON: self._carry_on,
            Step.GAME: self._game,
            Step.NAMES: self._default_names,
            Step.RULES: self._rules,
            Step.AGAIN: self._again,
        }.get(step)
        if step is Step.AGAIN and says(rest, stock.AGAIN):  # "One more time" asks for no longer clocks.
            return self._again(progress, rest)
        # Otherwise a wish comes first: "no passing" is not a no.
        return (
            self._wish(progress, text)
            or (own(progress, rest) if own else None)
            or (self._names(progress, text) if step in (Step.NAMES, Step.RULES) else None)
        )

    def _turned_down(self, progress: Progress, refused: str) -> Progress | None:
        """It is a no where it echoes the question ("Play again? No"), and otherwise settles nothing."""
        step = progress.step
        if step is Step.RULES and says(refused, stock.EXPLAIN):
            return self._start(progress.plan)
        return self._answer(progress, "no") if says(refused, stock.ECHOES.get(step, ())) else None

    def _wish(self, progress: Progress, text: str) -> Progress | None:
        plan, step = progress.plan, progress.step
        choosing = step in (Step.CARRY_ON, Step.GAME, Step.AGAIN) or not plan.game
        asked = understand(text, plan.game, choosing_game=choosing, counting=step in (Step.GAME, Step.PLAYERS))
        if not asked and step is Step.PLAYERS:
            asked = Understood(players=understand(refusal(text)[1].partition(",")[0], plan.game, counting=True).players)
        if not asked and step is Step.NAMES and not plan.named:
            asked = _corrected_count(text, plan.game)
        if game := asks_about(text):
            self._voice.explain(game, prompt=True)
            return progress
        topic = next((topic for topic, wordings in stock.TOPICS.items() if says(text, wordings)), None)
        if not asked and (topic or says(text, stock.OPTIONS)):
            self._voice.list_options(plan.game, topic)
            return progress
        if not asked or (asked == Understood(game=plan.game) and step in (Step.RULES, Step.AGAIN)):
            return self._start(plan) if asked and step is Step.AGAIN else None
        stays = not asked.game and not asked.players and not asked.teams
        return Progress(planner.grant(plan, asked, self._voice), progress.opening if stays else None)

    def _carry_on(self, progress: Progress, text: str) -> Progress | None:
        if says(text, stock.NO + stock.NEW_GAME):
            return Progress(progress.plan)
        return replace(progress, choice="resume") if says(text, stock.YES + stock.CARRY_ON) else None

    def _game(self, progress: Progress, text: str) -> Progress | None:
        plan = progress.plan
        if plan.people and plan.wants_a_suggestion and says(text, stock.NO):
            return Progress(replace(plan, wants_a_suggestion=False))
        if plan.people and plan.wants_a_suggestion and says(text, (*stock.YES, *stock.SUGGEST, "that one", "that")):
            return Progress(planner.grant(plan, Understood(game=suggestion(len(plan.people))), self._voice))
        if says(text, stock.WHICH_GAMES):
            return progress
        return Progress(replace(plan, wants_a_suggestion=True)) if says_among_remarks(text, stock.SUGGEST) else None

    def _default_names(self, progress: Progress, text: str) -> Progress | None:
        plan = progress.plan
        approves = not set(says(text, (*map(plain, plan.names), *stock.APPROVAL))).isdisjoint(stock.APPROVAL)
        # Players asked for their names say "okay", and then give them.
        agreement = () if self._live and not plan.in_teams else stock.YES
        if not says(text, (*stock.SKIP, *agreement, *stock.NO, *stock.SUGGEST)) and not approves:
            return None
        self._voice.read_back(plan, spoken_names=plan.named > 0)
        return Progress(plan.with_names(plan.names, len(plan.names)))

    def _names(self, progress: Progress, text: str) -> Progress | None:
        plan = progress.plan
        if says(text, stock.RENAME):
            return Progress(plan.with_names(plan.names, 0))
        if (place := given_names.starter(text, plan.names)) is not None and progress.step is Step.RULES:
            self._voice.say("starts", name=plan.names[place])
            return Progress(plan.started_by(place))
        if plan.named and (
            new := given_names.corrected(text, plan.names[: plan.named], all_at_once=progress.step is Step.RULES)
        ):
            return Progress(planner.renamed(plan, new + plan.names[plan.named :], plan.named, self._voice))
        return None

    def _rules(self, progress: Progress, text: str) -> Progress | None:
        said = says(text, stock.YES + stock.KNOWN + stock.NO + stock.UNKNOWN + stock.START)
        said = said or says_among_remarks(text, ("of course", *stock.KNOWN, *stock.UNKNOWN))
        if not said and plain(text) != stock.GO:
            return None
        if any(wording in stock.NO + stock.UNKNOWN for wording in said):
            self._voice.explain(progress.plan.game, prompt=False)
        return self._start(progress.plan)

    def _again(self, progress: Progress, text: str) -> Progress | None:
        plan = progress.plan
        first, *others = clauses(text) or [[]]
        if first == ["no"] and others and says(instead := " ".join(chain(*others)), stock.AGAIN):
            text = instead
        elif first[:1] == ["no"] and says(" ".join(first[1:]), stock.AGAIN + stock.MIX):  # "No rematch."
            return replace(progress, leaving=True)
        if says(text, (*stock.MIX, "teams")) or says_among_remarks(text, stock.MIX):
            plan = plan.mixed(f"{plan.defaults.seed} {self._games_begun}")
            self._voice.new_teams(plan)
            return self._start(plan)
        if says_among_remarks(text, stock.OTHER_GAME):
            return Progress(replace(plan.for_game(""), wants_a_suggestion=False))
        # Aloud it may be for a guest, or a "good boy", and the evening's names and wins would be lost.
        if not self._live and says(text, stock.GOODBYE):
            return self._leave(progress)
        if says(text, stock.NO) or says_among_remarks(text, stock.GOODBYE + stock.TIRING):
            return replace(progress, leaving=True)
        return (
            self._start(plan) if says(text, stock.AGAIN + stock.YES) or says_among_remarks(text, stock.AGAIN) else None
        )

    def _start(self, plan: Plan) -> Progress:
        if self._winner in plan.people and plan.game == "randomonium":
            plan = plan.started_by(plan.people.index(self._winner) + 1)  # M2
        setup, self._winner = plan.setup(), None
        # With --seed the evening is repeatable, but its second game must not deal the first one's cards.
        seed = None if setup.seed is None else setup.seed + self._games_begun
        self._games_begun += 1
        return Progress(plan, choice=replace(setup, seed=seed))

    def _leave(self, progress: Progress) -> Progress:
        self._voice.say("goodbye")
        return replace(progress, choice="quit")

    def _stay(self, progress: Progress, text: str) -> Progress | None:
        return replace(progress, leaving=False) if says(text, stock.NO + stock.CARRY_ON) else None


def _corrected_count(text: str, game: str) -> Understood:
    """As in "no, five", just after the host has read the number back. "No one" is none."""
    rest, is_set_off = correction(text)
    players = understand(rest, game, counting=True).players
    return Understood(players=players) if is_set_off or players != 1 else Understood()
