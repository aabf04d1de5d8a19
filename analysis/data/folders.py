"""Reading one data folder, which its design.json or else a study file describes."""

import hashlib
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pandas as pd
from pydantic import BaseModel

from analysis.data import answer_tables, people_tables
from analysis.data.attention import read_verdicts
from analysis.data.checked_tables import ENDINGS
from analysis.data.study_data import (
    PASSED,
    StudyData,
    Withheld,
    as_recorded,
)
from study_design.declaration import consistency
from study_design.declaration.reading import validated
from study_design.declaration.study_file import (
    MAX_PROFILES,
    AnalysisPlan,
    BonusRule,
    Study,
    TaskRules,
    TheTest,
)
from study_design.design.outline import Outline, Takers, keys_of
from study_design.errors import StudyError, in_words, listing
from study_design.experiment.experiment import Experiment
from study_design.experiment.responses import YES_KEY
from study_design.formats.columns import column_names
from study_design.formats.data_folder import SIMULATED
from study_design.formats.older import read_description
from study_design.formats.surveys import Survey, Surveys
from study_design.people import Status
from study_design.tables.headers import MissingColumnError
from study_design.tables.reader import read_table
from study_design.tables.text_files import read_text
from study_design.tables.toml_files import read_toml


class Description(BaseModel):
    """What the analysis takes from design.json."""

    design_id: str | None = None
    experiment: Experiment
    analysis: AnalysisPlan = AnalysisPlan()
    task: TaskRules | None = None
    test: TheTest | None = None
    bonus: BonusRule | None = None
    surveys: Surveys | None = None  # of every design in the folder, if there are several
    simulated_population: bool = False
    participants: str | None = None
    simulated: bool = False
    public: bool = False
    withheld: frozenset[Withheld] = frozenset()
    passed_from: float = 0  # the mark, if only each profile's side of it is given
    made_by: str | None = None
    collected_by: list[str] = []

    @property
    def every_survey(self) -> Surveys:
        own = {self.design_id: Survey.of(self.experiment)} if self.design_id else {}
        return self.surveys or Surveys(own)

    @property
    def as_filed(self) -> Experiment:
        """With a question for each of the survey's columns in the files."""
        return self.surveys.applied_to(self.experiment) if self.surveys else self.experiment


def read_folder(folder: Path, study: Path, *, is_compared: bool = False) -> StudyData:
    """To be compared with another, its test-takers are read a second time, with every column."""
    if (described := folder / "design.json").exists():
        about = _description(described)
        data = _tables(folder, about)
        keys = keys_of(
            about.experiment,
            test=about.test,
            task=about.task,
            bonus=about.bonus,
            analysis=about.analysis,
        )
        takers = _takers(folder, about) if is_compared and not about.public else None
        return replace(data, outline=Outline(keys, takers))
    at_hand = _whatever_its_counts(study) if study.exists() else Study()
    about = Description(experiment=at_hand.declared, analysis=at_hand.analysis)
    try:
        about.public = people_tables.is_grouped(_table(folder, "population"), about.experiment)
        return _tables(folder, about)
    except StudyError as error:
        if study.exists() and not isinstance(error, MissingColumnError):
            raise
        read_as = (
            f"{study} declares it" if study.exists() else f"the paper's study, for want of {study}"
        )
        raise StudyError(
            f"{error}\nThe folder has no design.json, so it was read as {read_as}. Name its study "
            "file with --study FILE, if that is another."
        ) from None


def _takers(folder: Path, about: Description) -> Takers:
    key, *others = column_names("population.csv", [about.experiment])
    table = read_table(_table(folder, "population"), [key], others)
    return Takers.of(table.columns, are_simulated=about.simulated_population)


def _whatever_its_counts(study: Path) -> Study:
    """The tables say how many profiles there are, which need not be as our samplers could deal."""
    settings = read_toml(study)
    if isinstance(task := settings.get("task"), dict):
        fitting = MAX_PROFILES  # a multiple of any number of groups
        task = {key: value for key, value in task.items() if key not in ("profiles", "pairs")}
        settings["task"] = task | (
            {"pool": fitting, "profiles": fitting} if task.get("pool") else {}
        )
    return validated(settings, str(study))


def _tables(folder: Path, about: Description) -> StudyData:
    paths = {name: _table(folder, name) for name in ("population", "profiles", "guesses")}
    if missing := [path.name for path in paths.values() if not path.exists()]:
        raise StudyError(f"{folder} has no {in_words(missing)}.")
    experiment, takers, withheld = about.as_filed, paths["population"], about.withheld
    surveys = about.every_survey
    if about.public:
        population = people_tables.read_public_population(takers, experiment, withheld)
    else:
        population = people_tables.read_population(takers, experiment)
    profiles = people_tables.read_profiles(paths["profiles"], population, experiment, withheld)
    if Withheld.SCORES in withheld:
        profiles["score"] = about.passed_from - (profiles[PASSED] == 0)
    guesses = answer_tables.read_guesses(
        paths["guesses"], profiles, experiment, surveys.design_ids, withheld=withheld
    )
    people, participants, verdicts = _table(folder, "participants"), None, pd.DataFrame()
    if people.exists():
        participants = answer_tables.read_participants(people, experiment, surveys.design_ids)
        _refuse_unlisted(guesses, participants, people)
        verdicts = read_verdicts(people, experiment, surveys, is_public=about.public)
    averages, shown = _table(folder, "assistants"), None
    if averages.exists() and Withheld.ASSISTANTS not in withheld:
        shown = people_tables.read_assistants(averages, experiment)
    hashes = hashes_of(*paths.values(), people, averages, folder / "design.json")
    wording, yes_texts = _table(folder, "wording"), {}
    if YES_KEY in experiment.response.labels.values() and wording.exists():
        yes_texts = answer_tables.read_yes_texts(wording)
        hashes |= hashes_of(wording)
    data = assembled(about, population, profiles, guesses, hashes)
    if data.gathered_elsewhere and not experiment.has_pool:
        _refuse_unmatched(profiles, experiment, paths["profiles"])
        data = replace(data, gathered_elsewhere=not _has_our_columns(paths["guesses"], experiment))
    return replace(
        data, participants=participants, verdicts=verdicts, assistants=shown, yes_texts=yes_texts
    )


def _has_our_columns(guesses: Path, experiment: Experiment) -> bool:
    """A study of scores whose file has all that our export puts first is ours, even unnamed."""
    ours = ["position", *experiment.trait_names, "score", "assistant"]
    ours += filter(None, [experiment.own_column])
    return experiment.outcome.is_of_a_test and set(ours) <= set(
        read_table(guesses, ["participant"], ours).columns
    )


def _refuse_unmatched(profiles: pd.DataFrame, experiment: Experiment, path: Path) -> None:
    """A pool's intervals would be far too narrow if it were taken for matched pairs."""
    balance: Counter[object] = Counter()
    for row, values in enumerate(profiles[experiment.trait_names].to_numpy().tolist()):
        cell = experiment.cell(values)
        pair = (profiles["pair"][row], cell.levels) if "pair" in profiles else cell
        balance[pair] += 1 if experiment.level(values) == experiment.gap[0] else -1
    if any(balance.values()):
        raise StudyError(
            f"The profiles in {path} are not matched pairs, which differ in {experiment.protected} "
            "alone. If they are a sample of cases, set `task.pool` in the study file. If pairs "
            "differ a little in a number, give each its number in a column 'pair'."
        )


def _table(folder: Path, name: str) -> Path:
    """In any case of letters, as on Windows."""
    present = {path.name.lower(): path for path in sorted(folder.iterdir())}
    found = (present.get(f"{name}.{end}") for end in ENDINGS)
    return next(filter(None, found), folder / f"{name}.{ENDINGS[0]}")


def _description(path: Path) -> Description:
    try:
        about = Description.model_validate(read_description(read_text(path), path))
        consistency.check(about.experiment)
        _ = about.as_filed  # which is refused if the surveys do not suit the experiment
    except ValueError:
        raise StudyError(f"{path} is damaged. Export it again.") from None
    return about


def _refuse_unlisted(guesses: pd.DataFrame, participants: pd.DataFrame, path: Path) -> None:
    listed = participants[participants["status"] != Status.WITHDRAWN].set_index("participant")
    # Whoever left during a first round has a blank in both files, and must still be listed.
    theirs = guesses["participant"].map(listed["condition"].fillna(""))
    strangers = theirs != guesses["condition"].fillna("")
    if strangers.any():
        raise StudyError(
            f"{path} lacks {listing(guesses['participant'][strangers].unique(), 3)} of the "
            "guesses file, or has them withdrawn or in another condition. Export both again."
        )


def assembled(
    about: Description,
    population: pd.DataFrame,
    profiles: pd.DataFrame,
    guesses: pd.DataFrame,
    hashes: dict[str, str],
) -> StudyData:
    sources = {*guesses.get("source", []), about.participants}
    if about.simulated:
        sources.add(SIMULATED)
    is_ours = "design_id" in guesses or bool(about.participants)
    return StudyData(
        population,
        profiles,
        guesses,
        task_length=about.task.profiles if about.task and is_ours else None,
        plan=about.analysis,
        plan_is_frozen=about.design_id is not None,
        experiment=as_recorded(about.as_filed, guesses),
        surveys=about.every_survey,
        design_id=about.design_id or next(iter(guesses.get("design_id", [])), None),
        gathered_elsewhere=not is_ours,
        withheld=about.withheld,
        sources=frozenset(source for source in sources if source),
        hashes=hashes,
        made_by=frozenset([about.made_by] if about.made_by else []),
        collected_by=frozenset(about.collected_by),
    )


def hashes_of(*paths: Path) -> dict[str, str]:
    return {
        f"{path.resolve().parent.name}/{path.name}": hashlib.sha256(path.read_bytes()).hexdigest()
        for path in paths
        if path.exists()
    }
