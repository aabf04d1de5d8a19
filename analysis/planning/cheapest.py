"""What the study as declared and its alternatives would each cost, for the same power."""

import math
from decimal import Decimal
from typing import NamedTuple

from analysis.data.study_data import StudyData
from analysis.planning.alternatives import AS_DECLARED, Alternative, Keys, changes, why_not
from analysis.planning.costs import Pace, screens_of, typical_share
from analysis.planning.sample_size import Size, Trial, size_to_match
from analysis.planning.scenario import Scenario
from analysis.planning.studies import Studies
from study_design.declaration.terms import MAX_PLACES
from study_design.errors import StudyError
from study_design.fieldwork.frozen_stage import recruiter_of
from study_design.launch.building import BuiltStudy
from study_design.money import NO_CURRENCY

CLEARLY = 2  # Monte Carlo errors, by which a change must save
MOST_PEOPLE = 1.25  # times the declared study's. No alternative pays each of them less.
MIN_STUDIES, SHARE_OF_STUDIES = 100, 0.2  # of those that `power` is asked for


class Option(NamedTuple):
    name: str
    size: Size
    minutes: int
    money: Decimal  # expected, with any fee
    keys: Keys  # to put in the study file
    scenario: Scenario

    @property
    def hours(self) -> float:
        return self.size.people * self.minutes / 60

    @property
    def cost(self) -> float:
        """In money, or in participants' time if none is paid."""
        return float(self.money) or self.hours

    def clearly_beats(self, other: "Option") -> bool:
        saving = math.log(other.cost / self.cost)
        return saving > CLEARLY * math.hypot(self.size.error, other.size.error)


class Comparison(NamedTuple):
    target: Trial  # what the study as declared detects
    options: list[Option]  # of which that study is the first
    left_out: dict[str, str]  # the other alternatives, each with the reason
    pace: Pace
    bonus_share: float

    @property
    def cheapest(self) -> Option:
        """Each option is a larger change than the last, and has to be clearly worth it."""
        best, *others = self.options
        for option in others:
            best = option if option.clearly_beats(best) else best
        return best


def compared(
    built: BuiltStudy,
    people: int,
    found: Studies,
    *,
    seed: int,
    place: int = 0,
    pilot: StudyData | None = None,
) -> Comparison | None:
    """`found` are the declared study's, with that many people. None if they detect no effect."""
    scenario, minutes = Scenario.of(built, place, pilot), recruiter_of(built.study).terms.minutes
    direction = scenario.planner.test.alternative
    target = Trial.of(people, found, direction)
    if target.effect == math.inf:
        return None
    screens = screens_of(built.design.experiment, built.design.task.profiles)
    pace = (pilot and Pace.measured(pilot)) or Pace.declared(minutes, screens)
    share = typical_share(built) if built.design.max_bonus else 0
    studies = max(round(SHARE_OF_STUDIES * len(found.theta)), MIN_STUDIES)
    most = min(math.ceil(MOST_PEOPLE * people), MAX_PLACES)

    options = [_priced(Alternative(AS_DECLARED, built, {}), Size(people, 0), scenario, share)]
    left_out = {}
    for change in changes(built, scenario.planner):
        if change.obstacle:
            left_out[change.name] = change.obstacle
            continue
        try:
            alternative = Alternative.of(change, built, pace)
            own = Scenario.of(alternative.built, place, pilot)
        except StudyError as error:
            left_out[change.name] = why_not(error)
            continue
        if size := _size(own, target, studies, most, seed):
            options.append(_priced(alternative, size, own, share))
        else:
            where = " in a pool of this size" * built.design.experiment.has_pool
            left_out[change.name] = f"even {most:,} participants do not reach this power{where}"
    return Comparison(target, options, left_out, pace, share)


def _size(scenario: Scenario, target: Trial, studies: int, most: int, seed: int) -> Size | None:
    def simulate(people: int, count: int) -> Studies:
        return scenario.planner.at_sizes([people], scenario.spreads(count), seed)[0]

    return size_to_match(target, simulate, scenario.planner.test.alternative, studies, most)


def _priced(alternative: Alternative, size: Size, scenario: Scenario, bonus_share: float) -> Option:
    """Every place is paid in full, since whoever leaves is unpaid, and their place is filled."""
    study, _, design = alternative.built
    recruiter = recruiter_of(study)
    money = recruiter.budget(size.people, design.max_bonus * Decimal(bonus_share))
    return Option(
        alternative.name,
        size,
        recruiter.terms.minutes,
        Decimal(0) if study.bonus.currency == NO_CURRENCY else money,
        alternative.with_places(size.people),
        scenario,
    )
