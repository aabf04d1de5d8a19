"""What the test-takers make of a design that its study file does not show."""

from itertools import combinations
from statistics import median_high

from study_design.design.design import Design
from study_design.errors import in_words
from study_design.experiment.arms import METHOD
from study_design.experiment.survey import ADULT
from study_design.launch.building import BuiltStudy


def identical_arms(design: Design) -> list[str]:
    """Arms that differ only in how their numbers are made, and yet have the same ones."""
    experiment = design.experiment
    pairs, idle = [], set()
    for one, other in combinations(experiment.assisted, 2):
        first, second = experiment.as_met(one), experiment.as_met(other)
        if (
            first.method != second.method
            and first.apart_from(*METHOD) == second.apart_from(*METHOD)
            and design.assistants[one] == design.assistants[other]
        ):
            pairs.append(f"`{other}` equals `{one}`")
            idle |= set(first.uses) ^ set(second.uses)
    if not pairs:
        return []
    remedies = [_remedy(design, name) for name in sorted(idle)]
    remedy = " ".join(remedies) or "Their columns hold the same values."
    people = experiment.outcome.people
    return [f"With these {people} some arms are identical: {in_words(pairs)}. {remedy}"]


def _remedy(design: Design, name: str) -> str:
    trait = design.experiment.trait(name)
    if not (trait.is_number and trait.has_groups):
        return (
            f"Using {trait.noun} changes no average. Change its levels under [population], or "
            "what the arms use under [arms]."
        )
    return (
        f"Splitting {trait.noun} at {in_words(map(str, trait.range_bands.cuts))} changes no "
        f"average. Move the split with `traits.ranges`, as in `ranges = "
        f"[{median_high(_on_panel(design, name))}]` under the [[traits]] named {name!r}. "
        "docs/test-taker-files.md shows how."
    )


def notices(built: BuiltStudy) -> list[str]:
    """What a researcher must look at, though it may well be as they meant."""
    design = built.design
    return minors_on_panel(design) + _questions_taken_from_the_top_score(built) + _coarse(design)


def _coarse(design: Design) -> list[str]:
    outcome = design.experiment.outcome
    if not outcome.is_coarse:
        return []
    return [
        f"Guesses and assistants' numbers are whole, so with this `outcome.range` they can take "
        f"only {outcome.width + 1} values. For finer ones, give the outcome in a smaller unit."
    ]


def _questions_taken_from_the_top_score(built: BuiltStudy) -> list[str]:
    told, study = built.design.test.questions, built.study
    if study.test.questions is None and told and told == study.population.score.out_of:
        return [
            f"Participants are told that the test had {told} questions, as that is its top score. "
            "If it had another number, set `test.questions` to that, or to 0 to leave it unsaid."
        ]
    return []


def minors_on_panel(design: Design) -> list[str]:
    """No obstacle to a launch, since a study may be about pupils."""
    trait = next((trait for trait in design.experiment.traits if trait.in_years), None)
    if trait is None:
        return []
    minors = [age for age in _on_panel(design, trait.name) if age < ADULT]
    if not minors:
        return []
    return [
        f"The panel has minors: {len(minors)} of its {len(design.profiles)} profiles are under "
        f"{ADULT}, the youngest {min(minors)}. Participants would see them, so your ethics "
        f"approval must cover that. To leave minors out, list their ages under "
        f"`population.{trait.name}.missing`."
    ]


def _on_panel(design: Design, name: str) -> list[int]:
    return [int(design.experiment.value(name, taker.values)) for taker in design.profiles.values()]
