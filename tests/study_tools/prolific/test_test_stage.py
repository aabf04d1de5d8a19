from tests.collecting import COLLECT, take_test, with_right


def test_the_test_stage_is_drafted_paid_and_then_blocked_from_the_study(field, prolific):
    def run(action, *more, **how):
        return field.run("prolific", action, "--url", field.url, *more, **how)

    field.study.write_text(field.study.read_text() + COLLECT + "places = 2\n")
    run("draft", "--collect")
    field.open(12)
    assert "other codes, pay or design" in run("publish", "--collect", "--yes", fails=True)
    field.open(2, "collect")
    run("publish", "--collect", "--yes")
    [(test, order)] = prolific.studies.items()
    assert [code["code"] for code in order["completion_codes"]] == ["TESTED77", "NOTEST77"]
    assert (order["reward"], order["total_available_places"]) == (125, 2)
    assert "shown to other people" in order["description"]

    links = [prolific.reserve(test) for _ in range(2)]
    for link, right in zip(links, (4, 0), strict=True):
        take_test(field.arrive(link), with_right(right))
        prolific.submit(link, "TESTED77")
    for _ in range(2):
        run("pay", "--yes")
    assert prolific.received("bonus") == {links[0]["PROLIFIC_PID"]: [40]}

    run("draft")
    [study] = [order for key, order in prolific.studies.items() if key != test]
    assert {"filter_id": "previous_studies_blocklist", "selected_values": [test]} in study[
        "filters"
    ]
