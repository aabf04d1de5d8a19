"""Taking any declared study in Chromium, whatever its words."""

from playwright.sync_api import expect


def send(page):
    page.locator("form button").first.tap()


def pass_check(page, look, pages=("Consent", "Instructions")):
    for address in pages:
        look()
        send(page)
        page.wait_for_url(f"**/{address}/*")
    look()
    page.locator("[value=estimate]").check()
    page.locator("[value=close]").check()
    send(page)
    page.wait_for_url("**/Task/*")
    page.wait_for_load_state()


def give(page, answer):
    if page.locator(".decision").count():
        page.locator(f"[name=guess][value='{answer % 2}']").check()
    else:
        page.locator("#guess").fill(str(answer))
    send(page)


def do_task(page, design, rng, look):
    """Returns each answer given, with the assistant that was on the screen."""
    given = []
    while "/Task/" in page.url:
        screen = [page.input_value(f"[name={name}]") for name in ("position", "stage")]
        look()
        if screen[1] in design.experiment.steps:
            shown = page.locator(".assistant strong:visible").all_inner_texts()
            scale = design.experiment.outcome.scale
            answer = scale.low + rng.randint(30, 80) * (scale.high - scale.low) // 100
            given.append((answer, "".join(shown)))
            give(page, given[-1][0])
        else:
            page.locator("form button").first.click()  # a tap could pass for half of a double one
        here = "form:has([name=position][value='{}']):has([name=stage][value={}])".format(*screen)
        expect(page.locator(f"form:not({here})")).to_be_attached()
        page.wait_for_load_state()
    assert "/Survey/" in page.url
    return given
