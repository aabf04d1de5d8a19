"""The analysis against statsmodels and the first release: `python -m benchmarks.analysis`."""

import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd
import statsmodels.api as sm

from analysis import load_data, profile_weights
from analysis.estimation.gaps import Clusters
from analysis.estimation.randomisation import DRAWS, randomisation_p
from analysis.planning.power import Planner
from analysis.planning.simulated_folder import simulated_folder
from study_design.building import BuiltStudy
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.experiment import Experiment
from study_tools.output import write_files
from tests.analysis.simulated import DESIGN, POPULATION, write_simulated
from tests.declarations import example

PAPER, STUDIES, REFITS, TURNS = 1241, 1000, 50, 5
FIRST_RELEASE = "b4aa35e"


def refitter(experiment: Experiment) -> Callable[..., float]:
    """Clustered WLS on a dummy for each arm and group: statsmodels at its fastest."""
    primary = experiment.primary
    signs = [(arm in primary.treated) - (arm in primary.control) for arm in experiment.arm_names]
    contrast = np.kron(signs, [1, -1]) / len(primary.strata)

    def refit(guess: np.ndarray, cell: np.ndarray, w: np.ndarray, person: np.ndarray) -> float:
        model = sm.WLS(guess, np.eye(len(contrast))[cell], w)
        fit = model.fit(cov_type="cluster", cov_kwds={"groups": person})
        return float(contrast @ fit.params / np.sqrt(contrast @ fit.cov_params() @ contrast))

    return refit


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def compare(study: str, people: int, folder: Path) -> None:
    _, population, design = BuiltStudy.load(example(study))
    write_files(folder, simulated_folder(design, population, Behaviour(), people, 1))
    data, rng, experiment = load_data(folder), np.random.default_rng(1), design.experiment
    refit = refitter(experiment)
    guesses, weights = data.guesses, profile_weights(data.population, data.profiles)["weighted"]

    def arrays() -> list[np.ndarray]:
        condition = pd.Index(experiment.arm_names).get_indexer(guesses["condition"])
        cell = 2 * condition + guesses[experiment.protected].isin(experiment.gap[1:]).to_numpy()
        w = weights.reindex(guesses["profile_id"]).to_numpy()
        return [guesses["guess"].to_numpy(), cell, w, pd.factorize(guesses["participant"])[0]]

    def sums():
        clusters = Clusters(guesses, data.experiment)
        return clusters.sums(clusters.weights(weights))

    y, cell, w, person = arrays()
    ours = sums().contrast()
    np.testing.assert_allclose(refit(y, cell, w, person), ours.value / ours.se, rtol=1e-3)
    arm = sums().condition
    places = [
        [experiment.arm_names.index(name) for name in pair] for pair in experiment.primary.strata
    ]
    strata = [np.isin(arm, pair) for pair in places]

    def shuffle_and_refit() -> None:
        for inside in strata:
            arm[inside] = rng.permutation(arm[inside])
        refit(y, 2 * arm[person] + cell % 2, w, person)

    planner = Planner(design, population.takers, Behaviour(reliance=0))

    def simulate_and_refit() -> None:
        crowd = planner.simulator.crowd(rng, people)
        who, profile = np.nonzero(crowd.made)[0], crowd.profile[crowd.made]
        cells = 2 * crowd.condition[who] + profile % 2
        refit(crowd.answers["final"][crowd.made], cells, planner.weights[profile], who)

    def simulate_and_refit_within() -> None:
        """With each person's mean taken out first, which is far faster than a dummy for each."""
        crowd, signed = (
            planner.simulator.crowd(rng, people),
            planner.weights * np.resize([1, -1], len(planner.weights)),
        )
        for name in experiment.primary.control + experiment.primary.treated:
            made = crowd.made & (crowd.condition == experiment.arm_names.index(name))[:, None]
            who = np.nonzero(made)[0]
            table = np.column_stack(
                [crowd.answers["final"][made], np.eye(len(signed))[crowd.profile[made], 1:]]
            )
            table -= pd.DataFrame(table).groupby(who).transform("mean").to_numpy()
            fit = sm.OLS(table[:, 0], table[:, 1:]).fit(
                cov_type="cluster", cov_kwds={"groups": who}
            )
            signed[1:] @ fit.cov_params() @ signed[1:]

    def power(estimator: str) -> float:
        planner.estimator = estimator
        return seconds(lambda: planner.studies(people, STUDIES, 1))

    pairs = {
        "One fit": (
            seconds(lambda: refit(*arrays()), REFITS),
            seconds(lambda: sums().contrast().summary(), REFITS),
        ),
        f"Randomisation test, {DRAWS:,} draws": (
            DRAWS * seconds(shuffle_and_refit, REFITS),
            seconds(lambda: randomisation_p(sums(), "greater", DRAWS, 1), 3),
        ),
        f"Power, {STUDIES:,} studies, plain": (
            STUDIES * seconds(simulate_and_refit, REFITS),
            power("plain"),
        ),
        f"Power, {STUDIES:,} studies, within": (
            STUDIES * seconds(simulate_and_refit_within, REFITS),
            power("within"),
        ),
    }
    for name, (theirs, mine) in pairs.items():
        print(
            f"| {name} | {study} | {people:,} | {theirs:.4g} s | {mine:.4g} s | "
            f"{theirs / mine:.1f} |",
            flush=True,
        )


def peak_memory(folder: Path) -> None:
    command = [sys.executable, "-m", "study_tools", "analyze", folder, "--out", folder / "report"]
    took = seconds(lambda: subprocess.run(command, check=True, capture_output=True))
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"analyze, {10 * PAPER:,} participants: {took:.0f} s, peak memory {peak:.0f} MB")


def against_first_release(folder: Path) -> None:
    """Each release analyses what it simulated itself, in alternating turns."""
    first = folder / "first"
    first.mkdir()
    archive = subprocess.run(["git", "archive", FIRST_RELEASE], check=True, capture_output=True)
    subprocess.run(["tar", "-x", "-C", first], input=archive.stdout, check=True)

    def run(code: Path, *arguments: object) -> None:
        command = [sys.executable, "-m", "study_tools", *map(str, arguments)]
        subprocess.run(command, cwd=code, check=True, capture_output=True)

    for people in (12, PAPER, 10 * PAPER):
        times = {first: [], Path.cwd(): []}
        for code in times:
            run(code, "simulate", "--participants", people, "--out", folder / f"{code.name}-data")
        for _ in range(TURNS):
            for code, taken in times.items():
                data, out = (folder / f"{code.name}-{part}" for part in ("data", "report"))
                taken.append(seconds(partial(run, code, "analyze", data, "--out", out)))
        before, now = map(median, times.values())
        print(
            f"analyze, {people:,} people: {before:.1f} s then, {now:.1f} s now, {now / before:.2f}"
        )


def planted_effect() -> None:
    blend = Planner(DESIGN, POPULATION.takers, Behaviour(kind="blend", reliance=0.4))
    shown_gaps = blend.simulator.shown @ (blend.weights * np.tile([1, -1], 12))
    planted = 0.4 * shown_gaps @ np.tile([-1, 1], 3) / 3
    for estimator in ("plain", "within"):
        blend.estimator = estimator
        theta = blend.studies(PAPER, 10_000, 1).theta
        print(f"Planted {planted:.3f}, {estimator} {theta.mean():.3f} ± {theta.std() / 100:.3f}")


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
            compare("paper", size, large)
        compare("advice", PAPER, large)
        against_first_release(Path(temporary))
    planted_effect()
    paper_pattern()
