"""From a study file to all that follows from it."""

from pathlib import Path
from typing import NamedTuple, Self

from study_design.declaration.reading import load_study
from study_design.declaration.study_file import Study
from study_design.design.compiling import compile_design
from study_design.design.design import Design
from study_design.experiment.responses import YES_KEY
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.fieldwork.frozen_study import FrozenStudy, freeze_study
from study_design.fieldwork.frozen_test import freeze_test
from study_design.people import Stage
from study_design.test_takers.loading import load_population
from study_design.test_takers.takers import Population


class BuiltStudy(NamedTuple):
    study: Study
    population: Population
    design: Design

    @classmethod
    def load(cls, study_file: Path) -> Self:
        return cls.of(load_study(study_file))

    @classmethod
    def of(cls, study: Study) -> Self:
        population = load_population(study.population, study.declared)
        return cls(study, population, compile_design(study, population))

    def freeze(self) -> FrozenStudy:
        """Reads the wording, which only what participants see depends on."""
        return freeze_study(self.study, self.design)

    def yes_text(self) -> str:
        """How a yes is put, if that is one of the answers."""
        has_yes = YES_KEY in self.design.experiment.response.labels.values()
        return self.freeze().say(YES_KEY) if has_yes else ""


def build_stage(study: Study, stage: Stage) -> tuple[FrozenStage, BuiltStudy | None]:
    """The test stage builds no design, since it is there to collect the test-takers."""
    if stage == Stage.COLLECT:
        return freeze_test(study), None
    built = BuiltStudy.of(study)
    return built.freeze(), built


def load_stage(study_file: Path, stage: Stage) -> FrozenStage:
    """As a session of that stage would keep it."""
    return build_stage(load_study(study_file), stage)[0]
