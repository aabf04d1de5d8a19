"""A report's words, held against its outcome, its sampler and where its answers came from."""

import re
from functools import cache

import pandas as pd
import pytest
from matplotlib.text import Text

from analysis import charts, load_data
from analysis.data.public_folder import public_files
from analysis.data.study_data import Withheld
from analysis.estimation.results import Results
from analysis.planning.simulated_folder import simulated_folder
from analysis.report import headline, limits, provenance
from analysis.report.blocks import Chart, ShownTable, Tidy
from analysis.report.writing import SECTIONS, report_files
from study_design.declaration.behaviour import Behaviour
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.analysis.report.kinds import KINDS
from tests.analysis.report.reading import prose
from tests.analysis.simulated import exported
from tests.pools import ARMS, build_pool
from tests.studies import ORACLE

OF_A_TEST = r"(?i)test-taker|\bscor(e|ed|es|ing)\b|percent correct|\btook a\b"
OF_PAIRS = r"(?i)\bpanel|matched|\bcells?\b|composition|unweighted|like with like"
OF_A_MARK = r"(?i)pass mark|\bpass(ed|es)\b|pass rate|wrongly failed|reach the mark"
OF_ADVICE = r"(?i)(?<!no )assistant(?!-study)|advice|reliance|averages"
OF_OUR_STUDY = r"(?i)otree|session|recruiter|\bpilot|random order|drawn at random|packet|promised"
BROKEN = r"\bnan\b|\bNone\b|\{(?!number\})|\$[-\N{MINUS SIGN}]|\.\.| [.,]|\d[eE][+-]?\d"


class Read:
    """All that a reader meets, without the time that drawing would take."""

    def __init__(self, data):
        self.results = results = Results(data)
        self.sections = {each.title: each for build in SECTIONS if (each := build(results))}
        top = [headline.question, headline.answer, headline.width, headline.context]
        blocks = [say(results) for say in (*top, limits.held_fixed)] + limits.notices(results)
        blocks += [*self.sections, *provenance.list_sessions(results)]
        blocks += [block for section in self.sections.values() for block in section.blocks]
        self.files = {block.name: block.frame for block in blocks if isinstance(block, Tidy)}
        self.tables = [block for block in blocks if isinstance(block, ShownTable)]
        self.text = "\n".join(line for block in blocks for line in lines_of(block))


def lines_of(block):
    match block:
        case ShownTable(caption, header, rows) if caption != "Inputs.":
            return [caption, *(" | ".join(row) for row in [header, *rows])]
        case Chart(_, caption, figure):
            return [caption, *(text.get_text() for text in figure.findobj(Text))]
        case Tidy(_, frame):
            return list(frame.filter(like="unit").stack().dropna().unique())
        case str() if not block.startswith(("Design: d-", "This report was made")):
            return [block]
    return [getattr(block, "text", "")]


@pytest.fixture(scope="module")
def folder_of(tmp_path_factory):
    @cache
    def folder_of(kind):
        folder = tmp_path_factory.mktemp("study")
        study = BuiltStudy.load(KINDS[kind](folder))
        made = simulated_folder(
            study.design, study.population, Behaviour(), 90, 1, study.yes_text()
        )
        write_files(folder / "data", made)
        return folder

    return folder_of


@pytest.fixture(scope="module")
def read(folder_of):
    return cache(lambda kind: Read(load_data(folder_of(kind) / "data")))


def found(pattern, text):
    return re.findall(f".{{0,40}}(?:{pattern.removeprefix('(?i)')}).{{0,40}}", text, re.IGNORECASE)


SAYS = {
    "event": [
        "The event is that the worker stayed for a year.",
        "among those where it is not true that the worker stayed for a year",
        "generalise to other participants like these, and to other workers from the same file",
        "clustered by participant and by profile",
        "Standard errors are clustered two ways",
        "an answer has the weight 1/m",
        "Not summarised here: “In their words”.",
    ],
    "event-decision": ["the event happened to the “North” group", "The assistant counts as"],
    "number": ["Gaps in units of weekly earnings", "Mean weekly earnings of all 900 workers"],
    "number-decision": ["reached the pass mark ($1,400)", "for a value under $1,400"],
    "event-pairs": ["conditional on these 702 workers, the panel", "Explicit gap and composition"],
    "number-pairs": ["Weighted gaps in units of weekly earnings", "two members of a matched pair"],
    "score": ["other test-takers from the same file", "percentage points of score"],
    "narrow": ["guesses that are 0 or more", "θ is the gap between the “West” group and the “S"],
    "deciles": ["need not be a chance", "1 as 0% and 10 as 100%. So it counts as a yes from 5.5"],
    "unassisted": ["The answer “Yes” is right if the worker stayed for a year."],
}


@pytest.mark.parametrize("kind", SAYS)
def test_a_report_says_what_its_study_is_and_nothing_of_what_it_is_not(read, kind):
    text, experiment = read(kind).text, read(kind).results.experiment
    assert [sentence for sentence in SAYS[kind] if sentence not in text] == []
    assert re.findall(BROKEN, text) == []
    has = {
        OF_A_TEST: experiment.outcome.is_of_a_test,
        OF_PAIRS: not experiment.has_pool,
        OF_A_MARK: not experiment.outcome.is_yes_or_no,
        OF_ADVICE: bool(experiment.assisted),
        "conditional on the pool": experiment.has_pool,
        "need not be a": kind == "deciles",
    }
    for pattern, is_there in has.items():
        assert bool(found(pattern, text)) == is_there, (pattern, found(pattern, text))


@pytest.mark.parametrize(
    ("kind", "written"),
    [("number", r"\$\d+\.\d\d"), ("narrow", r"0\.\d{3} u"), ("wide", r"\d,\d{3} kr")],
)
def test_a_number_is_in_its_own_units_with_digits_that_suit_its_range(read, kind, written):
    results, files = read(kind).results, read(kind).files
    top = " ".join([headline.answer(results), headline.context(results)])
    assert re.search(written, top)
    assert not re.search("point|percent|(?<!95)%", top)
    own = {results.experiment.outcome.points}
    assert set(files["estimates"]["unit"]) == set(files["main_table"]["unit"]) == own


def test_a_contrast_s_own_gap_is_named_wherever_it_is_shown(read):
    report = read("narrow")  # whose primary contrast has one
    first, second = (
        report.files["main_table"].set_index("arm")["gap"][a] for a in ("aware", "awareness")
    )
    assert (set(first), set(second)) == ({"west minus south"}, {"north minus south"})
    assert set(report.files["regression"]["gap"]) == {"west minus south"}
    assert set(report.files["survey"]["gap"]) == {"north minus south"}
    assert "“West” profile \N{MULTIPLICATION SIGN} treated" in report.text
    for title in ("The gaps", "Bias", "Order effects", "Automation against assistance"):
        table = next(b for b in report.sections[title].blocks if isinstance(b, ShownTable))
        named = [row[0].split(",")[0] for row in table.rows if "“West” minus “South”" in row[0]]
        assert named == ["aware minus blind"]


def test_a_pool_s_cases_are_described_group_by_group(read):
    population = read("event").results.data.population
    west = population[population["region"] == "west"]
    [table] = (
        table
        for table in read("event").tables
        if table.header[0] == "Trait" and len(table.header) == 4
    )
    assert table.header[1:] == ["North", "South", "West"]
    assert [row[3] for row in table.rows] == [
        str(len(west)),
        "20",
        f"{west['tenure'].mean():.1f} years",
        f"{west['balance'].mean():,.0f}",
        f"{(west['union'] == 'yes').mean():.1%}",
    ]


def test_what_a_public_folder_withholds_gives_no_result(folder_of, read, tmp_path):
    write_files(tmp_path, public_files(exported(folder_of("number-gaps") / "data")))
    whole, public = read("number-gaps"), Read(load_data(tmp_path))
    assert public.results.data.withheld == set(Withheld)
    assert whole.sections.keys() - public.sections.keys() == {
        *("Accuracy", "The five rules", "Reliance on the assistant"),
        "Automation against assistance",
    }
    assert "each profile's exact value and the assistants' numbers" in public.text
    for text in ("In the pool it is", "True gap, pool", "Gap in assistant", "Tenure: mean"):
        assert (text in whole.text, text in public.text) == (True, False)
    assert set(whole.files["estimates"]["series"]) - set(public.files["estimates"]["series"]) == {
        "score",
        "assistant",
    }


def test_answers_from_elsewhere_are_not_called_randomised_or_planned(folder_of, tmp_path):
    ours = folder_of("unassisted")
    for name in ("population.csv", "profiles.csv"):
        (tmp_path / name).write_bytes((ours / "data" / name).read_bytes())
    guesses = pd.read_csv(ours / "data" / "guesses.csv")
    guesses.loc[(guesses["condition"] == "shown") & (guesses["region"] == "north"), "decision"] = 1
    kept = guesses[["participant", "condition", "profile_id", "decision"]]
    kept.to_csv(tmp_path / "guesses.csv", index=False)
    data = load_data(tmp_path, study=ours / "study.toml")
    report = Read(data)
    assert "there was a rise of" in headline.answer(report.results)
    assert "an effect only if they were dealt at random" in report.text
    assert not {"Order effects", "The survey", "In-group bias"} & report.sections.keys()
    page = prose(report_files(report.results))
    for pattern in (OF_A_TEST, OF_PAIRS, OF_ADVICE, OF_OUR_STUDY, "participants.csv"):
        assert found(pattern, page) == []
    assert re.findall(r"(?i)\w+ planned \w+", page) == [
        "was planned beforehand",
        "was planned before",
    ]


def test_a_folder_in_our_own_columns_is_ours_without_a_design_id():
    assert not load_data(ORACLE).gathered_elsewhere


def test_long_numbers_on_an_axis_are_shortened():
    figure, [axes] = charts.canvas("Earnings")
    axes.set(xlim=(-250_000, 1_000_000), ylim=(0, 10_000))
    charts.as_files("earnings", figure)
    assert {"0", "500k", "1m"} <= {label.get_text() for label in axes.get_xticklabels()}
    assert "10000" in {label.get_text() for label in axes.get_yticklabels()}


def simulated_data(folder, **sections):
    built = build_pool(folder, **sections)
    files = simulated_folder(built.design, built.population, Behaviour(), 150, 1)
    write_files(folder / "data", files)
    return load_data(folder / "data")


def test_contrasts_of_the_same_arms_share_one_row_under_neither_name(tmp_path):
    page = report_files(Results(simulated_data(tmp_path)))["report.html"]
    gaps = re.search(r"(?s)<table.*?Gap in guesses.*?</table>", page)[0]
    assert re.findall(r">([^<]*vendor minus alone)<", gaps) == ["vendor minus alone"]
    assert page.count("accuracy: vendor") == 1, "which is its planned test"


def test_people_alone_are_not_those_who_saw_less_of_a_profile(tmp_path):
    twice = {"assistant": False, "first_guess": True}
    arms = ARMS | {"alone": twice, "veiled": twice | {"hide": ["region"]}}
    read = Read(simulated_data(tmp_path, arms=arms))
    assert "People alone (d0) | alone |" in read.text
    assert "Arms that hide a trait are left out" in read.text
