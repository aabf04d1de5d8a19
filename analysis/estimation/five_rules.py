"""The paper's five decision rules, as a study with first guesses observes them."""

from typing import NamedTuple

from analysis.estimation import mean_loss
from analysis.estimation.answers import in_points
from analysis.estimation.gaps import mean_over
from analysis.estimation.inference import Estimate, ratio
from analysis.estimation.results import Results
from study_design.experiment.experiment import FIRST, Experiment


class Rule(NamedTuple):
    arms: list[str]
    gap: Estimate
    error: Estimate


def blind_and_aware(experiment: Experiment) -> tuple[list[str], list[str]]:
    """Those of a contrast that differs in nothing else, if there is one."""
    for contrast in filter(experiment.is_of_awareness, experiment.contrasts):
        return list(contrast.control), list(contrast.treated)
    aware = list(filter(experiment.is_aware, experiment.assisted))
    return [arm for arm in experiment.assisted if arm not in aware], aware


def five_rules(results: Results) -> dict[str, Rule]:
    """By the paper's symbols. A rule that no arm shows is left out."""
    gaps, errors = results.sums.gaps(), mean_loss.of_people(results)
    machine_errors = mean_loss.of_assistants(results)
    machine_gaps = {arm: results.benchmark("assistant", arm) for arm in results.experiment.assisted}
    machines, assisted = {}, {}
    for sign, arms in zip("-+", blind_and_aware(results.experiment), strict=True):
        if arms:
            exact = (
                Estimate.exact(mean_over(by_arm, arms)) for by_arm in (machine_gaps, machine_errors)
            )
            machines[f"f{sign}"] = Rule(arms, *exact)
            assisted[f"d{sign}"] = Rule(arms, mean_over(gaps, arms), mean_over(errors, arms))
    return {**machines, "d0": _unadvised(results), **assisted}


def _unadvised(results: Results) -> Rule:
    """From the second profile on, a first guess follows earlier advice, unless the arm has none."""
    people, guesses, experiment = results.people, results.guesses, results.experiment
    clean = guesses["condition"].isin(experiment.unassisted).to_numpy()
    if not experiment.unassisted:
        clean = (guesses["position"] == 1).to_numpy()
    sums = people.sums(results.w * clean, in_points(guesses, experiment, FIRST))
    first, second = (ratio(sums.wy[side], sums.w[side]) for side in (0, 1))
    each, weights = mean_loss.losses(results, FIRST)
    error = ratio(people.total(each * weights * clean), people.total(weights * clean))
    return Rule(experiment.unassisted or experiment.arm_names, first - second, error)
