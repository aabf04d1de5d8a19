import html
import re
from dataclasses import replace

import pandas as pd
import pytest
from scipy.stats import chi2_contingency

from analysis import load_data
from analysis.estimation.results import Results
from analysis.report import headline
from analysis.report.numbers import MINUS, with_interval
from analysis.report.writing import report_files
from study_design.declaration.paper import Labels, labelled
from study_design.declaration.study_file import AnalysisPlan
from study_tools.downloading import csv_rows
from tests.analysis.report.reading import prose
from tests.analysis.simulated import simulated_data
from tests.studies import ORACLE

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return simulated_data(tmp_path_factory.mktemp("data"), 300)


def test_simulated_data_is_marked_on_every_figure_and_table(data, monkeypatch):
    from matplotlib.figure import Figure

    marks, save = [], Figure.savefig
    monkeypatch.setattr(
        Figure,
        "savefig",
        lambda f, *a, **k: (marks.append(f.texts[-1].get_text()), save(f, *a, **k)),
    )
    files = report_files(Results(data))
    assert marks == ["SIMULATED DATA"] * 8
    assert {f"figure{n}.{kind}" for n in "123" for kind in ("png", "pdf")} < set(files)
    captions = re.findall(r"<caption>(.{14})", files["report.html"])
    assert set(captions) == {"Simulated data"}
    assert all(
        csv_rows(files[name])[0]["data"] == "simulated data" for name in files if ".csv" in name
    )
    assert r"\caption{Simulated data." in files["main_table.tex"]
    assert not re.search(r'(src|href)="(?!data:|#)', files["report.html"]), "it is self-contained"
    assert data.design_id in prose(files)
    assert all(digest in prose(files) for digest in data.hashes.values())


def test_data_not_known_to_be_simulated_is_not_called_so():
    assert "Simulated" not in prose(report_files(Results(load_data(ORACLE))))


@pytest.mark.parametrize(
    ("shift", "alternative", "words"),
    [
        (10, "greater", "assistant raised guesses"),
        (-10, "less", "assistant lowered guesses"),
        (-10, "two-sided", "assistant lowered guesses"),
        (-10, "greater", "moved the other way: 10.00 points lower"),
        (10, "less", "moved the other way: 10.00 points higher"),
        (0, "greater", "no clear evidence"),
        (-2.6, "greater", "no clear evidence"),  # though its interval is all below zero
    ],
)
def test_the_wording_follows_the_numbers(data, shift, alternative, words):
    guesses, theta = data.guesses, Results(data).row("contrast")["estimate"]
    treated = guesses["condition"].str.endswith("+") & (guesses["gender"] == "female")
    moved = guesses.assign(guess=guesses["guess"] + (shift - theta) * treated)
    plan = AnalysisPlan(alternative=alternative)
    assert words in headline.answer(Results(replace(data, guesses=moved, plan=plan)))


@pytest.mark.parametrize(
    ("blind", "aware", "words"),
    [
        (-10, -4, "The gap narrowed, from -10.00 to -4.00 points."),
        (-4, -10, "The gap widened, from -4.00 to -10.00 points."),
        (4, 10, "The gap widened, from +4.00 to +10.00 points."),
        (-10, 4, "The gap narrowed, from -10.00 to +4.00 points, and changed sides."),
        (-5, 5.1, "The gap changed sides, but the data do not settle whether it narrowed"),
        (-5, -5.1, "The data do not settle whether the gap narrowed or widened."),
    ],
)
def test_narrowed_and_widened_are_of_the_gaps_size(data, blind, aware, words):
    guesses, before = data.guesses, Results(data)
    shift = (
        guesses["condition"]
        .str[1]
        .map(
            {
                "-": blind - before.row("blind")["estimate"],
                "+": aware - before.row("aware")["estimate"],
            }
        )
    )
    moved = guesses.assign(guess=guesses["guess"] + shift * (guesses["gender"] == "female"))
    plan = AnalysisPlan(alternative="two-sided")
    assert words.replace("-", MINUS) in headline.width(
        Results(replace(data, guesses=moved, plan=plan))
    )


def test_the_estimator_chooses_the_headline_and_both_are_reported(data):
    for estimator in ("plain", "within"):
        results = Results(replace(data, plan=AnalysisPlan(estimator=estimator)))
        files = report_files(results)
        assert (
            f"by {results.row('contrast', estimator=estimator)['estimate']:.2f} "
            in headline.answer(results)
        )
        assert f"by the {estimator} estimate" in files["main_table.tex"]
        for each in ("plain", "within"):
            assert with_interval(results.row("contrast", estimator=each)) in prose(files)


def test_no_assistant_is_judged_by_the_profiles_that_happened_to_be_seen(tmp_path):
    data = simulated_data(tmp_path, 7, seed=20)
    assert data.guesses.query("condition == '1+'")["gender"].nunique() == 1
    for known, gap in ((data, "100.0"), (replace(data, assistants=None), "")):
        files = report_files(Results(known))
        assert "In 0\N{MINUS SIGN} the assistant passes everyone or nobody" in prose(files)
        [row] = (
            r
            for r in csv_rows(files["decisions.csv"])
            if (r["rate"], r["arm"]) == ("selection", "1+")
        )
        assert row["assistant"] == gap


def test_the_contents_lead_to_sections_that_say_whether_they_were_planned(data):
    page = report_files(Results(data))["report.html"]
    links = re.findall(r'<a href="#(section-\d+)">([^<]+)', page)
    assert links == re.findall(r'<h2 id="(section-\d+)">\d+\. ([^<]+?) ?<', page)
    standing = dict(re.findall(r'<h2 [^>]+>\d+\. ([^<]+) <span class="standing">(\w+)', page))
    assert (standing["The main result"], standing["Order effects"]) == ("Planned", "Exploratory")
    assert {
        title for _, title in links if html.unescape(title) not in map(html.unescape, standing)
    } == {"The test-takers", "Weights", "The plan", "Sources"}


def test_the_test_takers_own_error_is_stated_and_widens_the_bias(data):
    files, takers = report_files(Results(data)), data.population
    se = takers.groupby("gender")["score"].sem().pow(2).sum() ** 0.5
    assert "conditional on these 396 test-takers" in prose(files)
    assert f"own gap has a standard error of {se:.2f} points" in prose(files)
    bias = {row["arm"]: row for row in csv_rows(files["bias.csv"])}
    for arm, added in (("blind", se), ("contrast", 0)):
        own = float(bias[arm]["se"])
        assert float(bias[arm]["se_with_takers"]) == pytest.approx((own**2 + added**2) ** 0.5)


def test_the_test_takers_error_never_narrows_an_interval(tmp_path):
    bias = csv_rows(report_files(Results(simulated_data(tmp_path, 12, seed=91)))["bias.csv"])
    ends = [(float(r["ci_low_with_takers"]), float(r["ci_low"])) for r in bias if r["ci_low"]]
    assert [wider < own for wider, own in ends] == [True, True, False]


def test_participants_are_quoted_as_the_survey_asked_and_not_by_the_test_takers_labels(data):
    text = prose(
        report_files(Results(replace(data, experiment=labelled(Labels(male="Not female")))))
    )
    assert "said “Male”" in text
    assert "“Not female”" not in text


def test_balance_is_scipys_chi_squared_test(data):
    said = data.participants.dropna(subset="education")
    found = {row["share"]: row["p"] for row in csv_rows(report_files(Results(data))["balance.csv"])}
    expected = chi2_contingency(pd.crosstab(said["condition"], said["education"])).pvalue
    assert float(found["education"]) == pytest.approx(expected)


AWKWARD = {
    "a pilot of twelve": (lambda g: g[g["participant"] <= "sim-1-00012"], "Treat this as a pilot"),
    "one in each arm": (lambda g: g[g["participant"] <= "sim-1-00006"], "too few or too uniform"),
    "an empty arm": (
        lambda g: g[g["condition"] != "2+"],
        "No mean over a missing condition",
    ),
    "an unseen profile": (
        lambda g: g[g["profile_id"] != g["profile_id"][0]],
        "Not all 24 profiles",
    ),
    "one guess": (lambda g: g[:1], "cannot yet say"),
    "no variation": (lambda g: g.assign(guess=50.0), "too few or too uniform"),
    "no stated gender": (
        lambda g: g.assign(participant_gender=None),
        "0 participants said “Female”",
    ),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("case", AWKWARD)
def test_awkward_data_says_what_it_cannot_estimate(data, case):
    change, words = AWKWARD[case]
    files = report_files(Results(replace(data, guesses=change(data.guesses))))
    assert words in prose(files)
    assert not re.search(r"`|\bp,? (is )?not estimable|needs? participants\.csv", prose(files))
    assert not re.search(
        r"(?i)\b(nan|inf|null)\b|\bNone\b(?<!none)", prose(files) + files["main_table.tex"]
    )


def test_an_exclusion_changes_the_main_result_and_both_are_shown(data):
    flat = data.guesses["participant"] <= "sim-1-00030"
    guesses = data.guesses.assign(guess=data.guesses["guess"].mask(flat, 50))
    kept, dropped = (
        pd.DataFrame(
            csv_rows(
                report_files(Results(replace(data, guesses=guesses, plan=plan)))["robustness.csv"]
            )
        )["estimate"]
        for plan in (AnalysisPlan(), AnalysisPlan(exclude=["constant", "copied", "fast"]))
    )
    assert kept[0] == kept[2] == dropped[2] != dropped[0] == dropped[3] == kept[3]


def test_bias_accuracy_and_figure_1_match_plain_pandas(data):
    results = Results(data)
    files, takers = report_files(results), data.population
    means = takers.groupby("gender")["score"].mean()
    bias = {row["arm"]: float(row["estimate"]) for row in csv_rows(files["bias.csv"])}
    assert bias["blind"] == pytest.approx(
        results.row("blind")["estimate"] - means["female"] + means["male"]
    )
    assert bias["contrast"] == pytest.approx(bias["aware"] - bias["blind"])
    own = results.guesses.assign(
        w=results.w * results.guesses["gender"].map({"female": 189, "male": 207})
    )
    own = own[own["condition"] == "0-"]
    error = (own["w"] * (own["guess"] - own["score"]) ** 2).sum() / own["w"].sum()
    assert float(csv_rows(files["accuracy.csv"])[0]["estimate"]) == pytest.approx(error)
    first = csv_rows(files["test_takers.csv"])[0]
    group = takers.query("gender == 'female' and age < 45 and education == 'no_degree'")["score"]
    assert float(first["ci_high"]) == pytest.approx(group.mean() + 1.9939 * group.sem(), abs=1e-3)


def test_labels_stay_text_in_the_page_figures_and_latex(data):
    files = report_files(
        Results(replace(data, experiment=labelled(Labels(women=r"<b>$\x_1$ & co", degree="$^$"))))
    )
    assert "<b>" not in files["report.html"]
    assert r"<b>$\x_1$ & co" in prose(files)
    assert not re.search(r"(?<!\\)%|[^\x00-\x7f]", files["main_table.tex"])
