"""Declared studies for tests: the examples, and seeded random ones with their own test-takers."""

import json
import random
import tomllib
from pathlib import Path

from study_design.experiment.experiment import FINAL
from study_design.fieldwork.cards import TaskScreen
from study_design.release.layout import CODE
from tests.studies import ON_PROLIFIC, write_ready_study, write_rows

EXAMPLES = ("paper", "advice", "hiring", "proxy")
EVERY_KEY = Path(__file__).with_name("every_key.toml")


def example(name):
    return CODE / ("study.toml" if name == "paper" else f"docs/examples/{name}.toml")


def race_study(takers):
    return Path(__file__).with_name("race.toml").read_text("utf-8").replace("takers.csv", takers)


def card_in(frozen, arm, profile_id, step=FINAL):
    return frozen.cards[arm].card(profile_id, TaskScreen(1, step, earlier=1))


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(k)} = {as_toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def write_study(folder, settings):
    lines = [f"{json.dumps(key)} = {as_toml(value)}" for key, value in settings.items()]
    (folder / "study.toml").write_text("\n".join(lines), "utf-8")
    return folder / "study.toml"


def write_random_study(folder, seed, **experiment):
    """Returns its settings. The test-takers are in takers.csv, under the traits' own names."""
    rng = random.Random(seed)

    def with_levels(name, count):
        levels = rng.sample(["red", "green", "Blue", "x1", "7", "other"], count)
        return {
            "name": name,
            "label": f"<{name}>" if name == "job" else name.title(),
            "levels": {n: f"<{n}>" for n in levels},
        }

    traits = [with_levels("side", 2)]
    traits += [
        with_levels(n, rng.randint(2, 3))
        for n in rng.sample(["job", "variance"], rng.randint(0, 2))
    ]
    if rng.random() < 0.7:
        cells, ranges = (sorted(rng.sample(range(10, 60, 10), rng.randint(1, n))) for n in (3, 2))
        traits.append({"name": "years", "label": "Years", "cells": cells, "ranges": ranges})
    gap = rng.sample(list(traits[0]["levels"]), 2)
    rng.shuffle(traits)
    for trait in traits[1:]:
        trait["shown"] = rng.random() < 0.75

    names = [trait["name"] for trait in traits]
    subsets = {
        tuple(sorted(rng.sample(names, rng.randint(0, min(2, len(names)))))) for _ in range(9)
    }
    kinds = [{"uses": uses} for uses in sorted(subsets | {("side",)})[:5]] + [{"assistant": False}]
    arms = {f"Arm{n}": kind for n, kind in enumerate(rng.sample(kinds, rng.randint(2, len(kinds))))}
    contrasts = []
    for name in ["main", "more"][: rng.randint(1, 2)]:
        compared = rng.sample(list(arms), 2 * rng.randint(1, len(arms) // 2))
        contrasts.append({"name": name, "treated": compared[::2], "control": compared[1::2]})

    drawn = {
        "first_guess": rng.random() < 0.5,
        "response": rng.choice(["guess", "guess", "decision"]),
    }
    experiment = {"protected": "side", "gap": gap} | drawn | experiment
    if experiment["response"] == "decision":
        experiment["pass_mark"] = 50
    settings = {
        "experiment": experiment,
        "traits": traits,
        "arms": arms,
        "contrasts": contrasts,
        "task": {
            "panel_seed": seed,
            "pairs": rng.choice([12, 12, 15]),
            "profiles": rng.choice([8, 12]),
        },
        "population": {"file": "takers.csv"},
    }
    write_rows(
        folder / "takers.csv", [[*names, "score"], *(_taker(rng, traits) for _ in range(1500))]
    )
    write_study(folder, settings)
    return settings


def _taker(rng, traits):
    values, mean = [], 38
    for trait in traits:
        levels = list(trait.get("levels", []))
        place = int(len(levels) * rng.random() ** 1.3) if levels else rng.randint(0, 70)
        values.append(levels[place] if levels else place)
        mean += 5 * place if levels else place / 7
    return [*values, round(mean + rng.uniform(-25, 25), 2)]


def write_ready_declared(folder, declaration):
    """The made-up test-takers and approved wording, under a declaration of the paper's traits."""
    return write_ready_study(folder, recruiting=f"{ON_PROLIFIC}\n{declaration}")


def write_ready_example(folder, name):
    fieldwork = tomllib.loads(write_ready_study(folder).read_text("utf-8"))
    return write_study(folder, tomllib.loads(example(name).read_text("utf-8")) | fieldwork)


TWICE = """
[experiment]
first_guess = true
[arms]
alone = { assistant = false }
aware = { uses = ["age", "education", "gender"] }
[[contrasts]]
name = "advice"
treated = ["aware"]
control = ["alone"]
[[survey]]
name = "trust"
label = "Do you <trust> it?"
choices = ["-1 or less", "N/A", 'A "lot" & more']
[[survey]]
name = "mood"
label = "Your mood"
number = [-5, 5]
[[survey]]
name = "remarks"
label = "Remarks"
text = 40
[[survey]]
name = "liked"
label = "Did you like the assistant?"
choices = [1, 2]
about_assistant = true
[bonus]
zero_at = 50
[task]
pairs = 24
profiles = 4
"""
