"""A column means the same in every table, and a row says what it is in and which way it runs."""

import io

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from analysis import charts, load_data
from analysis.data.changes import Changes
from analysis.estimation.results import Results
from analysis.planning.simulated_folder import simulated_folder
from analysis.report.writing import report_files
from study_design.declaration.behaviour import Behaviour
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.declarations import example

OF_DECISIONS = '[experiment]\nfirst_guess = true\ngap = ["male", "female"]'
SCORE_POINTS, SHARE_POINTS = "percentage points of score", "percentage points of share"
# Their figures do not turn with the gap, and are all in one unit.
WITHOUT_GAPS = {
    *("accuracy", "attrition", "balance", "flags", "flow", "in_group", "pairs", "pass_through"),
    *("reliance", "sessions", "test_takers", "weights"),
}


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    """Every table that a report can have, from a small study of decisions."""
    folder = tmp_path_factory.mktemp("hiring")
    study = example("hiring").read_text("utf-8").replace("[experiment]", OF_DECISIONS)
    (folder / "study.toml").write_text(study, "utf-8")
    _, population, design = BuiltStudy.load(folder / "study.toml")
    write_files(folder, simulated_folder(design, population, Behaviour(), 40, seed=1))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(charts, "as_files", lambda name, *_: {f"{name}.png": b""})
        files = report_files(Results(load_data(folder), Changes(excluded={"sim-1-00001": ""})))
    return {
        name.removesuffix(".csv"): pd.read_csv(io.StringIO(text))
        for name, text in files.items()
        if name.endswith(".csv")
    }


def test_se_is_the_error_that_each_tables_interval_uses(tables):
    with_errors = {name: table for name, table in tables.items() if "se" in table}
    assert len(with_errors) == 16
    for name, table in with_errors.items():
        assert table["se"].isna().equals(table["ci_low"].isna()), name
        table = table.dropna(subset="se")
        t = ((table["ci_high"] - table["estimate"]) / table["se"]).to_numpy()
        if "df" in table:
            assert t == pytest.approx(stats.t.ppf(0.975, table["df"])), name
        elif name != "true_gap":  # Welch's, with a test of its own
            # Each group is an arm, or the part of one, so its size gives the degrees of freedom.
            assert ((t > stats.t.ppf(0.975, 40)) & (t < stats.t.ppf(0.975, 2) + 1e-9)).all(), name
    estimates = tables["estimates"].dropna(subset="se")
    assert (estimates["se"] > estimates["se_large"]).all()


def test_one_estimate_has_one_se_in_every_table(tables):
    rows = [
        ("estimates", "weighting == 'weighted' and series == 'decision' and participants == 'all'"),
        ("main_table", "estimator == 'plain'"),
        ("decisions", "rate == 'selection'"),
        ("bias", "arm == arm"),
    ]
    errors = [tables[name].query(query).set_index("arm")["se"]["aware"] for name, query in rows]
    errors += list(tables["rules"].query("rule == 'd+' and measure == 'gap'")["se"])
    assert errors == pytest.approx([errors[0]] * 5)


def test_gaps_in_scores_are_marked_apart_from_gaps_in_shares(tables):
    def units(name, by):
        return tables[name].groupby(by)["unit"].agg(set).to_dict()

    assert units("estimates", "series") == {
        **{series: {SHARE_POINTS} for series in ("decision", "first_decision")},
        **{series: {SCORE_POINTS} for series in ("assistant", "score", "population")},
    }
    assert set(tables["benchmarks"]["unit"]) == set(tables["true_gap"]["unit"]) == {SHARE_POINTS}
    assert units("rules", "measure") == {"gap": {SHARE_POINTS}, "error": {"percent"}}
    in_survey = units("survey", "question")
    assert in_survey["believed_gap"] == {SCORE_POINTS} != in_survey["named_own_assistant"]


def test_every_table_of_gaps_says_which_way_they_run(tables):
    for name in tables.keys() - WITHOUT_GAPS:
        assert set(tables[name]["gap"]) == {"male minus female"}, name
        assert tables[name]["unit"].notna().all(), name
    assert np.sign(tables["true_gap"]["estimate"][0]) == -1, "the bundled women score higher"
