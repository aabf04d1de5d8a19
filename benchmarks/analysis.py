"""The analysis against statsmodels: `python -m benchmarks.analysis`."""

import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd
import statsmodels.api as sm
from statsmodels.stats.sandwich_covariance import cov_cluster_2groups

from analysis import load_data
from analysis.data.study_data import frame_of, profiles_of
from analysis.estimation.estimators import Plain
from analysis.estimation.measures import GAP, Gap
from analysis.estimation.randomisation import DRAWS, randomisation_p
from analysis.estimation.sample import Sample
from analysis.estimation.weights import WeightedPanel
from analysis.planning.power import Planner
from analysis.planning.simulated_folder import simulated_folder
from analysis.planning.simulation import Crowd, spreads_of
from study_design.declaration.behaviour import Behaviour
from study_design.declaration.study_file import MAX_POOL, MAX_PROFILES
from study_design.experiment.experiment import Experiment
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.analysis.pooled import two_arms
from tests.analysis.simulated import DESIGN, POPULATION
from tests.declarations import example

PEOPLE, STUDIES, REFITS = 1241, 1000, 50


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


def show(task: str, theirs: float, ours: float) -> None:
    print(f"| {task} | {theirs:.4g} s | {ours:.4g} s | {theirs / ours:.1f} |", flush=True)


def in_pairs() -> None:
    _, population, design = BuiltStudy.load(example("paper"))
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), simulated_folder(design, population, Behaviour(), PEOPLE, 1))
        data = load_data(Path(folder))
    rng, experiment = np.random.default_rng(1), design.experiment
    refit = refitter(experiment)
    panel = WeightedPanel(data.population, data.profiles, experiment)
    guesses, weights = data.guesses, panel.weights["weighted"]

    def arrays() -> list[np.ndarray]:
        condition = pd.Index(experiment.arm_names).get_indexer(guesses["condition"])
        cell = 2 * condition + guesses[experiment.protected].isin(experiment.gap[1:]).to_numpy()
        w = weights.reindex(guesses["profile_id"]).to_numpy()
        return [guesses["guess"].to_numpy(), cell, w, pd.factorize(guesses["participant"])[0]]

    def sums():
        return Plain.of(Sample(guesses, panel).answers, GAP)

    y, cell, w, person = arrays()
    ours = sums().contrast()
    np.testing.assert_allclose(refit(y, cell, w, person), ours.value / ours.se_large, rtol=1e-3)
    arm = sums().condition
    places = [
        [experiment.arm_names.index(name) for name in pair] for pair in experiment.primary.strata
    ]
    strata = [np.isin(arm, pair) for pair in places]

    def shuffle_and_refit() -> None:
        for inside in strata:
            arm[inside] = rng.permutation(arm[inside])
        refit(y, 2 * arm[person] + cell % 2, w, person)

    planner = Planner(design, population, Behaviour(reliance=0))
    in_panel = planner.simulator.panel.weights["weighted"]

    def simulate_and_refit() -> None:
        crowd = planner.simulator.crowd(rng, PEOPLE)
        who, profile = np.nonzero(crowd.made)[0], crowd.profile[crowd.made]
        cells = 2 * crowd.condition[who] + profile % 2
        refit(crowd.points["final"][crowd.made], cells, in_panel[profile], who)

    def simulate_and_refit_within() -> None:
        """With each person's mean taken out first, which is far faster than a dummy for each."""
        crowd, signed = (
            planner.simulator.crowd(rng, PEOPLE),
            in_panel * np.resize([1, -1], len(in_panel)),
        )
        for name in experiment.primary.control + experiment.primary.treated:
            made = crowd.made & (crowd.condition == experiment.arm_names.index(name))[:, None]
            who = np.nonzero(made)[0]
            table = np.column_stack(
                [crowd.points["final"][made], np.eye(len(signed))[crowd.profile[made], 1:]]
            )
            table -= pd.DataFrame(table).groupby(who).transform("mean").to_numpy()
            fit = sm.OLS(table[:, 0], table[:, 1:]).fit(
                cov_type="cluster", cov_kwds={"groups": who}
            )
            signed[1:] @ fit.cov_params() @ signed[1:]

    def power(estimator: str) -> float:
        planner.test = planner.test._replace(estimator=estimator)
        return seconds(lambda: planner.studies(PEOPLE, STUDIES, 1))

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
    for task, (theirs, mine) in pairs.items():
        show(task, theirs, mine)


def in_a_pool() -> None:
    """Power by the plain estimate, where each study draws its pool and is clustered both ways."""
    _, population, design = two_arms(MAX_POOL, MAX_PROFILES)
    planner = Planner.for_power(design, population, Behaviour())
    planner.test = planner.test._replace(estimator="plain")
    spreads = np.array([spreads_of(planner.simulator.behaviour)] * REFITS)
    crowds = planner.simulator.crowds(np.random.default_rng(1), PEOPLE, spreads)
    first = next(crowds)  # which also pays for what all studies share
    ours = Plain.of(first, GAP).contrast()
    np.testing.assert_allclose(two_way_t(first, 0), (ours.value / ours.se_large)[0], rtol=1e-3)
    start = time.perf_counter()
    refits = [two_way_t(crowd, study) for crowd in crowds for study in range(len(crowd.made))]
    theirs = STUDIES * (time.perf_counter() - start) / len(refits)
    mine = seconds(lambda: planner.studies(PEOPLE, STUDIES, 1))
    show(f"Power, {STUDIES:,} studies, in a pool of {MAX_POOL:,}", theirs, mine)


def two_way_t(crowd: Crowd, study: int) -> float:
    """Of two arms, from one fit with statsmodels' own two-way errors."""
    made = crowd.made[study]
    who, profile = np.nonzero(made)[0], crowd.profile[study][made]
    is_second = crowd.panel.group[profile] == crowd.experiment.gap[1]
    cells = np.eye(4)[2 * crowd.condition[who] + is_second]
    fit = sm.OLS(crowd.points["final"][study][made], cells).fit()
    contrast = np.array([-1, 1, 1, -1])
    variance = max(contrast @ each @ contrast for each in cov_cluster_2groups(fit, who, profile))
    return float(contrast @ fit.params / np.sqrt(variance))


def paper_pattern() -> None:
    planner = Planner(DESIGN, POPULATION, Behaviour())
    crowds = [planner.simulator.crowd(np.random.default_rng(seed), PEOPLE) for seed in range(200)]
    panel = WeightedPanel(frame_of(POPULATION.takers, DESIGN.experiment), profiles_of(DESIGN), None)
    for name in ("weighted", "unweighted"):
        each = (Plain.of(replace(c, panel=panel.arrays), Gap(weights=name)) for c in crowds)
        runs = pd.DataFrame({arm: gap.value for arm, gap in sums.by_row().items()} for sums in each)
        print(name, runs.mean().round(2).to_dict())


if __name__ == "__main__":
    tables = (in_pairs, in_a_pool, paper_pattern)
    parts = {table.__name__: table for table in tables}
    for name in sys.argv[1:] or parts:
        parts[name]()
