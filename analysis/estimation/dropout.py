"""Where dropout could pass for an effect, and what a claim must then withstand as well.

Whether a check applies does not change when an effect is added to the treated arms' answers.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from analysis.estimation.answers import Answers
from analysis.estimation.claims import Check
from analysis.estimation.estimators import Plain
from analysis.estimation.inference import Estimate, Floats, Mask, PerStudy, p_value, quietly
from analysis.estimation.measures import Measure
from study_design.experiment.contrasts import Contrast
from study_design.experiment.experiment import FIRST, Experiment
from study_design.people import Status


def attrition(
    participants: pd.DataFrame, guesses: pd.DataFrame, experiment: Experiment
) -> pd.DataFrame:
    """Head counts by condition, among everyone who was dealt one."""
    reached = pd.DataFrame(
        {
            "assigned": True,
            "guessed": participants["participant"].isin(guesses["participant"]),
            "finished": participants["status"] == Status.FINISHED,
        }
    )
    counts = reached.groupby(participants["condition"]).sum()
    return counts.reindex(pd.Index(experiment.arm_names, name="condition"), fill_value=0)


def equal_weights(sums: Plain, answers: Floats) -> Plain:
    """With weights w/(answers given), so that early leavers count as much as others."""
    return sums.scaled(1 / np.maximum(answers, 1))


def trimming_bounds(
    sums: Plain, has_answered: Mask, assigned: Mapping[str, int], contrast: Contrast
) -> tuple[float, float]:
    """Lee's bounds, for people who saw their arm and never answered.

    In each stratum, the arm that kept more of its people sheds the excess: first those who pull its
    value up most, then those who pull it down most. This assumes that an arm only ever pushes
    people one way, towards leaving or towards staying.
    """
    if np.isnan(sums.contrast(contrast).value):
        return np.nan, np.nan
    strata = contrast.strata
    inside = {name: sums.inside(name) & has_answered for name in sums.experiment.arm_names}
    stayed = {name: inside[name].sum() / assigned[name] for stratum in strata for name in stratum}
    bounds = np.zeros(2)
    for control, treated in strata:
        for sign, name in ((-1, control), (1, treated)):
            keep = inside[name].sum() * min(stayed[control], stayed[treated]) / stayed[name]
            pull = np.nan_to_num(sums.in_arm(name).influence)
            trimmed = [_lowest(np.where(inside[name], way * pull, np.inf), keep) for way in (1, -1)]
            gaps = [sign * sums.scaled(kept).in_arm(name).value for kept in trimmed]
            bounds += np.sort(gaps) / len(strata)
    return (np.nan, np.nan) if np.isnan(bounds).any() else (bounds[0], bounds[1])


def _lowest(scores: Floats, keep: float) -> Floats:
    """Weights that keep the lowest scores. Those tied at the cut share what is left."""
    _, group, sizes = np.unique(scores.round(12), return_inverse=True, return_counts=True)
    return np.asarray(((keep - (sizes.cumsum() - sizes)) / sizes).clip(0, 1)[group])


class FirstRound(NamedTuple):
    """All the first answers of everyone who was dealt an arm, whether they stayed or not."""

    answers: Answers
    has_final: Mask

    def shift(self, measure: Measure, contrast: Contrast) -> Estimate:
        """How far leaving moved the contrast in the first answers, which no arm can have caused."""
        first = replace(measure, step=FIRST)
        kept, whole = (
            replace(Plain.of(answers, first), singly=None).contrast(contrast)
            for answers in (self.answers.where(self.has_final), self.answers)
        )
        return kept - whole


MANY = 0.15  # the share of early leavers above which even equal losses may be for unlike reasons
# The p below which a sign of selective leaving counts. Trimming costs the most power, so it needs
# the clearest sign. A shift that chance gave is small, so allowing for it costs the least.
FOR_SHIFT, FOR_EQUAL_WEIGHTS, FOR_BOUNDS = 0.1, 0.05, 0.01


class Losses(NamedTuple):
    """Head counts, for the control side and then the treated one."""

    lost: Floats
    out_of: Floats

    @property
    @quietly
    def shares(self) -> Floats:
        return np.asarray(self.lost / self.out_of)

    @property
    @quietly
    def share(self) -> PerStudy:
        return self.lost.sum(axis=0) / self.out_of.sum(axis=0)

    @property
    @quietly
    def p(self) -> PerStudy:
        """Of the usual test that the two shares are the same."""
        control, treated = self.shares
        se = np.sqrt(self.share * (1 - self.share) * (1 / self.out_of).sum(axis=0))
        return p_value((treated - control) / se, np.inf, "two-sided")


class Dropout(NamedTuple):
    """Of one contrast."""

    stopped: Losses  # early, among those with an answer
    absent: Losses  # without an answer, among those who were dealt an arm
    equal: Estimate  # with equal weight for each participant
    equal_check: Check
    bounds_check: Check
    shift_check: Check  # of the estimate, moved either way as far as leaving moved a first round's

    @property
    def checks(self) -> list[Check]:
        return [self.equal_check, self.bounds_check, self.shift_check]


def dropout_in(
    contrast: Contrast,
    sums: Plain,
    answers: Floats,
    task_length: int,
    dealt: Mapping[str, int],
    shift: Estimate | None = None,
) -> Dropout:
    """`answers` is how many each participant gave, and `dealt` how many people each arm got.

    An answer that was given but falls outside the measure is no loss. `shift` is from the
    `FirstRound`, if there is one.
    """
    sides = contrast.control, contrast.treated

    def counted(people: Mask) -> Floats:
        insides = (np.any([sums.inside(arm) for arm in side], axis=0) for side in sides)
        return np.array([np.count_nonzero(people & inside, axis=-1) for inside in insides], float)

    answered = counted(answers > 0)
    everyone = np.array([np.full_like(answered[0], sum(dealt[a] for a in side)) for side in sides])
    stopped = Losses(answered - counted(answers >= task_length), answered)
    absent = Losses(everyone - answered, everyone)
    plain, equal = sums.contrast(contrast), equal_weights(sums, answers).contrast(contrast)
    has_changed = _is_clear(equal - plain, plain, FOR_EQUAL_WEIGHTS)
    is_in_doubt = (stopped.share > MANY) | (stopped.p < FOR_EQUAL_WEIGHTS) | has_changed
    needs_bounds, bounds = absent.p < FOR_BOUNDS, np.full((*np.shape(plain.value), 2), np.nan)
    for study in map(tuple, np.argwhere(needs_bounds)):
        bounds[study] = trimming_bounds(sums.of_study(study), answers[study] > 0, dealt, contrast)
    low, high = bounds.T
    bounds_check = Check(needs_bounds, low, high, *plain.error)
    shift_check = Check.of(plain, applies=False)
    if shift is not None:
        low, high = plain.value - abs(shift.value), plain.value + abs(shift.value)
        shift_check = Check(_is_clear(shift, plain, FOR_SHIFT), low, high, *plain.error)
    return Dropout(stopped, absent, equal, Check.of(equal, is_in_doubt), bounds_check, shift_check)


def _is_clear(change: Estimate, estimate: Estimate, level: float) -> PerStudy:
    # In large units, rounding alone would give a change of nothing an error, and so a p.
    is_rounding = abs(change.value) < 1e-9 * estimate.se_large
    return (change.p("two-sided") < level) & ~is_rounding
