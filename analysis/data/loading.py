"""Finding a study's data: data folders, zipped or not, or a guesses file by itself."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd
from pydantic import BaseModel

from analysis.data import checked_tables
from analysis.data.archive import is_archive, unpacked
from analysis.data.study_data import StudyData, frame_of, marked, profiles_of
from study_design.building import BuiltStudy
from study_design.data_folder.description import read_description
from study_design.data_folder.writing import SIMULATED
from study_design.declaration import consistency
from study_design.declaration.experiment import Experiment
from study_design.declaration.reading import load_study
from study_design.declaration.study_file import AnalysisPlan, Study
from study_design.errors import StudyError, listing
from study_design.people import Status, Verified
from study_design.tables.parsing import fold
from study_design.tables.reader import MissingColumnError, read_table
from study_design.tables.text_files import read_text


class Description(BaseModel):
    """What the analysis takes from design.json."""

    design_id: str | None = None
    experiment: Experiment
    analysis: AnalysisPlan = AnalysisPlan()
    participants: str | None = None
    simulated: bool = False
    public: bool = False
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
    if codes:
        data = _only(data, codes)
    data = _with_unlisted_counted(data, keep=keep_unlisted)
    is_whole = data.guesses[data.experiment.response].notna()
    if not is_whole.any():
        raise StudyError("Nobody among the chosen participants has given a final answer yet.")
    return replace(
        data,
        profiles=marked(data.profiles, data.experiment),
        half_answered=int((~is_whole).sum()),
        guesses=data.guesses[is_whole].sort_values(["participant", "position"], ignore_index=True),
        participants=None
        if data.participants is None
        else data.participants.sort_values("participant", ignore_index=True),
    )


def _part(path: Path, study: Path, sessions: list[str]) -> StudyData:
    if is_archive(path):
        with unpacked(path) as folder:
            return _folder(folder, study)
    return _folder(path, study) if path.is_dir() else _lone_file(path, study, sessions)


def _folder(folder: Path, study: Path) -> StudyData:
    described = folder / "design.json"
    if described.exists():
        about = _description(described)
    else:
        at_hand = load_study(study) if study.exists() else Study()
        about = Description(experiment=at_hand.declared, analysis=at_hand.analysis)
    paths = {name: _table(folder, name) for name in ("population", "profiles", "guesses")}
    experiment, takers = about.experiment, paths["population"]
    grouped = about.public if described.exists() else checked_tables.is_grouped(takers, experiment)
    population = checked_tables.read_population(takers, experiment, grouped=grouped)
    profiles = checked_tables.read_profiles(paths["profiles"], population, experiment)
    guesses = checked_tables.read_guesses(paths["guesses"], profiles, experiment, about.design_id)
    people, participants = _table(folder, "participants"), None
    if people.exists():
        participants = checked_tables.read_participants(people, experiment, about.design_id)
        _refuse_unlisted(guesses, participants, people)
    hashes = _hashes(*paths.values(), people, described)
    return _assembled(about, population, profiles, guesses, participants, hashes)


def _table(folder: Path, name: str) -> Path:
    found = [p for end in ("csv", "tsv", "xlsx") if (p := folder / f"{name}.{end}").exists()]
    # Beside a spreadsheet's copy, the exported file is the original.
    return found[0] if found else folder / f"{name}.csv"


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


def _designs_by_session(path: Path) -> dict[str, str]:
    try:
        columns = read_table(path, ["profile_id", "participant"], ["design_id", "session"]).columns
    except MissingColumnError:
        raise StudyError(
            f"{path} is not a guesses file: it needs the columns 'profile_id' and 'participant'. "
            "Give a data folder, or data.zip from the top of the admin's Data page."
        ) from None
    if "design_id" not in columns:
        raise StudyError(f"{path} has no design_id column. Give the whole data folder instead.")
    designs = columns["design_id"]
    pairs = zip(columns.get("session", [""] * len(designs)), designs, strict=True)
    return {fold(session): fold(design) for session, design in dict.fromkeys(pairs)}


def _lone_file(path: Path, study_path: Path, sessions: list[str]) -> StudyData:
    """The admin's file holds every paid session, so only the chosen ones need to agree."""
    by_session = _designs_by_session(path)
    chosen = [session for session in sessions if session in by_session]
    designs = {by_session[session] for session in chosen or by_session}
    if len(designs) > 1:
        each = ", ".join(f"{session} has {design}" for session, design in by_session.items())
        raise StudyError(f"{path} holds different designs ({each}). Choose with --session.")
    _, population, design = BuiltStudy.load(study_path)
    if other := designs - {design.design_id}:
        raise StudyError(
            f"{path} is from design {other.pop()}, but {study_path} builds {design.design_id}. "
            "Restore the study file, or use the data folder from the admin or from `export`."
        )
    takers = frame_of(population.takers, design.experiment)
    profiles = profiles_of(design)
    about = Description(
        design_id=design.design_id,
        experiment=design.experiment,
        analysis=design.analysis,
        simulated=design.simulated_population,
    )
    guesses = checked_tables.read_guesses(
        path, profiles, design.experiment, design.design_id, chosen
    )
    return _assembled(about, takers, profiles, guesses, None, _hashes(path))


def _assembled(
    about: Description,
    population: pd.DataFrame,
    profiles: pd.DataFrame,
    guesses: pd.DataFrame,
    participants: pd.DataFrame | None,
    hashes: dict[str, str],
) -> StudyData:
    sources = {*guesses.get("source", []), about.participants}
    if about.simulated:
        sources.add(SIMULATED)
    return StudyData(
        population,
        profiles,
        guesses,
        participants,
        plan=about.analysis,
        plan_is_frozen=about.design_id is not None,
        experiment=about.experiment,
        design_id=about.design_id or next(iter(guesses.get("design_id", [])), None),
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
        made_by=frozenset(code for part in parts for code in part.made_by),
        collected_by=frozenset(code for part in parts for code in part.collected_by),
        hashes={
            f"{number}: {name}": digest
            for number, part in enumerate(parts, 1)
            for name, digest in part.hashes.items()
        },
    )


def _only(data: StudyData, sessions: list[str]) -> StudyData:
    present = sorted(set(data.guesses.get("session", [])))
    if unknown := [session for session in sessions if session not in present]:
        found = listing(present) or "not recorded"
        raise StudyError(f"No guess is from session {listing(unknown)}. The sessions are {found}.")
    people = data.participants
    keep = people is not None and "session" in people
    return replace(
        data,
        guesses=data.guesses[data.guesses["session"].isin(sessions)],
        participants=people[people["session"].isin(sessions)]
        if keep and people is not None
        else None,
    )


def _with_unlisted_counted(data: StudyData, *, keep: bool) -> StudyData:
    guesses, people = data.guesses, data.participants
    unlisted = {
        participant
        for frame in (guesses, people)
        if frame is not None and "verified" in frame
        for participant in frame["participant"][frame["verified"] == Verified.NO]
    }
    if not keep:
        guesses = guesses[~guesses["participant"].isin(unlisted)]
        people = None if people is None else people[~people["participant"].isin(unlisted)]
    if guesses.empty:
        raise StudyError("Every guess is by someone whom the recruiter does not list.")
    return replace(
        data, guesses=guesses, participants=people, unlisted=len(unlisted), unlisted_are_in=keep
    )
