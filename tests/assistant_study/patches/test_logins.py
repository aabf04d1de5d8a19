"""Who counts as the admin, and what guessing costs."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import InvalidStatusCode

from study_tools.rehearsal.admin import Admin
from tests import processes
from tests.servers import eventually, live_server, open_session, over_socket, query, walk

pytestmark = pytest.mark.slow

ON_A_STOPPED_CLOCK = """
import asyncio
from types import SimpleNamespace
from otree import api
from assistant_study.patches import password_guessing as guessing

async def note(seconds):
    print(seconds)

guessing.time, guessing.asyncio = SimpleNamespace(monotonic=int), SimpleNamespace(sleep=note)
guessing._note_failure("a network")
try:
    for _ in range(100):
        asyncio.run(guessing._wait_for_turn("a network"))
except guessing.RefusedError as refusal:
    print(refusal.status)
"""


def test_a_login_outlasts_a_restart_and_a_logout_does_too(tmp_path, ready_study):
    with live_server(tmp_path, ready_study) as server:
        staying, leaving = Admin(server), Admin(server)
        session, copied = open_session(staying), leaving.http.cookies["session"]
        leaving.http.get("/logout")
    with server:
        assert staying.http.get("/sessions").url.path == "/sessions"
        leaving.http.cookies.set("session", copied, "127.0.0.1")
        del leaving.http.headers["otree-rest-key"]
        for address in ("/ExportWide", f"/AdminReport/{session}", f"/fieldwork/{session}/person/x"):
            assert leaving.http.get(address).url.path == "/login"
        assert leaving.http.get("/download/data.zip").status_code == 403
        with pytest.raises(InvalidStatusCode):
            over_socket(leaving, "/export", {})


def test_a_login_ends_by_itself(tmp_path, ready_study, cluster):
    with live_server(tmp_path, ready_study, cluster) as server:
        admin = Admin(server)
        query(server, "UPDATE assistant_study_login SET ends_at = ends_at - 15 * 24 * 3600")
        assert admin.http.get("/sessions").url.path == "/login"


@pytest.fixture
def short_password(tmp_path, ready_study):
    server = live_server(tmp_path, ready_study)
    server.password = server.environment["OTREE_ADMIN_PASSWORD"] = "correct horse"
    return server


@pytest.mark.parametrize("secret", ["password", "REST key"])
def test_guessing_is_slowed_and_logged_and_shuts_nobody_else_out(short_password, secret):
    def guess(number):
        # The router adds the true address after any that the stranger makes up.
        headers = {"x-forwarded-for": f"10.0.0.{number}, 203.0.113.9"}
        if secret == "REST key":
            return http.get("/api/sessions", headers=headers | {"otree-rest-key": "guess-me"})
        return http.post(
            "/login", data={"username": "admin", "password": "guess-me"}, headers=headers
        )

    # So slow that no guess gets its turn during the test. Eighty turns fit in the longest wait.
    short_password.environment["ASSISTANT_STUDY_TIME_SCALE"] = "10000"
    with short_password as server, server.client() as http:
        regular = Admin(server)
        open_session(regular)
        regular.http.get("/logout")
        regular.http.headers["x-forwarded-for"] = "203.0.113.9"
        del regular.http.headers["otree-rest-key"]
        with ThreadPoolExecutor(100) as pool:
            guesses = [pool.submit(guess, number) for number in range(100)]
            eventually(lambda: sum(each.done() for each in guesses) >= 19)

            assert Admin(server).http.get("/api/sessions").is_success, "from another address"
            logged_in = regular.post("/login", username="admin", password=server.password)
            assert logged_in.url.path == "/sessions", "from the same address, in a known browser"
            keyed = regular.http.get("/api/sessions", headers={"otree-rest-key": server.rest_key})
            assert keyed.is_success, "from the same address, with a long secret"
            with server.client() as participant:
                participant.headers["x-forwarded-for"] = "203.0.113.9"
                assert "FINISH77" in walk(participant).html
            log = server.log.read_text()
            assert log.count(f"A wrong {secret} was tried from 203.0.113.9") == 1
            assert [each.result().status_code for each in guesses if each.done()] == [429] * 19
            assert "guess-me" not in log
            server.kill()


def test_after_a_wrong_try_a_network_gets_four_a_second_and_waits_at_most_twenty(short_password):
    done = processes.run(
        [sys.executable, "-c", ON_A_STOPPED_CLOCK],
        short_password.folder,
        short_password.environment,
    )
    assert done.stdout.split() == [*(str(turn / 4) for turn in range(1, 81)), "429"], done.stderr


def test_the_right_password_works_straight_after_wrong_ones(short_password):
    with short_password as server, server.client() as http:
        for _ in range(3):
            http.post("/login", data={"username": "admin", "password": "typo"})
        assert Admin(server).http.get("/sessions").url.path == "/sessions"


@pytest.mark.parametrize("address", ["/login", "/sessions", "/study", "/nowhere"])
def test_no_page_may_be_framed_by_or_load_from_another_site(admin, address):
    headers = admin.http.get(address).headers
    assert (headers["x-frame-options"], headers["x-content-type-options"]) == (
        "SAMEORIGIN",
        "nosniff",
    )
    assert {"frame-ancestors", "default-src"} <= {
        rule.split()[0] for rule in headers["content-security-policy"].split(";")
    }
