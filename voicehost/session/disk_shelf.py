"""The shelf of a real evening: saves, the cards of earlier evenings, printed editions and best scores."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voicehost.cards import history
from voicehost.cards.deck import Deck
from voicehost.errors import UserError
from voicehost.games.setup import Secrets, Setup
from voicehost.host.host import Host
from voicehost.host.outputs import Record
from voicehost.host.registry import script_for
from voicehost.session import journal, saves
from voicehost.session.best_scores import BestScores
from voicehost.session.game import Game
from voicehost.session.journal import DamagedError, InUseError, Journal, Reading
from voicehost.session.shelf import Shelf
from voicehost.stored import reason, set_aside


class DiskShelf(Shelf):
    """`report` prints what a speaker cannot usefully say, such as a path. `save` is resumed in place of the latest."""

    def __init__(
        self,
        deck_files: Sequence[Path] = (),
        mix_in: Sequence[Path] = (),
        *,
        report: Callable[[str], None],
        save: Path | None = None,
    ) -> None:
        super().__init__(deck_files, mix_in)
        self._print = report
        self._save = save
        self._reported: set[str] = set()
        self._best_scores = BestScores(self._report)
        self._journal: Journal | None = None
        self._cannot_save = False
        self._notices: list[str] = []
        self._in_play: tuple[str, ...] = ()
        self._newly_played: list[str] = []
        self._game_name = ""
        self._best: int | None = None

    def unfinished(self) -> Setup | None:
        for path in saves.saved_games()[-1:]:
            probe = Journal(path)
            try:
                with suppress(OSError):  # A save on a read-only disk can still be played on.
                    probe.lock()
                reading = self._read(path)
                return None if reading.over else reading.game.setup
            except InUseError:
                pass
            except UserError as error:
                self._report(str(error))
            finally:
                probe.close()
        return None

    def new(self, setup: Setup) -> Game:
        self._remember_played()
        game = super().new(setup)
        contest = game.host(live=False).script.contest()
        self._best = self._best_scores.get(contest) if contest else None
        self.close()
        return replace(game, best=self._best)

    def resume(self) -> Game:
        found = [self._save] if self._save else saves.saved_games()
        if not found:
            return super().resume()
        if not found[-1].is_file():
            raise UserError(f"There is no saved game at {found[-1]}. Saves are kept in {saves.folder()}.")
        self.close()
        opened = Journal(found[-1])
        try:
            opened.lock()
            self._journal = opened
        except OSError as error:
            self._cannot_write(error)
        reading = self._read(opened.path)
        opened.take_up(reading)
        if reading.damaged:
            self._keep_damaged(opened)
        self._best = _best_so_far(reading.game.host(live=False)) if reading.over else reading.game.best
        return replace(reading.game, notices=self._take_notices())

    def begin(self, game: Game) -> None:
        try:
            self._journal = saves.new_journal()
            self._journal.begin(game)
        except OSError as error:
            self._cannot_write(error)

    def keep(self, records: Sequence[Record], host: Host) -> Sequence[str]:
        try:
            if self._journal and records:
                self._journal.append(records)
        except OSError as error:
            self._cannot_write(error)
        setup, in_play = host.stage.setup, tuple(host.script.played())
        if setup.seed is None and in_play != self._in_play:
            self._game_name, self._in_play = setup.game, in_play
            self._newly_played += in_play
        # Rewriting the history could hold up a chime, so a live game leaves it for a moment without a move.
        if not (host.stage.live and any(record.moves for record in records)):
            self._remember_played()
        contest = host.script.contest()
        if contest and (best := _best_so_far(host)) != self._best:
            self._best_scores.replace(contest, self._best, best)
            self._best = best
        return self._take_notices()

    def close(self) -> None:
        self._remember_played()
        if self._journal:
            self._journal.close()
        self._journal = None

    def _deal(self, setup: Setup, deck: Deck, played: Sequence[str] = ()) -> Game:
        notices: tuple[str, ...] = ()
        if setup.secrets is Secrets.PRINT and script_for(setup.game).rules.has_secrets:
            paper = history.paper(setup.game, deck, self._report)
            notices = (f"Use the printed cards marked edition {' '.join(paper.edition)}.",)
            if paper.outdated:
                notices = ("The deck has changed since it was printed, so I'll whisper instead. Do print it again.",)
                self._report(
                    f"The printed cards are out of date. Run `voicehost deck print {setup.game} --out FILE.pdf`."
                )
                setup = replace(setup, secrets=Secrets.WHISPER)
        played = history.played(setup.game, self._report) if setup.seed is None else ()
        return replace(super()._deal(setup, deck, played), notices=notices)

    def _remember_played(self) -> None:
        texts, self._newly_played = self._newly_played, []
        history.remember_played(self._game_name, texts, self._report)

    def _read(self, path: Path) -> Reading:
        try:
            return journal.read(path)
        except DamagedError:
            kept = set_aside(path) if path.parent == saves.folder() else path
            raise UserError(f"The save {path} is damaged, and is kept as {kept}. Start a new game.") from None
        except OSError as error:
            raise UserError(
                f"Could not read the save {path}: {reason(error)}. Mend that, or start a new game."
            ) from None

    def _keep_damaged(self, opened: Journal) -> None:
        try:
            kept = opened.keep_copy()
        except OSError as error:
            kept, self._journal = opened.path, None
            self._cannot_write(error)
        self._report(f"The save {opened.path} is damaged, and is kept as {kept}. Resuming from its last good move.")
        self._notices.append("Part of the save was damaged, so we may have gone back a little.")

    def _cannot_write(self, error: OSError) -> None:
        if not self._cannot_save:
            self._report(
                f"Could not save in {saves.folder()}: {reason(error)}. Free some space, or set VOICEHOST_HOME."
            )
            self._notices.append(f"I can't save this game: {reason(error)}. We can still play.")
        self._cannot_save = True

    def _take_notices(self) -> tuple[str, ...]:
        notices, self._notices = tuple(self._notices), []
        return notices

    def _report(self, message: str) -> None:
        already_known = self._cannot_save and message.startswith("Could not save")
        if message not in self._reported and not already_known:
            self._reported.add(message)
            self._print(message)


def _best_so_far(host: Host) -> int | None:
    """An undo can take back the end of a game, and its score with it."""
    scores = [host.stage.best, *(host.script.scores().values() if host.has_ended() else ())]
    return max((score for score in scores if score is not None), default=None)
