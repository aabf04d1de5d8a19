"""For each override of oTree, a check that passes with it and fails without it."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psycopg2
import pytest

from study_design.errors import StudyError
from study_tools.rehearsal.admin import Admin, csv_rows
from study_tools.rehearsal.server import Server
from tests.servers import eventually, open_session, over_socket, query, walk


@contextmanager
def fielding(server):
    with server, server.client() as http:
        admin = Admin(server)
        yield admin, open_session(admin), http


@contextmanager
def held_up(server, work):
    """Start admin work that then waits on a table which saving a guess does not touch."""
    url = server.environment["DATABASE_URL"]
    with ThreadPoolExecutor(2) as pool, closing(psycopg2.connect(url)) as blocker:
        blocker.cursor().execute("LOCK TABLE assistant_study_group")
        pending = pool.submit(work)
        eventually(lambda: query(server, "SELECT 1 FROM pg_locks WHERE NOT granted"))
        yield pool
        blocker.rollback()
        pending.result()


def answers_meanwhile(server, read):
    with fielding(server) as (admin, session, http):
        visitor, http.timeout = walk(http, "Task"), 3
        with held_up(server, lambda: read(admin, session)):
            assert visitor.guess(1, 7).json()["stored"]
        assert [row["guess"] for row in admin.tables(session)["guesses"]] == ["7"]


def refuse_unsafe_start(server):
    server.environment["OTREE_ADMIN_PASSWORD"] = ""
    with pytest.raises(StudyError, match="OTREE_ADMIN_PASSWORD"), server:
        pass


def require_login(server):
    server.environment["OTREE_AUTH_LEVEL"] = "DEMO"
    with fielding(server) as (_, session, http):
        assert http.get(f"/session_data/{session}").url.path == "/login"


def replace_prodserver(server):
    with fielding(server) as (_, _, http):
        assert walk(http, "Consent").prolific_id not in server.log.read_text()


def claim_for_web_process(server):
    shared = {"DATABASE_URL": server.environment["DATABASE_URL"]}
    second = Server(server.folder, server.folder / "unused.toml", shared)
    with server:
        second.launch()
        try:
            log = server.log.read_text
            eventually(lambda: "Waiting up to 45 s" in log() or second.url in log())
            assert second.url not in log()
            server.terminate()
            second.await_listening()
        finally:
            second.kill()


def check_format(server):
    with server:
        query(server, "UPDATE assistant_study_format SET version = 99")
    with pytest.raises(StudyError, match=r"format 99.*Nothing was changed") as refusal, server:
        pass
    assert "reset" not in str(refusal.value)


def replace_middleware(server):
    with server, server.client() as http:
        assert http.post("/login", files={"a": b"b"}).status_code == 415


def let_readers_in(server):
    del server.environment["DATABASE_URL"]
    with fielding(server) as (_, _, http):
        visitor = walk(http, "Task")
        with closing(sqlite3.connect(server.folder / "db.sqlite3")) as reader:
            reader.executescript("BEGIN; SELECT * FROM otree_session")
            assert visitor.guess(1, 7).json()["stored"]


def add_indexes(server):
    with fielding(server), pytest.raises(psycopg2.IntegrityError):
        query(server, "UPDATE assistant_study_player SET kind = 'paid', prolific_id = 'twice'")


def replace_create_session(server):
    server.environment["ASSISTANT_STUDY_FILE"] = "absent.toml"
    with server, pytest.raises(StudyError, match="no study file"):
        Admin(server).create_session("study", 6)


def create_sessions_in_turn(server):
    """A guess waits its turn. Without the override it seizes the connection, and all else stops."""
    with fielding(server) as (admin, _, http), server.client() as other:
        visitor, order = walk(http, "Task"), {"session_config": "practice"}
        with held_up(server, lambda: admin.over_socket("/create_demo_session", order)) as pool:
            saving = pool.submit(visitor.guess, 1, 7)
            for _ in range(100):
                assert other.get("/static/study/study.js", timeout=3).is_success
            assert not saving.done()
        assert saving.result().json()["stored"]


def read_on_own_connection(server):
    answers_meanwhile(server, lambda admin, _: admin.over_socket("/export", {}))


def keep_data_tab_aside(server):
    answers_meanwhile(server, lambda admin, code: admin.http.get(f"/session_data/{code}").json())


def keep_paid_sessions(server):
    with fielding(server) as (admin, session, http):
        walk(http)
        over_socket(admin, "/delete_sessions", [session, admin.create_session("practice", 6)])
        eventually(lambda: len(admin.http.get("/api/sessions").json()) < 2)
        assert len(admin.tables(session)["guesses"]) == 12
        assert "Not deleted" in admin.http.get("/sessions").text


def store_page_times_at_once(server):
    with fielding(server) as (admin, _, http):
        walk(http)
        server.kill()
        server.start()
        pages = [row["page_name"] for row in csv_rows(admin.http.get("/ExportPageTimes").text)]
        assert pages == ["InitializeParticipant", "Consent", "Instructions", "Survey"]


def keep_formulas_as_text(server):
    with fielding(server) as (admin, _, http):
        walk(http, survey={"purpose": "=1+1"})
        row = csv_rows(admin.http.get("/api/export_wide").text)[0]
        assert row["assistant_study.1.player.purpose"] == "'=1+1"
        assert row["assistant_study.1.player.condition"][0].isdigit()


def load_players_lazily(server):
    with fielding(server) as (admin, session, http):
        walk(http)
        export = {"app": "assistant_study", "function_name": "custom_export_guesses"}
        reply = admin.http.get("/api/export_app_custom", params=export | {"session_code": session})
        assert len(csv_rows(reply.text)) == 12


def close_side_doors(server):
    with fielding(server) as (_, _, http):
        [[join]] = query(server, "SELECT _anonymous_code FROM otree_session")
        [[code]] = query(server, "SELECT min(code) FROM otree_participant")
        for door in (f"/join/{join}", f"/InitializeParticipant/{code}"):
            assert 'id="no_id"' in http.get(door).text


def refuse_to_advance(server):
    with fielding(server) as (admin, session, http):
        walk(http, "Consent")
        assert admin.post(f"/AdvanceSession/{session}", advancemode="all").status_code == 403


def send_to_report(server):
    with fielding(server) as (admin, session, _):
        for tab in ("SessionPayments", "SessionStartLinks"):
            assert admin.http.get(f"/{tab}/{session}").url.path == f"/AdminReport/{session}"


def answer_mistakes(server):
    with fielding(server) as (admin, session, http):
        assert http.get("/logout").url.path == "/login"
        assert admin.http.get("/api/export_app").status_code == 400
        assert admin.http.get(f"/AdminReport/{session}?round_number=x").is_success
