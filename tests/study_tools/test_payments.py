import re
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from study_design.errors import StudyError
from study_design.prolific import STATUSES
from study_tools.commands.payments import payments
from study_tools.payments.accounts import Account
from study_tools.payments.reconcile import reconcile
from study_tools.rehearsal.admin import csv_rows
from tests.studies import write_rows

HEADER = ["prolific_id", "participant", "status", "bonus", "currency"]


def person(number):
    return f"5f{number:022x}"


def account(number, status="finished", bonus="1.15", currency="USD"):
    return [person(number), f"p-{number}", status, bonus, currency]


@pytest.fixture
def run(tmp_path):
    def run(accounts, submissions=None):
        (tmp_path / "study.toml").touch()
        ours = write_rows(tmp_path / "payments.csv", [HEADER, *accounts])
        theirs = submissions and write_rows(
            tmp_path / "p.csv", [["Participant id", "Status"], *submissions]
        )
        payments(ours, out=tmp_path / "pay", prolific=theirs, study=tmp_path / "study.toml")
        return {path.name: path.read_text() for path in (tmp_path / "pay").glob("[!.]*.*")}

    return run


def bonus_lines(files):
    return [line for name in sorted(files) if "bonus" in name for line in files[name].splitlines()]


def test_batches_are_in_prolifics_formats(run, capsys):
    files = run(
        [*map(account, range(1001)), account(2000, bonus="0.00"), account(2001, "guessing")]
    )
    assert bonus_lines(files) == [f"{person(n)},1.15" for n in range(1001)]
    assert [files[f"bonus-00{n}.csv"].count("\n") for n in range(1, 7)] == [200] * 5 + [1]
    assert files["approve-001.txt"] == ",".join(map(person, range(1000))) + "\n"
    assert files["approve-002.txt"] == f"{person(1000)},{person(2000)}\n"
    printed = capsys.readouterr().out
    assert all(amount in printed for amount in ("USD", "$1,151.15", "$383.33", "$1,534.48"))


def test_each_mismatch_goes_to_review_with_its_reason(run):
    there = ["AWAITING REVIEW", "APPROVED", "TIMED-OUT", "RETURNED", "REJECTED"]
    ours = [*map(account, range(6)), account(6, "guessing", "0.28"), account(7, "declined", "0")]
    theirs = [*zip(map(person, range(5)), there, strict=True), [person(6), there[0]]]
    files = run(ours, [*theirs, [person(7), "RETURNED"], [person(8), there[0]]])
    assert bonus_lines(files) == [f"{person(0)},1.15", f"{person(1)},1.15"]
    review = [(r["prolific_id"], r["reason"], r["bonus"]) for r in csv_rows(files["review.csv"])]
    assert review == [
        (person(2), "finished here, but timed-out on Prolific", "1.15"),
        (person(3), "finished here, but returned on Prolific", "1.15"),
        (person(4), "finished here, but rejected on Prolific", "1.15"),
        (person(5), "finished here, but not listed on Prolific", "1.15"),
        (person(6), "submitted on Prolific, but unfinished here", "0.28"),
        (person(8), "submitted on Prolific, but unknown here", ""),
    ]


@given(
    st.dictionaries(st.integers(0, 20), st.sampled_from(["finished", "guessing"])),
    st.dictionaries(st.integers(0, 20), st.sampled_from(STATUSES)),
)
def test_every_finisher_is_due_or_reviewed_and_never_both(here, there):
    due, reasons = reconcile({n: Account(status, Decimal(1)) for n, status in here.items()}, there)
    finishers = {n for n in here if here[n] == "finished"}
    assert set(due) == finishers - set(reasons)
    assert all(there[n] in ("AWAITING REVIEW", "APPROVED") for n in due)


def test_a_second_run_adds_only_newcomers(run, capsys):
    first = run([account(1), account(2)])
    assert run([account(2), account(1)]) == first
    assert "Added nobody" in capsys.readouterr().out
    later = run([account(3), account(1, bonus="1.20"), account(2)])
    assert re.search(r"Bonuses \(1\) +\$1.15", capsys.readouterr().out)
    assert later["bonus-001.csv"] == first["bonus-001.csv"]
    assert (later["bonus-002.csv"], later["approve-002.txt"]) == (
        f"{person(3)},1.15\n",
        person(3) + "\n",
    )


def test_a_moved_batch_still_counts_and_a_lost_or_mangled_one_stops_the_run(run, tmp_path):
    run([account(1)])
    (tmp_path / "pay/done").mkdir()
    moved = (tmp_path / "pay/bonus-001.csv").rename(tmp_path / "pay/done/Bonus-001 paid.csv")
    moved.write_text(f"{person(1)};1,15\r\n", "utf-8-sig")
    assert bonus_lines(run([account(1)])) == []
    moved.write_text("5.4E+23,1.15")
    with pytest.raises(StudyError, match="no longer shows who was paid"):
        run([account(1)])
    moved.unlink()
    with pytest.raises(StudyError, match="no longer has 'bonus-001'"):
        run([account(1)])


def test_a_bonus_paid_by_hand_is_not_paid_again(run, tmp_path):
    first = run([account(1)], [[person(1), "TIMED-OUT"]])
    (tmp_path / "pay/bonus-by-hand.csv").write_text(f"{person(1)},1.15")
    later = run([account(1)])
    assert "bonus-001.csv" not in later
    assert later["review.csv"] == first["review.csv"]


def test_batches_of_an_interrupted_run_are_announced_once(run, tmp_path, capsys):
    run([account(1)])
    (tmp_path / "pay/batches.txt").unlink()
    run([account(1)]), run([account(1)])
    assert capsys.readouterr().out.count("An interrupted run left approve-001, bonus-001") == 1


@pytest.mark.parametrize("writes", range(7))
def test_an_interruption_at_any_write_leaves_whole_batches_and_pays_each_once(
    run, monkeypatch, tmp_path, writes
):
    accounts, replace, left = list(map(account, range(450))), Path.replace, iter(range(writes))

    def failing(draft, target):
        if next(left, None) is None:
            draft.write_text(draft.read_text()[:30])
            raise KeyboardInterrupt
        return replace(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", failing)
        with pytest.raises(KeyboardInterrupt):
            run(accounts)
    assert {len(p.read_text().split()) for p in (tmp_path / "pay").glob("bonus-*")} <= {200, 50}
    assert bonus_lines(run(accounts)) == [f"{person(n)},1.15" for n in range(450)]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (account(1), "duplicate of row 2"),
        (account(2, currency="GBP"), "cannot be mixed"),
        (account(2, bonus="1.21"), r"maximum is \$1.20"),
        (account(2, bonus="-1"), "outside"),
        (account(2, bonus="NaN"), "not a number"),
        (account(2, bonus="1.155"), "finer than"),
        (["5.61234E+23", *account(2)[1:]], "spreadsheet"),
        (["561234567890123000000000", *account(2)[1:]], "spreadsheet"),
        (account(2)[:3], "3 fields"),
    ],
)
def test_a_doubtful_row_stops_it_with_nothing_written(run, tmp_path, row, message):
    with pytest.raises(StudyError, match=f"payments.csv, row 3: .*{message}"):
        run([account(1), row])
    assert not (tmp_path / "pay").exists()


@pytest.mark.parametrize(
    "row", [["5.6E+23", "APPROVED"], [person(2)], [person(1), "RETURNED"], [person(2), "PAID"]]
)
def test_so_does_one_in_prolifics_file(run, tmp_path, row):
    with pytest.raises(StudyError, match=r"p\.csv, row 3"):
        run([account(1)], [[person(1), "APPROVED"], row])
    assert not (tmp_path / "pay").exists()
