"""`payments` against a real server: nothing puts a person in a second batch."""

import shutil
from pathlib import Path

import httpx
import pytest

from study_design.errors import StudyError
from study_design.fieldwork.payment_record import Purpose
from study_tools.commands.payments import payments
from study_tools.payments import due, ledger
from tests.fieldwork import fieldwork, lines_for, made_up_link, shown
from tests.servers import query
from tests.studies import write_rows


@pytest.fixture
def field(tmp_path, cluster, monkeypatch):
    with fieldwork(tmp_path, cluster) as running:
        running.open()
        monkeypatch.setenv("OTREE_REST_KEY", running.server.rest_key)
        monkeypatch.chdir(tmp_path)
        yield running


def test_the_two_commands_work_as_typed_and_no_other_laptop_reissues_anyone(field):
    first = [field.finish(guess=guess) for guess in (0, 50, 100)]
    field.prolific_file("prolific.csv", [(v.link, "AWAITING REVIEW") for v in first])
    field.run("export", "--url", field.url, "--out", "data", "--payments", "payments.csv")
    said = field.run("payments", "payments.csv", "--prolific", "prolific.csv", "--out", "pay")
    assert field.bonus_lines() == lines_for(*first)
    approved = Path("pay/approve-001.txt").read_text()
    assert approved == ",".join(v.prolific_id for v in first) + "\n"
    assert f"${sum(map(shown, first))}" in said
    assert f"${shown(first[0])} in bonus-001" in field.look_up(first[0].prolific_id)

    later = field.finish()
    assert "in no batch yet" in field.look_up(later.prolific_id)
    said = field.run("payments", "payments.csv", "--out", "laptop")
    assert "Added nobody" in said
    assert "1 of those are no finishers in the file" in said
    field.run("payments", "--url", field.url, "--out", "laptop")
    assert field.bonus_lines("laptop/bonus-002.csv") == field.bonus_lines("laptop/bonus-*")
    assert field.bonus_lines("laptop/bonus-*") == lines_for(later)
    assert field.bonus_lines("laptop/already-issued/bonus-001.csv") == lines_for(*first)
    assert {row["state"] for row in field.rows("laptop/batches.csv")} == {"issued as a file"}
    assert [row["batch"] for row in field.admin.tables()["payments"]] == [
        *["bonus-001"] * 3,
        "bonus-002",
    ]


@pytest.mark.parametrize("left", ["{0}\n", "", "5.4E+23,1.15", None])
def test_a_cut_mangled_or_deleted_batch_comes_back_whole_and_is_not_reissued(field, left):
    people = [field.finish(), field.finish()]
    payments(url=field.url)
    batch = Path("pay/bonus-001.csv")
    batch.unlink() if left is None else batch.write_text(left.format(*lines_for(*people)))
    payments(url=field.url)
    assert not Path("pay/bonus-002.csv").exists()
    assert field.bonus_lines("pay/already-issued/bonus-001.csv") == lines_for(*people)


def test_batches_and_lists_of_the_full_size_fit_in_the_servers_requests(field):
    field.open(1241)
    finish = (
        "UPDATE assistant_study_player SET kind = 'paid', status = 'finished', earned = '1.19', "
        "pseudonym = 'p-' || left(md5(id::text), 12), prolific_id = left(md5(id::text), 24), "
        "prolific_submission = right(md5(id::text), 24), arrived_at = 1, prolific_study = %s "
        "WHERE session_id = (SELECT id FROM otree_session WHERE code = %s) "
        "RETURNING prolific_id, prolific_submission"
    )
    people = query(field.server, finish, "5" * 24, field.session)
    links = [{"PROLIFIC_PID": person, "SESSION_ID": submission} for person, submission in people]
    listed = field.prolific_file("prolific.csv", [(link, "AWAITING REVIEW") for link in links])
    payments(url=field.url, prolific=(listed,))
    assert sorted(field.bonus_lines()) == sorted(f"{person},1.19" for person, _ in people)
    sizes = [int(row["people"]) for row in field.rows("pay/batches.csv")]
    assert sizes == [*[200] * 6, 41, 1000, 241]
    assert set(field.verified().values()) == {"yes"}


def test_simultaneous_runs_share_the_people_out(field, monkeypatch):
    people, add = [field.finish() for _ in range(5)], ledger.Ledger.add
    monkeypatch.setitem(due.SIZES, Purpose.BONUS, 2)

    def overtaken(self, *batch, **about):
        if len(self.record.batches) == 1:
            monkeypatch.setattr(ledger.Ledger, "add", add)
            payments(url=field.url, out=Path("other"))
        return add(self, *batch, **about)

    monkeypatch.setattr(ledger.Ledger, "add", overtaken)
    payments(url=field.url)
    assert field.bonus_lines() == lines_for(*people[:2])
    assert field.bonus_lines("other/bonus-*") == lines_for(*people[2:])

    people = [field.finish() for _ in range(5)]
    runs = [field.start("payments", "--url", field.url, "--out", out) for out in "aabc"]
    assert [run.wait(120) for run, _ in runs] == [0] * 4, [said.read_text() for _, said in runs]
    assert field.bonus_lines("?/bonus-*") == lines_for(*people)


def test_an_interruption_at_any_step_loses_and_repeats_nobody(field, monkeypatch, capsys):
    monkeypatch.setitem(due.SIZES, Purpose.BONUS, 1)
    replace, ask, people = Path.replace, ledger.ask, []
    field.open(40)
    for survived in range(18):
        people += [field.finish(), field.finish()]
        steps = iter(range(survived))

        def failing(step, steps=steps):
            def run(*arguments, **options):
                result = step(*arguments, **options)
                if next(steps, None) is None:
                    raise KeyboardInterrupt
                return result

            return run

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", failing(replace))
            patch.setattr(ledger, "ask", failing(ask))
            try:
                payments(url=field.url)
            except KeyboardInterrupt:
                payments_ended = False
            else:
                payments_ended = True
        payments(url=field.url)
    assert payments_ended, "the last round is past every step"
    files = list(Path("pay").rglob("bonus-*"))
    assert sorted(file.read_text().strip() for file in files) == sorted(lines_for(*people))
    told = [line for line in capsys.readouterr().out.splitlines() if "Issued before" not in line]
    assert all(file.stem in "".join(told) for file in files)


def test_a_lost_reply_from_the_server_is_asked_for_again(field, monkeypatch):
    person, request, seen = field.finish(), httpx.request, set()

    def lossy(method, url, **parts):
        reply = request(method, url, **parts)
        if method == "POST" and (key := str(parts["json"])) not in seen:
            seen.add(key)
            raise httpx.ReadError("lost")
        return reply

    monkeypatch.setattr(httpx, "request", lossy)
    monkeypatch.setattr(ledger, "PAUSES_SECONDS", (0, 0))
    payments(url=field.url)
    assert field.bonus_lines() == lines_for(person)


def test_a_bonus_paid_by_hand_is_recorded_for_every_laptop(field):
    people = [field.finish() for _ in range(3)]
    Path("pay").mkdir()
    Path("pay/bonus-by-hand.csv").write_text(
        f"id;amount\r\n{people[0].prolific_id};0,01\r\n", "utf-8-sig"
    )
    Path("pay/review.csv").touch()
    payments(url=field.url)
    assert field.bonus_lines() == lines_for(*people[1:])
    payments(url=field.url, out=Path("laptop"))
    assert field.bonus_lines("laptop/bonus-*") == []
    assert [row["reason"] for row in field.rows("laptop/review.csv")] == ["was paid only $0.01"]


def test_each_session_pays_its_own_frozen_bonus_in_batches_of_one_study(field):
    pilot = field.finish(made_up_link("a" * 24))
    field.edit("[task]", "[bonus]\nmax_per_guess = 0.02\n[task]")
    field.open()
    main, top_up = (field.finish(made_up_link(study * 24)) for study in "bc")
    field.run("export", "--url", field.url, "--payments", "payments.csv")
    said = field.run("payments", "payments.csv")
    assert shown(pilot) > 2 * shown(main)
    for number, person in enumerate((pilot, main, top_up), 1):
        assert field.bonus_lines(f"pay/bonus-00{number}.csv") == lines_for(person)
        assert f"bonus payment of Prolific study {person.link['STUDY_ID']}" in said


def test_an_edited_payment_file_stops_the_run_by_row(field):
    field.finish(), field.leave_early()
    field.run("export", "--url", field.url, "--payments", "payments.csv")
    finisher, leaver = field.rows("payments.csv")
    edits = [
        (finisher, {"bonus": "0.01"}, "but session .* has finished with"),
        (finisher, {"currency": "GBP"}, "but session .* has finished with"),
        (leaver, {"status": "finished"}, "has guessing with"),
        (finisher, {"bonus": "NaN"}, "not a number"),
        (finisher, {"prolific_id": "5.61234E+23"}, "spreadsheet"),
    ]
    for row, edit, message in edits:
        edited = write_rows(Path("edited.csv"), [row, (row | edit).values()])
        with pytest.raises(StudyError, match=f"edited.csv, row 2: .*{message}"):
            payments(edited)
    with pytest.raises(StudyError, match="duplicate of row 2"):
        payments(write_rows(Path("edited.csv"), [finisher, finisher.values(), finisher.values()]))
    assert not Path("pay").exists()


def test_the_server_itself_refuses_a_second_batch_a_wrong_amount_and_a_stranger(field):
    person, _ = field.finish(), field.leave_early()
    finisher, leaver = field.admin.tables()["payments"]
    key = {"otree-rest-key": field.server.rest_key}

    def ask(request, row, amount=None, headers=key):
        amounts = {row["participant"]: amount or row["bonus"]}
        order = {"request": request, "purpose": "bonus", "state": "reserved", "amounts": amounts}
        return field.http.post("/record/batch", json=order, headers=headers).status_code

    assert ask("a", finisher, headers={}) == 403
    assert (ask("b", finisher, "9.99"), ask("c", leaver)) == (400, 400)
    assert (ask("d", finisher), ask("d", finisher), ask("e", finisher)) == (200, 200, 409)
    assert field.http.get("/download/record.json").status_code == 403
    assert "interrupted" in field.look_up(person.prolific_id)


def test_a_session_that_promised_yen_on_prolific_gets_no_bonus_line(field):
    person = field.finish()
    of_old = """replace(replace(script, 'USD', 'JPY'), ',"money_unit":"0.01"', '')"""
    frozen = f"UPDATE assistant_study_frozen SET script = {of_old}"
    query(field.server, frozen + "; UPDATE assistant_study_player SET earned = '171'")
    field.server.kill(), field.server.start()
    payments(url=field.url)
    assert field.bonus_lines() == []
    [row] = field.rows("pay/review.csv")
    assert (row["prolific_id"], row["bonus"]) == (person.prolific_id, "171")
    assert "JPY, which Prolific cannot pay" in row["reason"]


def test_another_servers_batches_in_the_folder_are_left_alone(field):
    person = field.finish()
    Path("pay").mkdir()
    Path("pay/bonus-001.csv").write_text(f"{'d' * 24},1.00\n")
    shutil.copy("pay/bonus-001.csv", "before.csv")
    payments(url=field.url)
    assert field.bonus_lines() == field.bonus_lines("before.csv") + lines_for(person)
