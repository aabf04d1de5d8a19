"""One writer throughout, when the database goes silent and when a new process takes over."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import psycopg2
import pytest

from study_design.errors import StudyError
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.relay import Relay
from study_tools.rehearsal.server import PRODSERVER
from study_tools.rehearsal.visitor import GaveUpError
from tests.assistant_study.patches.probing import fielding, held_up
from tests.neighbour.project import add_neighbour, add_setting
from tests.servers import Server, eventually, live_server, otree, query, successor, walk

SCALE = 0.3  # of the server's waits. A rehearsal with --postgres meets them at full length.
CLAIMS = (
    "SELECT pid FROM pg_locks JOIN pg_database d ON d.oid = database "
    "WHERE locktype = 'advisory' AND datname = current_database()"
)


@pytest.fixture
def own(tmp_path, ready_study, cluster):
    return live_server(tmp_path, ready_study, cluster, ASSISTANT_STUDY_TIME_SCALE=str(SCALE))


@pytest.fixture
def relay(own, cluster):
    with Relay(cluster.port) as running:
        own.environment["DATABASE_URL"] = running.url_for(own.environment["DATABASE_URL"])
        yield running


def direct_url(server, relay):
    return server.environment["DATABASE_URL"].replace(f":{relay.port}/", f":{relay.target_port}/")


def guesses(admin, session):
    return [row["guess"] for row in admin.tables(session)["guesses"]]


def test_a_silent_database_gets_503s_and_is_served_again_with_nothing_lost(own, relay):
    with fielding(own) as (admin, session, http):
        visitor = walk(http, "Task")
        visitor.guess(1, 11)
        relay.go_silent(8 * SCALE)
        http.timeout = admin.http.timeout = 10
        with ThreadPoolExecutor(3) as pool:
            exports = [pool.submit(admin.http.get, "/api/export_wide") for _ in range(3)]
            with pytest.raises(GaveUpError, match="503"):
                visitor.guess(2, 22)
            assert http.get("/static/study/study.css").is_success
            assert {export.result().status_code for export in exports} == {503}
        visitor.patience = 30
        assert visitor.guess(2, 22).json()["stored"]
        assert guesses(admin, session) == ["11", "22"]
        assert len(query(own, CLAIMS)) == 1


def test_sigterm_works_in_the_silence_and_the_next_process_ends_the_stranded_claim(own, relay):
    with fielding(own) as (admin, session, http):
        visitor = walk(http, "Task")
        visitor.guess(1, 11)
        relay.go_silent(600)
        with pytest.raises(GaveUpError, match="503"):
            visitor.guess(2, 22)
        own.terminate()
        assert own.process.returncode == 0
        own.environment["DATABASE_URL"] = direct_url(own, relay)
        own.start()
        assert visitor.guess(2, 22).json()["stored"]
        assert guesses(admin, session) == ["11", "22"]


def test_a_slow_statement_is_not_taken_for_silence(own):
    with fielding(own) as (_, _, http):
        slowly = f"DO ALSO SELECT pg_sleep({7 * SCALE})"
        query(own, f"CREATE RULE slow AS ON INSERT TO assistant_study_guess {slowly}")
        assert walk(http, "Task").guess(1, 11).json()["stored"]
    assert "connection is lost" not in own.log.read_text()


def test_another_clients_lock_gets_503s_and_does_not_freeze_the_server(own):
    with fielding(own) as (admin, session, http):
        visitor, http.timeout = walk(http, "Task"), 15
        with closing(psycopg2.connect(own.environment["DATABASE_URL"])) as other:
            other.cursor().execute("LOCK TABLE assistant_study_guess")
            with pytest.raises(GaveUpError, match="503"):
                visitor.guess(1, 11)
            assert http.get("/static/study/study.css").is_success
        visitor.patience = 30
        assert visitor.guess(1, 12).json()["stored"]
        assert guesses(admin, session) == ["12"]


def test_an_export_that_the_silence_cut_off_keeps_no_locks(own, relay):
    direct = SimpleNamespace(environment={"DATABASE_URL": direct_url(own, relay)})
    readers = (
        "SELECT 1 FROM pg_stat_activity "
        "WHERE application_name LIKE '%reader%' AND datname = current_database()"
    )
    with fielding(own) as (admin, _, _):
        with held_up(direct, lambda: admin.http.get("/api/export_wide")):
            relay.go_silent(0)
        eventually(lambda: not query(direct, readers))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE assistant_study_format SET version = 99", "format 99"),
        ("ALTER TABLE bargain_wave DROP player_id", "ALTER TABLE bargain_wave ADD"),
    ],
)
def test_a_successor_that_could_not_serve_leaves_without_listening(own, change, cause):
    add_neighbour(own.folder)
    add_setting(own.folder, "SESSION_CONFIGS.reverse()")  # so that it is imported after the study
    with own:
        query(own, change)
        with pytest.raises(StudyError, match=cause):
            Server(own.folder, own.folder / "unused.toml", own.environment).start()
    assert "Waiting up to" not in own.log.read_text()


def test_a_successor_listens_without_writing_and_serves_once_the_first_has_left(own):
    with fielding(own) as (_, session, http), successor(own) as new, new.client() as new_http:
        visitor, holder = walk(http, "Task"), query(own, CLAIMS)
        visitor.http = new_http
        with pytest.raises(GaveUpError, match="503"):
            visitor.guess(1, 99)
        assert "One moment" in new_http.get(visitor.path).text
        assert new_http.get("/static/study/study.css").is_success
        visitor.http = http
        assert visitor.guess(1, 11).json()["stored"]
        assert query(own, CLAIMS) == holder

        own.terminate()
        new_http.headers["connection"] = "close"
        eventually(lambda: "Person 2 of 12" in new_http.get(visitor.path).text)  # never refused
        assert guesses(Admin(new), session) == ["11"]


def test_a_successor_that_is_stopped_while_it_waits_leaves_the_first_alone(own):
    with fielding(own) as (_, _, http), successor(own) as new:
        new.terminate()
        assert new.process.returncode == 0
        assert "FINISH77" in walk(http).html


def test_a_process_that_comes_back_to_a_newer_database_stops(own):
    with own:
        query(own, "UPDATE assistant_study_format SET version = 99")
        query(own, f"SELECT pg_terminate_backend(pid) FROM ({CLAIMS}) claims")
        assert own.process.wait(30) == 1
    assert "now has format 99" in own.log.read_text()
    assert "Traceback" not in own.log.read_text()


def test_a_reset_is_for_practice_data_and_stops_if_a_paid_person_comes_during_its_question(own):
    with fielding(own) as (admin, _, http):
        with subprocess.Popen(
            [*PRODSERVER, "resetdb"],
            cwd=own.folder,
            env=own.environment | {"PYTHONUNBUFFERED": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as reset:
            assert "This will delete" in reset.stdout.readline()
            walk(http, "Consent")
            assert "Nothing was deleted" in reset.communicate("y\n", timeout=60)[0]
        assert len(admin.tables()["participants"]) == 1
    query(own, "UPDATE assistant_study_player SET kind = 'practice'")
    assert otree(own, "resetdb", "--noinput")[0] == 0
    assert query(own, "SELECT * FROM otree_session") == []
    with fielding(own) as (_, _, http):
        assert "FINISH77" in walk(http).html
