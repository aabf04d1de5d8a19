"""Finding a study's data: data folders, zipped or not, or a guesses file by itself."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd
from pydantic import BaseModel

from analysis.data import answer_tables, people_tables
from analysis.data.archive import is_archive, unpacked
from analysis.data.checked_tables import ENDINGS
from analysis.data.selection import selected
from analysis.data.study_data import (
    PASSED,
    StudyData,
    Withheld,
    as_recorded,
    frame_of,
    profiles_of,
    with_experiment,
)
from study_design.declaration import consistency
from study_design.declaration.reading import load_study
from study_design.declaration.study_file import AnalysisPlan, Study, TaskRules
from study_design.errors import StudyError, in_words, listing
from study_design.experiment.experiment import Experiment
from study_design.experiment.responses import YES_KEY
from study_design.formats.data_folder import SIMULATED
from study_design.formats.older import read_description
from study_design.launch.building import BuiltStudy
from study_design.people import Status
from study_design.tables.headers import MissingColumnError
from study_design.tables.parsing import fold
from study_design.tables.reader import read_table
from study_design.tables.text_files import read_text


class Description(BaseModel):
    """What the analysis takes from design.json."""

    design_id: str | None = None
    experiment: Experiment
    analysis: AnalysisPlan = AnalysisPlan()
    task: TaskRules | None = None
    participants: str | None = None
    simulated: bool = False
    public: bool = False
    withheld: frozenset[Withheld] = frozenset()
    passed_from: float = 0  # the mark, if only each profile's side of it is given
    made_by: str | None = None
    collected_by: list[str] = []


def load_data(
    *paths: Path,
    study: Path = Path("study.toml"),
    sessions: Sequence[str] = (),
    keep_unlisted: bool = False,
) -> StudyData:
    """Read and check data of one design. `study` is read only where design.json is lacking."""
    codes = [fold(session) for session in sessions]
    parts = [_part(path, study, codes) for path in paths]
    data = parts[0] if len(parts) == 1 else _pooled(parts)
    data = replace(data, profiles=with_experiment(data.profiles, data.experiment))
    return selected(data, codes, keep_unlisted=keep_unlisted)


def _part(path: Path, study: Path, sessions: list[str]) -> StudyData:
    if not path.exists():
        raise StudyError(f"There is no file or folder {path}.")
    if is_archive(path):
        with unpacked(path) as folder:
            return _folder(folder, study)
    return _folder(path, study) if path.is_dir() else _lone_file(path, study, sessions)


def _folder(folder: Path, study: Path) -> StudyData:
    if (described := folder / "design.json").exists():
        return _tables(folder, _description(described))
    at_hand = load_study(study) if study.exists() else Study()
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


def _tables(folder: Path, about: Description) -> StudyData:
    paths = {name: _table(folder, name) for name in ("population", "profiles", "guesses")}
    if missing := [path.name for path in paths.values() if not path.exists()]:
        raise StudyError(f"{folder} has no {in_words(missing)}.")
    experiment, takers, withheld = about.experiment, paths["population"], about.withheld
    if about.public:
        population = people_tables.read_public_population(takers, experiment, withheld)
    else:
        population = people_tables.read_population(takers, experiment)
    profiles = people_tables.read_profiles(paths["profiles"], population, experiment, withheld)
    if Withheld.SCORES in withheld:
        profiles["score"] = about.passed_from - (profiles[PASSED] == 0)
    guesses = answer_tables.read_guesses(
        paths["guesses"], profiles, experiment, about.design_id, withheld=withheld
    )
    people, participants = _table(folder, "participants"), None
    if people.exists():
        participants = answer_tables.read_participants(people, experiment, about.design_id)
        _refuse_unlisted(guesses, participants, people)
    averages, shown = _table(folder, "assistants"), None
    if averages.exists() and Withheld.ASSISTANTS not in withheld:
        shown = people_tables.read_assistants(averages, experiment)
    hashes = _hashes(*paths.values(), people, averages, folder / "design.json")
    wording, yes_texts = _table(folder, "wording"), {}
    if YES_KEY in experiment.response.labels.values() and wording.exists():
        yes_texts = answer_tables.read_yes_texts(wording)
        hashes |= _hashes(wording)
    data = _assembled(about, population, profiles, guesses, hashes)
    if data.gathered_elsewhere and not experiment.has_pool:
        _refuse_unmatched(profiles, experiment, paths["profiles"])
        data = replace(data, gathered_elsewhere=not _has_our_columns(paths["guesses"], experiment))
    return replace(data, participants=participants, assistants=shown, yes_texts=yes_texts)


def _has_our_columns(guesses: Path, experiment: Experiment) -> bool:
    """A study of scores whose file has all that our export puts first is ours, even unnamed."""
    ours = ["position", *experiment.trait_names, "score", "assistant"]
    ours += filter(None, [experiment.own_column])
    return experiment.outcome.is_of_a_test and set(ours) <= set(
        read_table(guesses, ["participant"], ours).columns
    )


def _refuse_unmatched(profiles: pd.DataFrame, experiment: Experiment, path: Path) -> None:
    """A pool's intervals would be far too narrow if it were taken for matched pairs."""
    alike = [trait.name for trait in experiment.matched_traits if trait.levels]
    sign = profiles[experiment.protected].map(dict(zip(experiment.gap, (1, -1), strict=True)))
    keys = [profiles[name] for name in profiles.columns.intersection([*alike, "pair"])]
    if sign.groupby(keys or sign.abs()).sum().any():
        raise StudyError(
            f"The profiles in {path} are not matched pairs, which differ in {experiment.protected} "
            "alone. If they are a sample of cases, set `task.pool` in the study file."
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
    except ValueError:
        raise StudyError(f"{path} is damaged. Export it again.") from None
    return about


def _refuse_unlisted(guesses: pd.DataFrame, participants: pd.DataFrame, path: Path) -> None:
    listed = participants[participants["status"] != Status.WITHDRAWN].set_index("participant")
    strangers = guesses["participant"].map(listed["condition"]) != guesses["condition"]
    if strangers.any():
        raise StudyError(
            f"{path} lacks {listing(guesses['participant'][strangers].unique(), 3)} of the "
            "guesses file, or has them withdrawn or in another condition. Export both again."
        )


def _sessions_of_one_design(path: Path, named: list[str]) -> tuple[list[str], str | None]:
    """The admin's file holds every paid session, so only those to be analysed need to agree."""
    try:
        columns = read_table(
            path, ["profile_id", "participant"], ["design_id", "session", "pilot"]
        ).columns
    except MissingColumnError:
        raise StudyError(
            f"{path} is not a guesses file: it needs the columns 'profile_id' and 'participant'. "
            "Give a data folder, or data.zip from the top of the admin's Data page."
        ) from None
    if "design_id" not in columns:
        raise StudyError(f"{path} has no design_id column. Give the whole data folder instead.")
    blank = [""] * len(columns["design_id"])
    cells = zip(
        *(columns.get(name, blank) for name in ("session", "design_id", "pilot")), strict=True
    )
    rows = [tuple(map(fold, row)) for row in dict.fromkeys(cells)]
    by_session = {session: design for session, design, _ in rows}
    chosen = [session for session in named if session in by_session]
    main = [session for session, _, pilot in rows if pilot != "yes"]
    designs = {by_session[session] for session in chosen or main or by_session}
    if len(designs) > 1:
        each = ", ".join(f"{session} has {design}" for session, design in by_session.items())
        raise StudyError(f"{path} holds different designs ({each}). Choose with --session.")
    sessions = [session for session, design in by_session.items() if session and design in designs]
    return sessions, next(iter(designs), None)


def _lone_file(path: Path, study_path: Path, named: list[str]) -> StudyData:
    sessions, design_id = _sessions_of_one_design(path, named)
    built = BuiltStudy.load(study_path)
    _, population, design = built
    if design_id not in (None, design.design_id):
        raise StudyError(
            f"{path} is from design {design_id}, but {study_path} builds {design.design_id}. "
            "Restore the study file, or use the data folder from the admin or from `export`."
        )
    takers = frame_of(population.takers, design.experiment)
    profiles = profiles_of(design)
    about = Description(
        design_id=design.design_id,
        experiment=design.experiment,
        analysis=design.analysis,
        task=design.task,
        simulated=design.simulated_population,
    )
    guesses = answer_tables.read_guesses(
        path, profiles, design.experiment, design.design_id, sessions
    )
    shown = pd.DataFrame(
        {"profile_id": str(profile), "condition": arm, "assistant": design.shown(arm, profile)}
        for arm in design.assistants
        for profile in design.profiles
    )
    data = _assembled(about, takers, profiles, guesses, _hashes(path))
    return replace(data, assistants=shown, yes_texts=dict.fromkeys(sessions, built.yes_text()))


def _assembled(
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
        experiment=as_recorded(about.experiment, guesses),
        design_id=about.design_id or next(iter(guesses.get("design_id", [])), None),
        gathered_elsewhere=not is_ours,
        withheld=about.withheld,
        sources=frozenset(source for source in sources if source),
        hashes=hashes,
        made_by=frozenset([about.made_by] if about.made_by else []),
        collected_by=frozenset(about.collected_by),
    )


def _hashes(*paths: Path) -> dict[str, str]:
    return {
        f"{path.resolve().parent.name}/{path.name}": hashlib.sha256(path.read_bytes()).hexdigest()
        for path in paths
        if path.exists()
    }


def _pooled(parts: list[StudyData]) -> StudyData:
    designs = [part.design_id for part in parts]
    if None in designs or len(set(designs)) > 1:
        named = listing(design or "unnamed" for design in designs)
        raise StudyError(f"Only data of one design can be pooled. The designs are {named}.")
    if any(part.public for part in parts):
        raise StudyError("A public folder has fresh ids, so pooling it could count people twice.")
    if len({part.sources for part in parts}) > 1:
        kinds = listing(" and ".join(sorted(part.sources)) for part in parts)
        raise StudyError(f"Different kinds of participants cannot be pooled: {kinds}.")
    people = pd.concat([part.guesses["participant"].drop_duplicates() for part in parts])
    if people.duplicated().any():
        raise StudyError(f"The data overlap: {listing(people[people.duplicated()], 3)} recur.")
    listed = [part.participants for part in parts if part.participants is not None]
    return replace(
        parts[0],
        guesses=pd.concat([part.guesses for part in parts]),
        participants=pd.concat(listed) if len(listed) == len(parts) else None,
        yes_texts={code: text for part in parts for code, text in part.yes_texts.items()},
        made_by=frozenset(code for part in parts for code in part.made_by),
        collected_by=frozenset(code for part in parts for code in part.collected_by),
        hashes={
            f"{number}: {name}": digest
            for number, part in enumerate(parts, 1)
            for name, digest in part.hashes.items()
        },
    )
