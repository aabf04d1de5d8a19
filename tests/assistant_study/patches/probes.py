"""For each override of oTree, a check that passes with it, and finds its own fault without."""

import re
import socket
import sqlite3
from contextlib import ExitStack, closing, suppress

import psycopg2

from study_design.experiment.questions import CHECK_KEY
from study_tools.downloading import csv_rows
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.visitor import GaveUpError, Visitor
from tests.assistant_study.patches.probing import (
    answers_meanwhile,
    every_download,
    fielding,
    held_up,
    is_answered,
    raw_tables,
    refuses_to_start,
    unless,
)
from tests.assistant_study.patches.raw import connected, request, status_for
from tests.neighbour.project import add_neighbour, add_setting, start_links, think
from tests.servers import Server, eventually, open_session, otree, over_socket, query, walk


def require_pinned_otree(server):
    launch = server.folder / "assistant_study/patches/launch.py"
    launch.write_text(launch.read_text().replace('"6.0.15"', '"6.0.14"'))
    refuses_to_start(server, "needs oTree 6.0.14, not 6.0.15")


def refuse_half_upgraded(server):
    (server.folder / "release.next.json").touch()
    refuses_to_start(server, "upgrade .* was interrupted")


def refuse_mixed_sessions(server):
    add_neighbour(server.folder)
    both = {"name": "both", "app_sequence": ["bargain", "assistant_study"]}
    add_setting(server.folder, f"SESSION_CONFIGS.append({both})")
    refuses_to_start(server, "'both' in settings.py mixes assistant_study with bargain")


def refuse_unsafe_start(server):
    server.environment["OTREE_ADMIN_PASSWORD"] = ""
    refuses_to_start(server, "OTREE_ADMIN_PASSWORD")


def claim_for_web_process(server):
    shared = {"DATABASE_URL": server.environment["DATABASE_URL"]}
    second = Server(server.folder, server.folder / "unused.toml", shared)
    with server:
        second.launch()
        try:
            log = server.log.read_text
            eventually(lambda: "Waiting up to" in log() or second.url in log())
            unless(second.url not in log(), "a second process served the same database")
            server.terminate()
            second.await_serving()
        finally:
            second.kill()


def upgrade_database(server):
    with server:
        query(server, "UPDATE assistant_study_format SET version = 99")
    refuses_to_start(server, r"format 99.*Nothing was changed")


def refuse_missing_columns(server):
    with server:
        query(server, "ALTER TABLE assistant_study_player DROP check_tries")
    refuses_to_start(server, 'ALTER TABLE assistant_study_player ADD "check_tries" INTEGER')


def add_indexes(server):
    with fielding(server):
        with suppress(psycopg2.IntegrityError):
            query(server, "UPDATE assistant_study_player SET kind = 'paid', prolific_id = 'twice'")
        doubles = query(server, "SELECT 1 FROM assistant_study_player WHERE prolific_id = 'twice'")
        unless(not doubles, "one Prolific id has several paid records")


def require_login(server):
    server.environment["OTREE_AUTH_LEVEL"] = "DEMO"
    with fielding(server) as (_, session, http):
        reached = http.get(f"/session_data/{session}").raise_for_status().url.path
        unless(reached == "/login", "a stranger saw the data")


def replace_prodserver(server):
    with fielding(server) as (_, _, http):
        own_link = walk(http, "Consent").path
        unless(own_link not in server.log.read_text(), "a person's own link is in the log")


def replace_middleware(server):
    with server, server.client() as http:
        status = http.post("/login", files={"a": b"b"}).status_code
        unless(status == 415, "a multipart body was parsed")


def let_readers_in(server):
    del server.environment["DATABASE_URL"]
    with fielding(server) as (_, _, http):
        visitor = walk(http, "Task")
        with closing(sqlite3.connect(server.folder / "db.sqlite3")) as reader:
            reader.executescript("BEGIN; SELECT * FROM otree_session")
            with suppress(GaveUpError):
                assert visitor.guess(1, 7).json()["stored"]
        unless("database is locked" not in server.log.read_text(), "a reader blocked a guess")
        assert not visitor.guess(1, 8).json()["stored"]


def tabulate_their_payoffs(server):
    add_neighbour(server.folder)
    with fielding(server) as (admin, _, http):
        theirs = admin.create_session("bargain", 2)
        for link in start_links(admin, theirs):
            reply = http.post(http.get(link).url, data={"offer": "4"})
        if reply.is_error:
            eventually(lambda: "Don't set player.payoff" in server.log.read_text())
        unless(reply.is_success, "a payoff was refused")
        [row, *_] = csv_rows(admin.http.get("/api/export_wide").text)
        assert "bargain.1.player.payoff" in row
        assert "assistant_study.1.player.payoff" not in row


def replace_create_session(server):
    server.environment["ASSISTANT_STUDY_FILE"] = "absent.toml"
    with server:
        order = {"session_config_name": "study", "num_participants": 6}
        reply = Admin(server).http.post("/api/sessions", json=order)
        unless(not reply.is_success, "a session was created without a study file")
        assert "no study file" in reply.text


def refuse_browser_bots(server):
    add_neighbour(server.folder)
    with server:
        admin, order = Admin(server), {"num_participants": 2, "case_number": 0}
        ours, theirs = (
            admin.http.post("/create_browser_bots_session", json=order | {"session_config_name": n})
            for n in ("study", "bargain")
        )
        assert theirs.is_success
        unless(not ours.is_success, "browser bots got a paid session")
        assert "otree test" in ours.text


def create_sessions_under_lock(server):
    """A guess waits its turn. Without the override it seizes the connection, and all else stops."""
    with fielding(server) as (admin, _, http), server.client() as other:
        visitor, order = walk(http, "Task"), {"session_config": "practice"}

        def load_files():
            for _ in range(100):
                other.get("/static/study/study.js", timeout=3).raise_for_status()

        with held_up(server, lambda: admin.over_socket("/create_demo_session", order)) as pool:
            saving = pool.submit(visitor.guess, 1, 7)
            unless(is_answered(load_files), "the whole server stopped")
            assert not saving.done()
        assert saving.result().json()["stored"]


def read_on_own_connection(server):
    answers_meanwhile(server, lambda admin, _: admin.over_socket("/export", {}))


def read_data_tab_on_snapshot(server):
    answers_meanwhile(server, lambda admin, code: admin.http.get(f"/session_data/{code}").json())


def run_live_methods_under_lock(server):
    add_neighbour(server.folder)
    with fielding(server) as (admin, session, http):
        page = http.get(start_links(admin, admin.create_session("bargain", 2))[0])

        def be_refused():
            assert admin.post(f"/fieldwork/{session}/places", places="many").status_code == 400

        for _ in range(5):  # the server's own commit each second can save one by luck
            think(server, page, 0.4, be_refused)
        waves = query(server, "SELECT id FROM bargain_wave")
        unless(len(waves) == 5, "a refusal of ours undid the live method's work")


def keep_sessions(server):
    with fielding(server) as (admin, session, http):
        walk(http)
        over_socket(admin, "/delete_sessions", [session, admin.create_session("practice", 6)])
        eventually(lambda: len(admin.http.get("/api/sessions").json()) < 2)
        unless(admin.http.get("/api/sessions").json(), "a session with paid people was deleted")
        assert len(admin.tables(session)["guesses"]) == 12
        assert "Not deleted" in admin.http.get("/sessions").text


def store_page_times_at_once(server):
    with fielding(server) as (admin, _, http):
        walk(http)
        server.kill()
        server.start()
        times = csv_rows(admin.http.get("/ExportPageTimes").raise_for_status().text)
        pages = [row["page_name"] for row in times]
        unless(
            pages == ["InitializeParticipant", "Consent", "Instructions", "Survey"], "times lost"
        )


def align_wide_rows(server):
    with server, server.client() as http:
        admin = Admin(server)
        session = open_session(admin, places=1)
        admin.create_session("practice", 3)
        for _ in range(3):  # so the first one grows
            walk(http, "Consent")
        people = {row["participant"] for row in admin.tables(session)["participants"]}
        rows = csv_rows(admin.http.get("/api/export_wide").raise_for_status().text)
        pairs = {(r["participant.label"], r["assistant_study.1.player.pseudonym"]) for r in rows}
        unless(pairs == {(who, who) for who in people}, "answers are in another's row")


def hide_fields(server):
    with fielding(server) as (admin, session, http):
        link = walk(http).link
        for table in raw_tables(admin, session):
            assert CHECK_KEY["check_task"] in table
            unless(not any(part in table for part in link.values()), "an id is beside the answers")


def list_only_participants(server):
    with fielding(server) as (admin, session, http):
        preview = Visitor(http)
        preview.show(admin.post(f"/fieldwork/{session}/preview", condition="2+"))
        walk(http, visitor=preview), walk(http), walk(http, "Task")
        *downloads, data_tab = raw_tables(admin, session)
        sizes = {len(csv_rows(download)) for download in downloads}
        unless(sizes == {2}, "previews or unused slots are listed as people")
        assert data_tab.count('"finished"') == 1


def spread_answers(server):
    with fielding(server) as (admin, _, http):
        walk(http, survey={"age": "31"})
        wide = csv_rows(admin.http.get("/api/export_wide").text)[0]
        own = csv_rows(admin.http.get("/api/export_app?app=assistant_study").text)[0]
        cells = {wide.get("assistant_study.1.player.age"), own.get("player.age")}
        unless(cells == {"31"}, "the whole survey is in one cell")


def keep_formulas_as_text(server):
    with fielding(server) as (admin, _, http):
        walk(http, survey={"purpose": "=1+1"})
        wide = csv_rows(admin.http.get("/api/export_wide").text)[0]
        own = csv_rows(admin.http.get("/api/export_app?app=assistant_study").text)[0]
        cells = {wide["assistant_study.1.player.purpose"], own["player.purpose"]}
        unless(cells == {"'=1+1"}, "a spreadsheet would run an answer")
        assert wide["assistant_study.1.player.condition"][0].isdigit()


def load_players_lazily(server):
    with fielding(server) as (admin, session, http):
        walk(http)
        export = {"app": "assistant_study", "function_name": "custom_export_guesses"}
        reply = admin.http.get("/api/export_app_custom", params=export | {"session_code": session})
        if reply.is_error:
            eventually(lambda: "'list' object has no attribute" in server.log.read_text())
        unless(reply.is_success, "the export was handed every player, loaded")
        assert len(csv_rows(reply.text)) == 12


def replace_codes(server):
    add_neighbour(server.folder)
    with fielding(server) as (admin, session, http):
        walk(http), walk(http, "Task")
        ours = {code for [code] in query(server, "SELECT code FROM otree_participant")}
        people = {row["participant"] for row in admin.tables(session)["participants"]}
        theirs = start_links(admin, admin.create_session("bargain", 2))[0]
        http.get(theirs)
        downloads = every_download(admin, session)
        leaking = [name for name, text in downloads.items() if any(code in text for code in ours)]
        unless(not leaking, f"{leaking} hold the codes that open people's pages")
        for name in ("/ExportWide", "/ExportPageTimes"):
            rows = csv_rows(downloads[name])
            codes = {row.get("participant.code") or row["participant_code"] for row in rows}
            assert codes >= {*people, theirs.split("/")[-1]}, "which still join the two"
        assert all(person in downloads["/api/get_session"] for person in people)


def guard_start_links(server):
    add_neighbour(server.folder)  # which opens the door for MTurk
    with fielding(server) as (_, session, http):
        [[join]] = query(server, "SELECT _anonymous_code FROM otree_session")
        [[code]] = query(server, "SELECT min(code) FROM otree_participant")
        for door in (f"/join/{join}", f"/InitializeParticipant/{code}", f"/MTurkStart/{session}"):
            visitor = Visitor(http)
            visitor.show(http.get(door))
            unless(visitor.page != "Consent", "someone entered without a Prolific id")
            assert 'id="no_id"' in visitor.html


def withhold_start_links(server):
    with server, server.client() as http:
        admin = Admin(server)
        practice = admin.create_session("practice", 2)
        links = start_links(admin, practice)
        preview = admin.post(f"/fieldwork/{practice}/preview", condition="2+").url.path.split("/")[
            2
        ]
        assert preview not in http.get(links[0]).url.path, "the first link is still its owner's"
        times = csv_rows(admin.http.get("/ExportPageTimes").text)
        assert [row["participant_id_in_session"] for row in times] == ["1"]
        tabs = ("StartLinks", "SplitScreen", "DemoGridView")
        pages = "".join(admin.http.get(f"/Session{tab}/{practice}").text for tab in tabs)
        unless(preview not in pages, "a preview is offered as someone's link")
        assert start_links(admin, practice) == links


def refuse_to_advance(server):
    with fielding(server) as (admin, session, http):
        walk(http, "Task")
        reply = admin.post(f"/AdvanceSession/{session}", advancemode="visited_only")
        if reply.status_code == 500:  # stock oTree tries, and trips over the study's pages
            eventually(lambda: "_submit_current_page" in server.log.read_text())
        unless(reply.status_code == 403, "oTree submitted a page for someone")


def send_to_report(server):
    with fielding(server) as (admin, session, _):
        for tab in ("SessionPayments", "SessionStartLinks"):
            reached = admin.http.get(f"/{tab}/{session}").raise_for_status().url.path
            unless(reached == f"/AdminReport/{session}", "oTree's own tab was shown")


def answer_mistakes(server):
    with fielding(server) as (admin, session, _):
        status = admin.http.get("/api/export_app").status_code
        unless(status != 500, "a mistyped address is a server error")
        assert status == 400
        assert admin.http.get(f"/AdminReport/{session}?round_number=x").is_success


def keep_ids_out_of_the_log(server):
    with server, socket.create_connection(("127.0.0.1", server.port), timeout=20) as raw:
        raw.sendall(
            b"GET /study?PROLIFIC_PID=5f3a9c1d2e4b5f3a9c1d2e4b&STUDY_ID=a b HTTP/1.1\r\n\r\n"
        )
        raw.recv(100)
        eventually(lambda: "Invalid HTTP request" in server.log.read_text())
        unless("5f3a9c" not in server.log.read_text(), "a Prolific id is in the log")


def log_few_of_a_kind(server):
    with server:
        for _ in range(50):
            assert status_for(server, b"not a request\r\n\r\n") == 0
        log = server.log.read_text()
        unless(log.count("Invalid HTTP request") == 20, "a stranger can fill the disk")
        assert "no more are logged like this" in log


def parse_lines_without_backtracking(server):
    spaces = " " * 60_000
    chunked = request("/login", [("Transfer-Encoding", "chunked")], method="POST")
    lines = [request(headers=[("A", spaces + "\0")]), chunked + f"1;{spaces}\nx\r\n".encode()]
    with server, server.client() as http, ExitStack() as opened:
        for line in lines * 20:
            opened.enter_context(connected(server, line))

        def load_files():
            for _ in range(20):
                http.get("/static/study/study.js", timeout=3).raise_for_status()

        unless(is_answered(load_files), "the whole server stopped")


def set_web_types(server):
    add_setting(server.folder, "import mimetypes")
    for suffix in (".js", ".css"):  # as Windows's registry may have them
        add_setting(server.folder, f"mimetypes.add_type('text/plain', '{suffix}')")
    with server, server.client() as http:
        for file, expected in (("study.js", "text/javascript"), ("study.css", "text/css")):
            sent = http.get(f"/static/study/{file}").raise_for_status().headers["content-type"]
            unless(sent.startswith(expected), f"a browser would refuse {file}")


def ignore_foreign_cookies(server):
    with fielding(server) as (_, _, http):
        http.cookies["session"] = "another-program"
        unless(http.get("/study").status_code != 500, "a foreign cookie shuts someone out")


def guard_reset(server):
    with fielding(server) as (_, _, http):
        walk(http, "Task").guess(1, 7)
    status, output = otree(server, "resetdb", "--noinput")
    unless(query(server, "SELECT guess FROM assistant_study_guess"), "paid answers were erased")
    assert (status, "holds paid participants (1)" in output) == (1, True)


def end_logins_at_logout(server):
    with fielding(server) as (admin, _, http):
        http.cookies = dict(admin.http.cookies)
        admin.http.get("/logout")
        unless(http.get("/sessions").url.path == "/login", "the old cookie still works")
        assert admin.http.get("/logout").url.path == "/login", "and the second time"


def refuse_actions_without_login(server):
    with server, server.client() as http:
        page = http.post("/ToggleArchivedSessions").text
        unless("<h1>Not done" in page, "an action was dropped without a word")


def keep_sessions_in_sight(server):
    with fielding(server) as (admin, session, _):
        page = admin.post("/ToggleArchivedSessions", session=session).text
        unless(f'value="{session}"' in page, "a session that admits people was hidden")
        assert f"Not archived: {session}" in page


def redirect_failed_login(server):
    with server:
        reply = Admin(server).post("/login", username="admin", password="wrong")
        unless(reply.request.method == "GET", "Back would have to send the password again")
        assert "Login failed" in reply.text


def edit_only_labels(server):
    with fielding(server) as (admin, session, _):
        address = f"/SessionEditProperties/{session}"
        unless("participation_fee" not in admin.http.get(address).text, "a fee is offered")
        assert "label and comment are saved" in admin.post(address, label="<i>Pilot").text
        assert "&lt;i&gt;Pilot" in admin.http.get("/sessions").text


def offer_working_configs(server):
    add_neighbour(server.folder)
    with server:
        admin = Admin(server)

        def offered(address):
            return set(
                re.findall(r'(?:<option [^>]*?value="|/demo/)(\w+)', admin.http.get(address).text)
            )

        unless("study" not in offered("/room_without_session/lab"), "a paid room is offered")
        assert (
            offered("/room_without_session/lab")
            == offered("/demo")
            == {"bargain", "hurried", "practice", "collect_practice"}
        )
        assert offered("/create_session?is_mturk=1") == {"bargain", "hurried"}
        assert offered("/create_session") == {
            "bargain",
            "hurried",
            "practice",
            "pilot",
            "study",
            "collect_practice",
            "collect",
        }


def explain_invalid_orders(server):
    with server:
        order = {"session_config": "study", "num_participants": ""}
        answer = over_socket(Admin(server), "/create_session", order)
        unless("validation_errors" not in answer, "the page would show JSON")
        assert "Type the number of participants" in answer["traceback"]


def edit_admin_templates(server):
    with fielding(server) as (admin, session, _):
        monitor = admin.http.get(f"/SessionMonitor/{session}").raise_for_status().text
        unless("Advance slowest" not in monitor, "a button that is refused is offered")
