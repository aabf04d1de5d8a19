import re
from collections import Counter

import pytest

from study_design.declaration.reading import load_study
from study_design.declaration.study_file import Study
from study_design.design.compiling import compile_design
from study_design.errors import StudyError
from study_design.fieldwork.frozen_test import freeze_test
from study_design.launch.thin_cells import shortfall
from study_design.test_takers.takers import Population
from tests.studies import (
    FIELDS,
    Person,
    command,
    made_up_takers,
    pairs_of,
    write_ready_study,
    write_rows,
)

DEGREE = "Education: Four-year college degree"
SPLIT_AT_22 = """
[[traits]]
name = "age"
label = "Age"
cells = [20, 22]
ranges = [22]
[[traits]]
name = "education"
label = "Education"
levels = { degree = "Degree", no_degree = "No degree" }
[[traits]]
name = "gender"
label = "Gender"
levels = { female = "Female", male = "Male" }
"""


@pytest.fixture
def study(tmp_path):
    return write_ready_study(tmp_path)


def judged(study, takers):
    return shortfall(freeze_test(load_study(study)), takers, study, simulated=False)


def test_it_agrees_with_the_design_at_every_size(study):
    verdicts = Counter()
    for size in range(3, 150, 3):
        takers = made_up_takers(size, seed=size)
        found = judged(study, takers)
        assert sum(sum(cell.counts) for cell in found.cells) == size
        verdicts[found.builds] += 1
        if not found.builds:
            with pytest.raises(StudyError) as refusal:
                compile_design(Study(), Population(takers))
            assert [str(refusal.value)] == found.problems
            assert found.groups
            continue
        design = compile_design(Study(), Population(takers))
        with_pairs = {design.experiment.cell(first.values) for first, _ in pairs_of(design.sampler)}
        assert sum(not cell.why_thin for cell in found.cells) == len(with_pairs)
        assert found.problems == []
    assert min(verdicts[True], verdicts[False]) > 10


@pytest.mark.slow
def test_a_student_sample_is_refused_in_the_words_of_check_until_the_remedy_is_made(study):
    students = [Person((*t[:2], 18 + t.age % 8, *t[3:])) for t in made_up_takers(200)]
    write_rows(study.with_name("takers.csv"), [FIELDS, *students])
    frozen = freeze_test(load_study(study))
    found = shortfall(frozen, students, study, simulated=False)
    [problem] = found.problems
    assert found.builds
    assert "some arms are identical" in problem
    assert problem in " ".join(command(study.parent, "check", "--no-git", fails=True).split())

    study.write_text(study.read_text() + SPLIT_AT_22)
    assert shortfall(frozen, students, study, simulated=False).problems == []
    said = command(study.parent, "check", "--no-git", fails=True)  # for the server's settings
    assert re.search(r"Study \(design \S+\): ready", said)
    study.write_text(study.read_text().replace("no_degree", "school"))
    assert "have changed" in shortfall(frozen, students, study, simulated=False).problems[0]


def test_with_nobody_yet_a_study_of_decisions_is_not_enough(tmp_path):
    study = write_ready_study(tmp_path, '[experiment]\nresponse = "decision"\npass_mark = 50')
    assert judged(study, []).problems == ["There is no usable test-taker yet."]


def test_each_row_has_its_labels_and_a_thin_cell_its_reason(study):
    takers = [Person((1, "female", 41, "degree", 0)), Person((2, "male", 47, "degree", 0))]
    found = judged(study, [*takers, Person((3, "female", 72, "degree", 0))])
    spans = "no pair may span the split of age at 45"
    assert (f"Age: 40 to 49; {DEGREE}", (1, 1), spans) in found.cells
    assert (f"Age: 70 and over; {DEGREE}", (1, 0), "it lacks men") in found.cells
    assert (f"Age: under 45; {DEGREE}; Gender: Female", 4) in found.groups
    assert len(found.groups) == 8
