import re
from dataclasses import replace

import pandas as pd
import pytest

from analysis import load_data
from analysis.estimation.results import Results
from analysis.report import headline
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
    assert not re.search(r'(src|href)="(?!data:)', files["report.html"]), "it is self-contained"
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
    ],
)
def test_the_wording_follows_the_numbers(data, shift, alternative, words):
    guesses, theta = data.guesses, Results(data).row("contrast")["estimate"]
    treated = guesses["condition"].str.endswith("+") & (guesses["gender"] == "female")
    moved = guesses.assign(guess=guesses["guess"] + (shift - theta) * treated)
    plan = AnalysisPlan(alternative=alternative)
    assert words in headline.answer(Results(replace(data, guesses=moved, plan=plan)))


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
