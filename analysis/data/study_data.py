"""A study's data, once read and checked."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from study_design.declaration.study_file import AnalysisPlan, Study
from study_design.design.design import Design
from study_design.design.outline import Outline
from study_design.experiment.experiment import FIRST, Experiment
from study_design.formats.columns import CLOCKS
from study_design.formats.data_folder import SIMULATED
from study_design.formats.surveys import Surveys
from study_design.people import Kind
from study_design.test_takers.takers import Taker, taker_columns

SIMULATED_NOTE = "Simulated data"
DEFAULT = Study().declared
PASSED = "passed"


class Withheld(StrEnum):
    """What the public folder of a pool may leave out, since it could tell who a profile is."""

    TRAITS = "traits"  # all but the protected one, of participants too. They are read as NaN.
    # Of each profile, only the side of the planned pass mark is known. Its `score` is read as a
    # stand-in on that side, so no result may use its value, or another mark.
    SCORES = "scores"
    ASSISTANTS = "assistants"  # the numbers that were shown. They are read as NaN.


class SessionFacts(NamedTuple):
    code: str
    is_pilot: bool
    wording_id: str  # empty if not recorded
    people: int  # with an answer
    is_analysed: bool = True


@dataclass(frozen=True)
class StudyData:
    """The frames have the data folder's columns. A population row may stand for `n` people.

    A text trait is blank, since no result needs it. What the files do not say is not made up:
    without `participants` there is no survey and no count of who began, and without the
    participants' own group or first answers, `experiment` is `as_recorded`. `guesses` always has
    `assistant`.
    """

    population: pd.DataFrame
    profiles: pd.DataFrame
    guesses: pd.DataFrame
    participants: pd.DataFrame | None = None
    plan: AnalysisPlan = field(default_factory=AnalysisPlan)
    plan_is_frozen: bool = False
    experiment: Experiment = DEFAULT
    design_id: str | None = None  # the first, if several are pooled
    outline: Outline | None = None  # of a design that is known in full
    surveys: Surveys = field(default_factory=lambda: Surveys({}))  # which `experiment` has together
    unseen_designs: tuple[str, ...] = ()  # in a lone guesses file, with surveys that are not known
    # Of everyone in the files, whether they are inattentive or automated. NA is for unchecked.
    verdicts: pd.DataFrame = field(default_factory=pd.DataFrame)
    sources: frozenset[str] = frozenset()
    hashes: dict[str, str] = field(default_factory=dict)
    in_other_sessions: int = 0  # people in pilots, or in sessions that were not named
    unlisted: int = 0  # people whose `verified` is no
    # The rows with no final answer, which `guesses` leaves out. Whoever left during a first round
    # has only those, and no condition.
    first_only: pd.DataFrame | None = None
    unlisted_are_in: bool = False
    made_by: frozenset[str] = frozenset()  # the code that wrote the files
    collected_by: frozenset[str] = frozenset()  # the code under which participants began
    assistants: pd.DataFrame | None = None  # as shown, also where nobody saw the profile
    task_length: int | None = None
    sessions: tuple[SessionFacts, ...] = ()  # those left out too
    everyone: frozenset[str] = frozenset()  # the ids in the files, whether analysed or not
    yes_texts: dict[str, str] = field(default_factory=dict)  # of decisions, by session
    # The guesses that the plan would take, if the researcher chose other people.
    planned_guesses: pd.DataFrame | None = None
    # The answers name no design of ours. So nothing is known of how arms and profiles were dealt,
    # how the profiles were chosen, or what participants read or were paid.
    gathered_elsewhere: bool = False
    withheld: frozenset[Withheld] = frozenset()

    @property
    def design_ids(self) -> list[str]:
        known = list(dict.fromkeys([*self.surveys.design_ids, *self.unseen_designs]))
        return known or list(filter(None, [self.design_id]))

    def sessions_of(self, design_ids: Collection[str]) -> list[str]:
        """Those that have guesses."""
        rows = self.guesses.reindex(columns=["design_id", "session"]).dropna()
        return sorted(set(rows["session"][rows["design_id"].isin(design_ids)]))

    @property
    def has_positions(self) -> bool:
        """Whether `guesses` has `position`. If not, nothing is known of order or of who left."""
        return "position" in self.guesses

    @property
    def half_answered(self) -> int:
        return 0 if self.first_only is None else len(self.first_only)

    @property
    def in_arms(self) -> pd.DataFrame:
        """The guesses, and any first round's answers that got an arm but no final answer."""
        if self.first_only is None or not self.experiment.has_round:
            return self.guesses
        dealt = self.first_only.dropna(subset="condition")
        return pd.concat([self.guesses, dealt], ignore_index=True)

    @property
    def has_times(self) -> bool:
        return bool(self.guesses.reindex(columns=CLOCKS).notna().any(axis=None))

    @property
    def last_position(self) -> int:
        """The answers that make a whole task.

        Without positions it is the fewest that anyone gave, so that nobody is said to have left.
        """
        if not (self.task_length or self.has_positions):
            return int(self.guesses["participant"].value_counts().min())
        return self.task_length or int(self.guesses["position"].max())

    @property
    def yes_text(self) -> str:
        """How a decision's yes was put, unless the analysed sessions differ in that."""
        left_out = {session.code for session in self.sessions if not session.is_analysed}
        texts = {text for code, text in self.yes_texts.items() if code not in left_out}
        return texts.pop() if len(texts) == 1 else ""

    @property
    def simulated(self) -> bool:
        return any(SIMULATED in source for source in self.sources)

    @property
    def public(self) -> bool:
        return "n" in self.population

    @property
    def caveat(self) -> str:
        """The mark that every figure and table carries, if any."""
        if self.simulated:
            return SIMULATED_NOTE
        return "Practice data" if self.sources & {Kind.PRACTICE, Kind.BOT} else ""


def head_counts(population: pd.DataFrame) -> "pd.Series[int]":
    return population["n"] if "n" in population else pd.Series(1, index=population.index)


class WithoutFirstAnswers(Experiment):
    """Its arms are described as they were run, but no first answer was handed in."""

    @cached_property
    def asked_twice(self) -> list[str]:
        return []


def as_recorded(experiment: Experiment, guesses: pd.DataFrame) -> Experiment:
    """Less the participants' own group and their first answers, if the guesses lack those."""
    lacks_own = experiment.own_column and experiment.own_column not in guesses
    lacks_first = experiment.asked_twice and experiment.answer_column(FIRST) not in guesses
    if not (lacks_own or lacks_first):
        return experiment
    keys = experiment.model_dump()
    if lacks_own:
        keys["traits"][experiment.trait_names.index(experiment.protected)]["ask"] = False
    return (WithoutFirstAnswers if lacks_first else type(experiment)).model_validate(keys)


def exact_scores(profiles: pd.DataFrame) -> "pd.Series[float]":
    """NaN where a public folder gives only their side of the pass mark."""
    return profiles["score"] * (np.nan if PASSED in profiles else 1)


def frame_of(takers: Iterable[Taker], experiment: Experiment) -> pd.DataFrame:
    return pd.DataFrame(list(takers), columns=taker_columns(experiment)).astype({"id": str})


def profiles_of(design: Design) -> pd.DataFrame:
    panel = frame_of(design.profiles.values(), design.experiment)
    panel = panel.rename(columns={"id": "profile_id"})
    if design.experiment.has_pool:
        return panel
    return panel.assign(pair=pd.Series([each.pair for each in design.panel]))


def with_experiment(profiles: pd.DataFrame, experiment: Experiment) -> pd.DataFrame:
    """So that the public functions, which are given only frames, know whose these are."""
    profiles = profiles.assign(
        in_first_group=1 * (profiles[experiment.protected] == experiment.gap[0])
    )
    profiles.attrs["experiment"] = experiment.model_dump_json()
    return profiles


def experiment_of(profiles: pd.DataFrame) -> Experiment:
    """A frame from elsewhere is of the default study. Its `in_first_group` may turn the gap."""
    if stored := profiles.attrs.get("experiment"):
        return Experiment.model_validate_json(stored)
    if "in_first_group" not in profiles:
        return DEFAULT
    first_then_second = profiles.sort_values("in_first_group", ascending=False)[DEFAULT.protected]
    return DEFAULT.model_copy(update={"gap": tuple(first_then_second.unique())})
