"""What a power figure assumes of people, in words, and how that compares with real people."""

from analysis.planning.pilot import Pilot
from study_design.declaration.behaviour import Behaviour
from study_design.errors import in_words
from study_design.experiment.experiment import Experiment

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


def from_study_file(behaviour: Behaviour, experiment: Experiment) -> list[str]:
    """Sentences that give each assumption and its source, and any that is too hopeful."""
    values = {key: f"{SPREADS[key]} {getattr(behaviour, key):g}" for key in _in_use(experiment)}
    usual = [values[key] for key in values if getattr(behaviour, key) == getattr(REAL_PEOPLE, key)]
    own = [value for value in values.values() if value not in usual]
    sentences = []
    if usual:
        sentences.append(
            "These SDs, in points, are taken from real people's answers in public experiments on "
            f"other tasks ({EXPERIMENTS}): {in_words(usual)}."
        )
    if own:
        sentences.append(f"These SDs, in points, are the study file's own: {in_words(own)}.")
    source = "in the paper" if behaviour.dropout == REAL_PEOPLE.dropout else "the study file says"
    sentences.append(f"Dropout is {behaviour.dropout:.0%}, as {source}, and is taken to be random.")
    if lacking := lacking_noise(behaviour, experiment):
        real = in_words(f"simulation.{key} = {value:g}" for key, value in lacking.items())
        sentences.append(
            "The study file assumes less noise than real people had, so it may promise too much. "
            f"Their answers suggest {real}."
        )
    return sentences


def from_pilot(pilot: Pilot, name: str) -> list[str]:
    behaviour, values = pilot.behaviour(), []
    for key, variance in pilot.variances.items():
        low, high = map(variance.spread, PILOT_LIMITS)
        values.append(f"{SPREADS[key]} {getattr(behaviour, key):.1f} ({low:.1f} to {high:.1f})")
    return [
        f"These SDs, in points, are taken from the final guesses in {name}: {in_words(values)}.",
        f"Dropout is {behaviour.dropout:.0%}, as there, and is taken to be random.",
    ]


def lacking_noise(behaviour: Behaviour, experiment: Experiment) -> dict[str, float]:
    """Real people's values, for the keys that are set below them."""
    # In one of the experiments, people's own gaps hardly differed.
    real = {key: getattr(REAL_PEOPLE, key) for key in _in_use(experiment) if key != "gap_spread"}
    return {key: value for key, value in real.items() if getattr(behaviour, key) < value}


def _in_use(experiment: Experiment) -> list[str]:
    keys = list(SPREADS)
    if not experiment.first_guess:
        keys.remove("revision_noise")
    if not experiment.protected_trait.shown:
        keys.remove("gap_spread")
    return keys
