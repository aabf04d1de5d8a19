"""Finding a study's data: data folders, zipped or not, or a guesses file by itself."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from analysis.data import answer_tables
from analysis.data.archive import is_archive, unpacked
from analysis.data.folders import Description, assembled, hashes_of, read_folder
from analysis.data.selection import selected
from analysis.data.study_data import (
    StudyData,
    frame_of,
    profiles_of,
    with_experiment,
)
from study_design.errors import StudyError, listing
from study_design.launch.building import BuiltStudy
from study_design.tables.headers import MissingColumnError
from study_design.tables.parsing import fold
from study_design.tables.reader import read_table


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
            return read_folder(folder, study)
    return read_folder(path, study) if path.is_dir() else _lone_file(path, study, sessions)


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
    data = assembled(about, takers, profiles, guesses, hashes_of(path))
    return replace(data, assistants=shown, yes_texts=dict.fromkeys(sessions, built.yes_text()))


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
