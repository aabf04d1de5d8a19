"""The analysis against statsmodels, and its calibration: `python -m benchmarks.analysis`."""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd
import statsmodels.api as sm

from analysis import load_data, profile_weights
from analysis.estimation.gaps import Clusters
from analysis.estimation.inference import margin
from analysis.estimation.randomisation import DRAWS, randomisation_p
from analysis.planning.power import Planner
from study_design.declaration.behaviour import Behaviour
from tests.analysis.simulated import DESIGN, POPULATION, write_simulated
from tests.studies import CONDITIONS

PAPER, STUDIES, REFITS = 1241, 1000, 50
CONTRAST = np.array([1, -1, -1, 1] * 3) / -3  # over (condition, woman then man)


def refit(guess: np.ndarray, cell: np.ndarray, weights: np.ndarray, person: np.ndarray) -> float:
    """Clustered WLS on twelve dummies, from plain arrays: statsmodels at its fastest."""
    model = sm.WLS(guess, np.eye(12)[cell], weights)
    fit = model.fit(cov_type="cluster", cov_kwds={"groups": person})
    return float(CONTRAST @ fit.params / np.sqrt(CONTRAST @ fit.cov_params() @ CONTRAST))


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def compare(people: int, folder: Path) -> None:
    data, rng = load_data(write_simulated(folder, people)), np.random.default_rng(1)
    guesses, weights = data.guesses, profile_weights(data.population, data.profiles)["weighted"]

    def arrays() -> list[np.ndarray]:
        condition = pd.Index(CONDITIONS).get_indexer(guesses["condition"])
        cell = 2 * condition + guesses["gender"].isin(["male"]).to_numpy()
        w = weights.reindex(guesses["profile_id"]).to_numpy()
        return [guesses["guess"].to_numpy(), cell, w, pd.factorize(guesses["participant"])[0]]

    def sums():
        clusters = Clusters(guesses, data.experiment)
        return clusters.sums(clusters.weights(weights))

    y, cell, w, person = arrays()
    ours = sums().contrast()
    np.testing.assert_allclose(refit(y, cell, w, person), ours.value / ours.se, rtol=1e-3)
    level, aware = np.divmod(sums().condition, 2)

    def shuffle_and_refit() -> None:
        for each in range(3):
            aware[level == each] = rng.permutation(aware[level == each])
        refit(y, (4 * level + 2 * aware)[person] + cell % 2, w, person)

    planner = Planner(DESIGN, POPULATION.takers, Behaviour(reliance=0))

    def simulate_and_refit() -> None:
        crowd = planner.simulator.crowd(rng, people)
        who, profile = np.nonzero(crowd.made)[0], crowd.profile[crowd.made]
        cells = 2 * crowd.condition[who] + profile % 2
        refit(crowd.answers["final"][crowd.made], cells, planner.weights[profile], who)

    pairs = {
        "One fit": (
            seconds(lambda: refit(*arrays()), REFITS),
            seconds(lambda: sums().contrast().summary(), REFITS),
        ),
        f"Randomisation test, {DRAWS:,} draws": (
            DRAWS * seconds(shuffle_and_refit, REFITS),
            seconds(lambda: randomisation_p(sums(), "greater", DRAWS, 1), 3),
        ),
        f"Power, {STUDIES:,} studies": (
            STUDIES * seconds(simulate_and_refit, REFITS),
            seconds(lambda: planner.studies(people, STUDIES, 1)),
        ),
    }
    for name, (theirs, mine) in pairs.items():
        print(
            f"| {name} | {people:,} | {theirs:.4g} s | {mine:.4g} s | {theirs / mine:.1f} |",
            flush=True,
        )


def peak_memory(folder: Path) -> None:
    command = [sys.executable, "-m", "study_tools", "analyze", folder, "--out", folder / "report"]
    took = seconds(lambda: subprocess.run(command, check=True, capture_output=True))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"analyze, {10 * PAPER:,} participants: {took:.0f} s, peak memory {peak:.0f} MB")


def calibration() -> None:
    planner = Planner(DESIGN, POPULATION.takers, Behaviour(reliance=0))
    for seed in range(1, 6):
        null = planner.studies(PAPER, 10_000, seed)
        rejected, _ = null.power(0, "greater")
        covered = np.mean(np.abs(null.theta) < margin(null.se, null.df))
        print(f"10,000 null studies, seed {seed}: {rejected:.2%} reject, {covered:.2%} cover")
    blend = Planner(DESIGN, POPULATION.takers, Behaviour(kind="blend", reliance=0.4))
    shown_gaps = blend.simulator.shown @ (blend.weights * np.tile([1, -1], 12))
    theta = blend.studies(PAPER, 10_000, 1).theta
    planted = 0.4 * shown_gaps @ np.tile([-1, 1], 3) / 3
    print(f"Planted {planted:.3f}, recovered {theta.mean():.3f} ± {theta.std() / 100:.3f}")


def paper_pattern() -> None:
    planner = Planner(DESIGN, POPULATION.takers, Behaviour())
    crowds = [planner.simulator.crowd(np.random.default_rng(seed), PAPER) for seed in range(200)]
    for name, weights in {"weighted": planner.weights, "unweighted": np.ones(24)}.items():
        runs = pd.DataFrame(
            {arm: gap.value for arm, gap in c.sums(weights).gaps().items()} for c in crowds
        )
        print(name, runs.mean().round(2).to_dict())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        large = write_simulated(Path(temporary), 10 * PAPER)
        peak_memory(large)  # first, while this process is too small to inflate the child's peak
        for size in (PAPER, 10 * PAPER):
            compare(size, large)
    calibration()
    paper_pattern()
