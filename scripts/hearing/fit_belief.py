"""Step 6: fit the networks that turn clues into log-odds. Usage: fit_belief.py WORK_FOLDER"""

import pickle
import sys
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from voicehost.hearing.belief import WEIGHTS, Belief
from voicehost.hearing.clues import AGAINST, IN_FAVOUR

HIDDEN, NETWORKS = 6, 3
# What crediting each kind of wrong card costs, where missing a right one costs 1, and the weight decay. The scenes hold
# far more near misses than a party does. In a din, or under another shout, the model cannot tell them apart, and trying
# to would lose most of the right guesses too. A right card that is "not alone", in talk or under another shout, counts
# as right unless it has a cost.
COLUMNS = (Belief.HOPEFUL, Belief.AMID_TALK, Belief.WARY, Belief.STRICT)
COSTS = {
    "near": (1.1, 1.2, 0.2, 0.5),
    "near in a din": (0.0, 0.0, 0.2, 0.2),
    "inside": (1.1, 1.1, 0.2, 0.2),  # Only a part of a longer word.
    "inside in a din": (0.3, 0.3, 0.2, 0.2),
    "unrelated": (0.1, 0.1, 2.0, 2.0),
    "talk": (2.0, 3.0, 2.0, 2.0),  # Pieced from talk or noise.
    "describing": (0.0, 0.4, 2.0, 2.0),  # Pieced from a guess and the talk under it.
    "call": (0.0, 0.0, 4.0, 4.0),  # A guess taken for a call.
    "not alone": (None, None, None, 0.7),
    "decay": (4.0, 3.0, 2.0, 2.0),
}
UP, DOWN, EITHER_WAY = (0, None), (None, 0), (None, None)
DIN_DB, THRESHOLDS = 15, (-2, -1, -0.5, 0, 0.5, 1, 2)


def examples(rows: list[dict], second: bool):
    for number, row in enumerate(rows):
        for first, more in row["looks"]:
            if more is not None or not second:
                yield number, first | more if second else first


def clue_names(rows: list[dict], second: bool) -> list[str]:
    return list(next(examples(rows, second))[1])


def kind_of(row: dict) -> str:
    if row["kind"] == "right" and (row["shouted_over"] or row["sort"] == "talk"):
        return "not alone"
    if row["kind"] in ("near", "inside") and (row["shouted_over"] or row["noise_db"] < DIN_DB):
        return f"{row['kind']} in a din"
    if row["kind"] == "unrelated" and row["sort"] != "shouts":
        return "describing" if row["sort"] == "describing" else "talk"
    return row["kind"]


def group_of(row: dict) -> str:
    voice, room = "real" if row["real"] else "made", "noisy" if row["noise_db"] < DIN_DB else "calm"
    return f"{voice} {row['sort']} {row['kind']} {room}" + " shouted over" * row["shouted_over"]


def fit(rows: list[dict], second: bool, costs: dict) -> tuple[np.ndarray, np.ndarray]:
    numbers = np.array([number for number, _ in examples(rows, second)])
    clues = np.array([[*each.values()] for _, each in examples(rows, second)])
    kinds = [kind_of(rows[n]) for n in numbers]
    truth = np.array([kind not in costs for kind in kinds], float)
    weights = np.array([costs.get(kind, 1.0) for kind in kinds]) / np.bincount(numbers)[numbers]
    mean, spread = clues.mean(0), clues.std(0) + 1e-6
    inputs = np.column_stack([(clues - mean) / spread, np.ones(len(clues))])
    width = inputs.shape[1]

    def loss(flat):
        inner, outer = flat[: width * HIDDEN].reshape(width, HIDDEN), flat[width * HIDDEN :]
        hidden = np.tanh(inputs @ inner)
        features = np.column_stack([hidden, inputs])
        odds = features @ outer
        error = weights * (expit(odds) - truth)
        gradient = np.concatenate(
            [(inputs.T @ (error[:, None] * outer[:HIDDEN] * (1 - hidden**2))).ravel(), features.T @ error]
        )
        decay = costs["decay"] * flat
        return weights @ (np.logaddexp(0, odds) - truth * odds) + decay @ flat, gradient + 2 * decay

    starts = np.random.default_rng(0).normal(0, 0.3, (NETWORKS, width * HIDDEN + HIDDEN + width))
    ways = dict.fromkeys(IN_FAVOUR, UP) | dict.fromkeys(AGAINST, DOWN)
    signs = [*(ways.get(name, EITHER_WAY) for name in clue_names(rows, second)), EITHER_WAY]
    bounds = [sign for sign in signs for _ in range(HIDDEN)] + [UP] * HIDDEN + signs
    fits = [minimize(loss, start, jac=True, bounds=bounds, options={"maxiter": 150}).x for start in starts]
    # The networks are averaged into one, with the standardising folded in.
    standardise = np.vstack([np.eye(width)[:-1] / spread[:, None], np.append(-mean / spread, 1)])
    inner = standardise @ np.hstack([flat[: width * HIDDEN].reshape(width, HIDDEN) for flat in fits])
    outer = [flat[width * HIDDEN : -width] / NETWORKS for flat in fits]
    return inner, np.concatenate([*outer, standardise @ np.mean([flat[-width:] for flat in fits], 0)])


def best_odds(rows: list[dict], second: bool, inner: np.ndarray, outer: np.ndarray) -> np.ndarray:
    best = np.full(len(rows), -20.0)
    for number, clues in examples(rows, second):
        inputs = np.array([*clues.values(), 1])
        best[number] = max(best[number], np.concatenate([np.tanh(inputs @ inner), inputs]) @ outer)
    return best


def report(rows: list[dict], second: bool, costs: dict) -> None:
    """Cross-validated: the share of each kind of card that each threshold would credit."""
    half = len(rows) // 2
    halves = [(rows[:half], rows[half:]), (rows[half:], rows[:half])]
    odds = np.concatenate([best_odds(unseen, second, *fit(seen, second, costs)) for unseen, seen in halves])
    groups = np.array([group_of(row) for row in rows])
    for group in sorted(set(groups)):
        shares = " ".join(f"{np.mean(odds[groups == group] >= least):.4f}" for least in THRESHOLDS)
        print(f"  {group:40} {np.sum(groups == group):5} {shares}")


def main() -> None:
    rows = [row for file in sorted(Path(sys.argv[1]).glob("clues/*.pickle")) for row in pickle.loads(file.read_bytes())]
    stored = {"first.clues": clue_names(rows, False), "second.clues": clue_names(rows, True)}
    for column, belief in enumerate(COLUMNS):
        costs = {kind: row[column] for kind, row in COSTS.items() if row[column] is not None}
        for look in ("first", "second"):
            name = f"{belief.value}.{look}"
            print(f"{name}, at log-odds {THRESHOLDS}:")
            report(rows, look == "second", costs)
            stored[f"{name}.inner"], stored[f"{name}.outer"] = fit(rows, look == "second", costs)
    np.savez(WEIGHTS, **stored)


if __name__ == "__main__":
    main()
