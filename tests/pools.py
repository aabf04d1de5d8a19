"""Studies of real cases: a pool, and an event or a number, on made-up workers."""

import random
import tomllib
from pathlib import Path

from study_design.launch.building import BuiltStudy
from tests.declarations import write_study
from tests.studies import write_ready_study, write_rows

BROWARD = Path(__file__).with_name("broward.toml")  # its file is in ../shared
EVENT = {"kind": "event", "person": "worker", "people": "workers", "what": "stayed for a year"}
NUMBER = {
    "kind": "number",
    "person": "worker",
    "people": "workers",
    "what": "weekly earnings",
    "range": [200, 3000],
    "shown_as": "${number}",
}
REGIONS = ("north", "south", "west")
STORIES = ("Drives a <b>van</b> & likes it.", "=1+1", "Wrote {what} on a form.", "Works nights.")
TRAITS = [
    {"name": "region", "label": "Region", "levels": {name: name.title() for name in REGIONS}},
    {"name": "tenure", "label": "Tenure", "number": True, "shown_as": "{number} years"},
    {"name": "balance", "label": "Balance", "number": True, "ranges": [1000]},
    {"name": "union", "label": "In a union", "levels": {"yes": "Yes", "no": "No"}},
    {"name": "story", "label": "In their words", "text": True},
]
ARMS = {
    "alone": {"assistant": False},
    "averaged": {"uses": ["balance", "union"], "first_guess": True},
    "blind": {"model": "linear", "uses": ["tenure", "balance", "union"], "explain": True},
    "aware": {"model": "linear", "uses": ["tenure", "balance", "union", "region"], "explain": True},
    "vendor": {"column": "predicted", "says": "Its prediction.", "feedback": True},
}
CONTRASTS = [
    {"name": "awareness", "treated": ["aware"], "control": ["blind"]},
    {"name": "western", "treated": ["aware"], "control": ["blind"], "gap": ["west", "south"]},
    {"name": "accuracy", "treated": ["vendor"], "control": ["alone"], "measure": "error"},
    {"name": "wrongly", "treated": ["vendor"], "control": ["alone"]}
    | {"measure": "false_positive_gap"},
]


def workers(count=900, seed=1):
    """Rows of a file. The three regions differ in size and in pay."""
    rng, rows = random.Random(seed), []
    for number in range(count):
        region = rng.choices(REGIONS, (5, 3, 2))[0]
        tenure, union = round(rng.uniform(0, 30), 1), rng.random() < 0.4
        usual = 700 + 35 * tenure + 200 * union + 150 * REGIONS.index(region)
        earnings = round(min(max(rng.gauss(usual, 250), 200), 3000), 2)
        chance = (usual - 500) / 2000
        rows.append(
            {
                "region": region,
                "tenure": tenure,
                "balance": rng.randint(-4000, 40_000) if number % 2 else rng.randint(100, 900),
                "union": "yes" if union else "no",
                "story": f"{rng.choice(STORIES)} Case {number + 1000}.",
                "number": earnings,
                "event": int(rng.random() < chance),
                "predicted_number": round(usual + rng.uniform(-150, 150)),
                "predicted_event": round(min(max(100 * chance + rng.uniform(-9, 9), 1), 99), 1),
            }
        )
    return rows


def write_pool(folder, outcome=EVENT, rows=None, response="guess", **sections):
    """A study that may be paid for. Each of `sections` replaces one of the study file."""
    settings, kind = tomllib.loads(write_ready_study(folder).read_text("utf-8")), outcome["kind"]
    rows = rows or workers()
    write_rows(folder / "takers.csv", [list(rows[0]), *(row.values() for row in rows)])
    experiment = {"protected": "region", "gap": ["north", "south"], "response": response}
    if (kind, response) == ("number", "decision"):
        experiment["pass_mark"] = 1400
    predicted = {"column": f"predicted_{kind}", "source": "a vendor's model"}
    own = {
        "outcome": outcome,
        "experiment": experiment,
        "traits": TRAITS,
        "task": {"pool": 60, "profiles": 6},
        "arms": ARMS,
        "contrasts": CONTRASTS,
        "analysis": {"alternative": "two-sided"},
        "population": {
            "file": "takers.csv",
            "score": {"column": kind},
            "columns": {"predicted": predicted},
        },
    }
    kept = {key: settings[key] for key in ("contact", "prolific")}
    return write_study(folder, kept | own | sections)


def build_pool(folder, *more, **others):
    return BuiltStudy.load(write_pool(folder, *more, **others))


def write_largest(folder, pool=2000, profiles=60, outcome=EVENT, **sections):
    """At every limit: twenty traits, of which one is text of up to 2,000 characters."""
    rng, words = (
        random.Random(3),
        ["the", "a", "work", "van", "night", "shift", "rent", "child", "bank", "late", "early"],
    )
    facts = [f"fact_{number}" for number in range(20 - len(TRAITS))]
    rows = [
        row
        | {name: round(rng.uniform(0, 90), 1) for name in facts}
        | {"story": " ".join(rng.choices(words, k=rng.randint(200, 500)))[:2000]}
        | {"region": REGIONS[number % 2]}
        for number, row in enumerate(workers(3000))
    ]
    region = TRAITS[0] | {"levels": {name: name.title() for name in REGIONS[:2]}}
    further = [{"name": name, "label": f"Another {name}", "number": True} for name in facts]
    return write_pool(
        folder,
        outcome,
        rows,
        traits=[region, *TRAITS[1:-1], *further, TRAITS[-1]],
        task={"pool": pool, "profiles": profiles},
        **{"contrasts": [each for each in CONTRASTS if "gap" not in each]} | sections,
    )
