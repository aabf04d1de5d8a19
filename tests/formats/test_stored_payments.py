"""Nobody whom a released version paid is paid again, and everyone else is paid once."""

import json
import re
import shutil
from decimal import Decimal

import pytest

from study_design.fieldwork.payment_record import PaymentRecord, Purpose, State
from study_tools.downloading import download
from tests.fieldwork import Fieldwork
from tests.formats.stored import FIRST, SITES, Site, at, engine_of, own_id, snapshot
from tests.prolific_stand_in import StandIn

WITH_A_RECORD = [site for site in SITES if site.has("record.json")]
BEFORE_THE_RECORD = [site for site in SITES if site not in WITH_A_RECORD]
EARNINGS = re.compile("(bonus|payments)-")


@pytest.fixture
def site():
    return Site(FIRST / "postgresql")


@pytest.fixture
def field(tmp_path, restored, site):
    shutil.copytree(site.folder / "pay", tmp_path / "old")
    shutil.copy(site.folder / "payments.csv", tmp_path)
    with restored, restored.client() as http:
        yield Fieldwork(tmp_path, restored, http)


def everyone_due(site):
    return sorted(
        f"{own_id(person)},{person['bonus']}" for person in site.people if person["bonus"]
    )


def bonuses_in(files):
    """Each line of a batch of bonuses or of a sheet, as an id and its bonus."""
    lines = [
        (cells[0].lower(), Decimal(cells[2 if name.startswith("payments") else 1]))
        for name, content in files.items()
        if EARNINGS.match(name)
        for cells in (line.split(",") for line in content.decode().splitlines())
        if cells[0] != "id"
    ]
    return sorted(lines)


def stored_batches(site):
    return json.loads(site.text("record.json"))["batches"] if site in WITH_A_RECORD else []


@at(SITES)
def test_only_those_in_no_batch_are_paid_from_the_old_folder_or_any_other(field, site):
    before, batches = snapshot(field.folder / "old"), stored_batches(site)
    ids = {row["participant"]: row["prolific_id"].lower() for row in field.rows("payments.csv")}
    paid = {person for person, _ in bonuses_in(before)}
    paid |= {ids[p] for batch in batches if EARNINGS.match(batch["name"]) for p in batch["amounts"]}
    earned = sorted((own_id(p), Decimal(p["bonus"] or 0)) for p in site.people)
    due = [(person, bonus) for person, bonus in earned if bonus and person not in paid]
    in_doubt = any(batch["state"] == "uncertain" for batch in batches)

    field.run("payments", "--url", field.url, "--out", "old", fails=in_doubt)
    after = snapshot(field.folder / "old")
    assert due
    assert bonuses_in({name: after[name] for name in after.keys() - before.keys()}) == due
    assert all(
        after[name] == before[name] for name in before.keys() - {"review.csv", "batches.csv"}
    )
    assert "Added nobody" in field.run("payments", "--url", field.url, fails=in_doubt)


@at(WITH_A_RECORD)
def test_a_database_from_before_its_batches_pays_none_of_their_people_again(field, site):
    engine, before = engine_of(field.server), snapshot(field.folder / "old")
    for table in ("assistant_study_payment", "assistant_study_batch"):
        engine.execute(f"DELETE FROM {table}")
    used_the_api = any(batch["reference"] for batch in stored_batches(site))
    said = field.run("payments", "--url", field.url, "--out", "old", fails=used_the_api)
    after = snapshot(field.folder / "old")
    new = bonuses_in({name: after[name] for name in after.keys() - before.keys()})
    assert not set(new) & set(bonuses_in(before))
    assert ("record lacks" in said, not new) == (used_the_api, used_the_api)


@at(WITH_A_RECORD)
def test_the_record_is_as_it_was(field, site):
    now = download(field.url, "record.json", (), field.server.rest_key)
    now, then = (
        PaymentRecord.model_validate_json(each) for each in (now, site.text("record.json"))
    )
    assert (now.sessions, now.batches) == (then.sessions, then.batches)
    assert now.people.keys() == then.people.keys()
    for participant, person in then.people.items():
        stored = person.model_dump(exclude_unset=True)
        assert now.people[participant].model_dump(include=set(stored)) == stored


@at([site for site in WITH_A_RECORD if site.folder.name == "postgresql"])
def test_a_batch_in_each_state_can_still_be_settled(field, site):
    states = {batch["state"]: batch["name"] for batch in stored_batches(site)}
    assert states.keys() == set(State)
    for state in (State.RESERVED, State.ISSUED, State.UNCERTAIN, State.SENT, State.PAID):
        field.run("settle", states[state], "--url", field.url, "--paid")
    assert "never paid" in field.run("settle", states[State.UNPAID], "--url", field.url)
    field.run("payments", "--url", field.url)
    assert len(field.bonus_lines()) == 5, "the finishers who were in no batch"
    now = {row["batch"]: row["state"] for row in field.rows("pay/batches.csv")}
    assert {now[name] for state, name in states.items() if state != State.UNPAID} == {"paid"}


@at([site for site in WITH_A_RECORD if site.folder.name == "postgresql"])
def test_the_api_pays_nobody_from_a_stored_batch_even_if_prolific_shows_no_bonus(field, site):
    site.study_in(field.folder)
    record = PaymentRecord.model_validate_json(site.text("record.json"))
    with StandIn(lag=0) as prolific:
        field.settings |= prolific.settings
        field.run("prolific", "draft", "--url", field.url)
        _, draft = prolific.studies.popitem()
        for person in record.people.values():
            prolific.studies[person.study] = draft | {"id": person.study, "status": "ACTIVE"}
            link = prolific.reserve(person.study, person.id, person.submission)
            if person.finished:
                prolific.submit(link, "FINISH77")
        field.run("prolific", "pay", "--url", field.url, "--yes", "--out", "old", fails=True)
        received = prolific.received("bonus")
    batched = record.holding(Purpose.BONUS)
    due = [p for p in record.people.values() if p.finished and p.participant not in batched]
    assert received == {person.id: [100 * person.bonus] for person in due}
    assert len(due) == 5


@at(BEFORE_THE_RECORD)
def test_the_old_folder_and_file_pay_only_the_rest(field, site):
    index = field.folder / "old/batches.txt"
    index.write_text(index.read_text().replace("bonus-002\n", ""))  # as after an interruption
    before = snapshot(field.folder / "old")
    said = field.run("payments", "payments.csv", "--url", field.url, "--out", "old")
    after = snapshot(field.folder / "old")
    assert all(after[name] == before[name] for name in before if name != "review.csv")
    assert sorted(field.bonus_lines("old/bonus-*")) == everyone_due(site)
    assert len(after["bonus-003.csv"].split()) == 4
    assert "interrupted, or is still going, made bonus-002." in said

    assert "Added nobody" in field.run("payments", "--url", field.url)
    again = snapshot(field.folder / "pay/already-issued")
    assert again["bonus-001.csv"] == before["bonus-001 paid.csv"]
    assert again["approve-002.txt"] == before["approve-002.txt"]


def test_without_the_folder_it_asks_once(field, site):
    for _ in range(2):
        assert "--nobody-paid" in field.run("payments", "--url", field.url, fails=True)
    assert field.bonus_lines() == []
    assert "holds no batch" in field.run(
        "payments", "--url", field.url, "--earlier", "run", fails=True
    )
    field.run("payments", "--url", field.url, "--earlier", "old")
    assert sorted(field.bonus_lines("*/bonus-*")) == everyone_due(site)
    assert "Added nobody" in field.run("payments", "--url", field.url, "--out", "laptop")


def test_the_word_that_nobody_was_paid_is_taken(field, site):
    field.run("payments", "--url", field.url, "--nobody-paid")
    assert sorted(field.bonus_lines()) == everyone_due(site)
    assert "Added nobody" in field.run("payments", "--url", field.url)


def test_a_line_cut_from_an_old_batch_is_left_to_the_researcher(field, site):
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
    assert sorted(field.bonus_lines("old/bonus-*")) == everyone_due(site)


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
