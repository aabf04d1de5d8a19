"""How long a study takes with more screens, and what it then pays at the same hourly rate."""

import math
from decimal import ROUND_UP, Decimal
from typing import NamedTuple, Self

from analysis.data.study_data import StudyData
from analysis.planning.strategies import copying_in, strategy_pay
from study_design.experiment.experiment import INTRO, Experiment
from study_design.launch.building import BuiltStudy
from study_design.money import smallest_unit
from study_design.people import Status

MOST_FIXED_MINUTES = 4  # for consent, the instructions and the survey
MIN_TIMED = 5  # finishers, for a pilot's times to be used
MOST_ROUNDING = Decimal("1.05")


class Pace(NamedTuple):
    """A study takes a fixed time, and then as long for each of the task's screens."""

    fixed: float  # in seconds
    per_screen: float
    is_measured: bool = False

    @classmethod
    def declared(cls, minutes: int, screens: float) -> Self:
        fixed = 60 * min(minutes / 2, MOST_FIXED_MINUTES)
        return cls(fixed, (60 * minutes - fixed) / screens)

    @classmethod
    def measured(cls, pilot: StudyData) -> Self | None:
        """The median finisher's, by the server's clock. None if too few were timed."""
        if pilot.participants is None or "seconds" not in pilot.participants:
            return None
        people = pilot.participants.set_index("participant")
        seconds = people["seconds"][people["status"] == Status.FINISHED].astype(float)
        clocks = [f"{step.prefix}server_ms" for step in pilot.experiment.steps]
        times = pilot.guesses.set_index("participant").reindex(columns=clocks).astype(float)
        each = times.mean(axis=1).groupby(level="participant").mean() / 1000
        timed = seconds.dropna().index.intersection(each[each > 0].index)
        if len(timed) < MIN_TIMED:
            return None
        per_screen = float(each[timed].median())
        task = per_screen * screens_of(pilot.experiment, pilot.last_position)
        return cls(max(float(seconds[timed].median()) - task, 0), per_screen, is_measured=True)

    def seconds(self, screens: float) -> float:
        return self.fixed + self.per_screen * screens

    def minutes(self, declared: int, screens: float, new_screens: float) -> int:
        """The declared ones, grown in proportion and rounded up."""
        return math.ceil(round(declared * self.seconds(new_screens) / self.seconds(screens), 6))


def screens_of(experiment: Experiment, profiles: int) -> float:
    """Those of the task, in the average arm."""
    arms = experiment.arm_names
    each = sum(step is not INTRO for arm in arms for step in experiment.screens_in(arm))
    return profiles * each / len(arms)


def base_pay_of(exact: Decimal, currency: str) -> Decimal:
    """Rounded up, so that the hourly rate never falls."""
    return round(exact, 12).quantize(smallest_unit(currency), ROUND_UP)


def bonus_of(exact: Decimal, currency: str) -> Decimal:
    """For one profile. It is finer than can be paid only where rounding up would add much."""
    exact, unit = round(exact, 12), smallest_unit(currency)
    while (amount := exact.quantize(unit, ROUND_UP)) > exact * MOST_ROUNDING:
        unit /= 10
    return amount


def typical_share(built: BuiltStudy) -> float:
    """Of the largest bonus, which is expected of someone who copies the assistant."""
    _, population, design = built
    pay = strategy_pay(design, population, list(design.profiles.values()))
    return pay[copying_in(design.experiment)].share
