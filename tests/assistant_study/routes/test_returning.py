"""An ID that comes back, by a link or on a slip, to the same stage or to the other."""

import pytest

from study_design.people import Stage
from study_tools.rehearsal.visitor import Visitor
from tests.collecting import COLLECT, start_test, take_test
from tests.fieldwork import SHORT, fieldwork
from tests.prolific_stand_in import new_id
from tests.servers import WRONG, walk
from tests.studies import ON_PROLIFIC

LINK = """[link]
return_url = "https://panel.example/credit?token=SECRET7&c={id}"
failed_url = "https://panel.example/partial?c={id}"
"""
TEST_CREDIT = '[collect]\nreturn_url = "https://panel.example/test?c={id}"'


@pytest.fixture(scope="module")
def running(cluster, tmp_path_factory):
    with fieldwork(tmp_path_factory.mktemp("returning"), cluster, SHORT + COLLECT) as field:
        yield field, field.study.read_text()


@pytest.fixture
def field(running):
    field, study = running
    field.study.write_text(study)
    field.http.cookies.clear()
    return field


@pytest.fixture
def panel(field):
    field.edit(ON_PROLIFIC, LINK)
    field.edit("[collect]", TEST_CREDIT)
    return field


def arrive(field, **link):
    visitor = Visitor(field.http)
    visitor.link = link or {"id": new_id()}
    visitor.enter()
    return visitor


def reason(visitor):
    visitor.enter()
    return visitor.find(r'<p id="(\w+)"')


def button(visitor):
    return visitor.find(r'class="button" href="([^"]*)"')


def test_a_test_taker_keeps_the_credit_button_once_the_study_is_open(panel):
    panel.open(config="collect")
    finisher, quitter = take_test(arrive(panel)), start_test(arrive(panel))
    panel.open()
    assert reason(finisher) == "other_stage"
    assert button(finisher) == "https://panel.example/test?c=" + finisher.link["id"]
    quitter.enter()
    assert quitter.page == "Test", "they may finish, and so earn the button"
    panel.http.cookies.clear()
    assert (reason(finisher), button(finisher)) == ("other_stage", "https://panel.example/")


def test_without_its_cookie_an_id_is_told_what_became_of_it(panel):
    panel.open()
    people = {
        "other_link": walk(panel.http, "Task", arrive(panel)),
        "finished": walk(panel.http, "Debrief", arrive(panel)),
        "declined": arrive(panel),
        "failed_check": walk(panel.http, "Instructions", arrive(panel)),
        "withdrawn": walk(panel.http, "Task", arrive(panel)),
    }
    people["declined"].submit({"consent": "no"})
    for _ in range(2):
        people["failed_check"].submit(WRONG)
    panel.http.post("/withdraw/" + people["withdrawn"].path.split("/")[2])
    failed = people["failed_check"]
    assert button(failed) == "https://panel.example/partial?c=" + failed.link["id"]
    assert "Please press the button" in failed.html
    assert button(people["declined"]) == "https://panel.example/"

    panel.http.cookies.clear()
    for expected, visitor in people.items():
        assert reason(visitor) == expected
        assert ("carry on" in visitor.html) == (expected == "other_link")
        assert "lab@example.org" in visitor.html
        assert "SECRET7" not in visitor.html


@pytest.mark.parametrize("forms", [[], [{"consent": "no"}], [{"consent": "yes"}]])
def test_whoever_never_began_the_test_may_take_the_study_and_then_not_the_test(panel, forms):
    test = panel.open(config="collect")
    visitor = arrive(panel)
    for form in forms:
        visitor.submit(form)
    old_page = visitor.path
    panel.open()
    visitor.enter()
    walk(panel.http, visitor=visitor)
    assert panel.http.get(old_page).status_code == 404
    assert len(panel.admin.tables(test, stage=Stage.COLLECT)["answers"]) == 1, "still counted"
    panel.open(config="collect")
    assert reason(visitor) == "other_stage"


def test_on_prolific_too_unless_they_are_marked_as_not_real(field):
    field.open(config="collect")
    declined, marked = field.arrive(), field.arrive()
    for visitor in (declined, marked):
        visitor.submit({"consent": "no"})
    field.mark(marked.prolific_id, "no")
    field.open()
    assert field.arrive(PROLIFIC_PID=declined.prolific_id).page == "Consent"
    assert reason(field.arrive(PROLIFIC_PID=marked.prolific_id)) == "other_stage"


def test_a_slip_admits_only_to_its_own_stage(field):
    field.edit(ON_PROLIFIC, "[lab]")
    field.open(2, "collect")
    for_test = field.slips()[0]
    field.open(2)
    for_study = field.slips()[0]
    assert "is for another part" in arrive(field, code=for_test).html
    field.open(2, "collect")
    assert "is for another part" in arrive(field, code=for_study).html
    assert arrive(field, code=for_test).page == "Consent"


def test_a_cleared_computer_that_keeps_no_cookies_opens_nothing_by_its_history(field):
    field.edit(ON_PROLIFIC, "[lab]")
    field.open(2)
    code = field.slips()[0]
    typed = field.http.post("/clear", data={"code": code}).url
    field.http.cookies.clear()
    visitor = arrive(field, **typed.params)
    assert "/Consent/" in field.http.get(typed).url.path
    field.http.post("/clear", data={"page": visitor.path.split("/")[2]})
    field.http.cookies.clear()
    assert "Type the code" in field.http.get(typed).text
    assert "/Consent/" in field.http.post("/clear", data={"code": code}).url.path


def test_clearing_is_for_labs_alone(field):
    field.open()
    visitor = walk(field.http, "Task", field.arrive())
    assert "/clear" not in visitor.html
    field.http.post("/clear", data={"page": visitor.path.split("/")[2]})
    visitor.reload()
    assert visitor.page == "Task"
