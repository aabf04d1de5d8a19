"""What first answers measure: the paper's five decision rules, and reliance."""

from typing import NamedTuple

from analysis.estimation.answers import Answers
from analysis.estimation.estimators import Plain, mean_over
from analysis.estimation.inference import Estimate
from analysis.estimation.measures import Gap, Loss, Reliance
from analysis.estimation.results import Results
from analysis.estimation.sample import Sample
from study_design.experiment.experiment import FIRST, Experiment
from study_design.experiment.measures import measured_arms


class Rule(NamedTuple):
    arms: list[str]
    gap: Estimate
    error: Estimate


def blind_and_aware(experiment: Experiment) -> tuple[list[str], list[str]]:
    """The blind and the aware arms: those of a contrast of awareness alone, if there is one."""
    for contrast in filter(experiment.is_of_awareness, experiment.contrasts):
        return list(contrast.control), list(contrast.treated)
    arms = experiment.assisted
    return list(filter(experiment.is_blind, arms)), list(filter(experiment.is_aware, arms))


def five_rules(results: Results) -> dict[str, Rule]:
    """By the paper's symbols. A rule that no arm shows is left out."""
    measures, machines, assisted = (Gap(), Loss()), {}, {}
    for sign, arms in zip("-+", blind_and_aware(results.experiment), strict=True):
        if arms:
            alone = (mean_over(results.of_assistants(each), arms) for each in measures)
            machines[f"f{sign}"] = Rule(arms, *map(Estimate.exact, alone))
            together = (mean_over(results.sample.estimates(each), arms) for each in measures)
            assisted[f"d{sign}"] = Rule(arms, *together)
    if results.first_round:  # with the answers of leavers too, since who left may depend on the arm
        unadvised = _rule_of(results.first_round.answers, results.experiment.arm_names)
    else:
        unadvised = _unadvised(results.sample)
    return {**machines, "d0": unadvised, **assisted}


def alone_in(experiment: Experiment) -> list[str]:
    """The arms whose first answers stand for people alone: any that show the whole profile."""
    twice = experiment.asked_twice
    return [arm for arm in twice if not experiment.arms[arm].hide] or twice


def _unadvised(sample: Sample) -> Rule:
    """From the second profile on, a first guess follows earlier advice, unless the arm has none."""
    guesses, twice = sample.guesses, alone_in(sample.experiment)
    arms = [arm for arm in sample.experiment.unassisted if arm in twice]
    is_clean = guesses["condition"].isin(arms or twice)
    if not arms:
        is_clean &= guesses.reindex(columns=["position"])["position"] == 1
    return _rule_of(sample.answers.where(sample.table(is_clean)), arms or twice)


def _rule_of(answers: Answers, arms: list[str]) -> Rule:
    gap, error = (Plain.of(answers, measure(step=FIRST)).overall() for measure in (Gap, Loss))
    return Rule(arms, gap, error)


def reliance(sample: Sample) -> dict[str, Estimate]:
    """In each arm that has an assistant and first answers, and in `all` of them."""
    sums, arms = Plain.of(sample.answers, Reliance()), measured_arms("reliance", sample.experiment)
    return {arm: sums.in_arm(arm) for arm in arms} | {"all": sums.overall()}
