"""The test stage on a real server: its clock, its keys, its pay and its files."""

import re

import pytest

from study_design.declaration.questions_file import BUNDLED
from study_design.errors import StudyError
from study_design.people import Stage
from study_tools.downloading import csv_rows
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.server import throwaway
from study_tools.rehearsal.visitor import Visitor
from tests.collecting import ABOUT, COLLECT, RIGHT, answer, start_test, take_test, with_right
from tests.fieldwork import SHORT, fieldwork, lines_for
from tests.servers import query, walk
from tests.studies import FIELDS, ON_PROLIFIC, command, made_up_takers, write_rows

LIMIT = 300
QUESTIONS = BUNDLED.read_text().replace("# seconds = 300", f"seconds = {LIMIT}")


@pytest.fixture(scope="module")
def running(cluster, tmp_path_factory):
    with fieldwork(tmp_path_factory.mktemp("collect"), cluster, SHORT + COLLECT) as field:
        yield field, field.study.read_text()


@pytest.fixture
def field(running):
    field, study = running
    field.study.write_text(study)
    (field.folder / "questions.toml").write_text(QUESTIONS)
    field.open(config="collect")
    field.http.cookies.clear()
    return field


def rows(field, name="answers"):
    return csv_rows(field.admin.http.get(f"/download/{name}.csv?session={field.session}").text)


def given(row):
    return [row[f"q{n}"] for n in range(1, 7)]


def let_pass(field, visitor, seconds):
    update = (
        "UPDATE assistant_study_player SET assigned_at = assigned_at - %s WHERE prolific_id = %s"
    )
    query(field.server, update, seconds, visitor.prolific_id)


def test_each_right_answer_is_paid_and_a_skipped_one_is_not(field):
    visitor = take_test(field.arrive(), [13, 1, None, " 22 ", 1, 0])
    assert "$0.30" in visitor.html
    assert "$1.25" in visitor.html
    assert "cc=TESTED77" in visitor.html
    [row], [taker] = rows(field), rows(field, "takers")
    assert (given(row), row["bonus"]) == (["13", "1", "", "22", "1", "0"], "0.30")
    assert (given(taker), taker["score"]) == (list("100110"), "50%")
    assert ABOUT.items() <= taker.items()
    assert visitor.prolific_id not in str(row) + str(taker)


def test_no_page_depends_on_the_keys_until_the_bonus(field):
    def pages_of(visitor):
        seen = [visitor.html]
        for form in ({"consent": "yes"}, {}):
            visitor.submit(form)
            seen.append(visitor.html)
        for position, right in enumerate(RIGHT, 1):
            answer(visitor, position, right)
            seen.append(visitor.html)
        return [re.sub(r'data-ms-left="\d+"', "", page) for page in seen]

    first = pages_of(field.arrive())
    others = re.sub(r"answer = (\d+)", r"answer = 9\1", QUESTIONS)
    others = others.replace('answer = "5/8"', 'answer = "3/5"')
    (field.folder / "questions.toml").write_text(others)
    field.open(config="collect")
    assert pages_of(field.arrive()) == first
    assert [row["bonus"] for row in rows(field)] == ["0.10"]


def test_no_question_is_shown_or_taken_before_its_turn(field):
    visitor = field.arrive()
    visitor.submit({"consent": "yes"})
    assert "baker" not in visitor.html
    early = visitor.path.replace("Briefing/6", "Test/7")
    answer(visitor, 1, 13, early)
    assert visitor.page == "Briefing"
    visitor.submit({})
    answer(visitor, 2, 3)
    assert "baker" in visitor.html
    assert given(rows(field)[0]) == [""] * 6


def test_the_first_answer_stands_and_a_second_is_told_so(field):
    visitor = start_test(field.arrive())
    page = visitor.path
    for _ in range(2):
        answer(visitor, 1, 12)
        assert "Question 2 of 6" in visitor.html
    for other in (13, None):
        answer(visitor, 1, other, page)
        assert "this answer was not saved" in visitor.html
    assert given(rows(field)[0])[:2] == ["12", ""]


@pytest.mark.parametrize("typed", ["", "12.5", "twelve", "-1", "9" * 30])
def test_what_is_no_answer_uses_up_no_question(field, typed):
    visitor = start_test(field.arrive())
    form, script = {"position": "1", "q1": typed}, {"accept": "application/json"}
    assert (
        "Please" in field.http.post(visitor.path, data=form, headers=script).json()["errors"]["q1"]
    )
    answer(visitor, 1, typed)
    assert "Question 1 of 6" in visitor.html
    assert "Please" in visitor.find(r'id="q1-error">([^<]*)'), "without the script too"


def test_thousands_may_be_grouped(field):
    visitor = start_test(field.arrive())
    answer(visitor, 1, "1,200")
    assert given(rows(field)[0])[0] == "1200"


def test_the_server_keeps_the_time_through_a_restart_and_a_second_start(field):
    visitor = field.arrive()
    visitor.submit({"consent": "yes"})
    briefing = visitor.path
    visitor.submit({})
    answer(visitor, 1, 13)
    let_pass(field, visitor, 200)
    field.server.kill()
    field.server.start()
    visitor.submit({}, briefing)
    assert 0 < int(visitor.find(r'data-ms-left="(\d+)')) <= 1000 * (LIMIT - 200)

    page = visitor.path
    let_pass(field, visitor, 110)
    answer(visitor, 2, 3)
    assert "Time was up before this answer reached us" in visitor.html
    visitor.enter()
    assert "You got through 1 of the 6 questions" in visitor.html
    visitor.submit(ABOUT)
    answer(visitor, 2, 3, page)
    [row] = rows(field)
    assert (given(row), row["status"], row["bonus"]) == (["13"] + [""] * 5, "finished", "0.10")


def test_an_answer_that_is_sent_as_the_time_runs_out_counts(field):
    visitor = start_test(field.arrive())
    page = visitor.path
    let_pass(field, visitor, LIMIT)
    visitor.reload()  # as another tab may
    answer(visitor, 1, 13, page)
    assert "You got through 1 of the 6 questions" in visitor.html


def test_a_forged_preview_shows_no_real_question_and_no_bonus(field):
    visitor = start_test(field.arrive(SESSION_ID="preview"))
    assert "does not show the real questions" in visitor.html
    visitor.submit({"position": "1", "sample": "5", "q1": "13"})
    visitor.submit({})
    assert "A paid participant sees their bonus here" in visitor.html
    assert "TESTED77" not in visitor.html
    visitor.show(field.admin.post(f"/fieldwork/{field.session}/preview"))
    assert "$0.60" in take_test(visitor).html
    assert rows(field) == []


def test_whoever_began_the_test_cannot_enter_the_study_nor_the_other_way_round(field):
    finished, unfinished = take_test(field.arrive()), start_test(field.arrive())
    field.open()
    for taker in (finished, unfinished):
        for study in ("6" * 24, taker.link["STUDY_ID"]):
            again = field.arrive(PROLIFIC_PID=taker.prolific_id, STUDY_ID=study)
            assert 'id="other_stage"' in again.html
    assert field.arrive(finished.link).page == "Thanks", "their own link still has their code"
    guesser = field.finish()
    assert [row["prolific_id"] for row in rows(field, "payments")] == [guesser.prolific_id]
    field.open(config="collect")
    assert 'id="other_stage"' in field.arrive(PROLIFIC_PID=guesser.prolific_id).html


def test_a_recruit_for_one_stage_is_not_given_the_other(field):
    taker = take_test(field.arrive())
    field.open()
    assert 'id="closed"' in field.arrive(STUDY_ID=taker.link["STUDY_ID"]).html
    guesser = field.finish()
    field.open(config="collect")
    assert 'id="closed"' in field.arrive(STUDY_ID=guesser.link["STUDY_ID"]).html
    assert field.arrive(STUDY_ID=taker.link["STUDY_ID"]).page == "Consent"


def test_a_panels_link_is_the_same_for_both_stages_and_still_bars_the_second(field):
    credit = '[link]\nreturn_url = "https://example.org/study?c={id}"'
    field.edit(ON_PROLIFIC, credit)
    field.edit("[collect]", '[collect]\nreturn_url = "https://example.org/test?c={id}"')
    field.open(config="collect")
    visitor = Visitor(field.http)
    visitor.link = {"id": "Ann7"}
    visitor.enter()
    assert "https://example.org/test?c=Ann7" in take_test(visitor).html
    field.open()
    visitor.enter()
    assert 'id="other_stage"' in visitor.html
    assert "Prolific" not in visitor.html


def test_erasure_takes_a_person_out_of_the_file_and_leaves_their_pay(field):
    erased, _ = (take_test(field.arrive(), with_right(n)) for n in (6, 2))
    export = ["export", "--url", field.url, "--session", field.session, "--takers", "erasing.csv"]
    field.run(*export)
    field.admin.post(
        f"/fieldwork/{field.session}/withdraw", prolific_id=erased.prolific_id, confirmed="yes"
    )
    assert "new design id" in field.run(*export)
    assert [row["score"] for row in field.rows("erasing.csv")] == ["33.333333333333%"]
    gone = rows(field)[0]
    assert (gone["status"], gone["gender"], given(gone)) == ("withdrawn", "", [""] * 6)
    assert [row["bonus"] for row in rows(field, "payments")] == ["0.60", "0.20"]


def test_a_made_up_id_is_no_test_taker(field):
    made_up, _ = (take_test(field.arrive(), with_right(n)) for n in (6, 3))
    unlist = "UPDATE assistant_study_player SET verified = 'no' WHERE prolific_id = %s"
    query(field.server, unlist, made_up.prolific_id)
    assert [row["score"] for row in rows(field, "takers")] == ["50%"]
    assert [row["verified"] for row in rows(field)] == ["no", ""]


def test_the_demo_bars_its_test_takers_too(tmp_path):
    (tmp_path / "study.toml").touch()
    with throwaway(tmp_path / "study.toml", stage=Stage.COLLECT) as server, server.client() as http:
        taker = Visitor(http)
        taker.enter()
        take_test(taker)
        Admin(server).create_session("practice", 6)
        again = Visitor(http, taker.prolific_id)
        again.enter()
        assert 'id="other_stage"' in again.html


def test_no_study_starts_with_a_test_taker_who_was_erased(cluster, tmp_path):
    with fieldwork(tmp_path, cluster, SHORT + COLLECT) as field:
        (tmp_path / "takers.csv").unlink()
        (tmp_path / "questions.toml").write_text(
            '[[questions]]\ntext = "One?"\nanswer = 1\n[[questions]]\ntext = "Two?"\nanswer = 2'
        )
        field.open(200, "collect")
        for taker in made_up_takers(130):
            about = dict(zip(FIELDS[1:4], map(str, taker.values), strict=True))
            last = take_test(field.arrive(), [1, 1 + taker.id % 2], about)
        export = ["export", "--url", field.url, "--takers", "takers.csv"]
        field.run(*export)
        erasure = {"prolific_id": last.prolific_id, "confirmed": "yes"}
        field.admin.post(f"/fieldwork/{field.session}/withdraw", **erasure)
        take_test(field.arrive(), [1, 1 + taker.id % 2], about)  # with the same traits and score

        def refusal():
            with pytest.raises(StudyError, match="have since been erased") as refused:
                field.open()
            return str(refused.value)

        assert "holds someone" in refusal()
        file, exported = tmp_path / "takers.csv", field.rows("takers.csv")
        assert "digests of their random ids" in field.run("check", fails=True)
        file.unlink()
        assert "holds someone" in refusal(), "by the copy, which is all that a host has"
        assert exported[0]["participant"] not in (tmp_path / "study.takers.jsonl").read_text()
        columns = [name for name in exported[0] if name != "participant"]
        write_rows(file, [columns, *([row[name] for name in columns] for row in exported)])
        assert "without the random ids" in refusal()
        renumbered = ((row | {"participant": n}).values() for n, row in enumerate(exported))
        write_rows(file, [exported[0], *renumbered])
        assert "without the random ids" in refusal()

        write_rows(file, [FIELDS, *made_up_takers(130)])
        assert field.open(), "other people, though their traits are the same"
        file.unlink()
        field.run(*export)
        assert len(field.admin.tables(field.open())["population"]) == 130


def test_both_stages_are_paid_from_one_record_once_each(field):
    takers = [take_test(field.arrive(), with_right(n)) for n in (6, 1)]
    sessions = [field.session, field.open()]
    guesser = field.finish()
    chosen = [word for code in sessions for word in ("--session", code)]
    for folder in ("pay", "pay", "other-laptop"):
        field.run("payments", "--url", field.url, "--out", folder, *chosen)
    assert field.bonus_lines() == lines_for(*takers, guesser)
    assert field.bonus_lines("other-laptop/bonus-0*") == []
    assert "$1.25 in approve-" in field.look_up(takers[0].prolific_id)


def test_the_report_names_thin_cells_and_where_people_stop(field):
    (field.folder / "questions.toml").write_text(QUESTIONS.replace("baker", "cook"))
    field.open(config="collect")
    take_test(field.arrive())
    field.open(config="collect")
    for about in ({"gender": "male"}, {"age": "71"}, {"gender": "other"}, {"age": ""}):
        take_test(field.arrive(), about=ABOUT | about)
    stopped = start_test(field.arrive())
    answer(stopped, 1, 13)
    query(field.server, "UPDATE assistant_study_player SET seen_at = seen_at - 3600")
    report = " ".join(re.sub(r"<[^>]+>", " ", field.report()).replace("&#x27;", "").split())
    assert "Usable so far: 3 of the 5 finishers in this test's 2 sessions" in report
    assert "Age: 30 to 39; Education: Four-year college degree 1 1 Yes" in report
    assert "over; Education: Four-year college degree 1 0 Too thin: it lacks men" in report
    assert "Education: Four-year college degree; Gender: Male 4 more" in report
    assert "The design does not build. The panel needs" in report
    assert "Test, at question 2 1" in report


def test_each_stages_downloads_hold_only_its_own_people(field):
    take_test(field.arrive())
    test, study = field.session, field.open()
    walk(field.http)
    export = ["export", "--url", field.url, "--session"]
    assert "Export it with --takers" in field.run(*export, test, "--out", "d", fails=True)
    assert "Export it with --out" in field.run(*export, study, "--takers", "t.csv", fails=True)
    for function in ("guesses", "participants"):
        order = {"app": "assistant_study", "function_name": f"custom_export_{function}"}
        table = csv_rows(field.admin.http.get("/api/export_app_custom", params=order).text)
        assert study in {row["session"] for row in table}
        assert test not in {row["session"] for row in table}
    assert f"/download/takers.csv?session={test}" in field.admin.http.get("/ExportIndex").text
    assert "/download/takers.csv" in field.admin.http.get(f"/SessionData/{test}").text
    for name in ("takers", "answers"):
        assert field.http.get(f"/download/{name}.csv").status_code == 403


def test_an_export_replaces_no_other_file_and_loses_no_session(field):
    take_test(field.arrive())
    first, own = field.session, (field.folder / "takers.csv").read_bytes()
    export = ["export", "--url", field.url, "--session"]
    assert "not an earlier export" in field.run(
        *export, first, "--takers", "takers.csv", fails=True
    )
    assert (field.folder / "takers.csv").read_bytes() == own
    field.run(*export, first, "--answers", "typed.csv", "--payments", "owed.csv")
    field.run(*export, first, "--takers", "typed.csv", fails=True)
    field.run(*export, first, "--answers", "owed.csv", fails=True)
    assert field.rows("typed.csv")[0]["q1"] == "13"
    assert field.rows("owed.csv")[0]["prolific_id"]
    assert "reliability is unknown" in field.run(*export, first, "--takers", "kept.csv")
    second = field.open(config="collect")
    assert "Nobody has finished" in field.run(*export, second, "--takers", "kept.csv", fails=True)
    take_test(field.arrive(), with_right(0))
    assert f"session {first}" in field.run(*export, second, "--takers", "kept.csv", fails=True)
    (field.folder / "questions.toml").write_text(QUESTIONS.replace("104", "105"))
    both = [first, "--session", field.open(config="collect")]
    assert "different tests" in field.run(*export, *both, "--takers", "kept.csv", fails=True)


def test_a_rehearsal_with_faults_loses_no_answer(tmp_path, postgres):
    (tmp_path / "study.toml").write_text('[population]\nfile = "not-yet.csv"')
    output = command(tmp_path, "rehearse", "--collect", "--faults", "--postgres")
    [(acknowledged, stored)] = re.findall(r"(\d+) answers were acknowledged and (\d+)", output)
    assert int(acknowledged) == int(stored) > 150
