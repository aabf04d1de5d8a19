"""Reading events, amounts and texts as researchers' files have them."""

import pytest

from study_design.errors import StudyError
from study_design.launch.building import BuiltStudy
from study_tools.study_folder.private_columns import renew_copy
from tests.pools import ARMS, BROWARD, EVENT, NUMBER, build_pool, workers

ROWS = workers(400)
PREDICTED = {"column": "predicted_number", "source": "a model"}


def read(folder, outcome, edit, **sections):
    return build_pool(folder, outcome, [row | edit(row) for row in ROWS], **sections).population


def in_german(number):
    return f"{number:,.2f}".translate(str.maketrans(",.", ".,"))


@pytest.mark.parametrize(
    "written",
    [
        lambda n: f"{n:,.2f}",
        lambda n: f"${n:,.2f}",
        in_german,
        lambda n: f"{n:,.2f}".replace(",", "\N{NO-BREAK SPACE}"),
        lambda n: f"{n:,.2f}".replace(",", "'"),
        lambda n: f"{n:,.2f}".removesuffix(".00"),
    ],
)
def test_an_amount_reads_the_same_however_a_spreadsheet_wrote_it(tmp_path, written):
    rounded = {"number": 1234}  # which only the other cells tell from 1.234
    clean = read(tmp_path, NUMBER, lambda row: rounded if row is ROWS[0] else {})
    found = read(
        tmp_path, NUMBER, lambda row: {"number": written(1234 if row is ROWS[0] else row["number"])}
    )
    assert found.takers == clean.takers


def test_a_trait_takes_decimals_negatives_and_its_own_unit(tmp_path):
    def edit(row):
        balance = str(row["balance"]).replace("-", "\N{MINUS SIGN}")
        return {"tenure": f"{row['tenure']} years".replace(".", ","), "balance": balance}

    takers = read(tmp_path, EVENT, edit).takers
    assert [taker.values[1:3] for taker in takers] == [(r["tenure"], r["balance"]) for r in ROWS]


def test_a_text_reads_the_same_however_its_accents_are_encoded(tmp_path):
    one, other = (
        read(tmp_path, EVENT, lambda _, e=e: {"story": f"Zo{e}"}) for e in ("ë", "e\u0308")
    )
    assert one.takers == other.takers


@pytest.mark.parametrize(
    ("outcome", "edit", "cause"),
    [
        (EVENT, lambda r: {"balance": f"{abs(r['balance']):,}"}, "without thousands separators"),
        (EVENT, lambda r: {"event": r["event"] + 1}, "under `population.score.yes` or"),
        (EVENT, lambda r: {"story": "word " * 500}, "over the limit of 2,000 characters"),
        (EVENT, lambda r: {"predicted_event": r["predicted_event"] / 100}, "set it to 1"),
        (EVENT, lambda r: {"tenure": 999} if r["tenure"] < 1 else {}, "code for a missing answer"),
        (NUMBER, lambda r: {"number": r["number"] * 2}, "widen `outcome.range`"),
        (NUMBER, lambda r: {"predicted_number": ""} if r["event"] else {}, "is blank"),
    ],
)
def test_a_value_that_cannot_be_trusted_is_refused_with_its_cause(tmp_path, outcome, edit, cause):
    with pytest.raises(StudyError, match=cause):
        read(tmp_path, outcome, edit)


@pytest.mark.parametrize(
    ("no", "yes", "keys"),
    [
        ("No", "YES", {}),
        ("FALSE", "TRUE", {}),
        ("0.0", "100", {}),
        (2, 1, {"yes": [1], "no": [2]}),
        (0, 3, {"yes": {"from": 1}}),
    ],
)
def test_an_event_is_kept_as_100_or_0(tmp_path, no, yes, keys):
    columns = {"predicted": {"column": "predicted_event"}}
    keys = {"file": "takers.csv", "score": {"column": "event", **keys}, "columns": columns}
    found = read(tmp_path, EVENT, lambda row: {"event": (no, yes)[row["event"]]}, population=keys)
    assert [taker.score for taker in found.takers] == [100 * row["event"] for row in ROWS]


def test_a_row_without_its_text_or_its_event_is_left_out_and_counted(tmp_path):
    blanks = {id(ROWS[0]): {"story": " "}, id(ROWS[1]): {"event": "NA"}}
    found = read(tmp_path, EVENT, lambda row: blanks.get(id(row), {}))
    assert found.left_out == {"story is missing": 1, "score is missing": 1}


def test_a_column_with_its_own_scale_is_put_on_the_outcomes_and_shown_in_its_own(tmp_path):
    columns = {"predicted": PREDICTED | {"floor": 1, "out_of": 5}}
    keys = {"file": "takers.csv", "score": {"column": "number"}, "columns": columns}
    arms = ARMS | {"vendor": ARMS["vendor"] | {"shown_as": "{number} stars"}}
    rows = [row | {"predicted_number": 1 + n % 5} for n, row in enumerate(ROWS)]
    study = build_pool(tmp_path, NUMBER, rows, population=keys, arms=arms)
    assert study.population.columns["predicted"][:5] == [200, 900, 1600, 2300, 3000]
    words = study.freeze().cards["vendor"].advice
    for profile, advice in study.design.assistants["vendor"].items():
        assert words.number(advice) == f"{1 + (profile - 1) % 5} stars"


@pytest.mark.parametrize("outcome", [EVENT, NUMBER], ids=["event", "number"])
def test_a_server_builds_the_same_pool_from_the_reduced_copy(tmp_path, outcome):
    rows = [row | {"story": row["story"] + " Zoë\N{LINE SEPARATOR}said so."} for row in ROWS]
    study = build_pool(tmp_path, outcome, rows)
    renew_copy(study)
    (tmp_path / "takers.csv").unlink()
    assert BuiltStudy.load(tmp_path / "study.toml").design == study.design


@pytest.mark.shared_files
def test_the_broward_file_is_read_whole_as_it_is_published():
    population = BuiltStudy.load(BROWARD).population
    assert (len(population.takers), population.left_out) == (7214, {})
    assert population.takers[1] == (2, "black", "male", 34, 0, "felony", 100)
    assert sum(taker.score == 100 for taker in population.takers) == 3251
