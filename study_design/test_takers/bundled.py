"""The simulated people who stand in until a study has a file, by the kind of its outcome."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from study_design.declaration.population_keys import PopulationFile
from study_design.errors import StudyError, listing
from study_design.experiment.experiment import Experiment
from study_design.experiment.traits import Trait, Value
from study_design.test_takers import borrowers, simulated
from study_design.test_takers.takers import Population, Taker

USE_A_FILE = "Set `population.file` to your own."


class Bundled(NamedTuple):
    name: str
    traits: Mapping[str, set[str] | str]  # each with its levels, or what else it is
    people: Callable[[], list[tuple[dict[str, Value], float]]]
    columns: Callable[[], dict[str, list[Any]]] = dict
    questions: int | None = None

    def lacking(self, experiment: Experiment) -> list[str]:
        return [t.name for t in experiment.traits if self.traits.get(t.name) != _kind(t)]


BUNDLED = {
    "score": Bundled(
        "test-takers",
        simulated.TRAITS,
        simulated.people,
        simulated.simulated_columns,
        simulated.QUESTIONS,
    ),
    "event": Bundled("borrowers", borrowers.TRAITS, borrowers.people),
}


def _kind(trait: Trait) -> set[str] | str:
    return set(trait.levels) or ("text" if trait.text else "a number")


def simulated_population(experiment: Experiment) -> Population | None:
    """With the experiment's traits, or None if no simulated people have them all."""
    bundled = BUNDLED.get(experiment.outcome.kind)
    if bundled is None or bundled.lacking(experiment):
        return None
    takers = [
        Taker((number, *(traits[name] for name in experiment.trait_names), score))
        for number, (traits, score) in enumerate(bundled.people(), 1)
    ]
    return Population(takers, simulated=True, questions=bundled.questions)


def stand_ins(source: PopulationFile, experiment: Experiment) -> Population:
    """With the further columns too. Raises StudyError."""
    if (bundled := BUNDLED.get(experiment.outcome.kind)) is None:
        raise StudyError(f"No simulated people have {experiment.outcome.what}. {USE_A_FILE}")
    lack = f"The simulated {bundled.name} lack {{}} as you declare it. {USE_A_FILE}"
    if (population := simulated_population(experiment)) is None:
        has = (
            f"{name} ({kind if isinstance(kind, str) else ', '.join(sorted(kind))})"
            for name, kind in bundled.traits.items()
        )
        lacking = listing(bundled.lacking(experiment))
        raise StudyError(f"{lack.format(lacking)} The simulated ones have {', '.join(has)}.")
    columns = bundled.columns()
    for name, keys in source.further(experiment.trait_names).items():
        if keys.column not in columns or isinstance(columns[keys.column][0], str) != keys.text:
            others = listing(columns) or "no further column"
            raise StudyError(f"{lack.format(f'`{keys.path}`')} The simulated ones have {others}.")
        population.columns[name] = columns[keys.column]
    return population


def has_its_scores(scores: list[float | None], experiment: Experiment) -> bool:
    """Whether a file holds the simulated people, whatever their traits have been made into."""
    bundled = BUNDLED.get(experiment.outcome.kind)
    own = [round(score) for _, score in bundled.people()] if bundled else []
    if len(scores) != len(own):
        return False
    # Any file of this size may have as many events, so those must also come in the same order.
    order = list if experiment.outcome.is_yes_or_no else sorted
    return order(round(score or 0) for score in scores) == order(own)
