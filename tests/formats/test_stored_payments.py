"""A pay folder from before the record is taken into it, and nobody in it is paid again."""

import shutil

import pytest

from tests.fieldwork import Fieldwork
from tests.formats.stored import DATABASES, FIRST, restore, snapshot, typed
from tests.servers import live_server


@pytest.fixture
def database():
    return "postgresql"


@pytest.fixture
def field(tmp_path, cluster, database):
    server = live_server(tmp_path / "run", FIRST / "study/study.toml", cluster)
    restore(FIRST, database, server)
    shutil.copytree(FIRST / database / "pay", tmp_path / "old")
    shutil.copy(FIRST / database / "payments.csv", tmp_path)
    with server, server.client() as http:
        yield Fieldwork(tmp_path, server, http)


def everyone_due(database):
    people = typed(FIRST, database)["people"]
    return sorted(f"{p['link']['PROLIFIC_PID']},{p['bonus']}" for p in people if p["bonus"])


@pytest.mark.parametrize("database", DATABASES)
def test_the_old_folder_and_file_pay_only_the_rest(field, database):
    index = field.folder / "old/batches.txt"
    index.write_text(index.read_text().replace("bonus-002\n", ""))  # as after an interruption
    before = snapshot(field.folder / "old")
    said = field.run("payments", "payments.csv", "--url", field.url, "--out", "old")
    after = snapshot(field.folder / "old")
    assert all(after[name] == before[name] for name in before if name != "review.csv")
    assert sorted(field.bonus_lines("old/bonus-*")) == everyone_due(database)
    assert len(after["bonus-003.csv"].split()) == 4
    assert "interrupted, or is still going, made bonus-002." in said

    assert "Added nobody" in field.run("payments", "--url", field.url)
    again = snapshot(field.folder / "pay/already-issued")
    assert again["bonus-001.csv"] == before["bonus-001 paid.csv"]
    assert again["approve-002.txt"] == before["approve-002.txt"]


def test_without_the_folder_it_asks_once(field):
    for _ in range(2):
        assert "--nobody-paid" in field.run("payments", "--url", field.url, fails=True)
    assert field.bonus_lines() == []
    assert "holds no batch" in field.run(
        "payments", "--url", field.url, "--earlier", "run", fails=True
    )
    field.run("payments", "--url", field.url, "--earlier", "old")
    assert sorted(field.bonus_lines("*/bonus-*")) == everyone_due("postgresql")
    assert "Added nobody" in field.run("payments", "--url", field.url, "--out", "laptop")


def test_the_word_that_nobody_was_paid_is_taken(field):
    field.run("payments", "--url", field.url, "--nobody-paid")
    assert sorted(field.bonus_lines()) == everyone_due("postgresql")
    assert "Added nobody" in field.run("payments", "--url", field.url)


def test_a_line_cut_from_an_old_batch_is_left_to_the_researcher(field):
    batch = field.folder / "old/bonus-001 paid.csv"
    cut, *rest = batch.read_text().splitlines(keepends=True)
    batch.write_text("".join(rest))
    pay = ("payments", "--url", field.url, "--out", "old")
    assert "bonus-cut: 1 people" in field.run(*pay, fails=True)
    assert cut.strip() not in field.bonus_lines("old/**/bonus-*")
    assert cut.split(",")[0] in field.run("settle", "bonus-cut", "--url", field.url)
    assert "issued as a file" in field.run(
        "settle", "bonus-001", "--url", field.url, "--unpaid", fails=True
    )
    field.run("settle", "bonus-cut", "--url", field.url, "--unpaid")
    field.run(*pay)
    assert sorted(field.bonus_lines("old/bonus-*")) == everyone_due("postgresql")


@pytest.mark.parametrize(
    ("left", "message"), [(None, "no longer has 'bonus-001'"), ("5.4E+23,1.15", "no longer shows")]
)
def test_an_old_batch_that_is_lost_or_mangled_stops_the_run(field, left, message):
    batch = field.folder / "old/bonus-001 paid.csv"
    batch.unlink() if left is None else batch.write_text(left)
    assert message in field.run("payments", "--url", field.url, "--out", "old", fails=True)
    assert not (field.folder / "old/bonus-003.csv").exists()


def test_another_folders_batch_of_the_same_name_does_not_excuse_a_lost_one(field):
    main = field.folder / "main"
    main.mkdir()
    for name in ("bonus-002.csv", "approve-002.txt"):
        (field.folder / "old" / name).rename(main / name)
    (field.folder / "old/batches.txt").rename(main / "batches.txt")
    field.run("payments", "--url", field.url, "--earlier", "old", fails=True)
    said = field.run("payments", "--url", field.url, "--earlier", "main", fails=True)
    assert "no longer has 'approve-001', 'bonus-001'" in said
