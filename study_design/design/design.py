"""The design: the tables that the server, the simulation, the packet and the analysis read."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cached_property

from pydantic import BaseModel

from study_design.declaration.study_file import AnalysisPlan, BonusRule, TaskRules, TheTest
from study_design.design.bonus import Scoring, payable
from study_design.design.samplers import Profile, Sampler, sampler_of
from study_design.experiment.assistants import Advice
from study_design.experiment.experiment import OPEN_PREVIEW, Experiment
from study_design.test_takers.takers import Taker


class Baseline(BaseModel, frozen=True):
    """What every participant is told of the training rows. Shares are one-way, and in percent."""

    count: int
    shares: dict[str, dict[str, float]]  # by shown trait and group. A pool has none.
    average: float


class Design(BaseModel, frozen=True):
    """Base pay, codes, contact and wording are left out, so a pilot can share the main id."""

    design_id: str = ""
    simulated_population: bool
    experiment: Experiment
    test: TheTest
    task: TaskRules
    bonus: BonusRule
    analysis: AnalysisPlan
    baseline: Baseline
    panel: list[Profile]
    assistants: dict[str, dict[int, Advice]]  # by arm, and by the profile's id

    @cached_property
    def profiles(self) -> dict[int, Taker]:
        """By id, in the panel's order."""
        return {profile.taker.id: profile.taker for profile in self.panel}

    @cached_property
    def sampler(self) -> Sampler:
        return sampler_of(self.experiment)(self.experiment, self.task, self.panel)

    @property
    def max_bonus(self) -> Decimal:
        return payable(self.bonus, self.bonus.max_per_guess * self.task.profiles)

    def scoring(self, arm: str) -> Scoring:
        return Scoring(self.bonus, self.experiment.response, len(self.experiment.steps_in(arm)))

    def advice(self, arm: str, profile_id: int) -> Advice | None:
        if self.experiment.assistant(arm) is None:
            return None
        if arm == OPEN_PREVIEW:
            return Advice(self.baseline.average)
        return self.assistants[arm][profile_id]

    def described_otherwise(self, arm: str) -> list[str]:
        """The arms that show this one's numbers under another label or sentence."""

        def numbers(name: str) -> list[int]:
            return [advice.shown for advice in self.assistants.get(name, {}).values()]

        def words(name: str) -> object:
            keys = self.experiment.arm(name)
            return keys.label, keys.says

        alike = (name for name in self.assistants if numbers(name) == numbers(arm))
        return [name for name in alike if words(name) != words(arm)]

    def shown(self, arm: str, profile_id: int) -> int | None:
        """The assistant's number, if the arm has one."""
        advice = self.advice(arm, profile_id)
        return advice.shown if advice else None


def training_rows(takers: Sequence[Taker], panel: Sequence[Profile]) -> list[Taker]:
    held_out = {profile.taker.id for profile in panel}
    return [taker for taker in takers if taker.id not in held_out]
