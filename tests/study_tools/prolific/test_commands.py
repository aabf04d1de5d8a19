import json
import re

import pytest
from jsonschema import Draft202012Validator

from tests.fieldwork import lines_for, made_up_link, shown
from tests.prolific_stand_in import (
    BAD_GATEWAY_AFTER,
    BUSY,
    DROP_AFTER,
    DROP_BEFORE,
    ROUTES,
    Mishap,
    new_id,
)
from tests.servers import query
from tests.studies import CODES, SHARED
from tests.study_tools.prolific.steps import launch, once_each, run, take_part


def paid_on_the_site(prolific, visitor, cents=None):
    paid = cents or int(100 * shown(visitor))
    prolific.submissions[visitor.link["SESSION_ID"]]["bonus_payments"].append(paid)


def test_the_draft_follows_the_study_file_and_a_second_run_updates_it(field, prolific):
    by_hand = {"id": new_id(), "name": "Other", "status": "ACTIVE"}
    prolific.studies[by_hand["id"]] = by_hand | {"external_study_url": "https://other.example/"}
    run(field, "draft")
    filters = 'filters = { "fluent-languages" = [19], age = { lower = 21 } }'
    field.edit("places = 12", f"places = 20\nbase_pay = 2.05\n{filters}")
    run(field, "draft")
    [_, draft] = prolific.studies.values()
    assert draft["external_study_url"].startswith(
        field.url + "/study?PROLIFIC_PID={{%PROLIFIC_PID%}}"
    )
    assert (draft["reward"], draft["total_available_places"]) == (205, 20)
    assert [draft["project"]] == [project["id"] for project in prolific.projects]
    assert {each["code"]: each["actions"][0]["action"] for each in draft["completion_codes"]} == {
        CODES["finished"]: "MANUALLY_REVIEW",
        CODES["declined"]: "REQUEST_RETURN",
        CODES["failed_check"]: "REQUEST_RETURN",
    }
    assert draft["filters"] == [
        {"filter_id": "fluent-languages", "selected_values": ["19"]},
        {"filter_id": "age", "selected_range": {"lower": 21}},
    ]
    assert "$2.05" in draft["description"]
    assert not re.search(r"(?i)gender|women", draft["description"])


def test_the_main_study_needs_new_codes_and_blocks_the_pilot(field, prolific):
    pilot = launch(field, prolific)
    assert "already published" in run(field, "draft", fails=True)
    assert "already published" in run(field, "publish", "--yes")
    field.edit("FINISH77", "FINISH88")
    run(field, "draft")
    [_, main] = prolific.studies.values()
    assert main["filters"] == [
        {"filter_id": "previous_studies_blocklist", "selected_values": [pilot]}
    ]
    assert "other codes, pay or design" in run(field, "publish", "--yes", fails=True)
    assert prolific.count("publish") == 1


def test_a_workspace_must_be_chosen_and_pay_in_the_studys_currency(field, prolific):
    prolific.workspaces += [{"id": new_id(), "title": f"Team {n}"} for n in range(30)]
    assert "Set `prolific.workspace`" in run(field, "draft", fails=True)
    field.edit("places = 12", 'workspace = "team 29"')
    prolific.currency = "GBP"
    assert "'Team 29' pays in GBP" in run(field, "draft", fails=True)
    assert prolific.studies == {}


def test_publishing_shows_prolifics_total_and_spends_nothing_until_all_agree(field, prolific):
    run(field, "draft")
    [draft] = prolific.studies.values()
    field.admin.create_session("practice", 6)
    assert "No paid session" in run(field, "publish", "--yes", fails=True)
    field.open(11)
    assert "room for 11" in run(field, "publish", "--yes", fails=True)
    field.open(12)
    draft["reward"] = 15_000
    assert "differ in: base pay" in run(field, "publish", "--yes", fails=True)
    run(field, "draft")
    dear = {part: {"amount": 180_000, "currency": "USD"} for part in ("rewards", "fees", "tax")}
    prolific.once("get_cost", Mishap(False, 200, {"rewards": dear}))
    assert "$1,800.00 in all, and we at $18.00" in run(field, "publish", "--yes", fails=True)
    prolific.balance = 2519
    assert "needs $25.20" in run(field, "publish", "--yes", fails=True)
    prolific.balance = 2520
    for typed in ("", "no\n", "\n"):
        assert re.search(
            r"(?s)Total +\$25.20.*nothing spent", run(field, "publish", typed=typed, fails=True)
        )
    assert prolific.count("publish") == 0
    run(field, "publish", typed="Yes\n")
    assert (draft["status"], prolific.balance) == ("ACTIVE", 0)


def test_status_sets_the_counts_side_by_side_with_or_without_links_between_pages(field, prolific):
    study = launch(field, prolific)
    take_part(field, prolific, study, 4)
    field.leave_early(prolific.reserve(study)), prolific.reserve(study)
    prolific.page_size = 2
    for prolific.links in (True, False):
        said = run(field, "status")
        assert re.search(
            r"Awaiting review +4 +4 +0 +0\s+Active +2 +0 +1 +1\s+All +6 +4 +1 +1", said
        )
    prolific.once("list_submissions", Mishap(False, 200, {"results": [], "_links": {}}))
    assert "listed only 0" in run(field, "status", fails=True)


def test_the_api_and_pasted_batches_share_one_record(field, prolific):
    study = launch(field, prolific)
    pasted = take_part(field, prolific, study, 2)
    field.run("payments", "--url", field.url)
    for person in pasted:
        paid_on_the_site(prolific, person)
    first, on_the_site, *rest = take_part(field, prolific, study, 4)
    paid_on_the_site(prolific, on_the_site)

    said = run(field, "pay", typed="no\n", fails=True)
    assert re.search(rf"Bonuses +3 +\${sum(map(shown, [first, *rest]))}", said)
    assert prolific.received("bonus") == prolific.received("reward") == {}
    run(field, "pay", "--only", first.prolific_id, "--yes")
    assert prolific.received("bonus") == once_each([first])
    assert prolific.received("reward") == {first.prolific_id: [150]}
    run(field, "pay", "--yes")
    assert "Nobody is due" in run(field, "pay", "--yes", "--out", "laptop")
    field.run("payments", "--url", field.url)
    assert prolific.received("bonus") == once_each([first, *rest])
    assert list(prolific.received("reward").values()) == [[150]] * 6
    assert field.bonus_lines("pay/**/bonus-*") == lines_for(*pasted)
    assert re.search(r"in bonus-002, recorded \S+: paid", field.look_up(first.prolific_id))


@pytest.mark.parametrize(
    "reply",
    [
        {"amount": 3900, "total_amount": 5460},
        {"fees": 0, "vat": 0, "total_amount": 1},
        {"total_amount": 5460},
    ],
)
def test_nothing_is_spent_if_prolifics_sum_is_not_ours(field, prolific, reply):
    take_part(field, prolific, launch(field, prolific), 2)
    prolific.once("prepare_bonuses", Mishap(False, 201, {"id": new_id(), **reply}))
    assert "Nothing was spent. Prolific puts" in run(field, "pay", "--yes", fails=True)
    assert prolific.count("approve") == prolific.count("pay_bonuses") == 0


@pytest.mark.parametrize("mishap", [DROP_AFTER, BAD_GATEWAY_AFTER, BUSY._replace(acts=True)])
def test_a_payment_whose_reply_is_lost_is_found_and_not_repeated(field, prolific, mishap):
    people = take_part(field, prolific, launch(field, prolific))
    prolific.once("pay_bonuses", mishap)
    assert "bonus-001, for 3: paid" in run(field, "pay", "--yes")
    assert prolific.received("bonus") == once_each(people)


@pytest.mark.parametrize("mishap", [DROP_BEFORE, BUSY, Mishap(False, 400, {"detail": "No funds"})])
def test_one_that_never_shows_is_left_to_the_researcher(field, prolific, mishap):
    people = take_part(field, prolific, launch(field, prolific))
    prolific.once("pay_bonuses", mishap)
    for _ in range(2):
        assert "bonus-001: 3 people" in run(field, "pay", "--yes", "--wait", "0.5", fails=True)
    assert "may or may not" in field.run("payments", "--url", field.url, fails=True)
    assert (prolific.count("pay_bonuses"), field.bonus_lines("pay/**/bonus-*")) == (1, [])
    release = ("settle", "bonus-001", "--url", field.url, "--unpaid")
    assert "30 minutes old" in field.run(*release, fails=True)
    query(field.server, "UPDATE assistant_study_batch SET made_at = made_at - 1800")
    field.run(*release)
    run(field, "pay", "--yes")
    assert prolific.received("bonus") == once_each(people)


# As Windows answers while a spreadsheet, or a program that copies the folder, holds a file.
LOCKED = """
import os
replace = os.replace
def refusing(draft, path):
    if path.name == "batches.csv" or b'"state":"sent"' in draft.read_bytes():
        raise PermissionError(13, "Access is denied", str(draft), None, str(path))
    replace(draft, path)
os.replace = refusing
"""


def test_a_locked_file_does_not_cut_short_a_run_that_has_paid(field, prolific):
    people = take_part(field, prolific, launch(field, prolific), 2)
    process, output = field.start("prolific", "pay", "--url", field.url, "--yes", first=LOCKED)
    status, said = process.wait(600), output.read_text()
    assert status == 0, said
    assert re.search(r"(?s)history.*batches.csv: Access is denied.*close it.*Promised", said)
    assert list(field.folder.rglob("*.part")) == []
    assert "Nobody is due" in run(field, "pay", "--yes")
    assert [row["batch"] for row in field.rows("pay/batches.csv")] == ["approve-001", "bonus-001"]
    assert prolific.received("bonus") == once_each(people)


def test_every_shape_of_error_is_explained_without_the_token(field, prolific):
    for _ in range(5):
        said = run(field, "draft", PROLIFIC_API_TOKEN="wrong-secret", fails=True)
        assert "401: Error: " in said
        assert "[the token] is not valid. Check PROLIFIC_API_TOKEN." in said
    prolific.once("list_workspaces", Mishap(False, 403, "<html>Blocked</html>"))
    assert "403: Forbidden" in run(field, "draft", fails=True)
    assert "secret" not in run(field, "draft", PROLIFIC_API_TOKEN="“secret”\nx", fails=True)
    assert "Set PROLIFIC_API_TOKEN" in run(field, "draft", PROLIFIC_API_TOKEN="", fails=True)


def test_the_unlisted_are_found_by_status_too(field, prolific):
    study = launch(field, prolific)
    [real] = take_part(field, prolific, study, 1)
    prolific.misbehave = lambda call: BUSY
    invented = field.finish(made_up_link(study))
    prolific.misbehave = lambda call: None
    assert "Not listed by Prolific: 1" in run(field, "status")
    run(field, "pay", "--yes")
    assert field.verified() == {real.prolific_id: "yes", invented.prolific_id: "no"}
    assert prolific.received("bonus") == once_each([real])


def test_a_bonus_of_another_amount_neither_cancels_ours_nor_is_added_to_unasked(field, prolific):
    topped_up, other = take_part(field, prolific, launch(field, prolific), 2)
    paid_on_the_site(prolific, topped_up, 50)
    assert "--on-top" in run(field, "pay", "--yes")
    assert prolific.received("bonus") == once_each([other])
    assert [row["reason"] for row in field.rows("pay/review.csv")] == [
        "already has a bonus of $0.50 on Prolific"
    ]
    run(field, "pay", "--yes", "--on-top")
    assert prolific.received("bonus") == once_each([other, topped_up])


def test_a_line_that_was_never_pasted_and_money_that_never_came_are_both_named(field, prolific):
    study = launch(field, prolific)
    pasted, cut = take_part(field, prolific, study, 2)
    field.run("payments", "--url", field.url)
    paid_on_the_site(prolific, pasted)
    [unlucky] = take_part(field, prolific, study, 1)
    prolific.once("pay_bonuses", Mishap(False, 202, "Accepted"))
    said = run(field, "pay", "--yes", "--wait", "0", fails=True)
    assert "- bonus-001: 2 people, issued as a file, but Prolific shows no bonus for 1" in said
    assert [row["prolific_id"] for row in field.rows("pay/review.csv")] == [cut.prolific_id]
    paid_on_the_site(prolific, cut)
    run(field, "status")
    query(field.server, "UPDATE assistant_study_batch SET made_at = made_at - 1800")
    assert "- bonus-002: 1 people, accepted by Prolific, but" in run(field, "status", fails=True)
    field.run("settle", "bonus-002", "--url", field.url, "--unpaid")
    run(field, "pay", "--yes")
    assert prolific.received("bonus") == once_each([unlucky])


def test_the_advert_cannot_promise_another_bonus_than_the_session_pays(field, prolific):
    field.open(12)
    run(field, "draft")
    field.edit("[task]", "[bonus]\nmax_per_guess = 1\n[task]")
    said = run(field, "publish", "--yes", fails=True)
    assert "differ in: design" in said
    assert "other codes, pay or design" in said


def test_publishing_warns_of_another_token_on_the_server(field, prolific):
    field.open(12)
    run(field, "draft")
    assert "another PROLIFIC_API_TOKEN" not in run(field, "publish", fails=True)
    prolific.token = field.settings["PROLIFIC_API_TOKEN"] = new_id()
    assert "another PROLIFIC_API_TOKEN" in run(field, "publish", fails=True)


def test_an_answer_of_an_unknown_shape_is_a_message(field, prolific):
    for body in ({}, [], None):
        prolific.once("get_balance", Mishap(False, 200, body))
        assert "lacks 'currency_code'" in run(field, "draft", fails=True)


def test_status_clears_a_session_in_which_nobody_is_from_our_study(field, prolific):
    launch(field, prolific)
    from_another_study = field.finish(prolific.reserve(new_id()))
    assert field.verified() == {from_another_study.prolific_id: "yes"}
    assert "0 of 12 places are filled" in run(field, "status")
    assert field.verified() == {from_another_study.prolific_id: "no"}


@pytest.mark.shared_files
def test_every_request_is_one_that_prolific_describes(field, prolific):
    field.edit(
        "places = 12", "places = 12\nfilters = { sex = [0], age = { lower = 21, upper = 60 } }"
    )
    run(field, "draft")
    [draft] = prolific.studies.values()
    twin = new_id()
    prolific.studies[twin] = draft | {"id": twin}
    take_part(field, prolific, launch(field, prolific))
    run(field, "pay", "--yes")
    assert {call.name for call in prolific.calls} == set(ROUTES)

    # Its alternatives overlap: a whole number is both its "integer" and its "number".
    source = (SHARED / "sources/prolific-openapi.json").read_text("utf-8")
    described = json.loads(source.replace('"oneOf"', '"anyOf"'))
    for call in prolific.calls:
        [operation] = [
            methods[call.method.lower()]
            for path, methods in described["paths"].items()
            if re.fullmatch(re.sub(r"\{\w+\}", "[0-9a-f]{24}", path), call.path)
        ]
        # The description omits `limit`, without which only twenty workspaces come.
        allowed = {each["name"] for each in operation["parameters"]} | {"limit"}
        assert call.query.keys() <= allowed
        if "requestBody" not in operation:
            assert call.body is None
            continue
        schema = operation["requestBody"]["content"]["application/json"]["schema"]
        closed = schema | {"components": described["components"], "unevaluatedProperties": False}
        Draft202012Validator(closed).validate(call.body)
