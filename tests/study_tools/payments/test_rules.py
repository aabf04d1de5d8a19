"""Who is due and who is reviewed, without a server."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from study_design.errors import StudyError
from study_design.fieldwork.payment_record import Account, PaymentRecord, PaymentTerms, Purpose
from study_design.fieldwork.recruiters.prolific import STATUSES
from study_tools.commands.payments import payments
from study_tools.downloading import csv_rows
from study_tools.payments.batch_files import batch_files
from study_tools.payments.due import plan
from study_tools.payments.listings import Listing, Submission, read_listing
from study_tools.payments.matching import apply_verdicts, match, verdicts
from study_tools.payments.review import review_rows
from tests.studies import write_rows

OURS = ["prolific_id", "participant", "status", "bonus", "currency"]
THEIRS = ["Submission id", "Participant id", "Status", "Started at"]


def person(number):
    return f"5f{number:022x}"


def record_of(statuses, bonus="1.15"):
    session = PaymentTerms(
        code="s", kind="paid", on_prolific=True, currency="USD", base_pay="1.5", fee="0.333"
    )
    people = {
        f"p-{n}": Account(
            participant=f"p-{n}",
            id=person(n),
            session="s",
            status=status,
            bonus=bonus,
            submission=person(10_000 + n),
            arrived_at=n,
        )
        for n, status in statuses.items()
    }
    return PaymentRecord(sessions={"s": session}, people=people)


@given(
    st.dictionaries(st.integers(1, 20), st.sampled_from(["finished", "guessing"])),
    st.dictionaries(st.integers(1, 20), st.sampled_from(STATUSES)),
    st.integers(1, 20),
)
def test_every_finisher_is_due_or_reviewed_and_never_both(here, there, last_entry):
    record = record_of(here)
    submissions = [Submission(person(10_000 + n), person(n), there[n]) for n in there]
    matches = [match(record, Listing("file", submissions, last_entry))]
    apply_verdicts(record, verdicts(record, matches))
    reviewed = {row.prolific_id for row in review_rows(record, matches)}
    for n, status in here.items():
        own = record.people[f"p-{n}"]
        due = status == "finished" and there.get(n) in ("AWAITING REVIEW", "APPROVED")
        assert record.is_due(own, must_be_listed=True) == due
        if status == "finished":
            assert (own.id in reviewed) != due
        is_covered = bool(here.keys() & there.keys()) and n <= last_entry
        assert own.verified == ("yes" if n in there else "no" if is_covered else None)


def test_batches_keep_to_prolifics_sizes_and_hold_no_zero():
    record = record_of(dict.fromkeys(range(1002), "finished"))
    record.people["p-7"].bonus = Decimal(0)
    planned = plan(record, list(record.people.values()), [])
    sizes = {p: [len(each.amounts) for each in planned if each.purpose == p] for p in Purpose}
    assert sizes == {"approve": [1000, 2], "bonus": [200] * 5 + [1], "payments": []}


@pytest.mark.parametrize(
    "row",
    [
        [person(12), "5.6E+23", "APPROVED", ""],
        [person(12), "561234567890123000000000", "APPROVED", ""],
        [person(12), person(2)],
        [person(11), person(1), "RETURNED", ""],
        [person(12), person(2), "PAID", ""],
        [person(12), person(2), "APPROVED", "01/02/2027 10:00"],
    ],
)
def test_a_doubtful_row_in_prolifics_file_is_named(tmp_path, row):
    path = write_rows(tmp_path / "p.csv", [THEIRS, [person(11), person(1), "APPROVED", ""], row])
    with pytest.raises(StudyError, match=r"p\.csv, row 3"):
        read_listing(path)


@pytest.mark.parametrize(
    "started", ["2027-01-01T10:00:00.000000Z", "2027-01-01 10:00:00", "2027-01-01T11:00+01:00"]
)
def test_a_time_is_in_utc_unless_it_says_otherwise(tmp_path, started):
    path = write_rows(tmp_path / "p.csv", [THEIRS, [person(11), person(1), "timed out", started]])
    assert read_listing(path)[1:3] == ([(person(11), person(1), "TIMED-OUT")], 1798797600)


def without_a_server(folder, ours, theirs):
    payments(
        write_rows(folder / "payments.csv", [OURS, *ours]),
        prolific=[write_rows(folder / "prolific.csv", [THEIRS[:3], *theirs])],
        out=folder / "pay",
    )


def test_a_file_that_names_no_server_is_reviewed_but_not_paid(tmp_path):
    ours = [
        [person(1), "p-1", "finished", "1.10", "USD"],
        [person(2), "p-2", "guessing", "0.67", "USD"],
    ]
    theirs = [[person(11), person(1), "APPROVED"], [person(12), person(2), "RETURNED"]]
    with pytest.raises(StudyError, match=r"No batch was made.*--url"):
        without_a_server(tmp_path, ours, theirs)
    [review] = (tmp_path / "pay").iterdir()
    assert [(row["prolific_id"], row["bonus"]) for row in csv_rows(review.read_text())] == [
        (person(2), "0.67")
    ]


def test_the_wrong_file_from_prolific_is_called_that(tmp_path):
    with pytest.raises(StudyError, match=r"Nobody here is in .*prolific\.csv"):
        without_a_server(tmp_path, [[person(1), "p-1", "finished", "1.10", "USD"]], [])


@pytest.mark.parametrize(
    ("rest", "paid"),
    [
        (",1.10", "1.1"),
        (";1,10;late", "1.1"),
        (',"$1.10",2027', "1.1"),
        (",2,2027", "2"),
        (",paid", None),
    ],
)
def test_a_line_paid_by_hand_counts_whatever_is_noted_beside_it(tmp_path, rest, paid):
    (tmp_path / "bonus-by-hand.csv").write_text(person(1).upper() + rest)
    [file] = batch_files(tmp_path)
    assert file.lines == {person(1): paid and Decimal(paid)}
