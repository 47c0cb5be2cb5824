"""The lobby's turn-taking: which question stands, the calls that work here, and the evening's tally. No I/O."""

import math
from collections import Counter
from dataclasses import replace
from typing import Literal

from voicehost.games.setup import Setup
from voicehost.host.calls import GAME_CALLS, STRICTNESS_CALLS, Call, parse_call
from voicehost.host.lobby import questions
from voicehost.host.lobby.interview import Interview, Progress
from voicehost.host.lobby.plan import Plan
from voicehost.host.lobby.prompts import Prompter
from voicehost.host.lobby.questions import Step
from voicehost.host.lobby.wishes import Wish
from voicehost.host.outputs import Hush, Output, Overheard, Volume, Waiting
from voicehost.host.overhearing import LONGEST_ECHO
from voicehost.host.own_words import transcripts
from voicehost.host.patience import Patience
from voicehost.host.registry import script_for
from voicehost.messages import UNRECOGNISED, Certainty, Expectation, Fault, Heard, Line, Moment, Trouble


class Lobby:
    def __init__(self, unfinished: Setup | None, defaults: Setup, *, live: bool) -> None:
        self.choice: Setup | Literal["resume", "quit"] | None = None
        self._voice = Prompter()
        self._interview = Interview(self._voice, live=live)
        self._unfinished = unfinished
        self._progress = Progress(Plan(defaults), Step.CARRY_ON if unfinished else None)
        self._past: list[Progress] = []
        self._winners: list[str | None] = []
        self._chosen: Setup | None = None
        self._paused = False
        self._last_heard = ""
        self._now = self._asked_at = 0.0
        self._announcing, self._announced_until = False, -math.inf
        """The result of a game, which people greet with "yes!" and "oh no!"."""
        self._patience = Patience()
        self._expectation: Expectation | None = None

    @property
    def follows_a_game(self) -> bool:
        """Nothing of the next has been settled, so the last can still be put right."""
        return self._progress.opening is Step.AGAIN

    def start(self, now: float = 0.0) -> list[Output]:
        self._now = now
        self._voice.say("hello")
        return self._ask()

    def after(self, setup: Setup, winner: str | None, now: float) -> list[Output]:
        self._now, plan = now, self._progress.plan
        self._winners.append(winner)
        self._announcing = True
        if self._chosen is None:
            plan = Plan.following(setup, plan.defaults)
        elif setup.strictness != (self._chosen.strictness or script_for(setup.game).rules.strictness):
            plan = replace(plan, wishes=(*plan.wishes, Wish((), setup.game, strictness=setup.strictness)))
        self._interview.played(setup, winner)
        self._progress, self._past = Progress(plan, Step.AGAIN), []
        if len(self._winners) > 1 or winner:
            self._voice.tally(self._wins)
        return self._ask()

    def reopened(self) -> None:
        self._winners.pop()

    def refused(self, reason: str, now: float) -> list[Output]:
        self._now, self._chosen = now, None
        self._voice.emit(Line(reason))
        self._progress = Progress(self._progress.plan.without_game())
        return self._ask()

    def hear(self, heard: Heard) -> list[Output]:
        if heard.certainty < Certainty.LIKELY or heard.end < self._asked_at or heard.text == UNRECOGNISED:
            return []
        greets_the_result = heard.end <= self._announced_until and self._progress.step is Step.AGAIN
        if greets_the_result and questions.is_a_cheer(heard.text):
            return []
        called, text = parse_call(heard.text), heard.text.strip()[:LONGEST_ECHO].rstrip(".!?")
        answers_too = (*STRICTNESS_CALLS, *((Call.RESUME,) if self._progress.step is Step.CARRY_ON else ()))
        if called and (called.call not in answers_too or self._paused):
            outputs = self._obey(called.call)
        else:
            outputs = [] if self._paused else self._answer(*([called.call.value] if called else transcripts(heard)))
        self._last_heard = self._last_heard if called and called.call is Call.WHAT_DID_YOU_HEAR else text
        return [*([Hush()] if outputs else []), *outputs, Overheard(text)]

    def tick(self, moment: Moment) -> list[Output]:
        self._now = moment.now
        self._announcing &= moment.speaking
        if self._announcing:
            self._announced_until = moment.now
        if not self._patience.run_out(moment.now, busy=moment.speaking or self._paused):
            return []
        if self._progress.leaving:  # Nobody meant it, and a stray "yeah" must not finish the evening later.
            self._progress = replace(self._progress, leaving=False)
            return self._ask(full=True)
        self._voice.ask(self._progress.step, self._progress.plan, self._unfinished, full=True)
        return self._voice.take()

    def trouble(self, trouble: Trouble) -> list[Output]:
        self._voice.emit(Line(trouble.message))
        return self._ask() if trouble.fault in (Fault.SOUND_BACK, Fault.SLEPT) else self._voice.take()

    def expectation(self) -> Expectation:
        if self._expectation is None:
            self._expectation = questions.expectation(self._progress.step, self._progress.plan, self._paused)
        return self._expectation

    def view(self) -> Waiting:
        step = self._progress.step
        return Waiting(
            step.value, "resume" if self._paused else questions.EXAMPLES[step], None, (), {}, paused=self._paused
        )

    @property
    def _wins(self) -> Counter[str]:
        return Counter(winner for winner in self._winners if winner)

    def _answer(self, *texts: str) -> list[Output]:
        progress = self._interview.answer(self._progress, *texts)
        if progress is None:
            return []
        if progress != self._progress:
            self._past.append(self._progress)
        self._progress = replace(progress, choice=None)
        if progress.choice is None:
            return self._ask()
        self.choice = progress.choice
        self._chosen = progress.choice if isinstance(progress.choice, Setup) else None
        return self._voice.take()

    def _obey(self, call: Call) -> list[Output]:
        voice, plan = self._voice, self._progress.plan
        if call in (Call.PAUSE, Call.RESUME):
            voice.say("paused" if call is Call.PAUSE else "resumed" if self._paused else "not paused")
            self._paused, self._expectation = call is Call.PAUSE, None
            return voice.take() if self._paused else self._ask()
        if call is Call.STOP:
            self._paused = False
            if self._progress.step is Step.CONFIRM:
                return self._answer("yes")
            self._past.append(self._progress)
            self._progress = replace(self._progress, leaving=True)
        elif call is Call.UNDO:
            voice.say("undone" if self._past else "nothing to undo")
            self._progress = self._past.pop() if self._past else self._progress
        elif call is Call.HELP:
            voice.say("help", prompt=True)
        elif call is Call.RULES and plan.game:
            voice.explain(plan.game, prompt=True)
        elif call is not Call.REPEAT:
            self._report(call)
            return voice.take()
        return self._ask(full=call is Call.REPEAT)

    def _report(self, call: Call) -> None:
        voice = self._voice
        if call in (Call.LOUDER, Call.QUIETER):
            voice.emit(Volume(1 if call is Call.LOUDER else -1))
            voice.say(call.value)
        elif call is Call.SCORE:
            voice.tally(self._wins)
        elif call is Call.WHAT_DID_YOU_HEAR:
            voice.say("heard" if self._last_heard else "heard nothing", text=self._last_heard)
        elif call in GAME_CALLS and self._paused and self.follows_a_game:
            voice.say("still paused")
        else:
            voice.say({Call.TIME: "no clock", Call.RULES: "pick a game first"}.get(call, "not in a game"))

    def _ask(self, full: bool = False) -> list[Output]:
        self._asked_at, self._expectation = self._now, None
        self._patience.asked(self._now)
        if self._paused:
            self._voice.say("still paused")
        else:
            self._voice.ask(self._progress.step, self._progress.plan, self._unfinished, full)
        return self._voice.take()
