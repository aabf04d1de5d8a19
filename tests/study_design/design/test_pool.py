"""Drawing and dealing a pool, its assistants, and the bonus for an event or a number."""

from collections import Counter
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from study_design.declaration.study_file import BonusRule, TaskRules
from study_design.design.bonus import Scoring
from study_design.design.samplers import Pool
from study_design.errors import StudyError
from study_design.experiment.outcomes import Event
from study_design.experiment.responses import Guess
from study_design.launch.bonus_floor import floor_problems
from study_design.launch.building import BuiltStudy
from study_design.launch.readiness import study_problems
from tests.declarations import example, write_study
from tests.pools import ARMS, CONTRASTS, EVENT, NUMBER, REGIONS, TRAITS, build_pool, workers
from tests.studies import built, write_ready_study


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    return build_pool(tmp_path_factory.mktemp("pool"), NUMBER)


def test_a_pool_has_as_many_of_each_group_and_gives_everyone_the_same_chance(pool):
    experiment, takers, drawn = pool.design.experiment, pool.population.takers, Counter()
    for seed in range(150):
        panel = Pool.draw(experiment, TaskRules(pool=90, panel_seed=seed), takers).panel
        assert Counter(each.group for each in panel) == dict.fromkeys(REGIONS, 30)
        assert {(each.pair, each.weight) for each in panel} == {(None, 1 / 30)}
        drawn.update(each.taker.id for each in panel)
    for region in REGIONS:
        assert chisquare([drawn[t.id] for t in takers if t.values[0] == region]).pvalue > 0.001


@pytest.mark.parametrize("count", [3, 12, 60])
def test_each_person_meets_as_many_of_each_group_and_nobody_twice(pool, count):
    panel = pool.design.panel
    sampler = Pool(pool.design.experiment, TaskRules(pool=60, profiles=count), panel)
    deals = sampler.deal(np.random.default_rng(1), 3000)
    for row in [*deals[:200], sampler.preview()]:
        assert len(set(row)) == count
        assert Counter(panel[place].group for place in row) == dict.fromkeys(REGIONS, count // 3)
    assert all(chisquare(np.bincount(position)).pvalue > 0.0002 for position in deals.T)


def test_any_two_of_a_group_are_as_likely_to_be_dealt_together(pool):
    deals = np.sort(pool.design.sampler.deal(np.random.default_rng(2), 20_000))
    together = Counter(map(tuple, deals[:, :2].tolist()))
    assert chisquare([together[pair] for pair in combinations(range(20), 2)]).pvalue > 0.001


def test_the_order_of_the_levels_changes_neither_the_pool_nor_the_id(pool, tmp_path):
    turned = TRAITS[0] | {"levels": dict(reversed(TRAITS[0]["levels"].items()))}
    design = build_pool(tmp_path, NUMBER, traits=[turned, *TRAITS[1:]]).design
    assert (design.design_id, design.panel) == (pool.design.design_id, pool.design.panel)


def test_the_lending_example_keeps_its_id():
    assert built(example("lending"))[0].design_id == "d-fa6d507748b4"


@pytest.mark.parametrize(
    ("size", "rows", "cause"),
    [(600, 900, "'west' has only 1[0-9]{2}. Set `task.pool` to at most"), (30, 33, "leaves 3")],
)
def test_a_pool_that_the_file_cannot_fill_is_refused(tmp_path, size, rows, cause):
    people = workers(rows)
    if rows < 100:
        people = [row | {"region": REGIONS[n % 3]} for n, row in enumerate(people)]
    with pytest.raises(StudyError, match=cause):
        build_pool(tmp_path, rows=people, task={"pool": size, "profiles": 6})


def test_pairs_are_as_many_as_the_profiles_that_a_person_sees(tmp_path):
    design, _ = built(write_ready_study(tmp_path, "[task]\nprofiles = 60"))
    [places] = design.sampler.deal(np.random.default_rng(1), 1)
    assert sorted(design.panel[place].pair for place in places) == list(range(1, 61))


@pytest.mark.parametrize("outcome", [EVENT, NUMBER], ids=["event", "number"])
def test_a_linear_model_is_that_of_statsmodels_within_the_outcomes_range(tmp_path, outcome):
    rows = [row | {"balance": row["balance"] * 20_000} for row in workers()]
    _, population, design = build_pool(tmp_path, outcome, rows)
    columns = ["id", *design.experiment.trait_names, "score"]
    people = pd.DataFrame(population.takers, columns=columns).set_index("id")
    training, cases = people.drop(index=list(design.profiles)), people.loc[list(design.profiles)]
    fit = smf.ols("score ~ tenure + I(balance / 1e8) + union + region", training).fit()
    expected = fit.predict(cases).clip(*design.experiment.outcome.scale[:2])
    found = [advice.mean for advice in design.assistants["aware"].values()]
    assert found == pytest.approx(list(expected), abs=1e-9)


@given(st.lists(st.integers(0, 100), min_size=1, max_size=3), st.integers(0, 100))
def test_for_an_event_no_answer_pays_more_on_average_than_ones_belief(beliefs, other):
    scoring = Scoring(BonusRule(max_per_guess=1000), Guess(Event()))

    def expected(answers):
        total = 0
        for happened in np.ndindex(*[2] * len(beliefs)):
            chance = np.prod([b if h else 100 - b for b, h in zip(beliefs, happened, strict=True)])
            total += int(chance) * scoring.bonus(
                zip(answers, 100.0 * np.array(happened), strict=True)
            )
        return total

    assert expected([other, *beliefs[1:]]) <= expected(beliefs)


@pytest.mark.parametrize(("zero_at", "is_refused"), [(150, True), (250, True), (500, False)])
def test_a_bonus_whose_floor_careful_guessers_often_hit_stops_a_launch(
    tmp_path, zero_at, is_refused
):
    """The best line misses by about 250, and the average by about 420."""
    problems = study_problems(build_pool(tmp_path, NUMBER, bonus={"zero_at": zero_at}).freeze())
    assert len(problems) == is_refused
    if is_refused:
        safe = int(problems[0].partition("to about ")[2].split()[0])
        assert "careful guessers" in problems[0]
        assert floor_problems(build_pool(tmp_path, NUMBER, bonus={"zero_at": safe}).design) == []


def test_so_does_one_for_a_score(tmp_path):
    def problems(**bonus):
        return floor_problems(BuiltStudy.load(write_study(tmp_path, {"bonus": bonus})).design)

    assert problems(zero_at=15)
    assert problems(zero_at=50) == problems(zero_at=15, max_per_guess=0) == []


def told(row, what):
    return row | {"story": f"{row['story']} {what}"}


@pytest.mark.parametrize(
    ("outcome", "edit", "cause"),
    [
        (EVENT, lambda r: told(r, "Stayed." * r["event"]), "whether they have 'stayed'"),
        (NUMBER, lambda r: told(r, f"Earns {r['number']:.0f}."), "the true value"),
        (EVENT, lambda r: told(r, f"From the {r['region']}."), "'region', which it does not show"),
        (EVENT, lambda r: r | {"union": "yes" if r["event"] else "no"}, "outcome in other words"),
        (EVENT, lambda r: r | {"predicted_event": 100 * r["event"]}, "equals the outcome"),
    ],
)
def test_a_profile_that_would_give_away_what_is_hidden_is_refused(tmp_path, outcome, edit, cause):
    arms = ARMS | {"alone": {"assistant": False, "hide": ["region"]}}
    with pytest.raises(StudyError, match=cause):
        build_pool(tmp_path, outcome, list(map(edit, workers())), arms=arms)


def test_a_word_that_only_predicts_the_event_is_fair(tmp_path):
    rows = [told(row, "Keen." * (row["event"] and n % 4 == 0)) for n, row in enumerate(workers())]
    assert build_pool(tmp_path, rows=rows).design.design_id


def test_a_rate_that_no_profile_could_count_towards_goes_by_the_contrasts_own_gap(tmp_path):
    rows = [row | {"event": 1} if row["region"] == "west" else row for row in workers()]
    build_pool(tmp_path, rows=rows)
    with pytest.raises(StudyError, match=r"no 'west' profile .* truly a no.*`task\.pool`"):
        build_pool(tmp_path, rows=rows, contrasts=[CONTRASTS[3] | {"gap": ["west", "south"]}])
