from collections import Counter
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from study_design.declaration.paper import PAPER
from study_design.declaration.study_file import TaskRules
from study_design.design.samplers import MatchedPairs
from study_design.design.weights import host_cells
from study_design.errors import StudyError
from study_design.experiment.experiment import Cell
from study_design.test_takers.bundled import simulated_population
from tests.studies import Person, made_up_takers, pairs_of

seeds = st.integers(0, 10_000)


def pairs_from(takers, seed):
    return pairs_of(MatchedPairs.draw(PAPER, TaskRules(panel_seed=seed), takers))


def cell_of(taker):
    return min(max(taker.age // 10, 2), 7), taker.education


def couples(*groups):
    """Each group is (women, men, age, education)."""
    traits = [
        (gender, age, education, 50.0)
        for women, men, age, education in groups
        for gender in ["female"] * women + ["male"] * men
    ]
    return [Person((number, *rest)) for number, rest in enumerate(traits, 1)]


@given(seeds, seeds, st.integers(90, 400))
def test_pairs_are_matched_and_cover_every_cell_that_has_a_match(data_seed, seed, size):
    takers = made_up_takers(size, data_seed)
    pairs = pairs_from(takers, seed)
    assert len({taker.id for pair in pairs for taker in pair}) == 24
    for woman, man in pairs:
        assert (woman.gender, man.gender) == ("female", "male")
        assert (cell_of(woman), woman.age >= 45) == (cell_of(man), man.age >= 45)
    women, men = ([t for t in takers if t.gender == gender] for gender in ("female", "male"))
    matches = [
        (w, m) for w in women for m in men if (cell_of(w), w.age >= 45) == (cell_of(m), m.age >= 45)
    ]
    for cell in {cell_of(woman) for woman, _ in matches}:
        nearest = min(abs(w.age - m.age) for w, m in matches if cell_of(w) == cell)
        assert min(abs(w.age - m.age) for w, m in pairs if cell_of(w) == cell) == nearest


@given(seeds)
def test_scores_play_no_part_in_the_draw(seed):
    takers = made_up_takers(200)
    blanked = [Person((*taker[:-1], 0)) for taker in takers]
    ids = [[(w.id, m.id) for w, m in pairs_from(people, seed)] for people in (takers, blanked)]
    assert ids[0] == ids[1]


def test_spare_pairs_reach_the_lowest_possible_sum():
    groups = [(60, 30, 25, "degree"), (25, 50, 35, "degree"), (15, 20, 55, "no_degree")]
    squares = [(women / 100) ** 2 + (men / 100) ** 2 for women, men, *_ in groups]
    splits = [(a, b, 12 - a - b) for a in range(1, 11) for b in range(1, 12 - a)]
    best = min(splits, key=lambda split: sum(s / m for s, m in zip(squares, split, strict=True)))
    counts = Counter(woman.age for woman, _ in pairs_from(couples(*groups), 1))
    assert (counts[25], counts[35], counts[55]) == best


def test_a_pair_never_straddles_45():
    takers = couples((20, 20, 25, "degree"), (5, 0, 44, "degree"), (0, 5, 45, "degree"))
    assert {woman.age for woman, _ in pairs_from(takers, 1)} == {25}


def test_too_few_pairs_is_explained_by_cell():
    with pytest.raises(
        StudyError, match=r"only 3 \(age 30 to 39, education 'degree': 3 female, 40 male\)"
    ):
        pairs_from(couples((3, 40, 33, "degree")), 1)


def test_an_education_level_without_a_pair_is_an_error():
    with pytest.raises(StudyError, match="education 'no_degree'"):
        pairs_from(couples((20, 20, 25, "degree"), (9, 0, 25, "no_degree")), 1)


@pytest.mark.parametrize("order", [(1, 3, 5), (5, 3, 1)])
def test_a_cell_without_profiles_joins_the_nearest_and_the_younger_on_a_tie(order):
    hosts = host_cells(
        [Cell(n, ("degree",)) for n in range(6)], [Cell(n, ("degree",)) for n in order], PAPER
    )
    assert [host.band for host in hosts.values()] == [1, 1, 1, 3, 3, 5]


def test_the_bundled_population_matches_the_papers_facts():
    population = simulated_population(PAPER)
    women, men = (
        [t for t in map(Person, population.takers) if t.gender == g] for g in ("female", "male")
    )
    assert population.simulated
    assert (len(women), len(men)) == (189, 207)
    assert {round(t.score * 6 / 100, 9) for t in population.takers} == set(range(7))
    assert fmean(t.score for t in women) > fmean(t.score for t in men)
    assert fmean(t.education == "degree" for t in women) < fmean(
        t.education == "degree" for t in men
    )
    groups = {(t.gender, t.age >= 45, t.education) for t in women + men}
    means = {
        group: fmean(t.score for t in women + men if (t.gender, t.age >= 45, t.education) == group)
        for group in groups
    }
    assert max(means, key=means.get) == ("female", True, "degree")
