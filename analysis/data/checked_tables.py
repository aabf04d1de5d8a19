"""Reading each table of a data folder. A fault stops the analysis, with its file and row."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.questions import DECLINED, SURVEY, Choice, Whole
from study_design.errors import StudyError, listing
from study_design.people import Status, Verified
from study_design.population.panel import PAIRS
from study_design.population.takers import AGE_BANDS, EDUCATIONS, GENDERS, MAX_AGE
from study_design.tables.parsing import (
    code,
    fold,
    identifier,
    is_missing,
    number,
    one_of,
    percent,
    whole,
)
from study_design.tables.reader import MAX_ROWS, Table, read_table

Parser = Callable[[str], Any]
# A spreadsheet that shows whole numbers saves whole numbers.
ROUNDING = 0.5 + 1e-9


def or_blank(parser: Parser) -> Parser:
    return lambda text: None if is_missing(text) or fold(text) == DECLINED else parser(text)


def _key(text: str) -> str:
    return code(identifier(text))


def _name(text: str) -> str:
    return fold(identifier(text))


def _answer(name: str) -> Parser:
    question = SURVEY[name]
    if isinstance(question, Whole):
        return or_blank(partial(whole, low=question.low, high=question.high))
    assert isinstance(question, Choice)
    if question.options[0].isdigit():
        return or_blank(partial(whole, low=1, high=len(question.options)))
    return or_blank(one_of(question.options))


AGES: dict[str, Parser] = {
    "age": partial(whole, low=1, high=MAX_AGE),
    "age_band": or_blank(lambda text: AGE_BANDS[one_of(AGE_BANDS)(text)]),
}
TRAITS: dict[str, Parser] = {
    "gender": one_of(GENDERS),
    "education": one_of(EDUCATIONS),
    "score": percent,
}
ORIGIN: dict[str, Parser] = {
    "session": fold,
    "design_id": fold,
    "verified": or_blank(one_of(each.value for each in Verified)),
}


def read_frame(
    path: Path,
    required: Mapping[str, Parser],
    optional: Mapping[str, Parser],
    sessions: Collection[str] = (),
) -> tuple[pd.DataFrame, Table]:
    """A replication folder's `age_band` is read as the band's youngest age."""
    table = read_table(path, list(required), list(optional))
    if sessions:
        table = table.where("session", lambda cell: fold(cell) in sessions)
    parsers = {**required, **optional}
    frame = pd.DataFrame({name: table.parse(name, parsers[name]) for name in table.columns})
    return frame.rename(columns={} if "age" in frame else {"age_band": "age"}), table


def refuse_rows(table: Table, wrong: Any, problem: Callable[[int], str]) -> None:
    if len(rows := np.flatnonzero(wrong)):
        raise table.error(rows[0], problem(rows[0]))


def _refuse_repeats(frame: pd.DataFrame, table: Table, *key: str) -> None:
    def problem(row: int) -> str:
        first = int(np.argmax((frame[list(key)] == frame.loc[row, list(key)]).all(axis=1)))
        values = " and ".join(f"{name} {listing([frame.at[row, name]])}" for name in key)
        return f"a duplicate of row {table.row_numbers[first]}, with {values}."

    refuse_rows(table, frame.duplicated(list(key)), problem)


def _require_both_genders(frame: pd.DataFrame, path: Path) -> None:
    if "age" not in frame or frame["age"].isna().any():
        raise StudyError(f"{path} needs an age in every row, in a column named 'age'.")
    if missing := sorted(set(GENDERS) - set(frame["gender"])):
        raise StudyError(f"{path} has nobody whose gender is {listing(missing)}.")


def read_population(path: Path) -> pd.DataFrame:
    grouped: dict[str, Parser] = {
        "n": partial(whole, low=1, high=MAX_ROWS),
        "sd": or_blank(percent),
    }
    frame, table = read_frame(path, TRAITS, {"id": _key, **AGES})
    if "age_band" in table.columns and "age" not in table.columns:  # a replication folder's groups
        frame, table = read_frame(path, TRAITS | grouped, AGES)
    _require_both_genders(frame, path)
    if "id" in frame:
        _refuse_repeats(frame, table, "id")
    return frame.sort_values(["gender", "age", "education", "score"], ignore_index=True)


def read_profiles(path: Path, population: pd.DataFrame) -> pd.DataFrame:
    pair = partial(whole, low=1, high=PAIRS)
    frame, table = read_frame(path, {"profile_id": _key, **TRAITS}, {**AGES, "pair": pair})
    _require_both_genders(frame, path)
    _refuse_repeats(frame, table, "profile_id")
    if "id" in population:
        _refuse_strangers(frame, table, population.set_index("id"), "population.csv")
    return frame.sort_values("profile_id", key=lambda ids: ids.str.zfill(20), ignore_index=True)


def _refuse_strangers(frame: pd.DataFrame, table: Table, known: pd.DataFrame, source: str) -> None:
    ids = frame["profile_id"]
    refuse_rows(
        table, ~ids.isin(known.index), lambda row: f"profile {ids[row]} is not in {source}."
    )
    for trait in frame.columns.intersection(["gender", "age", "education", "score"]):
        found, expected = frame[trait], ids.map(known[trait])
        differs = (found - expected).abs() > ROUNDING if trait == "score" else found != expected
        if differs.any():
            row = int(np.argmax(differs))
            problem = (
                f"profile {ids[row]} has {trait} {found[row]}, but {expected[row]} in {source}."
            )
            raise table.error(row, problem)


def read_guesses(
    path: Path, profiles: pd.DataFrame, design_id: str | None, sessions: Collection[str] = ()
) -> pd.DataFrame:
    """Traits come from `profiles`, once the file's own are seen to agree."""
    required: dict[str, Parser] = {
        "participant": _name,
        "condition": one_of(CONDITIONS),
        "position": partial(whole, low=1, high=2 * PAIRS),
        "profile_id": _key,
        "assistant": percent,
        "guess": percent,
        "participant_gender": _answer("gender"),
    }
    response_ms = or_blank(lambda text: float(number(text, 0, 1e9)))
    optional = {**TRAITS, **AGES, **ORIGIN, "response_ms": response_ms, "source": fold}
    frame, table = read_frame(path, required, optional, sessions)
    if frame.empty:
        raise StudyError(f"{path} has no guesses yet.")
    refuse_other_designs(frame, table, design_id)
    _refuse_strangers(frame, table, profiles.set_index("profile_id"), "profiles.csv")
    _refuse_repeats(frame, table, "participant", "position")
    _refuse_repeats(frame, table, "participant", "profile_id")
    for name in ("condition", "participant_gender"):
        values = frame[name].fillna("blank")
        if (changed := values != values.groupby(frame["participant"]).transform("first")).any():
            row = int(np.argmax(changed))
            raise table.error(row, f"participant {frame['participant'][row]} has two of {name}.")
    own = frame.drop(columns=[*TRAITS, "age", "age_band"], errors="ignore")
    return own.merge(profiles[["profile_id", "age", *TRAITS]], on="profile_id")


def refuse_other_designs(frame: pd.DataFrame, table: Table, design_id: str | None) -> None:
    if "design_id" in frame and len(frame):
        ids = frame["design_id"]
        expected = design_id or ids[0]
        advice = "Designs cannot be mixed: export each session by itself."
        refuse_rows(
            table, ids != expected, lambda r: f"design {ids[r]} is not {expected}. {advice}"
        )


def read_participants(path: Path, design_id: str | None) -> pd.DataFrame:
    required: dict[str, Parser] = {
        "participant": _name,
        "status": one_of(status.value for status in Status),
        "condition": or_blank(one_of(CONDITIONS)),
    }
    made = partial(whole, low=0, high=2 * PAIRS)
    answers = {name: _answer(name) for name in SURVEY if name != "purpose"}
    frame, table = read_frame(
        path, required, {**AGES, **answers, **ORIGIN, "guesses": or_blank(made)}
    )
    refuse_other_designs(frame, table, design_id)
    _refuse_repeats(frame, table, "participant")
    return frame.assign(**{name: None for name in answers if name not in frame})
