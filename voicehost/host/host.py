"""Runs one game's script: sorts what is heard, keeps the time, and prompts. No I/O: time is an input."""

import math
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from voicehost.games.rules import Refused
from voicehost.games.setup import Setup
from voicehost.host.answers import yes_or_no
from voicehost.host.calls import NEED_PREFIX_ON_THE_CLOCK, Call, Called, parse_call, plain, said_once
from voicehost.host.crossings import LATE_SECONDS
from voicehost.host.faults import cope
from voicehost.host.listening import outranked
from voicehost.host.outputs import Hush, Mode, Output, Overheard, Record, View
from voicehost.host.overhearing import public_words
from voicehost.host.patience import HALF_ANSWERED_SECONDS, Patience
from voicehost.host.referee import Referee
from voicehost.host.script import GAME_OVER, Question, Script, Why
from voicehost.host.stage import Stage
from voicehost.host.standing import expectation_for, view_of
from voicehost.messages import Certainty, Expectation, Heard, Moment, Trouble

BUZZER_GRACE_SECONDS = 0.2
"""The buzzer reaches the room a little late, and the end of a word is only known to about this much."""
LONGEST_SETTLING_SECONDS = 20.0
"""After the buzzer, how long hearing may take to catch up before the game goes on without it."""
NOTE_EVERY_SECONDS = 1.0
"""A running clock is journalled this often, which bounds what a crash gives back."""
AWAY_SECONDS = 10.0
"""Counted as having passed when a live game is resumed, so that no credit is still recent."""

_CALLS_THAT_WAIT = (Call.POINT, Call.LOUDER, Call.QUIETER)
_MODE_PROMPTS = {Mode.PAUSED: "still paused", Mode.STOPPING: "stop?", Mode.STOPPED: "is stopped"}


class Host:
    """A Conversation. `setup` has been through `Rules.settle`, and `stock` comes from `Rules.deal`."""

    def __init__(self, script: type[Script[Any]], setup: Setup, stock: Any, *, live: bool) -> None:
        self.stage: Stage[Any] = Stage(script.rules, script.wordings, setup, stock, live)
        self.script = script(self.stage)
        self.stage.attach(self.script.timer, self.script.tell)
        self._referee = Referee(self.script)
        self._resumed = False
        self._after_the_buzzer: list[Heard] = []
        self._asked: Hashable = None
        self._asked_at = self._noted_at = 0.0
        self._card_asked_at: dict[str, float] = {}
        self._patience = Patience()
        self._rest_due_at = math.inf
        self._late_points_until: float | None = None
        self._question = self.script.question()
        self._expectation: Expectation | None = None

    def replay(self, records: Iterable[Record]) -> None:
        """Catch up with a journal, before `start`."""
        self._resumed = True
        for record in records:
            self.stage.replay(record)

    @property
    def over(self) -> bool:
        """Won or drawn, with nothing left to announce."""
        return self._question.step == GAME_OVER and self.stage.clock.timer is None

    def has_ended(self) -> bool:
        """Won or drawn, announced or not. Unlike `over`, it may be asked before `start`."""
        return self.script.question().step == GAME_OVER

    @property
    def finished(self) -> bool:
        return self.stage.live and self.stage.mode is Mode.STOPPED

    def start(self, now: float = 0.0) -> list[Output]:
        stage = self.stage
        stage.began_at += now - stage.now - (AWAY_SECONDS if self._resumed and stage.live else 0.0)
        stage.now = self._noted_at = now
        if not self._resumed:
            self.script.open()
            return self._respond(lambda: Why.NEW)
        if stage.live and stage.clock.is_game_clock:
            stage.set_mode(Mode.PAUSED)
        elif stage.mode is Mode.STOPPED or (stage.live and stage.mode is Mode.STOPPING):
            stage.set_mode(Mode.PLAYING)
        stage.say("welcome back", title=self.script.title)
        self.script.recap()
        return self._respond(lambda: Why.RETURN)

    def hear(self, heard: Heard) -> list[Output]:
        deadline, said_at = self.stage.clock.deadline, heard.end - heard.run_on_seconds
        if deadline is not None and self.stage.playing and said_at > deadline + BUZZER_GRACE_SECONDS:
            self._after_the_buzzer.append(heard)
            return []
        if heard.unfinished:
            return self._hear_so_far(heard)
        asked, called = self._question, self._call_in(heard)
        dictated = self.stage.live and self.expectation().is_a_transcript(heard.text)
        # Credits follow each other quickly, and each card's name should be heard to its end.
        interrupts = called.call not in _CALLS_THAT_WAIT if called else not self.stage.on_the_clock
        outputs = self._respond(lambda: self._obey(called, heard) if called else self._answer(heard), interrupts)
        if called and called.call is Call.WHAT_DID_YOU_HEAR:
            return outputs
        return [*outputs, self._overheard(plain(heard.text) if called else self._public(heard, asked, dictated))]

    def tick(self, moment: Moment) -> list[Output]:
        stage, clock = self.stage, self.stage.clock
        seconds, stage.now = max(0.0, moment.now - stage.now), moment.now
        if self._late_points_until is not None and moment.heard_until > self._late_points_until:
            self._late_points_until = self._expectation = None
        if self._after_the_buzzer and (clock.deadline is None or not stage.playing):
            return self._catch_up()
        if not stage.playing:
            return []
        for line in clock.advance(seconds, moment.now):
            stage.emit(line)
        if not moment.speaking:
            clock.release(moment.now)
        if clock.deadline is not None and self._heard_to_the_buzzer(clock.deadline, moment):
            return self._settle(clock.deadline)
        running = clock.running and not clock.held and moment.now - self._noted_at >= NOTE_EVERY_SECONDS
        if running or (seconds and not stage.live):
            self._noted_at = moment.now
            stage.note()
        if self._patience.run_out(moment.now, busy=moment.speaking or clock.running) and not self.over:
            return self._respond(lambda: Why.REMIND)
        if moment.heard_until >= self._rest_due_at and not moment.speaking:
            self._rest_due_at = math.inf
            return self._respond(self.script.ask_for_the_rest)
        return stage.take()

    def trouble(self, trouble: Trouble) -> list[Output]:
        return self._respond(lambda: cope(self.stage, trouble))

    def expectation(self) -> Expectation:
        if self._expectation is None:
            self._expectation = expectation_for(self._question, self.script, self._late_points_until is not None)
        return self._expectation

    def view(self) -> View:
        return view_of(self._question, self.script)

    def seconds_to_expiry(self) -> float | None:
        return self.stage.clock.left if self.stage.playing and self.stage.clock.running else None

    def _hear_so_far(self, heard: Heard) -> list[Output]:
        if not self._is_in_time(heard):
            return []
        asked = self._question
        outputs = self._respond(lambda: self.script.hear_so_far(heard))
        return outputs if asked == self._question else [*outputs, self._overheard(self._public(heard, asked, True))]

    def _public(self, heard: Heard, asked: Question, dictated: bool) -> str:
        return public_words(heard, asked, self._question, self.script.rules.has_secrets, dictated)

    def _overheard(self, words: str) -> Overheard:
        self._referee.last_heard = words
        return Overheard(words)

    def _call_in(self, heard: Heard) -> Called | None:
        called = parse_call(heard.text, self.script.sides()) if heard.certainty >= Certainty.LIKELY else None
        if called is None or called.forced:
            return called
        if self.stage.on_the_clock and called.call in NEED_PREFIX_ON_THE_CLOCK:
            return None
        cards = self.expectation().cards
        return None if any(outranked(words(heard.text), cards) for words in (plain, said_once)) else called

    def _obey(self, called: Called, heard: Heard) -> Why | None:
        if called.call is Call.POINT:
            self._late_points_until = None
        return self._referee.obey(called, heard, self._question, self.expectation())

    def _answer(self, heard: Heard) -> Why | None:
        stage, sure = self.stage, heard.certainty >= Certainty.LIKELY
        if stage.mode is Mode.STOPPING:
            stop = yes_or_no(heard.text, typed=not stage.live) if sure and heard.end >= self._asked_at else None
            return None if stop is None else self._referee.answer_stop(stop)
        if self._is_in_time(heard) or (sure and self.script.reopens(heard)):
            if sure:
                self._card_asked_at.pop(heard.text, None)  # A tiny deck may deal it again at once.
            (self.script.hear if sure else self.script.nearly)(heard)
            if sure and self.script.awaits_the_rest():
                self._rest_due_at = heard.end + HALF_ANSWERED_SECONDS
        return None

    def _is_in_time(self, heard: Heard) -> bool:
        stage, asked_at = self.stage, self._card_asked_at.get(heard.text, self._asked_at)
        return stage.mode is Mode.PLAYING and heard.end >= asked_at and not stage.clock.ignores(heard.end)

    def _heard_to_the_buzzer(self, deadline: float, moment: Moment) -> bool:
        caught_up = moment.heard_until >= deadline + BUZZER_GRACE_SECONDS
        return not self.stage.live or caught_up or moment.now >= deadline + LONGEST_SETTLING_SECONDS

    def _settle(self, deadline: float) -> list[Output]:
        if self.stage.live and self.stage.on_the_clock:
            self._late_points_until = deadline + LATE_SECONDS
        outputs = self._respond(self._expire)
        self._asked_at = deadline
        return outputs + self._catch_up()

    def _catch_up(self) -> list[Output]:
        late, self._after_the_buzzer = self._after_the_buzzer, []
        return [output for heard in late for output in self.hear(heard)]

    def _expire(self) -> None:
        self.stage.run_automatically(self.script.expire)

    def _respond(self, act: Callable[[], Why | None], interrupts: bool = False) -> list[Output]:
        """Act, then prompt if the question has changed or the act asks for it. A reply that `interrupts` hushes."""
        stage, clock, why = self.stage, self.stage.clock, None
        try:
            why = act()
        except Refused as refusal:
            stage.say(refusal.reason)
        if clock.running and clock.left == 0 and (clock.deadline is None or not stage.live) and stage.playing:
            self._expire()  # An undo or a crash has led back to a timer that had already run out.
        self._question, self._expectation = self.script.question(), None
        if self._question.step == GAME_OVER and stage.mode is not Mode.PLAYING:
            stage.set_mode(Mode.PLAYING)  # A ruling made during a pause has ended the game, which must be announced.
        asked = (self._question.key, stage.mode)
        changed = asked != self._asked
        if why or (changed and stage.mode is Mode.PLAYING):
            self._prompt(why or Why.NEW)
        if changed:
            self._note_asked(asked)
        if not stage.live and stage.playing:
            clock.release(stage.now)
        outputs = stage.take()
        records = sum(isinstance(output, Record) for output in outputs)
        # What the clock waits for, such as a tile's words, must be heard to its end unless it is said afresh.
        is_awaited = clock.is_game_clock and clock.held and stage.playing and not why
        hush = changed or (interrupts and not is_awaited and len(outputs) > records)
        return [*outputs[:records], Hush(), *outputs[records:]] if hush else outputs

    def _note_asked(self, asked: Hashable) -> None:
        now, question = self.stage.now, self._question
        open_cards = question.cards if question.side_by_side and self.stage.mode is Mode.PLAYING else ()
        self._card_asked_at = {card: self._card_asked_at.get(card, now) for card in open_cards}
        self._asked, self._asked_at = asked, now
        self._patience.asked(now)
        self._rest_due_at = math.inf

    def _prompt(self, why: Why) -> None:
        stage = self.stage
        if stage.mode is not Mode.PLAYING:
            stage.say(_MODE_PROMPTS[stage.mode], prompt=True)
        elif stage.clock.deadline is None:  # After the buzzer there is no time for the next card.
            self.script.ask(why)
