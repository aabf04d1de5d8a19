"""Reading a guesses file by itself, as the admin gives it. A study file describes it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pandas as pd

from analysis.data import answer_tables
from analysis.data.folders import Description, assembled, hashes_of
from analysis.data.study_data import StudyData, frame_of, profiles_of
from study_design.design.design import Design
from study_design.design.outline import Outline, Takers, design_keys, in_brief
from study_design.errors import StudyError, in_words, listing
from study_design.formats.columns import OUTLINE_ID
from study_design.formats.data_folder import population_csv
from study_design.launch.building import BuiltStudy
from study_design.tables.headers import MissingColumnError
from study_design.tables.parsing import code, fold
from study_design.tables.reader import read_table

OF_A_SESSION = ["session", "design_id", "pilot", OUTLINE_ID]
OF_AN_ANSWER = ["condition", "position"]


def read_lone_file(path: Path, study_path: Path, named: list[str]) -> StudyData:
    """The file holds every paid session, so only those to be analysed need to be the study's."""
    rows = _rows(path)
    built = BuiltStudy.load(study_path)
    _, population, design = built
    takers = Takers.in_text(
        population_csv(population, design.experiment), are_simulated=design.simulated_population
    )
    outline = Outline(design_keys(design), takers)
    fits = (rows["design_id"] == design.design_id) | (rows[OUTLINE_ID] == outline.id)
    choices = (rows["session"].isin(named), rows["pilot"] != "yes", rows["pilot"] == "yes")
    chosen = next((each for each in choices if each.any()), fits)
    if (chosen & ~fits).any():
        raise _refusal(path, rows[chosen & ~fits], study_path, design, some_fit=bool(fits.any()))
    sessions = [session for session in rows["session"][fits].unique() if session]
    design_ids = list(rows["design_id"][fits].unique())
    about = Description(
        design_id=design.design_id,
        experiment=design.experiment,
        analysis=design.analysis,
        task=design.task,
        simulated=design.simulated_population,
    )
    profiles = profiles_of(design)
    guesses = answer_tables.read_guesses(path, profiles, design.experiment, design_ids, sessions)
    shown = pd.DataFrame(
        {"profile_id": str(profile), "condition": arm, "assistant": design.shown(arm, profile)}
        for arm in design.assistants
        for profile in design.profiles
    )
    everyone = frame_of(population.takers, design.experiment)
    return replace(
        assembled(about, everyone, profiles, guesses, hashes_of(path)),
        outline=outline,
        unseen_designs=tuple(each for each in design_ids if each != design.design_id),
        assistants=shown,
        yes_texts=dict.fromkeys(sessions, built.yes_text()),
    )


def _rows(path: Path) -> pd.DataFrame:
    try:
        table = read_table(path, ["profile_id", "participant"], OF_A_SESSION + OF_AN_ANSWER)
    except MissingColumnError:
        raise StudyError(
            f"{path} is not a guesses file: it needs the columns 'profile_id' and 'participant'. "
            "Give a data folder, or data.zip from the top of the admin's Data page."
        ) from None
    if "design_id" not in table.columns:
        raise StudyError(f"{path} has no design_id column. Give the whole data folder instead.")
    rows = pd.DataFrame(table.columns, dtype=str)
    rows = rows.reindex(columns=["profile_id", *OF_A_SESSION, *OF_AN_ANSWER], fill_value="")
    return rows.drop_duplicates().map(fold)


def _refusal(
    path: Path, rows: pd.DataFrame, study_path: Path, design: Design, *, some_fit: bool
) -> StudyError:
    each = in_words(
        f"{design_id} (session {session})" if session else design_id
        for session, design_id in rows[["session", "design_id"]].drop_duplicates().to_numpy()
    )
    seen = in_brief(_signs_of_another_design(rows, design))
    told = f"They differ in this: {seen}." if seen else "This file does not show how they differ."
    return StudyError(
        f"{path} is from design {each}, but {study_path} builds {design.design_id}. {told} "
        f"{'Choose with --session. ' * some_fit}Restore the study file, or use the data folder "
        "from the admin or from `export`, which holds its own design and is compared in full."
    )


def _signs_of_another_design(rows: pd.DataFrame, design: Design) -> Iterator[str]:
    if arms := set(rows["condition"]) - {"", *map(fold, design.experiment.arms)}:
        yield f"`arms` lacks {listing(sorted(arms))}"
    longest = pd.to_numeric(rows["position"], errors="coerce").max()
    if pd.notna(longest) and longest != design.task.profiles:
        yield f"`task.profiles` is {design.task.profiles}, and answers go up to {longest:.0f}"
    if set(map(code, rows["profile_id"])) - set(map(str, design.profiles)):
        yield "the profiles are other test-takers"
