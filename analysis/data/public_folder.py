"""A data folder made fit to publish. It gives the same main results."""

import io
import math
import secrets
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from analysis.data.attention import stated_for_the_public
from analysis.data.folders import Description
from analysis.data.score_pools import published
from analysis.data.study_data import PASSED, Withheld
from analysis.data.withholding import always_withheld, withholding
from study_design.errors import StudyError
from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import SCORE, Rows
from study_design.experiment.measures import planned_questions
from study_design.experiment.outcomes import nearest_whole
from study_design.experiment.questions import DeclaredQuestion, FreeText
from study_design.experiment.survey import survey_of
from study_design.experiment.traits import Bands
from study_design.formats.columns import BONUS, TIMES, columns
from study_design.formats.data_folder import as_text, description_text
from study_design.formats.older import read_description
from study_design.formats.surveys import Surveys
from study_design.people import Status
from study_design.release.record import code_version
from study_design.test_takers.takers import taker_columns

MOST_STEPS = 10  # so a scale from 0 to 10 is as coarse as a choice, and stays as it was answered
ROUND_WIDTHS = [digit * 10**power for power in range(7) for digit in (1, 2, 5)]


class BandedAnswer(NamedTuple):
    question: DeclaredQuestion
    column: str
    bands: Bands


def banded_answers(experiment: Experiment, surveys: Surveys | None = None) -> list[BandedAnswer]:
    """The declared numbers, such as an income, that could tell who someone is.

    One that a contrast tests is an outcome, as the guesses are, and its result needs it exactly.
    That holds for each of its versions in `surveys`.
    """
    banded, tested = [], planned_questions(experiment)
    tested += [column for name in tested if surveys for column in surveys.versions(name)]
    for question in experiment.survey:
        low, high = question.number or (0, 0)
        width = next(width for width in ROUND_WIDTHS if high - low <= MOST_STEPS * width)
        if width > 1 and question.name not in tested:
            column = f"{question.name}_band"
            while column in survey_of(experiment):
                column += "_"
            first_cut = math.ceil((low + 2) / width) * width  # so that no band is a single number
            banded.append(BandedAnswer(question, column, Bands((*range(first_cut, high, width),))))
    return banded


def public_files(
    export: Mapping[str, bytes], *, scores_are_public: bool = False
) -> dict[str, bytes]:
    """Only the codebook's columns pass, less clock times, free text and further columns.

    No order survives.
    """
    about = read_description(export["design.json"], "design.json")
    described = Description.model_validate(about)
    experiment, surveys = described.as_filed, described.every_survey
    takers = text_table(export["population.csv"])
    on_panel = takers["id"].isin(text_table(export["profiles.csv"])["profile_id"])
    withheld, mark, objection = always_withheld(experiment)
    if not scores_are_public:
        people = _rows(takers, experiment)
        withheld, mark, objection = withholding(
            people, list(on_panel), experiment, described.analysis
        )
    if objection:
        raise refusal(objection, experiment)
    passing = _passing(experiment, withheld)
    tables = {name: text_table(export[name], passing[name]) for name in passing if name in export}
    verdicts = stated_for_the_public(text_table(export["participants.csv"]), experiment, surveys)
    tables["participants.csv"] = tables["participants.csv"].assign(**verdicts)
    tables = _with_fresh_ids(tables, is_shuffled=experiment.has_pool)
    if number := experiment.number:
        for name, table in tables.items():
            if number.name in table:
                tables[name] = _banded(table, number.name, number.band_column, number.public_bands)
    tables["population.csv"] = published(tables["population.csv"], on_panel, experiment)
    # Exact means of overlapping groups could be subtracted from each other.
    means = tables["assistants.csv"]["assistant"].astype(float)
    tables["assistants.csv"]["assistant"] = means.map(nearest_whole)
    if Withheld.ASSISTANTS in withheld:
        tables["assistants.csv"]["assistant"] = tables["guesses.csv"]["assistant"] = ""
    if Withheld.SCORES in withheld:
        about["passed_from"] = mark
        for name in ("profiles.csv", "guesses.csv"):
            passed = 100 * (tables[name]["score"].astype(float) >= mark)
            tables[name] = tables[name].assign(score=passed).rename(columns={"score": PASSED})
    tables["participants.csv"] = _coarse(tables["participants.csv"])
    for question, column, bands in banded_answers(experiment, surveys):
        tables["participants.csv"] = _banded(
            tables["participants.csv"], question.name, column, bands
        )
    about |= {"public": True, "made_public_by": code_version()}
    if withheld:
        about["withheld"] = sorted(withheld)
    files = {name: csv_bytes(table) for name, table in tables.items()}
    return files | {"design.json": description_text(about).encode()}


def refusal(cause: str, experiment: Experiment) -> StudyError:
    return StudyError(
        f"{cause} Nothing was written. If their {experiment.outcome.noun}s and traits may be "
        "public, as when your file already is, give --scores-are-public."
    )


def _rows(takers: pd.DataFrame, experiment: Experiment) -> Rows:
    further = [name for name, column in experiment.columns.items() if not column.text]
    numbers = [*(trait.name for trait in experiment.traits if trait.is_number), SCORE, *further]
    typed = takers.astype(dict.fromkeys(numbers, float))
    values = zip(*(typed[name].tolist() for name in experiment.trait_names), strict=True)
    return Rows(list(values), {name: typed[name].tolist() for name in (SCORE, *further)})


def _passing(experiment: Experiment, withheld: Collection[Withheld]) -> dict[str, list[str]]:
    """By file, the columns that may be published in some form."""
    dropped = [name for name, kind in survey_of(experiment).items() if isinstance(kind, FreeText)]
    dropped += TIMES
    if Withheld.TRAITS in withheld:  # and `n`, since a group's size tells which group it is
        dropped += ["n", *(trait.name for trait in experiment.other_traits)]
    if Withheld.SCORES in withheld:  # which could be solved for from many people's bonuses
        dropped += BONUS
    known = columns(experiment) | {"population.csv": dict.fromkeys(taker_columns(experiment), "")}
    return {file: [name for name in known[file] if name not in dropped] for file in known}


def _with_fresh_ids(
    tables: Mapping[str, pd.DataFrame], *, is_shuffled: bool
) -> dict[str, pd.DataFrame]:
    """A pool's order follows from its seed and the population's file, so it must go too."""
    people = list(tables["participants.csv"]["participant"])
    profiles = list(tables["profiles.csv"]["profile_id"])
    for ids in [people, profiles] if is_shuffled else [people]:
        secrets.SystemRandom().shuffle(ids)
    sessions = pd.concat(table["session"] for table in tables.values() if "session" in table)
    fresh: dict[str, dict[str, object]] = {
        "participant": {old: f"r-{n:05}" for n, old in enumerate(people, 1)},
        "profile_id": {old: n for n, old in enumerate(profiles, 1)},
        "session": {old: f"s-{n}" for n, old in enumerate(sessions.unique(), 1)},
    }
    renamed = {}
    for name, table in tables.items():
        new = table.assign(**{c: table[c].map(fresh[c]) for c in fresh if c in table})
        order = [column for column in ("participant", "profile_id") if column in table][:1]
        renamed[name] = new.sort_values(order, kind="stable")
    return renamed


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
