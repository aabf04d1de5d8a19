import re
from decimal import Decimal

from tests.neighbour.project import start_links
from tests.servers import query, walk


def cells(html, table):
    rows = re.findall(r"<tr>(.*?)</tr>", re.search(rf'id="{table}".*?</table>', html, re.S)[0])
    return {row[0]: row[1:] for row in (re.findall(r"<t[hd][^>]*>([^<]*)", r) for r in rows)}


def set_times(server, visitor, assignments):
    update = f"UPDATE assistant_study_player SET {assignments} WHERE prolific_id = %s"
    query(server, update, visitor.prolific_id)


def test_the_report_counts_people_stops_time_and_money(server, http, admin, session):
    finishers = [walk(http, guess=guess) for guess in (10, 50, 90)]
    for finisher, minutes in zip(finishers, (5, 15, 60), strict=True):
        set_times(server, finisher, f"arrived_at = ended_at - {60 * minutes}")
    walk(http, "Task")
    quitter = walk(http, "Task")
    quitter.guess(1, 50)
    set_times(server, quitter, "seen_at = seen_at - 3600")
    walk(http, "Consent").submit({"consent": "no"})

    html = admin.http.get(f"/AdminReport/{session}").text
    arms = cells(html, "arms")
    assert arms["All"] == ["6", "1", "3", "2"]
    assert arms["No arm yet"] == ["1", "0", "0", "1"]
    assert cells(html, "stops") == {"Declined consent": ["1"], "Task, at profile 2": ["1"]}
    owed = sum(Decimal(person.find(r"bonus is <strong>\$([\d.]+)")) for person in finishers)
    assert f'id="owed">${owed}<' in html
    assert re.search(r"(?s)15.0 minutes.*\$6.00 an hour.*minimum is \$8.00.*Raise the pay", html)
    assert f"{server.url}/study?PROLIFIC_PID={{{{%PROLIFIC_PID%}}}}&amp;STUDY_ID=" in html


def test_the_report_does_not_depend_on_the_guesses(server, http, admin, session):
    for _ in range(6):
        walk(http)
    before = admin.http.get(f"/AdminReport/{session}").text
    query(server, "UPDATE assistant_study_guess SET guess = 100 - profile_id / 10")
    query(server, "UPDATE assistant_study_player SET answers = %s", '{"believed_women": 1}')
    assert admin.http.get(f"/AdminReport/{session}").text == before


def test_look_up_finds_the_code_of_someone_who_lost_it(http, admin, session):
    def look_up(typed):
        return admin.post(f"/fieldwork/{session}/person", prolific_id=typed).text

    found = cells(look_up(f" {walk(http).prolific_id.upper()}@email.prolific.com "), "person")
    assert (found["Status"], found["Completion code"]) == (["finished"], ["FINISH77"])
    assert "FINISH77" not in look_up(walk(http, "Survey").prolific_id)
    assert re.search(r"(?s)&lt;i&gt;x.*Nobody with this ID", look_up("<i>x"))


def test_look_up_takes_whatever_is_pasted_and_never_picks_one_of_two(http, admin, session):
    def look_up(pasted):
        return admin.post(f"/fieldwork/{session}/person", prolific_id=pasted)

    person, other = walk(http, "Consent"), walk(http, "Consent")
    own, exported = person.prolific_id, admin.tables(session)["participants"][0]["participant"]
    for pasted in (
        f"{own}.",
        f"\u200b{own[:9]}\u00ad{own[9:]}\u200e",
        f"“{own}”,",
        f"Prolific <{own}@email.prolific.com>",
        f"https://app.prolific.com/messages/{own}?study={'5' * 24}",
        f"My ID is {own}, was I paid?",
        exported,
        exported.upper().replace("-", "\N{NON-BREAKING HYPHEN}"),
        f"{exported},{own},finished",
    ):
        assert look_up(pasted).url.path.endswith(f"/person/{exported}"), pasted
    for pasted in (own[:-1], own + "0", ".", "\u200b"):
        assert "Nobody with this ID" in look_up(pasted).text, pasted
    assert "That names 2 people" in look_up(f"{own} {other.prolific_id}").text
    assert "over 1,000 characters" in look_up(own * 50).text


def test_someone_who_came_by_a_start_link_is_found_and_erased_by_the_exports_id(http, admin):
    practice = admin.create_session("practice", 1)
    http.get(start_links(admin, practice)[0])
    [person] = admin.tables(practice)["participants"]
    page = admin.post(f"/fieldwork/{practice}/person", prolific_id=person["participant"]).text
    [named] = re.findall(r'name="prolific_id" value="(.*?)"', page)
    erased = admin.post(f"/fieldwork/{practice}/withdraw", prolific_id=named, confirmed="yes")
    assert f"Done: the answers of {person['participant']} are erased" in erased.text


def test_withdrawal_erases_answers_and_keeps_what_payment_needs(server, http, admin, session):
    leaver, midway = walk(http, survey={"purpose": "private", "age": "44"}), walk(http, "Task")
    walk(http)
    before = admin.tables(session)
    address = f"/fieldwork/{session}/withdraw"
    assert admin.post(address, prolific_id=leaver.prolific_id).status_code == 400
    for person in (leaver, midway):
        assert (
            "answers erased"
            in admin.post(address, prolific_id=person.prolific_id, confirmed="yes").text
        )

    after = admin.tables(session)
    assert after["payments"] == before["payments"]
    assert after["guesses"] == before["guesses"][12:]
    assert [after["participants"][0][key] for key in ("status", "age", "bonus")] == [
        "withdrawn",
        "",
        "",
    ]
    assert "private" not in admin.http.get("/api/export_wide").text
    assert midway.guess(1, 50).status_code == 404
    midway.enter()
    assert 'id="withdrawn"' in midway.html
    leaver.enter()
    assert "FINISH77" in leaver.html


def test_an_erased_quitter_is_not_moved_to_the_first_profile(http, admin, session):
    quitter = walk(http, "Task")
    quitter.guess(1, 50)
    admin.post(f"/fieldwork/{session}/withdraw", prolific_id=quitter.prolific_id, confirmed="yes")
    html = admin.http.get(f"/AdminReport/{session}").text
    assert cells(html, "stops") == {"Withdrew, and was erased": ["1"]}
    assert "answers were erased: 1" in html


def test_the_report_says_what_the_arms_mean(admin, session):
    html = admin.http.get(f"/AdminReport/{session}").text
    meanings = dict(re.findall(r">(\d[-+])</button></td><td>(.*)</td></tr>", html))
    assert len(set(meanings.values())) == 6
    assert (
        meanings["0-"] == "Gender-blind</td><td>The mean of the score among all other test-takers"
    )
    assert (
        meanings["2+"] == "Gender-aware</td><td>The mean of the score among other test-takers "
        "of the same age range, education and gender"
    )
