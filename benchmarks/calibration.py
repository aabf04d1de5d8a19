"""The size of tests and the coverage of intervals: `python -m benchmarks.calibration`."""

import sys
from collections import defaultdict
from itertools import product

import numpy as np
import pandas as pd

from analysis.estimation.claims import claimed_sign
from analysis.estimation.in_group import in_group_bias
from analysis.estimation.inference import margin
from analysis.estimation.measures import GAP, Gap, Loss, RateGap
from analysis.estimation.pass_through import pass_through
from analysis.estimation.regression import regression
from analysis.estimation.results import Results
from analysis.fairness.groups import Rates
from analysis.planning.power import Planner
from analysis.report.mechanism import by_half
from study_design.experiment.measures import OF_ANSWERS
from study_design.experiment.responses import RESPONSES
from tests.analysis.framing import MEASURES, USES, contrasts, false_claims, framing, power_both_ways
from tests.analysis.pooled import holding, two_arms, whole_population
from tests.analysis.rounds import in_a_pool, in_pairs, null_studies, two_rounds, worst_claims
from tests.analysis.simulated import DESIGN, data_of, null_planner, studies_with_leaving
from tests.pools import EVENT, NUMBER

SIZES, VERY_MANY = (7, 12, 24, 60, 120, 300, 1241), 200_000
STUDIES, WITH_DROPOUT, WHOLE_REPORTS = 20_000, 4000, 1000
ESTIMATORS, PLANS = ("plain", "within"), ("greater", "two-sided")
EXPERIMENT = DESIGN.experiment
NULL_STUDIES = {24: 40_000, 120: 20_000, 1241: 10_000}
MOVED_BY_RELIANCE = [
    *(("guess", measure) for measure in ("error", "reliance")),
    *(("decision", measure) for measure in ("reliance", "over_reliance")),
]
REAL_EFFECTS = ((0.3, 300), (0.5, 1241), (0.6, 300), (0.9, 120))  # the reliance, and the people
POOLS, POOL_SIZES, POOL_STUDIES = (40, 100, 400), (24, 120, 1241), 4000
KINDS = ((EVENT, "guess"), (EVENT, "decision"), (NUMBER, "guess"))
COLUMNS = {
    "Gap, plain": [("gap", "plain")],
    "Gap, within": [("gap", "within")],
    "Mean": [("mean", "plain")],
    "Error": [("error", "plain")],
    "Error gap": [("error_gap", "plain")],
    "Rate gaps": [("false_positive_gap", "plain"), ("false_negative_gap", "plain")],
}
LEAVING = {
    "Half of one side, anyone": {"treated": 0.5, "cause": "arm"},
    "Half of one side, by level": {"treated": 0.5, "cause": "level"},
    "A tenth of one side": {"treated": 0.1},
    "A quarter of one side": {"treated": 0.25},
    "Half of one side": {"treated": 0.5},
    "A quarter of each side": {"treated": 0.25, "control": 0.25},
    "A tenth of each side": {"treated": 0.1, "control": 0.1},
    "A twentieth of each side": {"treated": 0.05, "control": 0.05},
    "A tenth of one side, before any guess": {"treated": 0.1, "after": (0, 0)},
    "A tenth of each side, before any guess": {"treated": 0.1, "control": 0.1, "after": (0, 0)},
}
ROUND_SIZES = {7: 20_000, 12: 20_000, 24: 20_000, 120: 10_000, 300: 10_000, 1241: 4000}
ROUND_DESIGNS = {"Pairs": in_pairs, "Pool": in_a_pool}
ROUND_WITH_DROPOUT = {
    "Pairs": {120: 20_000, 300: 20_000, 1241: 4000},
    "Pool": {120: 2000, 300: 2000, 1241: 2000},
}
ROUND_LEAVING = (
    "A tenth of one side",
    "A quarter of each side",
    "A tenth of each side",
    "A twentieth of each side",
    "A tenth of each side, before any guess",
)


def show(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def claiming(checks, plan):
    return f"{np.mean(claimed_sign(checks, plan) != 0):.1%}"


def headline():
    show("People", "Estimator", "Tested", "Claims, one-sided", "Claims, two-sided", "Coverage")
    for people, estimator in product(SIZES, ESTIMATORS):
        null = null_planner(estimator).studies(people, STUDIES, seed=1)
        tested = f"{np.mean(~np.isnan(null.se)):.0%}"
        claims = (claiming(null.checks, plan) for plan in PLANS)
        show(people, estimator, tested, *claims, f"{null.coverage()[0]:.1%}")


def measures():
    """The most false claims of the three directions, and of two arms or three pairs of them."""
    pairs = {
        f"{label}{n}": {"uses": USES[:n], "label": label} for n in range(3) for label in ("a", "b")
    }
    three = {"arms": pairs, "contrasts": contrasts(MEASURES, list(pairs)[1::2], list(pairs)[::2])}
    table = {}
    for response, (people, count) in product(RESPONSES, NULL_STUDIES.items()):
        found = [false_claims(framing(response=response, **k), people, count) for k in ({}, three)]
        table[response, people] = pd.DataFrame(found).max().map("{:.1%}".format)
    print(pd.DataFrame(table).to_string())


def forecasts():
    """`power` against studies in which the treated arm really relies more, or less."""
    show("Response", "Measure", "Reliance", "People", "Effect", "Counted", "Forecast")
    for (response, measure), (reliance, people) in product(MOVED_BY_RELIANCE, REAL_EFFECTS):
        settings = framing(measure, response=response, simulation={"kind": "blend"})
        effect, *powers = power_both_ways(settings, reliance, people, WITH_DROPOUT)
        show(response, measure, reliance, people, f"{effect:+.3f}", *map("{:.1%}".format, powers))


def variance_ratio():
    for people in (120, 300, 1241):
        plain, within = (
            null_planner(name).studies(people, STUDIES, seed=1).theta for name in ESTIMATORS
        )
        print(f"{people:,} people: within has {within.var() / plain.var():.2f} of the variance")


def dropout():
    show("Who leaves", "People", "Estimator", "Bias", "Planned test alone", *PLANS)
    for (case, how), people, estimator in product(LEAVING.items(), (300, 1241), ESTIMATORS):
        null = studies_with_leaving(null_planner(estimator), people, WITH_DROPOUT, **how)
        claims = (claiming(null.checks, plan) for plan in PLANS)
        alone = claiming(null.checks[:1], "greater")
        show(case, people, estimator, f"{null.bias()[0]:+.2f}", alone, *claims)


def cost_of_the_rule():
    """The most points of power that it costs, at any size of effect."""
    show("Dropout", "People", "Estimator", "Cost")
    for share, people, estimator in product((0.08, 0.2), (300, 1241), (*ESTIMATORS, "adjusted")):
        if estimator != "adjusted":
            planner = null_planner(estimator, dropout=share)
        else:
            study, population, design = in_pairs(measures=["gap"])
            planner = Planner(
                design, population, study.simulation.model_copy(update={"dropout": share})
            )
        ruled = planner.studies(people, STUDIES, seed=1)
        alone = ruled._replace(checks=ruled.checks[:1])
        detectable, _ = alone.smallest_effect("greater")
        cost = max(
            alone.power(effect, "greater")[0] - ruled.power(effect, "greater")[0]
            for effect in np.linspace(0, 2 * detectable, 21)
        )
        show(f"{share:.0%}", people, estimator, f"{100 * cost:.1f}")


def other_estimates(results):
    """By kind, and then by row."""
    gaps = results.sample.estimates

    def by_participant(estimator):
        difference = gaps(GAP, estimator, "difference")["contrast"]
        return gaps(GAP, estimator, "female") | {"d": difference}

    kinds = {
        "Gaps, plain": gaps(GAP, "plain"),
        "Gaps, within": gaps(GAP, "within"),
        "By participant, plain": by_participant("plain"),
        "By participant, within": by_participant("within"),
        "Explicit": gaps(Gap(weights="explicit")),
        "Composition": results.sample.composition(),
        "Change with order": by_half(results)["change"],
        "In-group bias": in_group_bias(results.sample, None),
        "Accuracy": gaps(Loss()),
        "Regression": {
            controls: regression(
                results.guesses, results.weights["weighted"], EXPERIMENT, controls=controls
            ).terms["interaction"]
            for controls in (False, True)
        },
        "Pass-through": {"all": pass_through(results.guesses, EXPERIMENT)},
    }
    return kinds | {rate: gaps(RateGap(rate, results.pass_mark)) for rate in Rates._fields}


def other_intervals():
    simulator, rng = null_planner().simulator, np.random.default_rng(1)

    def estimated(people):
        return other_estimates(Results(data_of(simulator.crowd(rng, people), simulator.shown)))

    truth, table = estimated(VERY_MANY), {}
    for people in SIZES:
        covered = defaultdict(list)
        for _ in range(WHOLE_REPORTS):
            for kind, rows in estimated(people).items():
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


def pools():
    """The lowest coverage of two arms and their contrast, where a quarter of studies have one."""
    show("Outcome", "Response", "Pool", "People", *COLUMNS)
    for outcome, response in KINDS:
        built = {pool: two_arms(pool, outcome=outcome, response=response) for pool in POOLS}
        truth = whole_population(built[max(POOLS)], 400, 2 * POOL_STUDIES)
        for pool, people in product(POOLS, POOL_SIZES):
            held = holding(built[pool], people, POOL_STUDIES, truth)
            shares = {key: np.mean(own) for key, own in held.items() if len(own) > POOL_STUDIES / 4}
            found = ([shares[key] for key in shares if key[:2] in own] for own in COLUMNS.values())
            lowest = (f"{min(each):.1%}" if each else "none" for each in found)
            show(outcome["kind"], response, pool, f"{people:,}", *lowest)


def adjusted_size():
    """The false claims of each measure, under the worst of the three directions."""
    show("Profiles", "Response", "People", *OF_ANSWERS)
    for (name, design), response in product(ROUND_DESIGNS.items(), RESPONSES):
        built = design(response)
        for people, count in ROUND_SIZES.items():
            # A pool's studies take far longer, and its tests are far from the limit.
            found = null_studies(built, people, count if name == "Pairs" else count // 5)
            show(name, response, people, *(f"{worst_claims(each):.1%}" for each in found.values()))


def adjusted_dropout():
    show("Who leaves", "Profiles", "Response", "People", *OF_ANSWERS)
    for case, (name, design), response in product(ROUND_LEAVING, ROUND_DESIGNS.items(), RESPONSES):
        for people, count in ROUND_WITH_DROPOUT[name].items():
            found = null_studies(design(response), people, count, LEAVING[case]).values()
            show(case, name, response, people, *(f"{worst_claims(each):.1%}" for each in found))


def adjusted_variance():
    """In the example `two-rounds`, with the default simulated people."""
    show("People", "Of plain, on the same answers", "Of plain, with no round", "Of within")
    for people in (24, 120, 300, 1241):
        adjusted, *others = (
            two_rounds(estimator, first_guess).studies(people, WITH_DROPOUT, seed=1).theta.var()
            for estimator, first_guess in (
                ("adjusted", "round"),
                ("plain", "round"),
                ("plain", False),
                ("within", False),
            )
        )
        show(people, *(f"{adjusted / other:.2f}" for other in others))


if __name__ == "__main__":
    tables = (
        headline,
        measures,
        forecasts,
        variance_ratio,
        dropout,
        cost_of_the_rule,
        other_intervals,
        pools,
        adjusted_size,
        adjusted_dropout,
        adjusted_variance,
    )
    parts = {table.__name__: table for table in tables}
    for name in sys.argv[1:] or parts:
        parts[name]()
