"""The best score of each game that a group plays against itself."""

from collections.abc import Callable
from typing import Any

from voicehost import paths
from voicehost.stored import NewerFormatError, StoredFile

FORMAT = 1


class BestScores:
    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._file = StoredFile(paths.home() / "best.json", FORMAT, report)

    def get(self, contest: str) -> int | None:
        """Raises NewerFormatError."""
        return self._read().get(contest)

    def replace(self, contest: str, claimed: int | None, score: int | None) -> None:
        """Put `score` in place of the one `claimed` earlier by the same game, unless another game has beaten that."""
        try:
            scores = self._read()
        except NewerFormatError as error:
            self._report(str(error))
            return
        standing = scores.pop(contest, None)
        rivals = [best for best in (score, None if standing == claimed else standing) if best is not None]
        self._file.write({"scores": scores | ({contest: max(rivals)} if rivals else {})})

    def _read(self) -> dict[str, int]:
        return self._file.read(_parse) or {}


def _parse(content: dict[str, Any]) -> dict[str, int]:
    scores: dict[str, int] = content["scores"]
    if not all(isinstance(score, int) for score in scores.values()):
        raise ValueError("not scores")
    return scores
