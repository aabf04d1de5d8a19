from collections import Counter

import pytest

from study_design.collecting.thin_cells import shortfall
from study_design.declaration.paper import PAPER
from study_design.declaration.study_file import Study, TaskRules
from study_design.design import build_design
from study_design.errors import StudyError
from study_design.population.takers import Population
from tests.studies import Person, made_up_takers


def test_it_agrees_with_the_design_at_every_size():
    verdicts = Counter()
    for size in range(0, 150, 3):
        takers = made_up_takers(size, seed=size)
        found = shortfall(takers, PAPER, TaskRules())
        assert sum(sum(cell.counts) for cell in found.cells) == size
        verdicts[bool(found.obstacle)] += 1
        if found.obstacle:
            with pytest.raises(StudyError) as refusal:
                build_design(Study(), Population(takers))
            assert str(refusal.value) == found.obstacle
            assert found.groups
            continue
        design = build_design(Study(), Population(takers))
        with_pairs = {PAPER.cell_name(PAPER.cell(first.values)) for first, _ in design.pairs}
        assert {cell.name for cell in found.cells if not cell.is_thin} == with_pairs
    assert min(verdicts[True], verdicts[False]) > 10


def test_two_people_on_either_side_of_a_range_are_no_pair():
    takers = [Person((1, "female", 41, "degree", 0)), Person((2, "male", 47, "degree", 0))]
    found = shortfall(takers, PAPER, TaskRules())
    assert ("age 40 to 49, education 'degree'", (1, 1), True) in found.cells
    assert ("age under 45, education degree, gender female", 4) in found.groups
    assert len(found.groups) == 8
