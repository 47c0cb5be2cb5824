"""What a script acts through: it plays moves and says lines here, and the journal's records are made on the way."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from typing import Any, Generic

from voicehost.games.rules import Rules, State
from voicehost.games.setup import Setup
from voicehost.host.clock import Clock, Timer
from voicehost.host.lines import SHARED
from voicehost.host.outputs import Mode, Output, Record
from voicehost.host.timeline import Position, Timeline
from voicehost.host.wording import Phrasebook, Wordings, spoken_number
from voicehost.judge.strictness import Strictness
from voicehost.messages import Heard, Line, Route, Sound


class Stage(Generic[State]):
    def __init__(self, rules: Rules[State], wordings: Wordings, setup: Setup, stock: Any, live: bool) -> None:
        self.setup = setup
        self.live = live
        """False when typed: speech then takes no time, and nothing is misheard."""
        self.secrets = setup.secrets
        """Falls back to WHISPER when the earpiece is lost."""
        self.best: int | None = None
        """The best score of earlier games in the script's `contest`."""
        self.clock = Clock()
        self.mode = Mode.PLAYING
        self.sound_lost = False
        self.now = 0.0
        self.began_at = 0.0
        """On the room's clock, so negative in a resumed game."""
        self.timeline = Timeline(Position(rules.start(setup, stock), setup.strictness or rules.strictness))
        self._rules = rules
        self._phrasebook = Phrasebook({**SHARED, **wordings})
        self._records: list[Record] = []
        self._outputs: list[Output] = []
        self._step: Record | None = None
        self._timer: Callable[[], Timer | None] = lambda: None
        self._tell: Callable[[Any], None] = lambda event: None
        self._automatic = False

    @property
    def state(self) -> State:
        return self.timeline.position.state

    @property
    def strictness(self) -> Strictness:
        return self.timeline.position.strictness

    def play(self, move: Any, *, credit: bool = False) -> None:
        """Make a move and have its events told. `credit` marks a point that the host gave on its own hearing.

        The moves that one utterance causes are undone together. Raises Refused.
        """
        state, events = self._rules.apply(self.state, move)
        step = self._open_step()
        self._step = replace(step, moves=(*step.moves, move))
        self._move_to(state=state)
        if credit:
            self._move_to(credit_at=self._game_time())
        for event in events:
            self._tell(event)

    def play_apart(self, move: Any) -> None:
        """Like `play`, but undone on its own even when a timer led to it: for the move that ends a game."""
        self._close_step()
        self._automatic = False
        self.play(move)

    def seconds_since_credit(self, heard: Heard) -> float:
        """From the host's last credit of its own to this utterance; infinite once the referee has ruled on it."""
        credit_at = self.timeline.position.credit_at
        return float("inf") if credit_at is None else round(heard.start - self.began_at - credit_at, 2)

    def move_just_before(self, heard: Heard, seconds: float) -> object:
        """In a live game, the last move, if the utterance began within this time of it. Otherwise None."""
        step = self.timeline.last_step
        is_recent = step is not None and heard.start - self.began_at - step.at < seconds
        return self.timeline.last_move if self.live and is_recent else None

    def step_back(self) -> None:
        """Take back the last step alone. If it was a timer's, an undo goes further, so the others are made again."""
        *kept, last = self.timeline.steps_of_an_undo()
        self.undo()
        for step in kept:
            self._records.append(replace(step, at=self._game_time(), mode=self.mode))
            self.replay(self._records[-1])
        self.clock.spent = last.clock

    def say(
        self,
        key: str,
        *,
        sound: Sound | None = None,
        route: Route = Route.ROOM,
        prompt: bool = False,
        full: bool = False,
        **values: object,
    ) -> None:
        """Say the next wording of `key`, or its first and longest if `full`."""
        self.emit(replace(self._phrasebook.line(key, values, full=full), sound=sound, route=route, prompt=prompt))

    def say_scores(self, scores: Mapping[str, int]) -> None:
        self.say("scores", scores=", ".join(f"{name} {spoken_number(points)}" for name, points in scores.items()))

    def chime(self, sound: Sound = Sound.CHIME) -> None:
        self.emit(Line(sound=sound, urgent=True))

    def emit(self, output: Output) -> None:
        if not isinstance(output, Line) or output.text or output.sound:
            self._outputs.append(output)

    def hold(self) -> None:
        """Stand the clock still until everything queued has been said."""
        self.clock.hold(self.now)

    # The rest is the host's business.

    def attach(self, timer: Callable[[], Timer | None], tell: Callable[[Any], None]) -> None:
        self._timer, self._tell = timer, tell
        self.clock.follow(timer())

    @property
    def playing(self) -> bool:
        return self.mode is Mode.PLAYING and not self.sound_lost

    @property
    def on_the_clock(self) -> bool:
        return self.clock.is_game_clock and self.mode is Mode.PLAYING

    def set_mode(self, mode: Mode) -> None:
        self.hold()
        self.mode = mode
        self.note()

    def run_automatically(self, act: Callable[[], None]) -> None:
        """What `act` plays is a step of its own, which no person made."""
        self._close_step()
        self._automatic = True
        try:
            act()
        finally:
            self._close_step()
            self._automatic = False

    def forget_credit(self) -> None:
        if self._step is not None:
            self._move_to(credit_at=None)

    def set_strictness(self, strictness: Strictness) -> None:
        self._step = replace(self._open_step(), strictness=strictness)
        self._move_to(strictness=strictness)

    def undo(self) -> None:
        self._records.append(replace(self._note(), undo=True))
        self._go_back()

    def note(self) -> None:
        """Journal the time and the mode."""
        self._close_step()
        self._records.append(self._note())

    def _close_step(self) -> None:
        if self._step is not None:
            self._records.append(replace(self._step, credit_at=self.timeline.position.credit_at))
            self.timeline.end_step(self._records[-1])
            self._step = None

    def take(self) -> list[Output]:
        self._close_step()
        taken: list[Output] = [*self._records, *self._outputs]
        self._records, self._outputs = [], []
        return taken

    def replay(self, record: Record) -> None:
        """Redo a record in silence. Raises Refused or IndexError if it cannot follow the ones before."""
        self.clock.spent, self.mode, self.began_at = record.clock, record.mode, self.now - record.at
        if record.undo:
            self._go_back()
        elif record.moves or record.strictness:
            self.timeline.begin_step(self._timer_key(), record)
            for move in record.moves:
                self._move_to(state=self._rules.apply(self.state, move)[0])
            self._move_to(credit_at=record.credit_at, strictness=record.strictness or self.strictness)

    def _go_back(self) -> None:
        running = {self._timer_key(): self.clock.spent}
        spent = self.timeline.undo() | running
        self.clock.follow(self._timer())
        self.clock.spent = spent.get(self._timer_key(), 0.0)

    def _open_step(self) -> Record:
        if self._step is None:
            self._step = replace(self._note(), automatic=self._automatic)
            self.timeline.begin_step(self._timer_key(), self._step)
        return self._step

    def _move_to(self, **changes: Any) -> None:
        self.timeline.position = replace(self.timeline.position, **changes)
        if "state" in changes:
            self.clock.follow(self._timer())

    def _note(self) -> Record:
        return Record(self._game_time(), round(self.clock.spent, 6), mode=self.mode)

    def _game_time(self) -> float:
        return round(self.now - self.began_at, 3)

    def _timer_key(self) -> Hashable:
        return self.clock.timer.key if self.clock.timer else None
