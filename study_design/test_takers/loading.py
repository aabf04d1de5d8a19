"""Where a study's test-takers come from: the researcher's file, its copy, or the simulation."""

import logging

from study_design.declaration.population_keys import PopulationFile
from study_design.errors import StudyError
from study_design.experiment.experiment import Experiment
from study_design.test_takers.bundled import stand_ins
from study_design.test_takers.reduced_copy import copy_path, is_current, mapping_digest, read_copy
from study_design.test_takers.takers import Population
from study_design.test_takers.takers_file import read_takers

# A warning reaches the terminal of every command, and the server's log.
log = logging.getLogger(__name__)


def load_population(source: PopulationFile, experiment: Experiment) -> Population:
    """The researcher's own file always comes before its copy."""
    if source.file is None:
        return stand_ins(source, experiment)
    origin = source.origin
    if origin is None:
        return read_takers(source.file, source, experiment)
    copy, mapping = copy_path(origin), mapping_digest(source, experiment)
    if source.file.exists():
        population = read_takers(source.file, source, experiment)
        if copy.exists() and not is_current(origin, mapping, population):
            log.warning(
                f"{origin.typed_path} or its mapping has changed since {copy.name} was made. "
                "`assistant-study check` renews that copy, unless it is given --no-git."
            )
        return population
    if not copy.exists():
        raise StudyError(
            f"There is no file {source.file}. Correct `population.file`. Or, if this is a server "
            f"or a clone, run `assistant-study check` where the file is, and commit {copy.name}."
        )
    population = read_copy(origin, mapping, list(experiment.columns))
    log.warning(
        f"There is no file {origin.typed_path} here, so the {experiment.outcome.people} come from "
        f"its copy, {copy.name}."
    )
    return population
