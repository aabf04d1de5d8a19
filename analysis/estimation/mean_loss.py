"""How far answers fall from the true scores, weighted to the population."""

from analysis.estimation.answers import as_answer, in_points, loss
from analysis.estimation.gaps import pooled
from analysis.estimation.inference import Estimate, Floats
from analysis.estimation.results import Results
from study_design.experiment.experiment import FINAL


def losses(results: Results, stage: str = FINAL) -> tuple[Floats, Floats]:
    """Each answer's loss, and its weight."""
    guesses, experiment = results.guesses, results.experiment
    each = loss(in_points(guesses, experiment, stage), guesses["score"], experiment)
    return each, results.people.weights(results.population_shares)


def of_people(results: Results) -> dict[str, Estimate]:
    return results.people.means(*losses(results))


def of_assistants(results: Results) -> dict[str, float]:
    experiment, scores = results.experiment, results.data.profiles["score"]
    by_arm = {}
    for arm in experiment.arm_names:
        each = loss(as_answer(results.shown[arm], experiment), scores, experiment)
        by_arm[arm] = float(results.population_shares @ each)
    return pooled(by_arm, experiment)
