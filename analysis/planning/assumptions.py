"""What a power figure assumes of people, in words, and how that compares with real people."""

from collections.abc import Mapping

import numpy as np

from analysis.estimation.measures import SurveyMean
from analysis.planning.pilot import Pilot, Variance
from analysis.planning.power import Planner
from study_design.declaration.behaviour import Behaviour
from study_design.errors import in_words

REAL_PEOPLE = Behaviour()
EXPERIMENTS = (
    "Fogliato, Chouldechova and Lipton 2021; Lin, Jung, Goel and Skeem 2020; Poursabzi-Sangdeh and "
    "others 2021"
)
SPREADS = {
    "noise": "noise in one guess",
    "revision_noise": "noise in revising a first guess",
    "level_spread": "spread of people's levels",
    "gap_spread": "spread of their own gaps",
}
PILOT_LIMITS = (0.025, 0.975)  # quantiles of the spreads


def of_the_effect(planner: Planner) -> list[str]:
    """How the simulated people treat the assistant, and how the effect comes about."""
    behaviour, experiment = planner.simulator.behaviour, planner.simulator.design.experiment
    measure, by_arm = planner.test.measure, behaviour.reliance_by_arm(experiment)
    reliance = {arm: by_arm[arm] for arm in planner.test.contrast.arms if arm in by_arm}
    each = in_words(f"{share:g} in {arm}" for arm, share in reliance.items())
    if len(shares := set(reliance.values())) == 1:
        each = f"{max(shares):g}"
    sentences = []
    if measure.name == "survey.reliance":
        sentences.append(
            f"Each simulated answer is 1 plus a binomial draw of 4, whose chance is {each}, as "
            "`simulation.reliance` is."
        )
    elif isinstance(measure, SurveyMean):
        sentences.append(
            "Every answer to the question is taken to be as likely as any other. Real answers that "
            "bunch would give more power, and ones that split to the two ends less."
        )
    elif any(shares):
        how = "blend their own guess with" if behaviour.kind == "blend" else "update their view by"
        spread = f"and an SD between people of up to {behaviour.reliance_spread:g}"
        sentences.append(
            f"The simulated people {how} the assistant's number, with a mean reliance of {each}, "
            f"{spread if behaviour.reliance_spread else 'which is the same for everyone'}."
        )
    elif reliance:
        sentences.append("The simulated people ignore the assistant.")
    if experiment.has_pool and measure.is_about_profiles:
        sentences += _of_the_pool(planner)
    if not planner.centres:
        return [*sentences, "The effect is added to the simulated answers."]
    moved = "The treated arms are moved until the true contrast is the effect"
    spreads = measure.spread(np.array([0.25, 0.5]), experiment)
    if spreads[0] == spreads[1]:
        return [*sentences, f"{moved}, and keep their spread."]
    return [*sentences, f"{moved}, and their spread is taken to change with their mean."]


def _of_the_pool(planner: Planner) -> list[str]:
    simulator, behaviour = planner.simulator, planner.simulator.behaviour
    design, stated = simulator.design, behaviour.model_extra
    shared = (
        f", and share an impression of each case, with an SD of {behaviour.case_spread:g} "
        f"{_points(planner)}"
    )
    return [
        f"Each study draws a new pool of {len(design.panel):,} from the "
        f"{len(simulator.population.takers):,} {design.experiment.outcome.people}.",
        f"{'Where `[simulation]` states no belief, the' if stated else 'The'} simulated people "
        f"believe {behaviour.insight:.0%} of what a shown trait really adds, apart from "
        f"{design.experiment.protected_trait.noun}{shared * bool(behaviour.case_spread)}.",
        "The effect differs from case to case only through the assistants' numbers and the traits "
        "that are shown. If it differs in other ways too, power is lower.",
    ]


def _points(planner: Planner) -> str:
    is_in_percent = planner.simulator.design.experiment.outcome.is_in_percent
    return "points" if is_in_percent else "percent of the range"


def from_study_file(planner: Planner) -> list[str]:
    """Sentences that give each assumption and its source, and any that is too hopeful."""
    behaviour = planner.simulator.behaviour
    values = {key: f"{SPREADS[key]} {getattr(behaviour, key):g}" for key in _in_use(planner)}
    usual = [values[key] for key in values if getattr(behaviour, key) == getattr(REAL_PEOPLE, key)]
    own = [value for value in values.values() if value not in usual]
    these, sentences = f"These SDs, in {_points(planner)},", []
    if usual:
        sentences.append(
            f"{these} are taken from real people's answers in public experiments on "
            f"other tasks ({EXPERIMENTS}): {in_words(usual)}."
        )
    if own:
        sentences.append(f"{these} are the study file's own: {in_words(own)}.")
    source = "in the paper" if behaviour.dropout == REAL_PEOPLE.dropout else "the study file says"
    sentences.append(f"Dropout is {behaviour.dropout:.0%}, as {source}, and is taken to be random.")
    if lacking := lacking_noise(planner):
        real = in_words(f"simulation.{key} = {value:g}" for key, value in lacking.items())
        sentences.append(
            "The study file assumes less noise than real people had, so it may promise too much. "
            f"Their answers suggest {real}."
        )
    return sentences


def from_pilot(planner: Planner, pilot: Pilot, name: str) -> list[str]:
    behaviour, experiment = pilot.behaviour(), planner.simulator.design.experiment
    sentences = [
        f"These SDs, in {_points(planner)}, are taken from the final guesses in {name}: "
        f"{_with_limits(pilot.variances)}."
    ]
    if planner.adjusts:
        sentences.append(of_the_round(pilot))
    dropout, when = behaviour.dropout_once_dealt(experiment), " once an arm is dealt"
    return [
        *sentences,
        f"Dropout is {dropout:.0%}{when * experiment.has_round}, as there, and is taken to be "
        "random.",
    ]


def of_the_round(pilot: Pilot) -> str:
    if pilot.revisions:
        return f"The pilot's first round leaves unexplained: {_with_limits(pilot.revisions)}."
    return (
        "The pilot has no first round, so a round's answers are taken to vary as its final guesses "
        f"do, and revising to add only noise of {pilot.beliefs.revision_noise:g}, as "
        "`simulation.revision_noise` is."
    )


def _with_limits(variances: Mapping[str, Variance]) -> str:
    values = []
    for key, variance in variances.items():
        low, high = map(variance.spread, PILOT_LIMITS)
        values.append(f"{SPREADS[key]} {variance.spread(0.5):.1f} ({low:.1f} to {high:.1f})")
    return in_words(values)


def lacking_noise(planner: Planner) -> dict[str, float]:
    """Real people's values, for the keys that are set below them."""
    # In one of the experiments, people's own gaps hardly differed.
    real = {key: getattr(REAL_PEOPLE, key) for key in _in_use(planner) if key != "gap_spread"}
    behaviour = planner.simulator.behaviour
    return {key: value for key, value in real.items() if getattr(behaviour, key) < value}


def _in_use(planner: Planner) -> list[str]:
    """The spreads that bear on the contrast."""
    if isinstance(planner.test.measure, SurveyMean):
        return []
    keys, experiment, arms = (
        list(SPREADS),
        planner.simulator.design.experiment,
        planner.test.contrast.arms,
    )
    if not any(arm in experiment.asked_twice for arm in arms):
        keys.remove("revision_noise")
    if not any(experiment.protected_trait in experiment.shown_in(arm) for arm in arms):
        keys.remove("gap_spread")
    return keys
