"""In a lab, the admin is on the laptop. Another computer is played by another loopback address."""

import re
import socket
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import httpx
import psutil
import pytest

from study_design.launch.server_settings import LAB_ADDRESS, NETWORK_ADMIN, server_problems
from study_design.network import reached_at
from study_tools.rehearsal.admin import Admin
from tests.assistant_study.patches.raw import UPGRADE, reply_head, request
from tests.deploying import SERVER
from tests.servers import Server, eventually, live_server, open_session
from tests.studies import ASSISTANT_STUDY, write_ready_study

LAPTOP, ANOTHER = "127.0.0.3", "127.0.0.2"
CLAIMS = {"x-forwarded-for": "127.0.0.1", "x-forwarded-proto": "https"}


@pytest.fixture
def study(tmp_path):
    return write_ready_study(tmp_path, recruiting="[lab]\nplaces = 3\n")


def client_at(address, server):
    transport = httpx.HTTPTransport(local_address=address, verify=False)
    return httpx.Client(base_url=server.url, transport=transport, follow_redirects=True)


def log_in(http, server):
    token = re.search(r'name="csrftoken" value="(\d+)"', http.get("/login").text)
    form = {"username": "admin", "password": server.password, "csrftoken": token and token[1]}
    return http.post("/login", data=form)


@contextmanager
def on_the_network(study):
    server = Server(study.parent, study, command=[*ASSISTANT_STUDY, "serve", "--host", LAPTOP])
    server.url = f"http://{LAPTOP}:{server.port}"

    def is_serving():
        with suppress(httpx.TransportError), server.client() as http:
            return http.get("/login").is_success

    server.launch()
    try:
        eventually(is_serving)
        yield server
    finally:
        server.kill()


@pytest.mark.slow
def test_only_the_laptop_is_the_admin_and_its_links_lead_there_from_the_others(study):
    with on_the_network(study) as server, client_at(ANOTHER, server) as other:
        admin = Admin(server)
        session, by_its_own_name = open_session(admin, 3), {"host": f"localhost:{server.port}"}
        slips = admin.http.get(f"/fieldwork/{session}/codes", headers=by_its_own_name).text
        code, link = re.search(r"<strong>([A-Z-]{9})</strong>([^<]+)", slips).groups()
        assert link == f"{server.url}/study"
        assert "this computer only" not in slips
        assert f"Participants:             {link}\n" in server.log.read_text()
        page = other.post(link, params={"code": code}).url
        assert "Consent" in page.path
        person = admin.post(f"/fieldwork/{session}/person", prolific_id=code).url
        assert f'"{page}"' in admin.http.get(person, headers=by_its_own_name).text
        assert (
            f'"{link}"' in admin.http.get(f"/AdminReport/{session}", headers=by_its_own_name).text
        )

        assert 'href="/study"' in other.get("/").text
        cookie = ("Cookie", f"session={admin.http.cookies['session']}")
        for claims in ({}, CLAIMS):
            other.headers.update(claims)
            refusal = log_in(other, server)
            assert (refusal.status_code, other.get("/login").status_code) == (403, 403)
            assert server.url in refusal.text
            assert NETWORK_ADMIN in refusal.text
            keyed = other.get("/api/sessions", headers={"otree-rest-key": server.rest_key})
            assert keyed.status_code == 403
            for address in ("/sessions", "/download/payments.csv"):
                assert (
                    other.get(address, headers=[cookie], follow_redirects=False).status_code > 300
                )
        for source, status in ((LAPTOP, "101"), (ANOTHER, "403")):
            with socket.create_connection((LAPTOP, server.port), 20, (source, 0)) as connection:
                connection.sendall(request("/export", [*UPGRADE, cookie]))
                assert reply_head(connection)[9:12] == status


@pytest.mark.slow
@pytest.mark.parametrize(("setting", "reached"), [("1", "/sessions"), ("0", "/login")])
def test_the_admin_can_be_opened_to_the_network(tmp_path, study, setting, reached):
    server = live_server(tmp_path / "run", study, **{NETWORK_ADMIN: setting})
    with server, client_at(ANOTHER, server) as other:
        assert log_in(other, server).url.path == reached


@pytest.mark.slow
def test_another_address_can_be_printed(tmp_path, study):
    with live_server(tmp_path / "run", study, **{LAB_ADDRESS: "lab-3.example"}) as server:
        admin = Admin(server)
        slips = admin.http.get(f"/fieldwork/{open_session(admin, 3)}/codes").text
        assert slips.count(f"http://lab-3.example:{server.port}/study") == 3
        assert admin.http.get("/download/record.json").is_success
    [problem] = server_problems(SERVER | {LAB_ADDRESS: "http://lab-3.example"})
    assert LAB_ADDRESS in problem


def test_a_lab_on_a_host_takes_the_password_over_https_only(tmp_path, study, cluster):
    with (
        live_server(tmp_path / "run", study, cluster) as server,
        client_at(ANOTHER, server) as other,
    ):
        assert other.get("/login").status_code == 403
        routed = {"x-forwarded-proto": "https", "x-forwarded-for": "203.0.113.9"}
        assert other.get("/login", headers=routed).status_code == 200


def test_the_address_is_that_of_the_network_in_use(monkeypatch):
    interfaces = {
        "loopback": ("127.0.0.1", True, 900),
        "virtual machines": ("192.168.56.1", True, 1),
        "unplugged": ("192.168.1.20", False, 800),
        "wireless": ("10.4.0.17", True, 70),
        "vpn": ("100.64.0.2", True, 60),
    }

    def table(row):
        return lambda **_: {name: row(*facts) for name, facts in interfaces.items()}

    def addresses(own, _is_up, _received):
        families = {socket.AF_INET6: "fe80::1", socket.AF_INET: own}
        return [SimpleNamespace(family=key, address=value) for key, value in families.items()]

    monkeypatch.setattr(psutil, "net_if_addrs", table(addresses))
    monkeypatch.setattr(psutil, "net_if_stats", table(lambda _a, up, _n: SimpleNamespace(isup=up)))
    monkeypatch.setattr(
        psutil, "net_io_counters", table(lambda _a, _up, n: SimpleNamespace(bytes_recv=n))
    )
    assert reached_at("0.0.0.0") == "10.4.0.17"
    assert reached_at("192.168.56.1") == "192.168.56.1"
    interfaces = {"loopback": interfaces["loopback"]}
    assert reached_at("0.0.0.0") == "127.0.0.1"


def test_the_address_is_one_of_this_computers():
    own = {each.address for addresses in psutil.net_if_addrs().values() for each in addresses}
    assert reached_at("0.0.0.0") in own
