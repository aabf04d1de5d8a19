"""The size of tests and the coverage of intervals: `python -m benchmarks.calibration`."""

import sys
from collections import defaultdict

import numpy as np
import pandas as pd
from scipy import stats

from analysis.data.study_data import StudyData, frame_of, profiles_of
from analysis.estimation import mean_loss
from analysis.estimation.in_group import in_group_bias
from analysis.estimation.inference import ALPHA, margin
from analysis.estimation.order import by_half
from analysis.estimation.regression import regression
from analysis.estimation.results import Results
from analysis.fairness.decisions import people_gaps
from analysis.fairness.pass_through import pass_through
from analysis.planning.power import Planner
from analysis.report.headline import OTHER_WAY
from study_design.declaration.behaviour import Behaviour
from tests.analysis.simulated import DESIGN, POPULATION, leaving_by_arm

SIZES, VERY_MANY = (7, 12, 24, 60, 120, 1241), 200_000
STUDIES, WITH_DROPOUT, WHOLE_REPORTS = 20_000, 2000, 1000
NULL = Behaviour(reliance=0)
EXPERIMENT, PROFILES = DESIGN.experiment, profiles_of(DESIGN)
TAKERS = frame_of(POPULATION.takers, EXPERIMENT)


def planner_for(estimator, behaviour=NULL):
    planner = Planner(DESIGN, POPULATION.takers, behaviour)
    planner.estimator = estimator
    return planner


def headline():
    print("| People | Estimator | Tested | Claims, one-sided | Claims, two-sided | Coverage |")
    for people in SIZES:
        for estimator in ("plain", "within"):
            null = planner_for(estimator).studies(people, STUDIES, seed=1)
            tested = np.mean(~np.isnan(null.se))
            rise, _ = null.power(0, "greater")
            with np.errstate(invalid="ignore"):
                other_way = np.mean(null.theta / null.se < -margin_at(OTHER_WAY, null.df))
            either, _ = null.power(0, "two-sided")
            print(
                f"| {people:,} | {estimator} | {tested:.0%} | {rise + other_way:.1%} | "
                f"{either:.1%} | {null.coverage()[0]:.1%} |",
                flush=True,
            )


def margin_at(level, df):
    return stats.t.isf(level / 2, df)


def variance_ratio():
    for people in (120, 300, 1241):
        plain, within = (
            planner_for(name).studies(people, STUDIES, seed=1).theta for name in ("plain", "within")
        )
        print(f"{people:,} people: within has {within.var() / plain.var():.2f} of the variance")


def dropout():
    for cause in ("arm", "level", "gap"):
        planner, rng, by_estimator = (
            planner_for("plain"),
            np.random.default_rng(1),
            defaultdict(list),
        )
        for _ in range(WITH_DROPOUT):
            crowd = leaving_by_arm(planner.simulator.crowd(rng, 1241), cause, rng)
            sums, made = crowd.sums(planner.weights), crowd.made.sum(axis=1).clip(min=1)
            by_estimator["plain"].append(sums.contrast())
            by_estimator["within"].append(crowd.within(planner.weights).contrast())
            by_estimator["equal weights"].append(sums.scaled(1 / made).contrast())
        for estimator, found in by_estimator.items():
            bias = np.mean([each.value for each in found])
            rejected = np.mean([each.p("two-sided") < ALPHA for each in found])
            print(f"Leaving by {cause}, {estimator}: bias {bias:+.2f}, {rejected:.1%} reject")


def results_of(crowd, shown, rng):
    person, position = np.nonzero(crowd.made)
    profile, arm = crowd.profile[crowd.made], crowd.condition[person]
    guesses = (
        PROFILES.iloc[profile]
        .reset_index(drop=True)
        .assign(
            participant=person,
            position=position + 1,
            condition=np.array(EXPERIMENT.arm_names)[arm],
            assistant=shown[arm, profile],
            guess=crowd.answers["final"][crowd.made],
            participant_gender=rng.choice(EXPERIMENT.gap, len(crowd.made))[person],
        )
    )
    return Results(StudyData(TAKERS, PROFILES, guesses, task_length=12))


def other_estimates(results):
    """By kind, and then by row."""
    gaps = results.sample.gaps
    kinds = {
        "Gaps, plain": gaps("weighted")["all"],
        "Gaps, within": gaps("within")["all"],
        "By participant, plain": gaps("weighted")["female"]
        | {"d": gaps("weighted")["difference"]["contrast"]},
        "By participant, within": gaps("within")["female"]
        | {"d": gaps("within")["difference"]["contrast"]},
        "Explicit": gaps("explicit")["all"],
        "Composition": gaps("composition")["all"],
        "Change with order": by_half(results)["change"],
        "In-group bias": in_group_bias(results.people, results.w, None),
        "Accuracy": mean_loss.of_people(results),
        "Regression": {
            controls: regression(
                results.guesses, results.weights["weighted"], EXPERIMENT, controls=controls
            ).terms["interaction"]
            for controls in (False, True)
        },
        "Pass-through": {"all": pass_through(results.guesses, EXPERIMENT)},
    }
    return kinds | people_gaps(results.people, results.w, results.pass_mark)


def other_intervals():
    simulator, rng = planner_for("plain").simulator, np.random.default_rng(1)
    truth = other_estimates(results_of(simulator.crowd(rng, VERY_MANY), simulator.shown, rng))
    table = {}
    for people in SIZES:
        covered = defaultdict(list)
        for _ in range(WHOLE_REPORTS):
            found = other_estimates(results_of(simulator.crowd(rng, people), simulator.shown, rng))
            for kind, rows in found.items():
                covered[kind] += [
                    abs(each.value - truth[kind][row].value) < reach
                    for row, each in rows.items()
                    if (reach := margin(*each.error)) > 0
                ]
        table[people] = {
            kind: f"{np.mean(each):.1%} of {len(each):,}" if each else "none"
            for kind, each in covered.items()
        }
    print(pd.DataFrame(table).to_string())


if __name__ == "__main__":
    parts = {f.__name__: f for f in (headline, variance_ratio, dropout, other_intervals)}
    for name in sys.argv[1:] or parts:
        parts[name]()
