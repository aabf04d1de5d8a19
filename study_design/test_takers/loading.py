"""Where a study's test-takers come from: the researcher's file, its copy, or the simulation."""

import logging
from dataclasses import replace
from typing import Any

from study_design.declaration.population_keys import PopulationFile
from study_design.errors import StudyError, listing
from study_design.experiment.experiment import Experiment
from study_design.test_takers.reduced_copy import copy_path, is_current, mapping_digest, read_copy
from study_design.test_takers.simulated import TRAITS, simulated_columns, simulated_population
from study_design.test_takers.takers import Population
from study_design.test_takers.takers_file import read_takers

# A warning reaches the terminal of every command, and the server's log.
log = logging.getLogger(__name__)


def load_population(source: PopulationFile, experiment: Experiment) -> Population:
    """The researcher's own file always comes before its copy."""
    if source.file is None:
        return replace(_simulated(experiment), columns=_simulated_columns(source, experiment))
    origin = source.origin
    if origin is None:
        return read_takers(source.file, source, experiment)
    copy, mapping = copy_path(origin), mapping_digest(source, experiment)
    if source.file.exists():
        population = read_takers(source.file, source, experiment)
        if copy.exists() and not is_current(origin, mapping, population):
            log.warning(
                f"{origin.typed_path} or its mapping has changed since {copy.name} was made. "
                "`assistant-study check` renews that copy."
            )
        return population
    if not copy.exists():
        raise StudyError(
            f"There is no file {source.file}. Correct `population.file`. Or, if this is a server "
            f"or a clone, run `assistant-study check` where the file is, and commit {copy.name}."
        )
    population = read_copy(origin, mapping, list(experiment.columns))
    log.warning(
        f"There is no file {origin.typed_path} here, so the test-takers come from its copy, "
        f"{copy.name}."
    )
    return population


def _simulated(experiment: Experiment) -> Population:
    if bundled := simulated_population(experiment):
        return bundled
    lacking = [t.name for t in experiment.traits if TRAITS.get(t.name) != set(t.levels)]
    has = [f"{name} ({', '.join(sorted(levels)) or 'a number'})" for name, levels in TRAITS.items()]
    raise StudyError(
        f"The simulated test-takers lack {listing(lacking)} as you declare it. Set "
        f"`population.file` to your own. The simulated ones have {', '.join(has)}."
    )


def _simulated_columns(source: PopulationFile, experiment: Experiment) -> dict[str, list[Any]]:
    columns, has = {}, simulated_columns()
    for name, keys in source.further(experiment.trait_names).items():
        if keys.column not in has or isinstance(has[keys.column][0], str) != keys.text:
            raise StudyError(
                f"The simulated test-takers lack `{keys.path}` as you declare it. Set "
                "`population.file` to your own. The simulated ones have the columns 'predicted' "
                "and 'teacher_rating', and the text 'explanation'."
            )
        columns[name] = has[keys.column]
    return columns
