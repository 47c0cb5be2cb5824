"""ROLLICK!'s prompts and news: who is up, each clue, and what became of it."""

from voicehost.cards.entry import Entry
from voicehost.games.rollick import moves
from voicehost.games.rollick.dealing import opening_hands
from voicehost.games.rollick.rules import NO_MUSIC, sides
from voicehost.games.rollick.state import Hand, Passes, Phase, State, guesser_count
from voicehost.games.setup import Secrets
from voicehost.host.script import Why
from voicehost.host.secrets import tell_all_but_guessers
from voicehost.host.stage import Stage
from voicehost.host.wording import counted, listed
from voicehost.messages import Line, Sound

PREVIEW_CLUES = 5
"""About what young children get through in a turn, and as many as they can keep in mind."""

_PASS_RULES = {Passes.NONE: "no passes", Passes.ONE_A_ROUND: "one pass", Passes.THREE_A_GAME: "three passes"}


class Announcer:
    def __init__(self, stage: Stage[State]) -> None:
        self._stage = stage
        self._sides = sides(stage.setup)
        self._alone = not stage.setup.teams
        self._told: tuple[Hand, ...] = ()
        self._round_told = 1
        self._music_playing = False
        self.names = tuple(side.name for side in self._sides)
        self.music_wanted = not NO_MUSIC.value(stage.setup)
        self.nearly_heard: Hand | None = None
        self.owned_up_at: tuple[int, tuple[int, ...]] | None = None
        """The turns played and the scores, when it last said that it nearly heard a clue."""
        self.just_read: tuple[Hand, ...] = ()

    def welcome(self) -> None:
        stage, settings = self._stage, self._stage.state.settings
        if settings.rounds == 0:
            stage.say("welcome race")
            return
        length = (
            "we play until you say, that's enough" if settings.rounds is None else counted(settings.rounds, "round")
        )
        stage.say("welcome alone" if self._alone else "welcome", length=length)
        stage.say(_PASS_RULES[settings.passes])
        if "children" in stage.setup.variants:
            stage.say("children")

    def ask(self, why: Why) -> None:
        stage, state = self._stage, self._stage.state
        self.follow_music()
        if state.phase is Phase.READY:
            self._call_up(state, why)
        elif state.phase is Phase.RACE_READY:
            self._call_up_racers(state)
        elif state.phase is Phase.RESULT:
            stage.say("result?", prompt=True)
        elif state.phase is Phase.OVER and state.winner is not None:
            stage.say("winner", team=self.names[state.winner], sound=Sound.FANFARE)
            stage.say_scores(dict(zip(self.names, state.scores, strict=True)))
        elif why in (Why.NEW, Why.RETURN):
            self.tell_clues(again=why is Why.RETURN)
        else:
            self.say_standing()
            if stage.secrets is not Secrets.BOX:
                stage.say("clue again?", prompt=True)

    def say_standing(self) -> None:
        state = self._stage.state
        if state.phase is Phase.RACE:
            standing = ", ".join(f"{self.names[hand.team]} {state.guessed(hand.team)}" for hand in state.hands)
            self._stage.say("race standing", standing=standing, prompt=True)
        else:
            self._stage.say("guessing", team=self.names[state.team], prompt=True)

    def tell_clues(self, *, again: bool) -> None:
        stage, state = self._stage, self._stage.state
        told, self._told = () if again else self._told, state.hands
        starting = not any(hand.team == other.team for hand in state.hands for other in told)
        if stage.secrets is Secrets.WHISPER and starting:
            stage.say("cover")
        self.just_read = tuple(hand for hand in state.hands if hand not in told)
        for hand in self.just_read:
            clue = state.clue(hand)
            if clue and stage.secrets is not Secrets.PRINT:
                tell_all_but_guessers(stage, self._addressed(clue, hand))
            elif clue and (again or not starting) and Hand(hand.team, hand.taken, hand.position - 1) not in told:
                stage.hold()
                stage.say("list place", place=self._printed_place(hand))
        if stage.secrets in (Secrets.PRINT, Secrets.BOX) and starting:
            stage.say("go")

    def preview(self) -> None:
        stage, state = self._stage, self._stage.state
        if stage.secrets in (Secrets.PRINT, Secrets.BOX):
            stage.say("preview on paper")
            return
        lists = state.settings.stock.lists
        clues = [lists[(state.lists_taken + step) % len(lists)][0] for step in range(min(PREVIEW_CLUES, len(lists)))]
        if stage.secrets is Secrets.WHISPER:
            stage.say("preview")
        text, say = ". ".join(clue.text for clue in clues), ". ".join(clue.say or clue.text for clue in clues)
        tell_all_but_guessers(stage, Entry(text, say=say))
        stage.say("preview done", sound=Sound.ALL_CLEAR, prompt=True)

    def follow_music(self) -> None:
        state = self._stage.state
        between_rounds = state.phase in (Phase.READY, Phase.RACE_READY) and state.opens_round and state.turns_played > 0
        if self._music_playing != (between_rounds and self.music_wanted):
            self._music_playing = not self._music_playing
            self._stage.emit(Line(sound=Sound.MUSIC if self._music_playing else Sound.MUSIC_OFF))

    def tell(self, event: moves.Event) -> None:
        stage, state = self._stage, self._stage.state
        match event:
            case moves.Guessed(team):
                stage.chime()
                if state.phase is Phase.RACE and stage.secrets in (Secrets.PRINT, Secrets.BOX):
                    stage.say("race count", team=self.names[team], count=state.guessed(team))
            case moves.Passed(left):
                stage.say("passed, more left" if left else "passed", left=left)
            case moves.Fouled(team):
                stage.say("fouled in race" if state.phase is Phase.RACE else "fouled", team=self.names[team])
            case moves.Adjusted(team, _):
                stage.say("adjusted", team=self.names[team], total=state.scores[team])
            case moves.TurnEnded(hand):
                self._sum_up(state, hand)

    def _sum_up(self, state: State, hand: Hand) -> None:
        stage, clue = self._stage, state.clue(hand)
        stage.say("time")
        if clue and hand in self._told:
            stage.say("it was", clue=clue)
            if hand == self.nearly_heard:
                stage.say("nearly heard")
                self.owned_up_at = state.turns_played, state.scores
        self._told = ()
        count, total = state.guessed(hand.team), state.scores[hand.team]
        scores_follow = state.opens_last_round or state.phase is Phase.RESULT
        key = "tally" if scores_follow or count == total else "tally and total"
        stage.say(key, team=self.names[hand.team], count=count or "None", total=total)

    def _call_up(self, state: State, why: Why) -> None:
        stage, side, full = self._stage, self._sides[state.team], why in (Why.REPEAT, Why.REMIND)
        if state.opens_round and state.round != self._round_told:
            self._round_told = state.round
            stage.say("last round" if state.round == state.rounds else "round", round=state.round)
            if state.opens_last_round:
                stage.say_scores(dict(zip(self.names, state.scores, strict=True)))
                if state.scores[state.team] < max(state.scores):
                    stage.say("goes first", prompt=True)
        guessers = listed([side.players[seat] for seat in state.guessers(state.team)])
        stage.say("up alone" if self._alone else "up", team=side.name, guessers=guessers, prompt=True)
        number = self._list_number(opening_hands(state).hands[0])
        stage.say(f"how {stage.secrets}", number=number, full=full)
        stage.say("ready?", prompt=True, full=full)

    def _call_up_racers(self, state: State) -> None:
        stage = self._stage
        self._told = ()
        if state.settings.rounds != 0:
            stage.say("tie", teams=listed([self.names[team] for team in state.racers]))
        counts = {team: guesser_count(state.settings.sizes[team]) for team in state.racers}
        guessers = listed([f"{count} for {self.names[team]}" for team, count in counts.items()])
        if len(set(counts.values())) == 1:
            guessers = f"{max(counts.values())} each"
        stage.say("race alone" if self._alone else "race", guessers=guessers, prompt=True)
        hands = opening_hands(state).hands if stage.secrets is Secrets.PRINT else ()
        stage.say(f"race how {stage.secrets}", lists=". ".join(self._printed_place(hand) for hand in hands))
        stage.say("ready?", prompt=True)

    def _addressed(self, clue: Entry, hand: Hand) -> Entry:
        """In the speed round a clue goes with its team's name, in one line, so that one cue covers both."""
        if self._stage.state.phase is not Phase.RACE:
            return clue
        name = self.names[hand.team]
        return Entry(f"{name}: {clue.text}", say=f"{name}: {clue.say or clue.text}")

    def _printed_place(self, hand: Hand) -> str:
        place = f", clue {hand.position + 1}" if hand.position else ""
        return f"{self.names[hand.team]}, list {self._list_number(hand)}{place}"

    def _list_number(self, hand: Hand) -> int:
        numbers = self._stage.state.settings.stock.numbers
        return numbers[hand.taken % len(numbers)] if numbers else 0
