"""Studies with a lab's own columns and models, on made-up test-takers."""

import random
import tomllib

from study_design.launch.building import BuiltStudy
from tests.declarations import EVERY_KEY, write_study
from tests.studies import FIELDS, made_up_takers, write_ready_study, write_rows

HEADER = [*FIELDS, "predicted", "teacher_rating", "explanation"]
NOTES = ("Seems <b>sure</b> & quick.", "=1+1", "Took {test} twice.", "")
COLUMNS = {
    "risk": {"column": "predicted", "source": "a model"},
    "rating": {"column": "teacher_rating", "source": "teachers"},
    "why": {"column": "explanation", "text": True},
}
COLUMN = {"column": "risk", "says": "Its prediction."}


def own_rows(count=600):
    rng = random.Random(2)
    return [
        dict(zip(HEADER, (*taker, *further), strict=True))
        for taker in made_up_takers(count)
        for further in [
            (round(rng.uniform(5, 95), 2), round(rng.uniform(5, 95), 1), rng.choice(NOTES))
        ]
    ]


def write_takers(folder, rows):
    return write_rows(folder / "takers.csv", [list(rows[0]), *(row.values() for row in rows)])


def write_own(folder, arm, rows=None, columns=COLUMNS, control=None, **sections):
    """A study that may be paid for, whose arm `own` is compared with `other`."""
    settings = tomllib.loads(write_ready_study(folder).read_text("utf-8"))
    write_takers(folder, rows or own_rows())
    settings["population"] |= {"columns": columns}
    settings["arms"] = {"own": arm, "other": {} if control is None else control}
    settings["contrasts"] = [{"name": "main", "treated": ["own"], "control": ["other"]}]
    return write_study(folder, settings | sections)


def build_own(folder, arm, *more, **others):
    return BuiltStudy.load(write_own(folder, arm, *more, **others))


def write_every_key(folder, **sections):
    """tests/every_key.toml, ready to be paid for."""
    settings = tomllib.loads(EVERY_KEY.read_text("utf-8"))
    columns = settings.pop("population")["columns"]
    rows = [row | {"predicted": round(row["predicted"] * 0.12, 3)} for row in own_rows()]
    return write_own(folder, {}, rows, columns, **settings | sections)
