"""The report follows the primary contrast's measure, and drops what does not apply."""

import io
from dataclasses import replace

import pandas as pd
import pytest

from analysis import load_data
from analysis.data.changes import Changes
from analysis.estimation.first_answers import five_rules, reliance
from analysis.estimation.results import Results
from analysis.replication.package import replication_package
from analysis.report import headline, limits
from analysis.report.writing import report_files
from study_design.declaration.study_file import AnalysisPlan
from study_tools.output import write_files
from tests.analysis.framing import USES, contrasts, data_in, framing, write_data
from tests.analysis.replication.test_package import run_r
from tests.analysis.report.reading import prose
from tests.analysis.simulated import exported

TRUSTED = {"kind": "blend", "reliance": {"machine": 0.9, "people": 0.2}}


def table(files, name):
    return pd.read_csv(io.StringIO(files[name]))


@pytest.mark.parametrize(
    ("measure", "alternative", "words"),
    [
        ("error", "less", "lowered the mean squared error by"),
        ("error", "greater", "the mean squared error moved the other way"),
        ("reliance", "greater", "raised reliance by 0."),
        ("survey.reliance", "two-sided", "raised stated reliance by"),
        ("survey.trust", "less", "changed the mean answer on “trust” in the way tested"),
    ],
)
def test_the_headline_is_in_the_measures_words(tmp_path, measure, alternative, words):
    planned = contrasts([measure], alternative=alternative)
    results = Results(data_in(tmp_path, framing(contrasts=planned, simulation=TRUSTED), 200))
    assert words in headline.answer(results)
    said = [each(results) for each in (headline.question, headline.width, headline.context)]
    assert "gap" not in " ".join([*said, limits.held_fixed(results)])


@pytest.mark.slow
def test_gaps_are_exploratory_beside_another_primary_measure(tmp_path):
    settings = framing("error", "reliance", analysis={"estimator": "within"})
    files = report_files(Results(data_in(tmp_path, settings, 200)))
    text, tests = " ".join(prose(files).split()), table(files, "planned_tests.csv")
    assert "The gaps Exploratory" in text
    assert "too few or too uniform" not in text
    assert "The primary contrast is" not in text
    assert table(files, "gap_table.csv")["p"].isna().all()
    assert list(tests["measure"]) == ["error", "reliance", "error"]
    assert tests.columns[-1] == "measure"
    assert set(tests["estimator"]) == {"plain"}
    assert "Mean squared error" in files["main_table.tex"]
    assert table(files, "robustness.csv")["estimate"][0] == tests["estimate"][0]
    assert files["measures.csv"].startswith("measure,arm,estimate,se,ci_low,ci_high,se_large")


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
def test_a_study_without_an_assistant_reports_none(tmp_path):
    arms = {"people": {"assistant": False}, "machine": {"assistant": False, "hide": ["gender"]}}
    folder = write_data(tmp_path / "data", framing("error_gap", arms=arms), 120)
    text = prose(report_files(Results(load_data(folder))))
    for words in ("ssistant alone", "Automation", "five rules", "Reliance", "manipulation check"):
        assert words not in text
    write_files(tmp_path / "out", replication_package(exported(folder), sessions_are_named=False))
    assert run_r(tmp_path / "out").returncode == 0


def test_first_answers_rest_only_on_the_arms_that_ask_for_them(tmp_path):
    arms = {"people": {"uses": USES, "first_guess": False}, "machine": {"uses": USES}}
    results = Results(data_in(tmp_path, framing("gap", arms=arms), 100))
    slopes, alone = reliance(results.sample), five_rules(results)["d0"]
    assert list(slopes) == ["machine", "all"]
    assert slopes["all"].value == pytest.approx(slopes["machine"].value)
    g = results.guesses.assign(w=results.w).query("condition == 'machine' and position == 1")
    means = (g["w"] * g["first_guess"]).groupby(g["gender"]).sum() / g.groupby("gender")["w"].sum()
    assert (alone.arms, alone.gap.value) == (["machine"], pytest.approx(-means.diff().iloc[1]))
    assert set(results.estimates.query("series == 'first_guess'")["arm"]) == {"machine"}


def test_an_effect_that_comes_of_who_skips_a_question_is_withheld(tmp_path):
    data = data_in(tmp_path, framing("survey.share"), 600)
    people = data.participants
    skips = (people["condition"] == "machine") & (people["share"] < 30)
    results = Results(replace(data, participants=people.assign(share=people["share"].mask(skips))))
    assert results.primary.p < 0.001
    assert results.claim_is_withheld
    assert "both trimming bounds" in limits.notices(results)[0]
    assert "list of participants" in " ".join(
        limits.notices(Results(replace(data, participants=None)))
    )


def test_people_who_met_no_wrong_advice_have_not_dropped_out(tmp_path):
    arms = {"people": {}, "machine": {"uses": [*USES, "gender"]}}
    keys = {"arms": arms, "task": {"profiles": 2}, "simulation": {"dropout": 0}}
    results = Results(data_in(tmp_path, framing("over_reliance", **keys), 400))
    assert (results.sums.w == 0).sum() > 50
    assert not results.dropout["c0"].absent.lost.any()


def test_another_pass_mark_is_shown_beside_a_measure_that_uses_it(tmp_path):
    data = data_in(tmp_path, framing("false_positive_gap"), 100)
    other = Results(replace(data, plan=AnalysisPlan(pass_mark=70))).primary.estimate.value
    [notice] = limits.notices(Results(data, Changes(pass_mark=70)))
    assert f"With another pass mark, the contrast is {other:+.1f}" in notice.replace("\u2212", "-")


@pytest.mark.slow
@pytest.mark.parametrize(("file", "column"), [("survey", "value"), ("analysis", "first_guess")])
def test_the_script_stops_when_what_only_another_measure_uses_is_changed(tmp_path, file, column):
    folder = write_data(tmp_path / "data", framing("survey.share", "reliance"), 60)
    package = replication_package(exported(folder), sessions_are_named=False)
    assert "`share` is a planned measure, so it is given exactly" in package["README.md"]
    write_files(tmp_path, package)
    assert run_r(tmp_path).returncode == 0
    rows = pd.read_csv(tmp_path / f"{file}.csv")
    rows.loc[0, column] += 1
    rows.to_csv(tmp_path / f"{file}.csv", index=False)
    assert "are not all TRUE" in run_r(tmp_path).stderr
