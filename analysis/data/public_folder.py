"""A data folder made fit to publish. It gives the same main results."""

import io
import math
import secrets
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from analysis.data.score_pools import published
from study_design.experiment.experiment import Experiment
from study_design.experiment.measures import planned_questions
from study_design.experiment.outcomes import nearest_whole
from study_design.experiment.questions import DeclaredQuestion, FreeText
from study_design.experiment.survey import survey_of
from study_design.experiment.traits import Bands
from study_design.formats.columns import TIMES, columns
from study_design.formats.data_folder import as_text, description_text
from study_design.formats.older import read_description
from study_design.people import Status
from study_design.release.record import code_version
from study_design.test_takers.takers import taker_columns

MOST_STEPS = 10  # so a scale from 0 to 10 is as coarse as a choice, and stays as it was answered
ROUND_WIDTHS = [digit * 10**power for power in range(7) for digit in (1, 2, 5)]


class BandedAnswer(NamedTuple):
    question: DeclaredQuestion
    column: str
    bands: Bands


def banded_answers(experiment: Experiment) -> list[BandedAnswer]:
    """The declared numbers, such as an income, that could tell who someone is.

    One that a contrast tests is an outcome, as the guesses are, and its result needs it exactly.
    """
    banded = []
    for question in experiment.survey:
        low, high = question.number or (0, 0)
        width = next(width for width in ROUND_WIDTHS if high - low <= MOST_STEPS * width)
        if width > 1 and question.name not in planned_questions(experiment):
            column = f"{question.name}_band"
            while column in survey_of(experiment):
                column += "_"
            first_cut = math.ceil((low + 2) / width) * width  # so that no band is a single number
            banded.append(BandedAnswer(question, column, Bands((*range(first_cut, high, width),))))
    return banded


def public_files(export: Mapping[str, bytes]) -> dict[str, bytes]:
    """Only the codebook's columns pass, less clock times, free text and further columns.

    No order survives.
    """
    about = read_description(export["design.json"], "design.json")
    experiment = Experiment.model_validate(about["experiment"])
    free_text = [name for name, kind in survey_of(experiment).items() if isinstance(kind, FreeText)]
    passing = {
        name: [each for each in known if each not in (*free_text, *TIMES)]
        for name, known in columns(experiment).items()
    } | {"population.csv": taker_columns(experiment)}
    tables = {name: text_table(export[name], passing[name]) for name in passing if name in export}
    on_panel = tables["population.csv"]["id"].isin(tables["profiles.csv"]["profile_id"])
    sessions = pd.concat(table["session"] for table in tables.values() if "session" in table)
    people = list(tables["participants.csv"]["participant"])
    secrets.SystemRandom().shuffle(people)
    fresh: dict[str, dict[str, object]] = {
        "participant": {old: f"r-{n:05}" for n, old in enumerate(people, 1)},
        "profile_id": {old: n for n, old in enumerate(tables["profiles.csv"]["profile_id"], 1)},
        "session": {old: f"s-{n}" for n, old in enumerate(sessions.unique(), 1)},
    }
    for name, table in tables.items():
        renamed = table.assign(**{c: table[c].map(fresh[c]) for c in fresh if c in table})
        if (number := experiment.number) and number.name in table:
            renamed = _banded(renamed, number.name, number.band_column, number.public_bands)
        tables[name] = (
            renamed.sort_values("participant", kind="stable") if "participant" in table else renamed
        )
    tables["population.csv"] = published(tables["population.csv"], on_panel, experiment)
    # Exact means of overlapping groups could be subtracted from each other.
    means = tables["assistants.csv"]["assistant"].astype(float)
    tables["assistants.csv"]["assistant"] = means.map(nearest_whole)
    tables["participants.csv"] = _coarse(tables["participants.csv"])
    for question, column, bands in banded_answers(experiment):
        tables["participants.csv"] = _banded(
            tables["participants.csv"], question.name, column, bands
        )
    about |= {"public": True, "made_public_by": code_version()}
    files = {name: csv_bytes(table) for name, table in tables.items()}
    return files | {"design.json": description_text(about).encode()}


def text_table(content: bytes, names: Sequence[str] = ()) -> pd.DataFrame:
    """Those of the named columns that it has, in that order, or else all of them."""
    wanted = (lambda name: name in names) if names else None
    table = pd.read_csv(io.BytesIO(content), dtype=str, keep_default_na=False, usecols=wanted)
    return table.filter(list(names)) if names else table


def csv_bytes(table: pd.DataFrame) -> bytes:
    file = io.BytesIO()
    table.to_csv(file, index=False, lineterminator="\n")
    return file.getvalue()


def _banded(table: pd.DataFrame, name: str, new_name: str, bands: Bands) -> pd.DataFrame:
    edges, labels = [float("-inf"), *bands.cuts, float("inf")], list(map(as_text, bands.names))
    banded = pd.cut(pd.to_numeric(table[name]), edges, right=False, labels=labels)
    return table.assign(**{name: banded}).rename(columns={name: new_name})


def _coarse(participants: pd.DataFrame) -> pd.DataFrame:
    """Prolific knows exact times, so round to the minute. Give none for people not taking part."""
    seconds = ((pd.to_numeric(participants["seconds"]) / 60).round() * 60).astype("Int64")
    unwilling = participants["status"].isin([Status.ARRIVED, Status.DECLINED, Status.WITHDRAWN])
    return participants.assign(seconds=seconds.mask(unwilling))
