"""Reading each table of a data folder. A fault stops the analysis, with its file and row."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from analysis.data.score_pools import from_published, published_figures
from study_design.declaration.study_file import MAX_PAIRS, MAX_PROFILES
from study_design.errors import StudyError, listing
from study_design.experiment.experiment import FIRST, Experiment
from study_design.experiment.outcomes import nearest_whole
from study_design.experiment.questions import DECLINED, Choice, FreeText, Question, Whole
from study_design.experiment.responses import YES_KEY
from study_design.experiment.survey import SCALES, own_question, survey_of
from study_design.experiment.traits import Trait
from study_design.formats.columns import CLOCKS
from study_design.formats.data_folder import as_text
from study_design.people import Stage, Verified, statuses
from study_design.tables.parsing import (
    code,
    fold,
    identifier,
    is_missing,
    number,
    one_of,
    signed,
    whole,
)
from study_design.tables.reader import read_table
from study_design.tables.table import MAX_ROWS, Table

Parser = Callable[[str], Any]
# A spreadsheet that shows whole numbers saves whole numbers.
ROUNDING = 0.5 + 1e-9
# Beside a spreadsheet's copy, the exported file is the original, so it comes first.
ENDINGS = ("csv", "tsv", "xlsx")


def or_blank(parser: Parser) -> Parser:
    return lambda text: None if is_missing(text) or fold(text) == DECLINED else parser(text)


def _key(text: str) -> str:
    return code(identifier(text))


def _name(text: str) -> str:
    return fold(identifier(text))


def _answer(question: Question) -> Parser:
    assert not isinstance(question, FreeText)
    if not isinstance(question, Choice):
        return or_blank(partial(whole, low=question.low, high=question.high))
    # A choice may be "N/A", or have been kept from running as a formula.
    written = {code(form): each for each in question.options for form in (each, as_text(each))}
    otherwise = or_blank(one_of(question.options))
    return lambda text: written.get(code(text)) or otherwise(text)


def _levels_and_score(experiment: Experiment) -> dict[str, Parser]:
    """With a pool's numbers. No result needs a text."""
    parsers: dict[str, Parser] = {}
    for trait in experiment.traits:
        if trait.levels:
            parsers[trait.name] = one_of(trait.levels)
        elif trait.is_number and trait != experiment.number:
            parsers[trait.name] = partial(_amount, trait=trait)
    return parsers | {"score": experiment.outcome.read_truth}


def _amount(text: str, trait: Trait) -> float:
    scale = Whole.within(trait.limits, trait.shown_as)
    return float(number(scale.without_unit(signed(text)), scale.low, scale.high, decimal="."))


def _with_blank_texts(frame: pd.DataFrame, experiment: Experiment) -> pd.DataFrame:
    return frame.assign(**{trait.name: "" for trait in experiment.traits if trait.text})


def _number(experiment: Experiment) -> dict[str, Parser]:
    """A replication folder has only its band, which is read as a value from that band."""
    if not (trait := experiment.number):
        return {}
    member = dict(zip(trait.public_bands.names, trait.public_bands.members, strict=True))
    low, high = trait.limits
    return {
        trait.name: partial(whole, low=low, high=high),
        trait.band_column: or_blank(lambda text: member[one_of(member)(text)]),
    }


ORIGIN: dict[str, Parser] = {
    "session": fold,
    "design_id": fold,
    "verified": or_blank(one_of(each.value for each in Verified)),
    "pilot": or_blank(one_of(["yes", "no"])),
    "wording_id": or_blank(fold),
}


def read_frame(
    path: Path,
    required: Mapping[str, Parser],
    optional: Mapping[str, Parser],
    experiment: Experiment,
    sessions: Collection[str] = (),
) -> tuple[pd.DataFrame, Table]:
    table = read_table(path, list(required), list(optional))
    if sessions:
        table = table.where("session", lambda cell: fold(cell) in sessions)
    parsers = {**required, **optional}
    frame = pd.DataFrame({name: table.parse(name, parsers[name]) for name in table.columns})
    if (trait := experiment.number) and trait.name not in frame:
        frame = frame.rename(columns={trait.band_column: trait.name})
    return frame, table


def refuse_rows(table: Table, wrong: Any, problem: Callable[[int], str]) -> None:
    if len(rows := np.flatnonzero(wrong)):
        raise table.error(rows[0], problem(rows[0]))


def _refuse_repeats(frame: pd.DataFrame, table: Table, *key: str) -> None:
    def problem(row: int) -> str:
        first = int(np.argmax((frame[list(key)] == frame.loc[row, list(key)]).all(axis=1)))
        values = " and ".join(f"{name} {listing([frame.at[row, name]])}" for name in key)
        return f"a duplicate of row {table.row_numbers[first]}, with {values}."

    refuse_rows(table, frame.duplicated(list(key)), problem)


def _require_whole_rows(frame: pd.DataFrame, path: Path, experiment: Experiment) -> None:
    if (trait := experiment.number) and (trait.name not in frame or frame[trait.name].isna().any()):
        raise StudyError(
            f"{path} needs a column named '{trait.name}', or in a replication package "
            f"'{trait.band_column}', with a value in every row."
        )
    if missing := sorted(set(experiment.gap) - set(frame[experiment.protected])):
        raise StudyError(f"{path} has nobody whose {experiment.protected} is {listing(missing)}.")


def read_population(path: Path, experiment: Experiment, *, grouped: bool) -> pd.DataFrame:
    """A replication folder has a row for each group of people."""
    required, optional = _levels_and_score(experiment), _number(experiment)
    if grouped:
        figures = dict.fromkeys(
            published_figures(experiment),
            or_blank(lambda text: float(number(text, -1e9, 1e9, decimal="."))),
        )
        required |= {"n": partial(whole, low=1, high=MAX_ROWS), **figures}
        optional |= {"pool": _key} | {f"pool_{name}": figures[name] for name in figures}
    else:
        optional["id"] = _key
    frame, table = read_frame(path, required, optional, experiment)
    _require_whole_rows(frame, path, experiment)
    if grouped:
        frame = from_published(frame, experiment)
        refuse_rows(table, frame["score"].isna(), lambda _: "it has no score, nor a pool's.")
    if "id" in frame:
        _refuse_repeats(frame, table, "id")
    frame = _with_blank_texts(frame, experiment)
    return frame.sort_values([*experiment.trait_names, "score"], ignore_index=True)


def is_grouped(path: Path, experiment: Experiment) -> bool:
    """For a folder that lost the design.json which says so."""
    if not (trait := experiment.number):
        return False
    columns = read_table(path, ["score"], [trait.name, trait.band_column]).columns
    return trait.band_column in columns and trait.name not in columns


def read_profiles(path: Path, population: pd.DataFrame, experiment: Experiment) -> pd.DataFrame:
    required = {"profile_id": _key, **_levels_and_score(experiment)}
    optional: dict[str, Parser] = {
        **_number(experiment),
        "pair": partial(whole, low=1, high=MAX_PAIRS),
    }
    frame, table = read_frame(path, required, optional, experiment)
    _require_whole_rows(frame, path, experiment)
    _refuse_repeats(frame, table, "profile_id")
    if "id" in population:
        _refuse_strangers(frame, table, population.set_index("id"), "population.csv", experiment)
    frame = _with_blank_texts(frame, experiment)
    return frame.sort_values("profile_id", key=lambda ids: ids.str.zfill(20), ignore_index=True)


def _refuse_strangers(
    frame: pd.DataFrame, table: Table, known: pd.DataFrame, source: str, experiment: Experiment
) -> None:
    ids = frame["profile_id"]
    refuse_rows(
        table, ~ids.isin(known.index), lambda row: f"profile {ids[row]} is not in {source}."
    )
    for trait in frame.columns.intersection([*experiment.trait_names, "score"]):
        found, expected = frame[trait], ids.map(known[trait])
        differs = (found - expected).abs() > ROUNDING if trait == "score" else found != expected
        if differs.any():
            row = int(np.argmax(differs))
            problem = (
                f"profile {ids[row]} has {trait} {found[row]}, but {expected[row]} in {source}."
            )
            raise table.error(row, problem)


def read_assistants(path: Path, experiment: Experiment) -> pd.DataFrame:
    required: dict[str, Parser] = {
        "profile_id": _key,
        "condition": one_of(experiment.assisted),
        "assistant": lambda text: nearest_whole(experiment.outcome.read(text)),
    }
    frame, table = read_frame(path, required, {}, experiment)
    _refuse_repeats(frame, table, "profile_id", "condition")
    return frame


def read_yes_texts(path: Path) -> dict[str, str]:
    """From wording.csv, by session."""
    table = read_table(path, ["session", "wording_key", "wording_text"]).columns
    rows = zip(table["session"], table["wording_key"], table["wording_text"], strict=True)
    return {fold(session): text for session, key, text in rows if key == YES_KEY}


def read_guesses(
    path: Path,
    profiles: pd.DataFrame,
    experiment: Experiment,
    design_id: str | None,
    sessions: Collection[str] = (),
) -> pd.DataFrame:
    """Traits come from `profiles`, once the file's own are seen to agree."""
    traits = _levels_and_score(experiment) | _number(experiment)
    times = dict.fromkeys(CLOCKS, or_blank(lambda text: float(number(text, 0, 1e12))))
    optional: dict[str, Parser] = {**traits, **ORIGIN, **times, "source": fold}
    optional["position"] = partial(whole, low=1, high=MAX_ROWS)
    optional["assistant"] = or_blank(experiment.outcome.read)
    if experiment.own_column:
        optional[experiment.own_column] = _answer(own_question(experiment.protected_trait))
    required = _of_a_guess(experiment)
    optional = {name: parser for name, parser in optional.items() if name not in required}
    frame, table = read_frame(path, required, optional, experiment, sessions)
    frame["assistant"] = frame.get("assistant", np.nan)
    frame = frame.astype(dict.fromkeys(["assistant", experiment.response.name], float))
    if frame[experiment.response.name].isna().all():
        raise StudyError(f"{path} has no guesses yet.")
    refuse_other_designs(frame, table, design_id)
    _refuse_strangers(frame, table, profiles.set_index("profile_id"), "profiles.csv", experiment)
    if "position" in frame:
        _refuse_repeats(frame, table, "participant", "position")
    _refuse_repeats(frame, table, "participant", "profile_id")
    for name in frame.columns.intersection(["condition", experiment.own_column or ""]):
        values = frame[name].fillna("")
        if (changed := values != values.groupby(frame["participant"]).transform("first")).any():
            row = int(np.argmax(changed))
            raise table.error(row, f"participant {frame['participant'][row]} has two of {name}.")
    refuse_rows(
        table,
        frame["assistant"].isna() != frame["condition"].isin(experiment.unassisted),
        lambda _: "assistant must be blank in an arm without one, and only there.",
    )
    if experiment.asked_twice:
        first, twice = (
            experiment.answer_column(FIRST),
            frame["condition"].isin(experiment.asked_twice),
        )
        frame[first] = frame[first].astype(float)
        refuse_rows(
            table,
            frame[first].notna() != twice,
            lambda _: f"{first} must be blank in an arm that asks for none, and only there.",
        )
        refuse_rows(
            table,
            frame[experiment.response.name].isna() & ~twice,
            lambda _: f"it has no {experiment.response.name}.",
        )
    own = frame.drop(columns=list(traits), errors="ignore")
    return own.merge(profiles[["profile_id", *experiment.trait_names, "score"]], on="profile_id")


def _of_a_guess(experiment: Experiment) -> dict[str, Parser]:
    answer, shown = experiment.response.read, experiment.outcome.read
    required: dict[str, Parser] = {
        "participant": _name,
        "condition": one_of(experiment.arm_names),
        "profile_id": _key,
        experiment.response.name: or_blank(answer) if experiment.asked_twice else answer,
    }
    if experiment.assisted:
        required["assistant"] = or_blank(shown) if experiment.unassisted else shown
    if experiment.asked_twice:
        required[experiment.answer_column(FIRST)] = or_blank(answer)
    return required


def refuse_other_designs(frame: pd.DataFrame, table: Table, design_id: str | None) -> None:
    if "design_id" in frame and len(frame):
        ids = frame["design_id"]
        expected = design_id or ids[0]
        advice = "Designs cannot be mixed: export each session by itself."
        refuse_rows(
            table, ids != expected, lambda r: f"design {ids[r]} is not {expected}. {advice}"
        )


def read_participants(path: Path, experiment: Experiment, design_id: str | None) -> pd.DataFrame:
    required: dict[str, Parser] = {
        "participant": _name,
        "status": one_of(status.value for status in statuses(Stage.GUESS)),
        "condition": or_blank(one_of(experiment.arm_names)),
    }
    answers = {
        name: or_blank(partial(whole, low=1, high=5)) if name in SCALES else _answer(question)
        for name, question in survey_of(experiment).items()
        if not isinstance(question, FreeText)
    }
    made = or_blank(partial(whole, low=0, high=MAX_PROFILES))
    optional = {**_number(experiment), **answers, **ORIGIN, "guesses": made}
    frame, table = read_frame(path, required, optional, experiment)
    refuse_other_designs(frame, table, design_id)
    _refuse_repeats(frame, table, "participant")
    return frame.assign(**{name: None for name in answers if name not in frame})
