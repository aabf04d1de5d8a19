"""A whole paid study as Heroku serves it, with a restart and a deploy in the middle."""

import httpx
import pandas as pd
import pytest
from playwright.sync_api import expect

from study_design.formats.columns import OUTLINE_ID
from tests.browser.clicking import at_profile, guess, link, log_in, press, reach_task
from tests.by_hand import contrast_by_hand
from tests.router import routed
from tests.servers import live_server, successor, walk
from tests.studies import command, write_ready_study, write_rows


@pytest.fixture
def tabs(chromium):
    """The researcher's laptop and a participant's phone, and every address that either asks for."""
    asked, options = [], {"ignore_https_errors": True, "has_touch": True}
    with chromium.new_context(**options) as laptop, chromium.new_context(**options) as phone:
        for context in (laptop, phone):
            context.on("request", lambda request: asked.append(request.url))
        yield laptop.new_page(), phone.new_page(), asked


def test_from_login_to_everyone_paid(tabs, tmp_path, cluster):
    (desk, phone, asked), study = tabs, write_ready_study(tmp_path)
    server = live_server(tmp_path / "run", study, cluster)

    def run(*arguments, **how):
        secrets = {"OTREE_REST_KEY": server.rest_key, "SSL_CERT_FILE": str(router.certificate)}
        return command(tmp_path, *arguments, **how, **secrets)

    with server, routed(server.url, tmp_path) as router:
        plain = httpx.get(router.plain_url + "/login", trust_env=False)
        assert (plain.headers["location"][:8], "set-cookie" in plain.headers) == ("https://", False)
        log_in(desk, server, router.url)
        [cookie] = desk.context.cookies()
        assert (cookie["secure"], cookie["httpOnly"], cookie["sameSite"]) == (True, True, "Lax")
        press(desk, "Create new session")
        desk.get_by_role("combobox").select_option("study")
        desk.get_by_label("Number of participants").fill("12")
        press(desk, "Create")
        assert desk.locator("#study-link").input_value().startswith(router.url + "/study?")
        assert "max-age" in desk.reload().headers["strict-transport-security"]
        desk.get_by_role("link", name="Monitor").click()

        reach_task(phone, link(router))
        expect(desk.get_by_role("cell", name="Task")).to_be_visible()
        server.kill()
        guess(phone, 1)
        expect(phone.get_by_role("status")).to_contain_text("not saved yet")
        assert "is unavailable (503" in run(
            "export", "--url", router.url, "--out", "data", fails=True
        )
        server.start()
        at_profile(phone, 2)
        with successor(server) as new:
            router.app_url = new.url
            guess(phone, 2)
            expect(phone.get_by_role("status")).to_contain_text("not saved yet")
            server.terminate()
            for position in range(3, 13):
                at_profile(phone, position)
                guess(phone, position)
            press(phone, "Finish")
            expect(phone.locator("#completion-code")).to_have_text("FINISH77")
            bonuses = [phone.locator("#bonus strong").inner_text().removeprefix("$")]
            with httpx.Client(
                base_url=router.url, verify=False, trust_env=False, follow_redirects=True
            ) as http:
                bonuses += [
                    walk(http, guess=5 * n).find(r"bonus is <strong>\$([\d.]+)") for n in range(11)
                ]

            desk.get_by_role("link", name="Report").click()
            expect(desk.locator("#entry")).to_have_text("full")
            press(desk, "Close entry")
            expect(desk.locator("#entry")).to_have_text("closed")
            desk.goto(router.url + "/ExportIndex")
            with desk.expect_download() as started:
                desk.locator("#app-assistant_study-custom_export_guesses").click()
            run("export", "--url", router.url, "--out", "data", "--payments", "payments.csv")
            people = pd.read_csv(tmp_path / "payments.csv", dtype=str)["prolific_id"]
            listed = [[person, "APPROVED"] for person in people]
            write_rows(tmp_path / "prolific.csv", [["Participant id", "Status"], *listed])
            run("payments", "payments.csv", "--prolific", "prolific.csv", "--out", "pay")
            desk.get_by_role("link", name="Logout").click()
            desk.context.add_cookies([cookie])
            desk.goto(router.url + "/sessions")
            expect(desk).to_have_url(router.url + "/login")
    assert {"/create_session", "/export", "/delete_sessions"} < set(router.sockets)
    assert [url for url in asked if not url.startswith((router.url, "blob:"))] == []

    guesses = pd.read_csv(tmp_path / "data/guesses.csv")
    pd.testing.assert_frame_equal(
        pd.read_csv(started.value.path()).drop(columns=OUTLINE_ID), guesses
    )
    assert list(guesses["guess"]) == [*range(1, 13), *(5 * n for n in range(11) for _ in range(12))]
    paid = [f"{person},{bonus}" for person, bonus in zip(people, bonuses, strict=True)]
    assert (tmp_path / "pay/bonus-001.csv").read_text().split() == paid
    run("analyze", "data", "--out", "results")
    reported = pd.read_csv(tmp_path / "results/estimates.csv").query("arm == 'contrast'").iloc[0]
    takers, profiles = (
        pd.read_csv(tmp_path / name) for name in ("takers.csv", "data/profiles.csv")
    )
    assert reported["estimate"] == pytest.approx(
        contrast_by_hand(takers, profiles, guesses), abs=1e-9
    )
