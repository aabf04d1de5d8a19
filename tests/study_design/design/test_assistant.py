import pandas as pd
import pytest

from study_design.declaration.study_file import Study
from study_design.design.compiling import compile_design
from study_design.errors import StudyError
from study_design.experiment.outcomes import nearest_whole
from study_design.test_takers.takers import Population
from tests.studies import (
    FIELDS,
    Person,
    built,
    command,
    made_up_takers,
    real_population,
    write_real_study,
)

SHARED = {
    "0-": [],
    "0+": ["gender"],
    "1-": ["older"],
    "1+": ["older", "gender"],
    "2-": ["older", "education"],
    "2+": ["older", "education", "gender"],
}
# Women then men: under 45 without and with a degree, then 45 and over.
PUBLISHED = {
    "sce_numeracy.csv": [
        *[(64.7, 2074), (81.4, 2753), (66.4, 3301), (78.2, 2648)],
        *[(75.6, 1392), (90.2, 2655), (75.9, 3213), (88.6, 3538)],
    ],
    "wsc_original.csv": [
        *[(54.9, 351), (65.8, 372), (50.2, 209), (68.2, 224)],
        *[(60.5, 314), (70.5, 370), (66.7, 143), (77.9, 217)],
    ],
}


def read_with_pandas(name):
    raw = pd.read_csv(real_population(name))
    if name.startswith("wsc"):
        raw["gender"] = raw["female"].map({1: "female", 0: "male"})
        raw["education"] = raw["collegeS"].map({1: "degree", 0: "no_degree"})
    score = raw["mathPre"] / 12 if name.startswith("wsc") else raw["correct"] / 5
    return raw.assign(score=100 * score, older=raw["age"] >= 45).set_axis(raw.index + 1)


@pytest.mark.slow
@pytest.mark.shared_files
@pytest.mark.parametrize("name", PUBLISHED)
def test_assistants_equal_a_pandas_calculation_on_the_source_file(tmp_path, name):
    write_real_study(tmp_path, name)
    command(tmp_path, "design", "--out", "d")
    takers, assistants = read_with_pandas(name), pd.read_csv(tmp_path / "d/assistants.csv")
    training = takers.drop(pd.read_csv(tmp_path / "d/profiles.csv")["profile_id"])
    assert len(assistants) == 24 * 6
    for row in assistants.itertuples():
        traits = SHARED[row.condition]
        alike = training[(training[traits] == takers.loc[row.profile_id, traits]).all(axis=1)]
        assert (row.assistant, row.n) == pytest.approx(
            (alike["score"].mean(), len(alike)), abs=1e-9
        )


@pytest.mark.shared_files
@pytest.mark.parametrize("name", PUBLISHED)
def test_the_published_cell_means_are_reproduced(tmp_path, name):
    takers = pd.DataFrame(built(write_real_study(tmp_path, name))[1].takers, columns=FIELDS)
    groups = takers.groupby(["gender", takers["age"] >= 45, takers["education"] == "degree"])
    assert [(round(g["score"].mean(), 1), len(g)) for _, g in groups] == PUBLISHED[name]


def test_the_panels_scores_move_no_average():
    takers = made_up_takers()
    design = compile_design(Study(), Population(takers))
    altered = [Person((*t[:-1], 0.0)) if t.id in design.profiles else t for t in takers]
    other = compile_design(Study(), Population(altered))
    assert (other.assistants, other.baseline) == (design.assistants, design.baseline)


def test_a_group_under_five_stops_the_design_by_name():
    def rare(taker):
        return (taker.gender, taker.age >= 45, taker.education) == ("female", True, "degree")

    takers = made_up_takers()
    thin = [t for t in takers if not rare(t)] + [t for t in takers if rare(t)][:5]
    with pytest.raises(StudyError, match=r"'45 and over, degree, female' has [0-4] test-takers"):
        compile_design(Study(), Population(thin))


@pytest.mark.parametrize(
    ("mean", "shown"), [(62.5, 63), (63.5, 64), (62.49, 62), (0.1 * 3 / 0.6, 1)]
)
def test_averages_round_half_up(mean, shown):
    assert nearest_whole(mean) == shown
