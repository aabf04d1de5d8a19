import json
import zipfile

import pandas as pd
import pytest

from analysis import estimate_gaps, load_data
from analysis.data.public_folder import public_files
from analysis.estimation.results import Results
from analysis.report.limits import limits
from analysis.report.writing import report_files
from study_design.errors import StudyError
from study_design.formats.older import DATA_FORMAT
from study_tools.output import write_files
from tests.analysis.simulated import publishable, write_simulated
from tests.studies import command


@pytest.fixture
def folder(tmp_path):
    return write_simulated(tmp_path / "data", 90)


def edit(path, change):
    change(pd.read_csv(path, dtype=str)).to_csv(path, index=False)


def estimates(*paths, **options):
    data = load_data(*paths, **options)
    return estimate_gaps(data.population, data.profiles, data.guesses)


@pytest.mark.parametrize(
    ("column", "value", "message"),
    [
        ("guess", "101", "guess '101' is outside 0 to 100"),
        ("guess", "", "guess '' is not a number"),
        ("assistant", "inf", "not a number"),
        ("condition", "-1", "condition '-1' is not one of"),
        ("profile_id", "9999", "profile 9999 is not in profiles.csv"),
        ("position", "1", "a duplicate of row 2"),
        ("age", "119", "has age 119"),
        ("design_id", "d-other", "Designs cannot be mixed"),
        ("participant_gender", "F", "is not one of"),
        ("participant_gender", "other", "has two of participant_gender"),
    ],
)
def test_a_bad_guess_stops_with_its_file_and_row(folder, column, value, message):
    edit(
        folder / "guesses.csv", lambda f: f.assign(**{column: f[column].mask(f.index == 3, value)})
    )
    with pytest.raises(StudyError, match=rf"guesses\.csv, row 5: .*{message}"):
        load_data(folder)


@pytest.mark.parametrize("name", ["guesses", "population", "profiles", "participants"])
def test_a_short_or_repeated_row_stops_it_in_any_file(folder, name):
    path = folder / f"{name}.csv"
    header, first, *rest = path.read_text().splitlines()
    for second, message in ((first.rpartition(",")[0], "fields"), (first, "duplicate of row 2")):
        path.write_text("\n".join([header, first, second, *rest]))
        with pytest.raises(StudyError, match=rf"{name}\.csv, row 3: .*{message}"):
            load_data(folder)


def test_a_later_format_that_lost_its_experiment_is_not_taken_for_the_papers(folder):
    about = json.loads((folder / "design.json").read_text())
    del about["experiment"]
    (folder / "design.json").write_text(json.dumps(about))
    with pytest.raises(StudyError, match="is damaged"):
        load_data(folder)


@pytest.mark.parametrize("odd", [{"baseline": "x"}, {"baseline": {"count": 3}}, {"pairs": 12}])
def test_a_key_that_the_analysis_does_not_read_cannot_stop_it(folder, odd):
    about = json.loads((folder / "design.json").read_text())
    (folder / "design.json").write_text(json.dumps(about | odd))
    assert load_data(folder).design_id == about["design_id"]


def test_another_format_stops_it(folder):
    about = json.loads((folder / "design.json").read_text())
    (folder / "design.json").write_text(json.dumps(about | {"format_version": DATA_FORMAT + 1}))
    with pytest.raises(StudyError, match=f"has format {DATA_FORMAT + 1}"):
        load_data(folder)


@pytest.mark.slow
def test_row_order_changes_no_output(folder):
    before = report_files(Results(load_data(folder)))
    for path in folder.glob("*.csv"):
        edit(path, lambda frame: frame.sample(frac=1, random_state=1))
    after = report_files(Results(load_data(folder)))
    assert [name for name in before if before[name] != after[name]] == ["report.html"]  # its hashes


def test_a_resave_with_two_decimals_changes_nothing_beyond_them(folder):
    before = estimates(folder)
    for path in folder.glob("*.csv"):
        pd.read_csv(path).round(2).to_csv(
            path, sep=";", decimal=",", index=False, encoding="utf-8-sig"
        )
    pd.testing.assert_frame_equal(estimates(folder), before, atol=0.01)


def test_sessions_of_one_design_go_together_or_apart(folder, tmp_path):
    main = write_simulated(tmp_path / "main", 60, seed=2)
    assert len(load_data(folder, main).participants) == 150
    pd.testing.assert_frame_equal(estimates(folder, main, sessions=["sim-2"]), estimates(main))
    with pytest.raises(StudyError, match="overlap"):
        load_data(main, main)
    with pytest.raises(StudyError, match="The sessions are 'sim-2'"):
        load_data(main, sessions=["x"])
    for path in main.iterdir():
        text = path.read_text().replace("d-", "e-")
        path.write_text(text.replace('"check_tries": 2', '"check_tries": 3'))
    with pytest.raises(StudyError, match=r"`task\.check_tries`: 2 against 3"):
        load_data(folder, main)


@pytest.mark.slow
def test_the_public_folder_gives_the_same_numbers_from_less(folder, tmp_path):
    edit(folder / "participants.csv", lambda f: f.assign(purpose="private", ended_at="2026-01-01"))
    public = public_files({path.name: path.read_bytes() for path in folder.iterdir()})
    write_files(tmp_path / "public", public)
    texts = [content.decode() for content in public.values()]
    assert not [word for word in ("private", "2026-", "sim-1") if word in "".join(texts)]
    assert not [text for text in texts if "age" in text.split("\n")[0].split(",")]
    with pytest.raises(StudyError, match="count people twice"):
        load_data(folder, tmp_path / "public")
    groups = pd.read_csv(tmp_path / "public/population.csv")
    assert (len(groups), groups["n"].sum()) == (28, 396)
    assert groups["pool"].nunique() == 8
    for name in ("data", "public"):
        write_files(tmp_path / f"{name}-report", report_files(Results(load_data(tmp_path / name))))
    for table in ("estimates", "robustness", "in_group", "accuracy", "decisions", "test_takers"):
        full, published = (
            pd.read_csv(tmp_path / f"{n}-report/{table}.csv") for n in ("data", "public")
        )
        pd.testing.assert_frame_equal(publishable(full), published, rtol=0, atol=1e-9)


def test_a_public_folder_that_lost_its_bands_is_told_their_column(folder):
    write_files(folder, public_files({path.name: path.read_bytes() for path in folder.iterdir()}))
    edit(folder / "population.csv", lambda f: f.drop(columns="age_band"))
    with pytest.raises(StudyError, match=r"population\.csv needs a column .*'age_band'"):
        load_data(folder)


def test_further_columns_change_nothing(folder):
    before = estimates(folder)
    edit(folder / "population.csv", lambda frame: frame.assign(n=range(len(frame)), sd="x"))
    pd.testing.assert_frame_equal(estimates(folder), before)


def test_missing_guesses_are_noticed(folder):
    assert not [note for note in limits(Results(load_data(folder))) if "incomplete" in note]
    edit(folder / "guesses.csv", lambda frame: frame[:-30])
    assert [note for note in limits(Results(load_data(folder))) if "incomplete" in note]


@pytest.mark.slow
def test_analyze_replaces_its_own_report_but_no_other_file(folder, tmp_path):
    (tmp_path / "test_takers.csv").write_text("mine")
    assert "its own 'test_takers.csv'" in command(
        tmp_path, "analyze", "data", "--out", ".", fails=True
    )
    for mark, everyone in ((50, "In 0\N{MINUS SIGN} the"), (5, "2+ the assistant passes everyone")):
        command(tmp_path, "analyze", "data", "--out", "r", "--pass-mark", mark)
        assert everyone in (tmp_path / "r/report.html").read_text("utf-8")


def zipped(path, folder, *inside):
    with zipfile.ZipFile(path, "w") as archive:
        for prefix in inside:
            for file in folder.iterdir():
                archive.write(file, prefix + file.name)
                archive.writestr(f"__MACOSX/{prefix}._{file.name}", b"\0\5")
    return path


@pytest.mark.parametrize(("name", "inside"), [("data.zip", ""), ("data (1).ZIP", "my data/")])
def test_a_zipped_folder_gives_the_same_estimates(folder, tmp_path, name, inside):
    archive = zipped(tmp_path / name, folder, inside)
    pd.testing.assert_frame_equal(estimates(archive), estimates(folder))
    hashes = load_data(archive).hashes
    assert hashes[f"{name}/guesses.csv"] == load_data(folder).hashes["data/guesses.csv"]


def test_a_fault_in_an_archive_is_named_by_the_archive(folder, tmp_path):
    archive = tmp_path / "data.zip"
    with pytest.raises(StudyError, match="holds no data folders"):
        load_data(zipped(archive, folder))
    with pytest.raises(StudyError, match="holds 2 data folders"):
        load_data(zipped(archive, folder, "pilot/", "main/"))
    edit(folder / "guesses.csv", lambda frame: frame.assign(guess="101"))
    with pytest.raises(StudyError, match=rf"^{archive}/guesses\.csv, row 2"):
        load_data(zipped(archive, folder, ""))
    archive.write_bytes(archive.read_bytes()[:5000])
    with pytest.raises(StudyError, match=r"damaged.*Download it again"):
        load_data(archive)


def test_another_download_is_met_with_the_name_of_the_right_one(folder):
    with pytest.raises(StudyError, match=r"not a guesses file.*data\.zip"):
        load_data(folder / "participants.csv")


def test_a_session_in_which_nobody_guessed_stays_in_the_flow_unless_it_is_a_pilot(folder):
    def with_leavers(people):
        leavers = people[:2].assign(participant=["a", "b"], session=["x", "y"], pilot=["no", "yes"])
        return pd.concat([people, leavers.assign(status="guessing", guesses="0")])

    edit(folder / "participants.csv", with_leavers)
    assert set(load_data(folder).participants["session"]) == {"sim-1", "x"}
