"""Making the replication package from an export."""

import os
import tempfile
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

import numpy as np
import pandas as pd
from minijinja import Environment

from analysis.data.folders import Description
from analysis.data.loading import load_data
from analysis.data.public_folder import banded_answers, csv_bytes, public_files, refusal, text_table
from analysis.data.score_pools import MIN_POOL
from analysis.data.study_data import StudyData
from analysis.estimation.estimators import with_contrasts
from analysis.estimation.flags import column_of
from analysis.estimation.measures import GAP
from analysis.estimation.results import Results
from analysis.replication.codebook import SHARE, codebook, purposes
from analysis.replication.given_away import groups_given_away, number_given_away
from analysis.replication.stata import as_stata
from analysis.report import headline, limits
from analysis.report.provenance import citations, code_behind
from study_design.errors import StudyError
from study_design.experiment.experiment import Experiment
from study_design.experiment.measures import SURVEY
from study_design.formats.data_folder import as_text
from study_design.release.record import code_version


def replication_package(
    export: Mapping[str, bytes], *, sessions_are_named: bool, scores_are_public: bool = False
) -> dict[str, str | bytes]:
    """Everything is worked out from the public files, so it can hold nothing that they hide."""
    _check(export, sessions_are_named=sessions_are_named, scores_are_public=scores_are_public)
    public = public_files(export, scores_are_public=scores_are_public)
    named = _sessions(public) if sessions_are_named else []
    results = Results(_loaded(public, named))
    about = Description.model_validate_json(public["design.json"])
    tables = {name: text_table(public[name]) for name in public if name.endswith(".csv")}
    tables["guesses.csv"] = tables["guesses.csv"].astype("category")  # in a tenth of the memory
    tables["profiles.csv"] = _with_weights(tables["profiles.csv"], results)
    shown = tables["assistants.csv"]
    numbers = pd.to_numeric(shown["assistant"])
    shown["answer_points"] = results.experiment.response.points_for(numbers)
    tables["analysis.csv"] = _analysed(tables["guesses.csv"], results, about.as_filed)
    tables["contrasts.csv"] = _contrasts(results)
    tables["expected.csv"] = results.table_of(GAP)
    tables |= _other_measures(results)
    meanings = codebook(tables, results.data, about)
    tables["codebook.csv"] = meanings.map(as_text)
    labels = {column: text for file, column, text in meanings.to_numpy() if file == "analysis.csv"}
    for_stata = as_stata(tables["analysis.csv"], labels, results)  # before the text takes room
    made: dict[str, str | bytes] = {
        **{name: csv_bytes(table) for name, table in tables.items()},
        "design.json": public["design.json"],
        "analysis.dta": for_stata,
        "replicate.R": _own_file("replicate.R"),
    }
    return made | {
        "README.md": _readme(results, about, list(made), named, is_vetted=not scores_are_public)
    }


def _check(
    export: Mapping[str, bytes], *, sessions_are_named: bool, scores_are_public: bool
) -> None:
    """On the export itself, so that a refusal names sessions as the researcher knows them."""
    data = _loaded(export, _sessions(export) if sessions_are_named else [])
    if scores_are_public or data.experiment.has_pool:
        return
    on_panel = data.population["id"].isin(data.profiles["profile_id"])
    numbers = text_table(export["assistants.csv"]).set_index(["condition", "profile_id"])
    shown = {
        arm: [float(numbers["assistant"][arm, profile]) for profile in data.profiles["profile_id"]]
        for arm in data.experiment.assisted
    }
    cause = number_given_away(data.profiles, shown, data.experiment)
    if groups := groups_given_away(data.population, on_panel, data.experiment):
        outcome = data.experiment.outcome
        cause = (
            f"The numbers that assistants showed would give away the {outcome.noun}s of these "
            f"{outcome.people}: {'; '.join(groups)}."
        )
    if cause:
        raise refusal(cause, data.experiment)


def _sessions(folder: Mapping[str, bytes]) -> list[str]:
    return sorted(set(text_table(folder["guesses.csv"], ["session"])["session"]))


def _loaded(folder: Mapping[str, bytes], sessions: list[str]) -> StudyData:
    with tempfile.TemporaryDirectory() as temporary:
        for name, content in folder.items():
            Path(temporary, name).write_bytes(content)
        try:
            return load_data(Path(temporary), sessions=sessions)
        except StudyError as error:
            raise StudyError(str(error).replace(temporary + os.sep, "The export's ")) from None


def _with_weights(rows: pd.DataFrame, results: Results) -> pd.DataFrame:
    experiment = results.experiment
    return rows.assign(
        in_first_group=(rows[experiment.protected] == experiment.gap[0]).astype(int),
        profile_weight=rows["profile_id"].map(results.weights["weighted"]),
    )


def _analysed(guesses: pd.DataFrame, results: Results, filed: Experiment) -> pd.DataFrame:
    """Those of the main result, with their weights and flags."""
    response = results.experiment.response
    rows = guesses[guesses["participant"].isin(results.sample.ids) & (guesses[response.name] != "")]
    points = response.points_each * rows[response.name].to_numpy(float)
    rows = rows.assign(answer_points=points.astype(int))
    flags = results.flags.astype(int).rename(columns=lambda flag: column_of(flag, filed))
    rows = _with_weights(rows, results).join(flags, on="participant")
    shares = pd.Series(results.answers.panel.weights["shares"], results.weights.index)
    return rows.assign(**{SHARE: rows["profile_id"].map(shares).astype(float)})


def _other_measures(results: Results) -> dict[str, pd.DataFrame]:
    """The files that planned measures need besides the gap."""
    tables, said = {}, results.answers.survey
    if others := {each.name: results.table_of(each) for each in results.measures if each != GAP}:
        figures = pd.concat(others, names=["measure"]).drop(columns="assistant")
        estimators = figures.pop("estimator")
        if results.experiment.has_round:  # without which all of them are plain
            figures["estimator"] = estimators
        tables["expected_measures.csv"] = figures.reset_index("measure")
    if said:
        people = pd.DataFrame(said).add_prefix(SURVEY).assign(participant=results.sample.ids)
        tables["survey.csv"] = people.melt("participant", var_name="measure").dropna()
    return tables


def _contrasts(results: Results) -> pd.DataFrame:
    experiment, arms = results.experiment, results.experiment.arm_names
    factors = with_contrasts(dict(zip(arms, np.eye(len(arms)), strict=True)), experiment)
    tests = {t.contrast.name: t for t, _, _ in results.planned if t.participants == "all"}
    return pd.DataFrame(
        {
            "arm": row,
            "condition": arm,
            "factor": factor,
            "alternative": tests[row].alternative if row in tests else "",
            "measure": tests[row].measure.name if row in tests else "",
            "pass_mark": results.pass_mark,
            "protected": experiment.protected,
            "first_group": first,
            "second_group": second,
            "has_pool": int(experiment.has_pool),
        }
        for row in experiment.rows
        for first, second in [GAP.of_row(row, experiment).gap_in(experiment)]
        for arm, factor in zip(arms, factors[row], strict=True)
        if factor
    )


def _readme(
    results: Results, about: Description, names: list[str], named: list[str], *, is_vetted: bool
) -> str:
    data, number, outcome = results.data, results.experiment.number, results.experiment.outcome
    return Environment().render_str(
        _own_file("README.md"),
        "README.md",
        caveat=data.caveat,
        question=headline.question(results),
        answer=headline.answer(results),
        context=f"{headline.width(results)} {headline.context(results)}".strip(),
        notices=[limits.held_fixed(results), *limits.notices(results)],
        are_named=bool(named),
        design_ids=data.design_ids,
        code=f"{code_behind(data)} This package was made by {code_version()}.",
        sessions=[session._asdict() for session in data.sessions],
        options="".join(f" --session {session}" for session in named),
        purposes={name: purpose for name, purpose in purposes(data).items() if name in names},
        banded_trait=number.noun if number else "",
        banded_answers=[
            each.question.name for each in banded_answers(about.as_filed, about.surveys)
        ],
        exact_answers=list(results.answers.survey),
        has_other_measures=results.measures != [GAP],
        has_assistants=bool(results.experiment.assisted),
        has_pool=results.experiment.has_pool,
        withheld=sorted(data.withheld),
        is_vetted=is_vetted,
        protected=results.words.protected,
        person=outcome.person,
        people=outcome.people,
        noun=outcome.noun,
        mark=outcome.written(results.pass_mark),
        min_pool=MIN_POOL,
        citations=citations(results.words),
    )


def _own_file(name: str) -> str:
    return files("analysis.replication").joinpath(name).read_text("utf-8")
