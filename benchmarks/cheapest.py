"""What the plain design's precision costs by the cheapest way: `python -m benchmarks.cheapest`.

Each study is first made plain: it has the plain estimator, and no round. The design that `power`
would advise is then simulated afresh beside it, with another seed, for the effect that the plain
one detects with 80% power.
"""

import time

import numpy as np

from analysis.planning.alternatives import Keys, changed
from analysis.planning.cheapest import compared
from analysis.planning.power import Planner
from analysis.planning.scenario import Scenario
from study_design.declaration.reading import load_study
from study_design.fieldwork.frozen_stage import recruiter_of
from study_design.launch.building import BuiltStudy
from study_design.release.layout import CODE
from tests.declarations import example

STUDIES, CHECKED = 1000, 4000
CROWDS = {
    "noise 18, levels 14": {"noise": 18, "level_spread": 14},
    "noise 18, levels 14, revising 12": {"noise": 18, "level_spread": 14, "revision_noise": 12},
    "people who blend": {"kind": "blend"},
}


def plain(name: str, crowd: dict[str, object]) -> BuiltStudy:
    study = load_study(example(name))
    keys: Keys = {"analysis": {"estimator": "plain"}, "simulation": crowd}
    if study.declared.has_round:
        keys["experiment"] = {"first_guess": False}
        keys["prolific"] = {"minutes": 7, "base_pay": 1.5, "places": 1241}  # as the paper's
    return BuiltStudy.of(changed(study, keys))


def power_of(built: BuiltStudy, effect: float) -> float:
    planner, places = Scenario.of(built).planner, recruiter_of(built.study).terms.places
    direction = planner.test.alternative
    studies = planner.studies(places, CHECKED, seed=2)
    return studies.power(-effect if direction == "less" else effect, direction)[0]


def gain_from_relying(built: BuiltStudy, places: int) -> float:
    """`power` has people ignore the assistant for a plain gap. Heeding it can lessen the error."""
    study, population, design = built
    planners = Scenario.of(built).planner, Planner(design, population, study.simulation)
    usual, relying = (np.nanmean(each.studies(places, 200, seed=2).se ** 2) for each in planners)
    return 1 if planners[0].simulator.behaviour.reliance else float(usual / relying)


def measure(label: str, built: BuiltStudy) -> None:
    places = recruiter_of(built.study).terms.places
    found = Scenario.of(built).planner.studies(places, STUDIES, seed=1)
    start = time.process_time()
    comparison = compared(built, places, found, seed=1)
    seconds = time.process_time() - start
    assert comparison
    declared, best = comparison.options[0], comparison.cheapest
    pasted = BuiltStudy.of(changed(built.study, best.keys))
    before, after = (power_of(each, comparison.target.effect) for each in (built, pasted))
    share = best.cost / declared.cost
    fairer = share * (gain_from_relying(built, places) if best.scenario.planner.adjusts else 1)
    print(
        f"| {label} | {best.name} | {places:,} → {best.size.people:,} | "
        f"{declared.minutes} → {best.minutes} | {share:.1%} ± {share * best.size.error:.1%} | "
        f"{fairer:.1%} | "
        f"{before:.0%}, {after:.0%} | {seconds:.1f} |",
        flush=True,
    )


if __name__ == "__main__":
    print("| Study | Cheapest | Places | Minutes | Cost | If all rely | Power, both | CPU s |")
    measure("`paper`", plain("paper", {}))
    for label, crowd in CROWDS.items():
        measure(f"`paper`, {label}", plain("paper", crowd))
    for path in sorted(CODE.glob("docs/examples/*.toml")):
        measure(f"`{path.stem}`", plain(path.stem, {}))
