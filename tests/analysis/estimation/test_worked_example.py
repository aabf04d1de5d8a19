"""The example in docs/methods.md, read from the page and worked by the product's own code."""

import re
from dataclasses import replace

import pandas as pd
import pytest

from analysis import estimate_gaps, profile_weights
from analysis.estimation.estimates import KEYS
from analysis.estimation.estimators import Plain
from analysis.estimation.measures import Gap
from analysis.estimation.sample import Sample
from analysis.estimation.weights import WeightedPanel
from study_design.declaration.paper import PAPER
from study_design.experiment.contrasts import Contrast
from study_design.experiment.experiment import Experiment
from study_design.release.layout import CODE

GROUPS = {"Women": "female", "Men": "male"}
CELLS = {"Degree": "degree", "No degree": "no_degree"}
BLIND, AWARE = "2-", "2+"
TWO_ARMS = Experiment(
    protected=PAPER.protected,
    gap=PAPER.gap,
    traits=PAPER.traits,
    arms={name: PAPER.arms[name] for name in (BLIND, AWARE)},
    contrasts=(Contrast(name="contrast", treated=(AWARE,), control=(BLIND,)),),
)


def tables_of_the_example():
    page = (CODE / "docs/methods.md").read_text("utf-8")
    section = page.split("### An example by hand\n")[1].split("\n#")[0]
    for table in re.findall(r"(?m)(?:^\|.*\n)+", section.replace("\N{MINUS SIGN}", "-")):
        header, _, *rows = (line.strip("| ").split(" | ") for line in table.splitlines())
        yield pd.DataFrame(rows, columns=header)


def numbers(cell):
    return [float(number) for number in re.findall(r"[+-]?\d+(?:\.\d+)?", cell)]


def person(group, cell):
    return {"gender": GROUPS[group], "age": 35, "education": CELLS[cell], "score": 50.0}


SHARES, ANSWERS, MEANS, GAPS = tables_of_the_example()
POPULATION = pd.DataFrame(
    person(row["Group"], row["Cell"])
    for row in SHARES.to_dict("records")
    for _ in range(int(row["Test-takers"]))
)
GUESSES = pd.DataFrame(
    person(group, row["Cell"])
    | {
        "profile_id": f"{row['Pair']} {group}",
        "participant": f"{row['Pair']} {group} {arm}",
        "participant_gender": None,
        "condition": arm,
        "assistant": 50.0,
        "guess": float(row[f"{group} in `{arm}`"]),
    }
    for row in ANSWERS.to_dict("records")
    for group in GROUPS
    for arm in (BLIND, AWARE)
)
PROFILES = GUESSES[["profile_id", *POPULATION]].drop_duplicates(ignore_index=True)
WEIGHTS = profile_weights(POPULATION, PROFILES, experiment=TWO_ARMS)


def mean(weighting, group, arm):
    answers = Sample(GUESSES, WeightedPanel(POPULATION, PROFILES, TWO_ARMS)).answers
    only_this_group = tuple(int(level == GROUPS[group]) for level in TWO_ARMS.gap)
    sums = Plain.of(answers, Gap(weights=weighting))
    return replace(sums, signs=only_this_group).in_arm(arm).value


@pytest.mark.parametrize("cell", CELLS)
@pytest.mark.parametrize("group", GROUPS)
def test_the_shares_and_weights_are_the_products(group, cell):
    row = SHARES.set_index(["Group", "Cell"]).loc[group, cell]
    inside = (PROFILES["gender"] == GROUPS[group]) & (PROFILES["education"] == CELLS[cell])
    weights = WEIGHTS["weighted"][inside.to_numpy()]
    assert list(weights) == pytest.approx([float(row["Weight w"])] * int(row["Profiles m"]))
    assert weights.sum() == pytest.approx(float(row["Share q"]))


@pytest.mark.parametrize("arm", [BLIND, AWARE])
@pytest.mark.parametrize("group", GROUPS)
def test_the_means_and_their_working_are_the_products(group, arm):
    row = MEANS.set_index("Guesses about").loc[f"{group} in `{arm}`"]
    own = GUESSES[(GUESSES["gender"] == GROUPS[group]) & (GUESSES["condition"] == arm)]
    terms = own.assign(w=own["profile_id"].map(WEIGHTS["weighted"]))[["w", "guess"]]
    assert numbers(row["Σwy"]) == pytest.approx(terms.to_numpy().ravel())
    assert float(row["Weighted mean"]) == pytest.approx(mean("weighted", group, arm))
    assert float(row["Unweighted mean"]) == pytest.approx(mean("unweighted", group, arm))


@pytest.mark.parametrize("weighting", ["weighted", "unweighted"])
def test_the_gaps_and_the_contrast_are_the_products(weighting):
    row = GAPS.set_index("Weighting").loc[weighting.capitalize()]
    table = estimate_gaps(POPULATION, PROFILES, GUESSES, experiment=TWO_ARMS)
    gaps = table.set_index(KEYS).sort_index().loc[(weighting, "guess", "all"), "estimate"]
    for arm in (BLIND, AWARE):
        working = [mean(weighting, "Women", arm), mean(weighting, "Men", arm), gaps[arm]]
        assert numbers(row[f"Gap in `{arm}`"]) == pytest.approx(working)
    working = [gaps[AWARE], gaps[BLIND], gaps["contrast"]]
    assert numbers(row["Contrast θ"]) == pytest.approx(working)
