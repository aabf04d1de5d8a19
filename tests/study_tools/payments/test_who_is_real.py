"""Prolific's file settles who is real, for the sessions that it covers."""

import pytest

from analysis import load_data
from tests.fieldwork import fieldwork, lines_for, made_up_link, shown
from tests.studies import write_rows

WAITING = "AWAITING REVIEW"
PILOT, MAIN = "a" * 24, "b" * 24


@pytest.fixture
def field(tmp_path, cluster):
    with fieldwork(tmp_path, cluster) as running:
        yield running


def pay(field, *files, **how):
    given = [word for file in files for word in ("--prolific", file)]
    return field.run("payments", "--url", field.url, *given, **how)


def test_invented_people_are_not_paid_hold_no_place_and_leave_the_analysis(field):
    field.open(30)
    real = [field.finish(guess=10 * n) for n in range(6)]
    invented = [field.finish(made_up_link(study * 24), guess=3) for study in "5e" * 12]
    shut_out = field.arrive()
    assert 'id="full"' in shut_out.html
    field.run("export", "--url", field.url, "--out", "data")
    assert "Nobody analysed was checked" in field.run("analyze", "data", "--out", "results")

    field.prolific_file("p.csv", [*((v.link, WAITING) for v in real), (shut_out.link, "RETURNED")])
    said = pay(field, "p.csv")
    assert "does not list 24" in said
    assert "Export the data again" in said
    assert list(field.verified().values()) == ["yes"] * 6 + ["no"] * 24
    assert 'id="entry">open' in field.report()
    assert "not counted here: 24" in field.report()
    late = field.finish()
    pay(field, "p.csv")
    assert field.verified()[late.prolific_id] == "", "who came after the file's last entry"
    assert field.bonus_lines() == lines_for(*real)
    pay(field)
    assert field.bonus_lines() == lines_for(*real, late)
    reviewed = {row["prolific_id"] for row in field.rows("pay/review.csv")}
    assert reviewed == {visitor.prolific_id for visitor in invented}

    field.run("export", "--url", field.url, "--out", "data")
    field.run("export", "--url", field.url, "--out", "public", "--public")
    for source in ("data", "public", "data/guesses.csv"):
        data = load_data(field.folder / source, study=field.study)
        assert (data.guesses["participant"].nunique(), data.unlisted) == (7, 24), source
    field.run("analyze", "data", "--out", "results")
    report = (field.folder / "results/report.html").read_text("utf-8")
    assert "recruiter does not list: 24. They are left out" in report
    assert "Of the 7 analysed, 1 had not been checked" in report
    assert "kept in" in field.run("analyze", "data", "--out", "results", "--keep-unlisted")
    assert "by 31 participants" in (field.folder / "results/report.html").read_text("utf-8")


@pytest.mark.parametrize("with_submissions", [True, False])
def test_the_main_studys_file_leaves_the_pilot_and_its_review_alone(field, with_submissions):
    def file(name, rows):
        if with_submissions:
            return field.prolific_file(name, rows)
        lines = [[link["PROLIFIC_PID"], status] for link, status in rows]
        return write_rows(field.folder / name, [["PROLIFIC_PID", "Status"], *lines])

    field.open()
    paid, late, unseen = (field.finish(made_up_link(PILOT)) for _ in range(3))
    stranger = made_up_link(PILOT)
    pay(
        field,
        file("pilot.csv", [(paid.link, WAITING), (late.link, "TIMED-OUT"), (stranger, WAITING)]),
    )
    field.open()
    main = [field.finish(made_up_link(MAIN)) for _ in range(3)]
    leaver = field.leave_early(made_up_link(MAIN))
    again = made_up_link(MAIN) | {"PROLIFIC_PID": paid.prolific_id}
    rows = [*((v.link, WAITING) for v in main), (leaver.link, "RETURNED"), (again, WAITING)]
    assert "21 days" in pay(field, file("main.csv", rows))

    assert field.bonus_lines() == lines_for(paid, *main)
    review = {row["prolific_id"]: row for row in field.rows("pay/review.csv")}
    assert {own_id: row["reason"] for own_id, row in review.items()} == {
        late.prolific_id: "finished here, but timed-out on Prolific",
        unseen.prolific_id: "finished here, but not "
        + ("listed on Prolific" if with_submissions else "covered by the lists from Prolific"),
        leaver.prolific_id: "left early, having earned part of the bonus",
        paid.prolific_id: "submitted on Prolific, but took part under another submission",
        stranger["PROLIFIC_PID"]: "submitted on Prolific, but unknown here",
    }
    assert review[paid.prolific_id]["in_batch"] == "bonus-001"
    assert review[late.prolific_id]["bonus"] == str(shown(late))
    assert "21 days" in review[stranger["PROLIFIC_PID"]]["note"]
    pay(field, "pilot.csv", "main.csv")
    assert {row["prolific_id"]: row for row in field.rows("pay/review.csv")} == review


def test_someone_timed_out_is_paid_only_once_a_newer_file_approves_them(field):
    field.open()
    late = field.finish()
    pay(field, field.prolific_file("p.csv", [(late.link, "TIMED-OUT")]))
    assert "nobody is due" in pay(field)
    pay(field, field.prolific_file("p.csv", [(late.link, "APPROVED")]))
    assert (field.bonus_lines(), field.rows("pay/review.csv")) == (lines_for(late), [])


def test_a_second_study_in_one_session_counts_again_with_its_own_file(field):
    field.open()
    first, second = (field.finish(made_up_link(study)) for study in (PILOT, MAIN))
    said = pay(field, field.prolific_file("first.csv", [(first.link, WAITING)]))
    assert f"another STUDY_ID ('{MAIN}')" in said
    pay(field, field.prolific_file("second.csv", [(second.link, WAITING)]))
    pay(field, "first.csv")
    assert list(field.verified().values()) == ["yes", "yes"]
    assert field.bonus_lines() == lines_for(first, second)


def test_a_file_of_nobody_here_changes_nothing(field):
    field.open()
    person = field.finish()
    again = made_up_link() | {"PROLIFIC_PID": person.prolific_id}
    for rows in ([], [(made_up_link(), WAITING)], [(again, WAITING)]):
        assert "Nobody here is in" in pay(field, field.prolific_file("p.csv", rows), fails=True)
    assert field.verified() == {person.prolific_id: ""}
    assert not (field.folder / "pay").exists()


def test_ids_invented_with_the_pilots_link_are_found_in_the_main_session(field):
    field.open()
    pilot = field.finish(made_up_link(PILOT))
    pay(field, field.prolific_file("pilot.csv", [(pilot.link, WAITING)]))
    field.open()
    _, main = (field.finish(made_up_link(study)) for study in (PILOT, MAIN))
    pay(field, field.prolific_file("main.csv", [(main.link, WAITING)]))
    assert list(field.verified().values()) == ["yes", "no", "yes"]


def test_the_record_learns_the_ids_that_a_link_lost(field):
    field.open()
    link = made_up_link(MAIN)
    people = [field.finish(made_up_link(MAIN)), field.finish(link, STUDY_ID="", SESSION_ID="")]
    pay(field, field.prolific_file("p.csv", [(people[0].link, WAITING), (link, WAITING)]))
    assert field.bonus_lines("pay/bonus-001.csv") == lines_for(*people)
    assert all(value in field.look_up(link["PROLIFIC_PID"]) for value in link.values())


def test_two_downloads_that_disagree_are_refused(field):
    field.open()
    own_id = field.finish().prolific_id
    for name, status in (("new.csv", "REJECTED"), ("old.csv", WAITING)):
        write_rows(field.folder / name, [["Participant id", "Status"], [own_id, status]])
    assert "only the newer" in pay(field, "new.csv", "old.csv", fails=True)


@pytest.mark.parametrize("decision", ["REJECTED", "RETURNED"])
def test_mondays_file_does_not_undo_tuesdays(field, decision):
    field.open()
    refused, late = field.finish(), field.finish()
    field.prolific_file("monday.csv", [(refused.link, WAITING), (late.link, "ACTIVE")])
    field.prolific_file("tuesday.csv", [(refused.link, decision), (late.link, WAITING)])
    pay(field, "tuesday.csv")
    assert "monday.csv is older than what the record knows of 2" in pay(field, "monday.csv")
    pay(field)
    assert field.bonus_lines() == lines_for(late)
    assert [path.name for path in field.folder.glob("pay/approve-*")] == ["approve-001.txt"]
    assert list(field.reviewed()) == [refused.prolific_id]
    pay(field, field.prolific_file("wednesday.csv", [(refused.link, "APPROVED")]))
    assert field.bonus_lines() == lines_for(late, refused)


def test_no_list_lifts_the_researchers_mark_and_undoing_it_restores_the_lists_word(field):
    def mark(visitor, real):
        return field.mark(visitor.prolific_id, real)

    field.open()
    listed, invented, unchecked = field.finish(), field.finish(), field.finish()
    mark(unchecked, "no"), mark(unchecked, "no"), mark(unchecked, "yes")
    assert field.verified()[unchecked.prolific_id] == ""
    mark(listed, "no")
    pay(field, field.prolific_file("p.csv", [(listed.link, WAITING)]))
    assert (field.verified()[listed.prolific_id], field.bonus_lines()) == ("no", [])
    assert field.reviewed()[listed.prolific_id]["reason"] == "finished here, but marked as not real"
    mark(listed, "yes"), mark(invented, "yes")
    assert list(field.verified().values()) == ["yes", "no", "no"]
    assert mark(listed, "perhaps").status_code == 400
    stranger = field.http.post(f"/fieldwork/{field.session}/mark", data={"real": "no"})
    assert "You are not logged in" in stranger.text
