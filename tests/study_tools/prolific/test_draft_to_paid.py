"""A whole study through the stand-in, with the commands killed and replies dropped throughout."""

import random
from concurrent.futures import ThreadPoolExecutor

from study_tools.rehearsal.visitor import Visitor
from tests.fieldwork import shown
from tests.prolific_stand_in import BAD_GATEWAY_AFTER, BUSY, DROP_AFTER, DROP_BEFORE, with_fee
from tests.servers import query, walk

PLACES = 31
# As 1,241 people would, these fill two batches of approvals, seven of bonuses and many pages.
SMALL_BATCHES = """
from study_tools.payments import due, ledger
from study_tools.prolific import api
due.SIZES.update(approve=25, bonus=5)
ledger.VERDICTS_AT_ONCE = 5
api.PAUSES_SECONDS = [0.01] * len(api.PAUSES_SECONDS)
"""
# Killed before and after Prolific acts, then left alive with each kind of lost reply.
ORDEALS = [
    ("kill", DROP_BEFORE),
    ("kill", DROP_AFTER),
    ("live", DROP_BEFORE),
    ("live", BUSY),
    ("live", BAD_GATEWAY_AFTER),
    ("live", DROP_AFTER),
]


def until_it_works(field, prolific, action, *more, ordeals=ORDEALS):
    """Each kind of call that the command makes meets each ordeal in turn."""
    left, kills = {}, []
    for _ in range(60):
        process, output = field.start(
            "prolific", action, "--url", field.url, *more, first=SMALL_BATCHES
        )

        def misbehave(call, process=process):
            own = left.setdefault(call.name, list(ordeals))
            if process.poll() is not None or not own:
                return None
            fate, mishap = own.pop(0)
            if fate == "kill":
                process.kill()
                kills.append(call.name)
            return mishap

        prolific.misbehave = misbehave
        process.wait(600)
        said = output.read_text()
        prolific.misbehave = lambda call: None
        assert "Traceback" not in said
        assert prolific.token not in said
        if process.returncode == 0:
            return kills
        settle_as_a_researcher_would(field, prolific, said)
    raise AssertionError(said)


def settle_as_a_researcher_would(field, prolific, said):
    """Half an hour on, by looking at Prolific's site."""
    doubtful = [line.split()[1][:-1] for line in said.splitlines() if line.startswith("- bonus")]
    query(field.server, "UPDATE assistant_study_batch SET made_at = made_at - 1800")
    for name in doubtful:
        listed = field.run("settle", name, "--url", field.url)
        was_paid = any(person in listed for person in prolific.received("bonus"))
        field.run("settle", name, "--url", field.url, "--paid" if was_paid else "--unpaid")


def take_part(field, prolific, study, seed):
    rng = random.Random(seed)
    with field.server.client() as http:
        visitor = Visitor(http)
        visitor.link = prolific.reserve(study)
        visitor.prolific_id = visitor.link["PROLIFIC_PID"]
        visitor.enter()
        if seed >= PLACES:
            visitor.submit({"consent": "no"})
        else:
            walk(http, visitor=visitor, guess=rng.randint(0, 100))
    prolific.submit(visitor.link, visitor.find(r'id="completion-code">(\w+)'))
    return visitor


def test_each_person_is_paid_what_they_were_shown_once(field, prolific):
    field.edit("places = 12", f"places = {PLACES}")
    field.edit("[task]", "[bonus]\nmax_per_guess = 0.6\n[task]")
    funds, prolific.page_size = prolific.balance, 4
    assert "create_study" in until_it_works(field, prolific, "draft")
    [study] = prolific.studies
    field.open(PLACES)
    assert "publish" in until_it_works(field, prolific, "publish", "--yes", "--wait", "1")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: take_part(field, prolific, study, n), range(PLACES, PLACES + 3)))
        people = list(pool.map(lambda n: take_part(field, prolific, study, n), range(PLACES)))
    assert set(field.verified().values()) == {"yes"}
    until_it_works(field, prolific, "status", ordeals=ORDEALS[1:])
    kills = until_it_works(field, prolific, "pay", "--yes", "--wait", "1")
    assert (kills.count("approve"), kills.count("pay_bonuses")) == (2, 2)
    assert "Nobody is due" in field.run("prolific", "pay", "--url", field.url, "--out", "laptop")
    assert "Added nobody" in field.run("payments", "--url", field.url, "--out", "third")

    bonuses = {visitor.prolific_id: [int(100 * shown(visitor))] for visitor in people}
    assert prolific.received("bonus") == bonuses
    assert prolific.received("reward") == {person: [150] for person in bonuses}
    spent = sum(with_fee(150 * PLACES + sum(cents for [cents] in bonuses.values())).values())
    assert abs(funds - prolific.balance - spent) <= 8, "fees are rounded for each batch"
    assert {row["state"] for row in field.rows("third/batches.csv") if row["people"] != "0"} == {
        "paid"
    }
