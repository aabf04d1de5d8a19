"""What first answers measure: the paper's five decision rules, and reliance."""

from typing import NamedTuple

import numpy as np

from analysis.estimation.estimators import Plain, mean_over
from analysis.estimation.inference import Estimate, ratio
from analysis.estimation.measures import Gap, Loss
from analysis.estimation.results import Results
from analysis.estimation.sample import Sample
from study_design.experiment.experiment import FINAL, FIRST, Experiment


class Rule(NamedTuple):
    arms: list[str]
    gap: Estimate
    error: Estimate


def blind_and_aware(experiment: Experiment) -> tuple[list[str], list[str]]:
    """The blind and the aware arms: those of a contrast of awareness alone, if there is one."""
    for contrast in filter(experiment.is_of_awareness, experiment.contrasts):
        return list(contrast.control), list(contrast.treated)
    aware = list(filter(experiment.is_aware, experiment.assisted))
    return [arm for arm in experiment.assisted if arm not in aware], aware


def five_rules(results: Results) -> dict[str, Rule]:
    """By the paper's symbols. A rule that no arm shows is left out."""
    measures, machines, assisted = (Gap(), Loss()), {}, {}
    for sign, arms in zip("-+", blind_and_aware(results.experiment), strict=True):
        if arms:
            alone = (mean_over(results.of_assistants(each), arms) for each in measures)
            machines[f"f{sign}"] = Rule(arms, *map(Estimate.exact, alone))
            together = (mean_over(results.sample.estimates(each), arms) for each in measures)
            assisted[f"d{sign}"] = Rule(arms, *together)
    return {**machines, "d0": _unadvised(results.sample), **assisted}


def _unadvised(sample: Sample) -> Rule:
    """From the second profile on, a first guess follows earlier advice, unless the arm has none."""
    guesses, arms = sample.guesses, sample.experiment.unassisted
    is_clean = guesses["condition"].isin(arms) if arms else guesses["position"] == 1
    clean = sample.answers.where(sample.table(is_clean))
    gap, error = (Plain.of(clean, measure(step=FIRST)).overall() for measure in (Gap, Loss))
    return Rule(arms or sample.experiment.arm_names, gap, error)


def reliance(sample: Sample) -> dict[str, Estimate]:
    """The slope through zero of (final - first) on (assistant - first), by arm and for `all`."""
    answers, experiment = sample.answers, sample.experiment
    advice = experiment.response.points_for(sample.guesses["assistant"].to_numpy(float))
    pull = np.nan_to_num(sample.table(advice) - answers.points[FIRST])
    move = answers.points[FINAL] - answers.points[FIRST]
    products, squares = np.vecdot(pull, move), np.vecdot(pull, pull)
    slopes = {}
    for name in experiment.assisted:
        inside = answers.condition == experiment.arm_names.index(name)
        slopes[name] = ratio(products * inside, squares * inside)
    return slopes | {"all": ratio(products, squares)}
