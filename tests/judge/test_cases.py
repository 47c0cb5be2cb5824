"""The judge's accuracy on whole files of model-labelled cases."""

from pathlib import Path

import pytest

from voicehost.cli.batch import read_batch
from voicehost.judge import Strictness, judge

HERE = Path(__file__).parent
FILES = [HERE / "cases/tuning.tsv", HERE / "cases/unseen.tsv", HERE.parents[2] / "shared/judge/cases.tsv"]
LEAST_RIGHT = {Strictness.EXACT: 0.97, Strictness.NORMAL: 0.97, Strictness.LOOSE: 0.93}
MOST_NEVER = {Strictness.EXACT: 0, Strictness.NORMAL: 0, Strictness.LOOSE: 1 / 50}


@pytest.mark.parametrize("level", Strictness)
@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_judge_agrees_with_the_labels(path, level):
    if not path.exists():
        pytest.skip(f"the reference cases are not beside this checkout, at {path}")
    cases = read_batch(path, ("card", "guess", "accepted_from"))
    counts = list(Strictness)[: list(Strictness).index(level) + 1]
    wrong = [case for case in cases if judge(case[0], case[1], level).accepted != (case[2] in counts)]
    assert 1 - len(wrong) / len(cases) >= LEAST_RIGHT[level], wrong
    never = [case for case in cases if case[2] == "never"]
    assert len(set(wrong) & set(never)) <= MOST_NEVER[level] * len(never), wrong
