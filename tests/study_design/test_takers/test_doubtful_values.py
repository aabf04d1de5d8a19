"""Missing-value codes and bands, which must never pass for answers."""

import random
import re
from itertools import cycle

import pytest

from study_design.declaration.paper import PAPER
from study_design.declaration.population_keys import PopulationFile
from study_design.release.layout import CODE
from study_design.test_takers.loading import load_population
from tests.studies import built, write_real_study, write_rows
from tests.takers_files import HEADER, OUT_OF_10, PEOPLE, load_rows, offered, refusal, with_column

PERCENTS = with_column("score", [40 + n % 35 for n in range(200)])
IN_FIVES = with_column("score", cycle(range(30, 101, 5)))
TO_THE_TOP = with_column("score", cycle(range(40, 101)))


def read(folder, rows, **mapping):
    file = write_rows(folder / "takers.csv", [HEADER, *rows])
    return load_population(PopulationFile(file=file, **mapping), PAPER)


@pytest.mark.parametrize(
    ("column", "codes", "people"),
    [
        ("age", [99], PERCENTS),
        ("age", [98, 99, 99], PERCENTS),
        ("age", ["99.0"], PERCENTS),
        ("age", [9], PERCENTS),
        ("age", [99] * 4, with_column("age", cycle(range(30, 93)), PERCENTS)),
        ("age", [99] * 30, with_column("age", cycle([*range(18, 45), *range(18, 101)]), PERCENTS)),
        ("age", [88] * 3, with_column("age", cycle(range(20, 60)), PERCENTS)),
        ("score", [99], PERCENTS),
        ("score", [98, 99], IN_FIVES),
        ("score", [99] * 30, TO_THE_TOP),
    ],
)
def test_a_likely_code_stops_and_either_offered_line_settles_it(tmp_path, column, codes, people):
    rows = with_column(column, codes, people)
    message = refusal(tmp_path, rows, "")
    [missing], [real] = offered(message, "missing"), offered(message, "not_missing")
    assert load_rows(tmp_path, rows, missing).population.left_out[f"{column} is missing"] >= len(
        codes
    )
    assert len(load_rows(tmp_path, rows, real).population.takers) == len(rows)


def test_all_bad_values_of_all_columns_are_in_one_message_whose_lines_work(tmp_path):
    odd = [["male", age, "degree", 5] for age in (999, -99, 99, 'said "no"', -9)]
    odd += [["male", 30, "PhD?", 5], ["male", 30, 0, 77], ["male", 30, "degree", "absent"]]
    message = refusal(tmp_path, [*odd, *PEOPLE], f"age = {{ missing = [-9] }}\n{OUT_OF_10}")
    lines = offered(message, "missing")
    assert lines == [
        'age = { missing = [-9, 999, -99, "said \\"no\\"", 99] }',
        'education = { missing = ["PhD?", 0] }',
        'score = { out_of = 10, missing = [77, "absent"] }',
    ]
    mended = load_rows(tmp_path, [*odd, *PEOPLE], "\n".join(lines))
    assert mended.design == load_rows(tmp_path, PEOPLE).design


def test_a_column_of_nothing_but_bad_values_is_doubted_itself(tmp_path):
    message = refusal(tmp_path, with_column("age", range(1800, 2000)))
    assert "150 more values cannot be used. Is `population.age.column` the right" in message


BY_RANGE = """age = { older = { from = 50 }, younger = { below = 50 } }
score = { out_of = 10 }
[[traits]]
name = "gender"
label = "Gender"
levels = { female = "F", male = "M" }
[[traits]]
name = "age"
label = "Age"
levels = { older = "O", younger = "Y" }
[[traits]]
name = "education"
label = "Education"
levels = { degree = "D", no_degree = "N" }
"""


@pytest.mark.parametrize("code", [99, 999, 9998, -99, -1])
def test_a_code_does_not_fall_into_a_levels_range(tmp_path, code):
    assert f"missing = [{code}]" in refusal(tmp_path, with_column("age", [code]), BY_RANGE)


@pytest.mark.parametrize("people", [60, 100, 400])
@pytest.mark.parametrize(("youngest", "mean"), [(18, 2), (18, 16), (25, 12)])
def test_small_samples_of_real_ages_and_percents_pass(tmp_path, people, youngest, mean):
    for seed in range(20):
        rng = random.Random(seed)
        ages = [min(youngest + int(rng.expovariate(1 / mean)), 85) for _ in range(people)]
        rows = [
            [gender, age, "degree", f"{100 * rng.randint(0, 6) / 6:.4f}%"]
            for gender, age in zip(cycle(["female", "male"]), ages)
        ]
        assert len(read(tmp_path, rows).takers) == people


@pytest.mark.parametrize(
    ("column", "values", "top"),
    [
        ("age", [*range(20, 60), 77, 88], 10),
        ("age", [*range(20, 97), 99], 10),
        ("age", range(6, 19), 10),
        ("score", [0, 33, 66, 99], 100),
        ("score", [20, 30, 31, 99], 99),
        ("score", [0, 1, 2, 3, 9], 10),
    ],
)
def test_values_that_fit_the_rest_pass(tmp_path, column, values, top):
    rows = with_column(column, values)[: len(values)] + with_column(column, [*values][:2])[:2]
    rows[0][0], rows[1][0] = "female", "male"
    assert len(read(tmp_path, rows, score={"out_of": top}).takers) == len(rows)


@pytest.mark.shared_files
@pytest.mark.parametrize(
    ("name", "design_id"),
    [("sce_numeracy.csv", "d-e86d71c55d08"), ("wsc_original.csv", "d-07af9a3ac52d")],
)
def test_the_public_files_keep_their_ids_with_their_oldest_people(tmp_path, name, design_id):
    assert built(write_real_study(tmp_path, name))[0].design_id == design_id


@pytest.mark.parametrize(
    "bands",
    [
        [18, 25, 35, 45, 55, 65],
        [21, 29.5, 39.5, 49.5, 59.5, 70],
        [30, 60],
        [18, *range(20, 90, 5)],
        list(range(1, 18)),
        list(range(1, 64)),
    ],
)
def test_coded_bands_stop_unless_they_are_called_exact(tmp_path, bands):
    rows = with_column("age", cycle(bands))
    assert re.search("code for an age band.*`exact = true`", refusal(tmp_path, rows))
    assert len(read(tmp_path, rows, age={"exact": True}, score={"out_of": 10}).takers) == 200


def test_a_missing_code_does_not_hide_band_codes(tmp_path):
    message = refusal(tmp_path, with_column("age", cycle([1, 2, 3, 4, 5, 6, 99])))
    assert "code for an age band" in message
    assert "missing = [99]" in message


@pytest.mark.parametrize(
    "bands",
    [
        ["20-29", "30-39", "40-49"],
        ["Under 25", "25 \N{EN DASH} 44", "45 to 64", "65+"],
        ["18-24 years old", "25-64 years old", "65 years or older"],
        [f"{low}-{low + 4}" for low in range(20, 60, 5)],
    ],
)
def test_written_bands_get_a_declaration_that_works(tmp_path, bands):
    rows = with_column("age", cycle(bands))
    message = refusal(tmp_path, rows)
    assert f"holds bands ({bands[0]!r}" in message
    *age, mapping = re.findall(r"(?m)^    (.*)$", message)
    page = (CODE / "docs/test-taker-files.md").read_text("utf-8")
    [declared] = re.findall(r"(?s)```toml\n(\[\[traits\]\].*?)```", page)
    first, _, last = declared.split("\n\n")
    found = load_rows(tmp_path, rows, "\n".join([mapping, OUT_OF_10, first, *age, last]))
    assert len(found.population.takers) == 200
    assert found.population.takers[0].values[1] == "band_1"
