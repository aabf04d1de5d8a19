"""A study to simulate, with the study file's people or with a pilot's."""

from typing import NamedTuple, Self

from analysis.data.study_data import StudyData
from analysis.planning.pilot import Pilot, measured
from analysis.planning.power import Planner
from analysis.planning.simulation import spreads_of
from study_design.launch.building import BuiltStudy


class Scenario(NamedTuple):
    planner: Planner
    pilot: Pilot | None = None

    @classmethod
    def of(cls, built: BuiltStudy, place: int = 0, pilot: StudyData | None = None) -> Self:
        """For the contrast at that place."""
        study, population, design = built
        planner = Planner.for_power(design, population, study.simulation, place)
        if not pilot:
            return cls(planner)
        measures = measured(pilot, study.simulation, adjusts=planner.adjusts)
        return cls(Planner.for_power(design, population, measures.behaviour(), place), measures)

    def spreads(self, studies: int) -> list[list[float]]:
        """With a pilot, each study takes other spreads that could lie behind it."""
        if not self.pilot:
            return [spreads_of(self.planner.simulator.behaviour)] * studies
        return [spreads_of(self.pilot.behaviour((n + 0.5) / studies)) for n in range(studies)]
