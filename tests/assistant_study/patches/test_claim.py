"""One writer throughout, when the database goes silent and when a new process takes over."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.relay import Relay
from study_tools.rehearsal.server import PRODSERVER
from study_tools.rehearsal.visitor import GaveUpError
from tests.assistant_study.patches.probing import fielding, held_up
from tests.servers import eventually, live_server, otree, query, successor, walk

CLAIMS = (
    "SELECT pid FROM pg_locks JOIN pg_database d ON d.oid = database "
    "WHERE locktype = 'advisory' AND datname = current_database()"
)


@pytest.fixture
def own(tmp_path, ready_study, cluster):
    return live_server(tmp_path, ready_study, cluster)


@pytest.fixture
def relay(own, cluster):
    with Relay(cluster.port) as running:
        own.environment["DATABASE_URL"] = running.url_for(own.environment["DATABASE_URL"])
        yield running


def guesses(admin, session):
    return [row["guess"] for row in admin.tables(session)["guesses"]]


def test_a_silent_database_gets_503s_and_is_served_again_with_nothing_lost(own, relay):
    with fielding(own) as (admin, session, http):
        visitor = walk(http, "Task")
        visitor.guess(1, 11)
        relay.go_silent(8)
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
        direct = own.environment["DATABASE_URL"].replace(
            f":{relay.port}/", f":{relay.target_port}/"
        )
        own.environment["DATABASE_URL"] = direct
        own.start()
        assert visitor.guess(2, 22).json()["stored"]
        assert guesses(admin, session) == ["11", "22"]


def test_a_slow_statement_is_not_taken_for_silence(own):
    slow = (
        "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' "
        "AND query_start < now() - interval '6 s'"
    )
    with fielding(own) as (admin, _, _), held_up(own, lambda: admin.create_session("practice", 2)):
        eventually(lambda: query(own, slow))
    assert "connection is lost" not in own.log.read_text()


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
