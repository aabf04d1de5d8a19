"""The study with one change that could make it cheaper, and the keys that make that change."""

from decimal import Decimal
from typing import Any, NamedTuple, Self

from analysis.estimation.sample import ESTIMATORS
from analysis.planning.costs import Pace, base_pay_of, bonus_of, screens_of
from analysis.planning.power import Planner
from study_design.declaration.reading import validated
from study_design.declaration.study_file import MAX_PROFILES, Study
from study_design.design.compiling import compile_design
from study_design.errors import StudyError
from study_design.experiment.experiment import Experiment
from study_design.fieldwork.frozen_stage import recruiter_of
from study_design.launch.building import BuiltStudy
from study_design.money import NO_CURRENCY

Keys = dict[str, dict[str, Any]]  # by the study file's section

AS_DECLARED, WITHIN, TWICE = "As declared", "The within estimate", "Twice the profiles"
ROUND, ADJUSTED = "A first round", "The adjusted estimate"


class Change(NamedTuple):
    name: str
    keys: Keys
    obstacle: str = ""  # why it is not for this study


def changes(built: BuiltStudy, planner: Planner) -> list[Change]:
    """Those that the study has not made, starting with the one that participants notice least."""
    experiment, test = built.design.experiment, planner.test
    unserved = f"that estimate is not for the measure {test.measure.name!r}"
    found = []
    if test.estimator == "plain":
        serves = ESTIMATORS["within"].takes(test.measure, experiment)
        found.append(
            Change(WITHIN, {"analysis": {"estimator": "within"}}, "" if serves else unserved)
        )

    profiles = 2 * built.design.task.profiles
    too_many = f"nobody can see more than {MAX_PROFILES}" if profiles > MAX_PROFILES else ""
    found.append(Change(TWICE, {"task": {"profiles": profiles}}, too_many))

    if not planner.adjusts:
        keys: Keys = {"analysis": {"estimator": "adjusted"}}
        with_round = Experiment.model_validate(experiment.model_dump() | {"first_guess": "round"})
        obstacle = ""
        if not ESTIMATORS["adjusted"].takes(test.measure, with_round):
            obstacle = f"the adjusted estimate is not for the measure {test.measure.name!r}"
        if experiment.has_round:
            found.insert(0, Change(ADJUSTED, keys, obstacle))
        else:
            found.append(Change(ROUND, {"experiment": {"first_guess": "round"}} | keys, obstacle))
    return found


class Alternative(NamedTuple):
    name: str
    built: BuiltStudy
    keys: Keys  # all that differ from the declared study's

    @classmethod
    def of(cls, change: Change, built: BuiltStudy, pace: Pace) -> Self:
        """With the minutes and pay that follow from the change. Raises StudyError."""
        keys = change.keys | _pay_for(changed(built.study, change.keys), built.study, pace)
        study = changed(built.study, keys)
        design = compile_design(study, built.population)
        return cls(change.name, BuiltStudy(study, built.population, design), keys)

    def with_places(self, places: int) -> Keys:
        section = recruiter_of(self.built.study).name
        return self.keys | {section: {"places": places} | self.keys.get(section, {})}


def changed(study: Study, keys: Keys) -> Study:
    """As if its file had these keys. Raises StudyError."""
    settings = {name: getattr(study, name) for name in study.model_fields_set}
    for section, own in keys.items():
        settings[section] = getattr(study, section).model_dump(exclude_unset=True) | own
    return validated(settings, "The study")


def _pay_for(study: Study, before: Study, pace: Pace) -> Keys:
    """Base pay and the largest bonus both grow with the minutes."""
    recruiter, bonus = recruiter_of(before), before.bonus
    terms, screens = (
        recruiter.terms,
        [screens_of(s.declared, s.task.profiles) for s in (before, study)],
    )
    minutes, keys = pace.minutes(terms.minutes, *screens), {}
    growth = Decimal(minutes) / terms.minutes
    each = bonus.max_per_guess * growth * before.task.profiles / study.task.profiles
    if round(each, 12) != bonus.max_per_guess:
        keys["bonus"] = {"max_per_guess": bonus_of(each, bonus.currency)}
    if minutes == terms.minutes:
        return keys
    own: dict[str, Any] = {"minutes": minutes}
    if terms.base_pay and bonus.currency != NO_CURRENCY:
        own["base_pay"] = base_pay_of(terms.base_pay * growth, bonus.currency)
    keys[recruiter.name] = own
    # A test stage that is still to come would take on the new terms, but it is no longer.
    if "collect" in before.model_fields_set and before.population.file is None:
        kept = {key: getattr(terms, key) for key in own if getattr(before.collect, key) is None}
        if kept:
            keys["collect"] = kept
    return keys


def why_not(error: StudyError) -> str:
    """The first sentence of a refusal, which names its cause. The rest is advice."""
    cause = str(error).split("\n- ")[-1].split(". ")[0].rstrip(".")
    return cause[0].lower() + cause[1:]
