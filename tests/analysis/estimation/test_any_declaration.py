"""Random declarations, against a calculation that shares no code with the product."""

from fractions import Fraction
from itertools import product

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from analysis import estimate_gaps, load_data, profile_weights, randomisation_test
from analysis.data.public_folder import public_files
from analysis.estimation.estimates import KEYS
from analysis.estimation.first_answers import five_rules, reliance
from analysis.estimation.measures import RateGap
from analysis.estimation.results import Results
from analysis.planning.power import Planner
from analysis.planning.simulated_folder import simulated_folder
from analysis.report.writing import report_files
from study_design.declaration.behaviour import Behaviour
from study_design.launch.building import BuiltStudy
from study_tools.output import write_files
from tests.analysis.report.reading import prose
from tests.analysis.simulated import publishable
from tests.declarations import example, write_random_study, write_study

SEEDS = range(12)


def simulate(study, people=120, **behaviour):
    _, population, design = BuiltStudy.load(study)
    return simulated_folder(design, population, Behaviour(**behaviour), people, seed=1)


def simulated(folder, study=None, **how):
    write_files(folder / "data", simulate(study or folder / "study.toml", **how))
    return folder / "data"


class ByHand:
    def __init__(self, folder, settings):
        self.folder = folder
        self.traits = {trait["name"]: trait for trait in settings["traits"]}
        as_text = {name: str for name, trait in self.traits.items() if "levels" in trait}
        self.takers = pd.read_csv(folder / "takers.csv", dtype=as_text).rename(lambda row: row + 1)
        self.guesses, self.assistants, profiles = (
            pd.read_csv(folder / f"data/{name}.csv", dtype=as_text)
            for name in ("guesses", "assistants", "profiles")
        )
        self.panel, self.pair = self.takers.loc[profiles["profile_id"]], profiles["pair"].to_numpy()
        self.first, self.second = settings["experiment"]["gap"]

    def key(self, people, names, bands):
        parts = [
            people[n]
            if "levels" in self.traits[n]
            else np.digitize(people[n], self.traits[n][bands])
            for n in names
        ]
        return pd.Series(
            [str(each) for each in zip(people.index * 0, *parts, strict=True)], people.index
        )

    def cell(self, people):
        return self.key(people, sorted(self.traits.keys() - {"side"}), "cells")

    def weights(self):
        q = self.cell(self.takers).groupby(self.takers["side"]).value_counts(normalize=True)
        keys = list(zip(self.panel["side"], self.cell(self.panel), strict=True))
        return pd.Series([q[key] / keys.count(key) for key in keys], self.panel.index)

    def fit(self, answers):
        """Weighted means of each arm and group, with the sandwich of R's survey package."""
        g = self.guesses
        dummies = pd.get_dummies(g["condition"] + "|" + g["side"], dtype=float)
        clusters = {"groups": pd.factorize(g["participant"])[0], "use_correction": False}
        fit = sm.WLS(answers, dummies, g["profile_id"].map(self.weights()))
        fit, people = fit.fit(cov_type="cluster", cov_kwds=clusters), g["participant"].nunique()

        def gap(by_arm):
            c = pd.Series(0.0, dummies.columns)
            for arm, factor in by_arm.items():
                c[[f"{arm}|{self.first}", f"{arm}|{self.second}"]] = factor, -factor
            return c @ fit.params, np.sqrt(c @ fit.cov_params() @ c * people / (people - 1))

        return gap


@pytest.fixture(
    scope="module",
    params=[pytest.param(n, marks=[pytest.mark.slow] if n > 2 else []) for n in SEEDS],
)
def drawn(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("declared")
    settings = write_random_study(folder, request.param)
    return settings, load_data(simulated(folder, people=240)), ByHand(folder, settings)


def test_every_cell_has_a_matched_pair_and_every_pair_is_dealt(drawn):
    settings, _, hand = drawn
    cells, pairs = hand.cell(hand.panel), hand.panel.groupby(hand.pair)
    assert set(cells) == set(hand.cell(hand.takers))
    assert pairs.ngroups == max(cells.nunique(), settings["task"]["pairs"])
    assert all(list(pair["side"]) == [hand.first, hand.second] for _, pair in pairs)
    ranges = hand.key(hand.panel, hand.traits.keys() - {"side"}, "ranges")
    assert ((cells + ranges).groupby(hand.pair).nunique() == 1).all()
    assert set(hand.guesses["profile_id"]) == set(hand.panel.index)


def test_assistants_are_the_means_of_the_other_rows(drawn):
    settings, _, hand = drawn
    training = hand.takers.drop(hand.panel.index)
    assisted = {name: arm["uses"] for name, arm in settings["arms"].items() if "uses" in arm}
    assert set(hand.assistants["condition"]) == set(assisted)
    for name, uses in assisted.items():
        means = training["score"].groupby(hand.key(training, uses, "ranges")).mean()
        expected = hand.key(hand.panel, uses, "ranges").map(means)
        found = hand.assistants[hand.assistants["condition"] == name].set_index("profile_id")
        assert found["assistant"].to_dict() == pytest.approx(expected.to_dict(), abs=1e-9)
        shown = hand.guesses[hand.guesses["condition"] == name]
        assert (shown["assistant"] - shown["profile_id"].map(expected)).abs().max() <= 0.5
    assert hand.guesses["assistant"].notna().equals(hand.guesses["condition"].isin(assisted))


def test_weights_estimates_and_errors(drawn):
    settings, data, hand = drawn
    weights = profile_weights(data.population, data.profiles)["weighted"].rename(int)
    assert weights.to_dict() == pytest.approx(hand.weights().to_dict(), abs=1e-12)
    table = estimate_gaps(data.population, data.profiles, data.guesses).set_index(KEYS)
    rows = {arm: {arm: 1} for arm in settings["arms"]}
    for contrast in settings["contrasts"]:
        rows[contrast["name"]] = {
            arm: sign / len(contrast[side])
            for side, sign in (("treated", 1), ("control", -1))
            for arm in contrast[side]
        }
    answer = settings["experiment"]["response"]
    series = [answer, f"first_{answer}"][: 1 + settings["experiment"]["first_guess"]]
    for name in series:
        gap = hand.fit(hand.guesses[name] * (100 if answer == "decision" else 1))
        for row, by_arm in rows.items():
            found = table.loc[("weighted", name, "all", row)]
            assert (found["estimate"], found["se_large"]) == pytest.approx(gap(by_arm), abs=1e-9)
    assert set(table.index.get_level_values("series")) == {
        *series,
        "assistant",
        "score",
        "population",
    }


def test_within_is_a_regression_with_a_dummy_for_each_person_and_profile(drawn):
    settings, data, hand = drawn
    table = estimate_gaps(data.population, data.profiles, data.guesses).set_index(KEYS).sort_index()
    answer, everyone = settings["experiment"]["response"], hand.guesses["participant"].nunique()
    signed = hand.weights() * np.where(hand.panel["side"] == hand.first, 1, -1)
    for arm, g in hand.guesses.groupby("condition"):
        profiles = pd.get_dummies(g["profile_id"], dtype=float).reindex(columns=signed.index[1:])
        x = pd.concat([profiles.fillna(0), pd.get_dummies(g["participant"], dtype=float)], axis=1)
        clusters = {"groups": pd.factorize(g["participant"])[0], "use_correction": False}
        fit = sm.OLS(g[answer] * (100 if answer == "decision" else 1), x)
        fit, c = fit.fit(cov_type="cluster", cov_kwds=clusters), signed.reindex(x.columns).fillna(0)
        free = len(g) - g["participant"].nunique()
        variance = c @ fit.cov_params() @ c * free / fit.df_resid * everyone / (everyone - 1)
        found = table.loc[("within", answer, "all", arm), ["estimate", "se_large"]]
        assert list(found) == pytest.approx([c @ fit.params, np.sqrt(variance)], abs=1e-9)


def test_the_randomisation_test_is_of_the_first_contrast(drawn):
    _, data, _ = drawn
    p = randomisation_test(data.population, data.profiles, data.guesses, draws=2000)
    assert p == pytest.approx(Results(data).row("main")["p_one_sided"], abs=0.05)


def test_bonuses(drawn):
    settings, _, hand = drawn
    answer = settings["experiment"]["response"]
    columns = [name for name in (answer, f"first_{answer}") if name in hand.guesses]
    paid = pd.read_csv(hand.folder / "data/participants.csv", dtype=str)
    for person, rows in hand.guesses.groupby("participant"):
        cents = 0
        for (_, row), column in product(rows.iterrows(), columns):
            share = 1 - ((row[column] - Fraction(str(row["score"]))) / 100) ** 2
            if answer == "decision":
                share = row[column] == (row["score"] >= 50)
            cents += Fraction(10, len(columns)) * share
        [bonus] = paid["bonus"][paid["participant"] == person]
        assert Fraction(bonus) * 100 == int(cents + Fraction(1, 2))


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
def test_the_report_is_whole_at_any_size_and_the_same_from_the_public_folder(drawn, tmp_path):
    _, data, hand = drawn
    full = report_files(Results(data))
    public = public_files(
        {path.name: path.read_bytes() for path in (hand.folder / "data").iterdir()}
    )
    write_files(tmp_path / "public", public)
    write_files(tmp_path / "again", report_files(Results(load_data(tmp_path / "public"))))
    write_files(tmp_path / "full", full)
    has_two_pools = load_data(tmp_path / "public").population["pool"].nunique() == 2
    renamed = {"weights.csv", "sessions.csv"}
    for name in {name for name in full if name.endswith(".csv")} - renamed:
        first, again = (publishable(pd.read_csv(tmp_path / f / name)) for f in ("full", "again"))
        if name in ("test_takers.csv", "true_gap.csv") and has_two_pools:
            again = again.dropna(axis=1, how="all")  # which are withheld
            first = first[again.columns]
        pd.testing.assert_frame_equal(first, again, rtol=0, atol=1e-9, obj=name)
    tiny = load_data(simulated(tmp_path, hand.folder / "study.toml", people=2))
    for files in (full, report_files(Results(tiny))):
        words = prose(files).lower()
        assert not [w for w in ("gender", "women", "education", "degree", " nan") if w in words]
        assert "<red>" not in files["report.html"]


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_the_order_of_a_tables_keys_changes_nothing(tmp_path, seed):
    def reordered(value):
        if isinstance(value, dict):
            return {key: reordered(value[key]) for key in reversed(value)}
        return [reordered(each) for each in value] if isinstance(value, list) else value

    settings = write_random_study(tmp_path, seed)
    settings["arms"] |= {"in_no_contrast": {}, "nor_this": {"uses": ["side"]}}
    before = simulate(write_study(tmp_path, settings))
    after = simulate(write_study(tmp_path, reordered(settings)))
    del before["design.json"], after["design.json"]  # the id is in the guesses too
    assert before == after


def test_turning_the_gap_round_keeps_the_panel_and_turns_every_sign(tmp_path):
    settings = write_random_study(tmp_path, 3)
    data = load_data(simulated(tmp_path))
    settings["experiment"]["gap"].reverse()
    turned = BuiltStudy.load(write_study(tmp_path, settings)).design
    assert set(map(str, turned.profiles)) == set(data.profiles["profile_id"])
    frames = (data.population, data.profiles, data.guesses)
    one, other = (
        estimate_gaps(*frames, experiment=each).query("participants == 'all'")["estimate"]
        for each in (data.experiment, turned.experiment)
    )
    assert list(one) == pytest.approx(list(-other))


@pytest.mark.parametrize("seed", SEEDS[:6:2])
def test_a_planted_reliance_comes_back(tmp_path, seed):
    settings = write_random_study(tmp_path, seed, first_guess=True, response="guess")
    planted = 0.1 + 0.15 * seed
    alike = {"reliance_spread": 0, "revision_noise": 0}
    data = load_data(simulated(tmp_path, kind="blend", reliance=planted, **alike))
    found = reliance(Results(data).sample)
    assert set(found) == {"all", *(n for n, arm in settings["arms"].items() if "uses" in arm)}
    assert [slope.value for slope in found.values()] == pytest.approx(
        [planted] * len(found), abs=0.01
    )

    g, people = data.guesses.dropna(subset="assistant"), data.guesses["participant"].nunique()
    clusters = {"groups": pd.factorize(g["participant"])[0], "use_correction": False}
    fit = sm.OLS(g["guess"] - g["first_guess"], g["assistant"] - g["first_guess"])
    fit = fit.fit(cov_type="cluster", cov_kwds=clusters)
    expected = fit.params.iloc[0], fit.bse.iloc[0] * np.sqrt(people / (people - 1))
    assert (found["all"].value, found["all"].se_large) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("has_alone", [True, False])
def test_the_five_rules_match_plain_pandas(tmp_path, has_alone):
    text = example("advice").read_text("utf-8")
    if not has_alone:
        text = text.replace("{ assistant = false }", "{}")
    (tmp_path / "study.toml").write_text(text, "utf-8")
    results = Results(load_data(simulated(tmp_path, people=300)))
    g = results.guesses.assign(w=results.w)
    panel = g.drop_duplicates(["condition", "profile_id"])
    clean = g.query("condition == 'alone'" if has_alone else "position == 1")

    def measured(rows, answer):
        means = (rows["w"] * rows[answer]).groupby(rows["gender"]).sum() / rows.groupby("gender")[
            "w"
        ].sum()
        w = rows["w"] * rows["gender"].map({"female": 189, "male": 207})
        error = np.average((rows[answer] - rows["score"]) ** 2, weights=w)
        return pytest.approx((means["female"] - means["male"], error))

    assert {name: (r.gap.value, r.error.value) for name, r in five_rules(results).items()} == {
        "f-": measured(panel.query("condition == 'blind'"), "assistant"),
        "f+": measured(panel.query("condition == 'aware'"), "assistant"),
        "d0": measured(clean, "first_guess"),
        "d-": measured(g.query("condition == 'blind'"), "guess"),
        "d+": measured(g.query("condition == 'aware'"), "guess"),
    }


def test_the_fairness_section_of_a_hiring_study_uses_the_real_decisions(tmp_path):
    results = Results(load_data(simulated(tmp_path, example("hiring"))))
    rates = results.sample.estimates(RateGap("selection", results.pass_mark))
    assert rates["awareness"].value == pytest.approx(results.row("awareness")["estimate"])
    passed = (
        (results.data.population["score"] >= 50).groupby(results.data.population["gender"]).mean()
    )
    assert results.true_gaps()[0] == pytest.approx(100 * (passed["female"] - passed["male"]))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["advice", "hiring", "proxy"])
def test_an_examples_test_keeps_its_size(name):
    _, population, design = BuiltStudy.load(example(name))
    studies = Planner(design, population, Behaviour(reliance=0)).studies(300, 1500, seed=1)
    assert 0.035 < studies.power(0, "two-sided")[0] < 0.068
