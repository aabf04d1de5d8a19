"""The copy of the test-takers that is deployed in place of the researcher's own file.

It holds the usable rows' traits, scores and further columns. Of a file from the test stage, it also
holds digests of the random ids, apart from the rows. Nothing else of the file is in it.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from study_design.declaration.population_keys import Origin, PopulationFile
from study_design.errors import StudyError
from study_design.experiment.experiment import Experiment
from study_design.test_takers.takers import Population, Taker

REMAKE = "run `assistant-study check` on the computer that has the file, and commit the new copy"
# The fields of a Population that the copy holds as they are.
KEPT = {"file_digest", "simulated", "questions", "questions_are_known", "doubt_about_questions"}


class About(BaseModel):
    """The copy's first line. Each further line is a test-taker."""

    format_version: Literal[1] = 1
    made_from: str
    file_digest: str
    mapping_digest: str
    takers_digest: str
    simulated: bool
    questions: int | None
    questions_are_known: bool
    doubt_about_questions: str
    left_out: int  # only the number, as a reason may quote what someone typed
    fingerprints: list[str] = []


def copy_path(origin: Origin) -> Path:
    return origin.study_file.with_suffix(".takers.jsonl")


def copy_text(origin: Origin, mapping: str, population: Population) -> str:
    rows = [json.dumps(row, separators=(",", ":")) for row in population.table]
    about = About(
        made_from=origin.typed_path,
        mapping_digest=mapping,
        takers_digest=_digest(rows),
        **{name: getattr(population, name) for name in KEPT},
        left_out=population.left_out.total(),
        fingerprints=sorted(population.fingerprints),
    )
    first = about.model_dump_json(exclude=None if about.fingerprints else {"fingerprints"})
    return "\n".join([first, *rows, ""])


def mapping_digest(source: PopulationFile, experiment: Experiment) -> str:
    """A digest of the keys that decide how the file is read, less those at their defaults."""
    traits = [[trait.name, sorted(trait.levels), trait.in_years] for trait in experiment.traits]
    keys = source.model_dump(exclude_defaults=True, exclude={"file"})
    if experiment.has_pool or not experiment.outcome.is_of_a_test:  # no other digest has these
        keys["kinds"] = (
            [[t.number, t.text] for t in experiment.traits],
            experiment.outcome.scale[:2],
        )
        keys["outcome"] = experiment.outcome.kind
    return _digest([json.dumps([experiment.protected, traits, keys], sort_keys=True, default=str)])


def is_current(origin: Origin, mapping: str, population: Population) -> bool:
    with copy_path(origin).open("rb") as copy:
        about = _about(copy.readline())
    now = (origin.typed_path, population.file_digest, mapping)
    return about is not None and (about.made_from, about.file_digest, about.mapping_digest) == now


def read_copy(origin: Origin, mapping: str, further: Sequence[str]) -> Population:
    """`further` names the columns after the score, which the mapping's digest vouches for."""
    path = copy_path(origin)
    first, *rows = path.read_text("utf-8", errors="replace").splitlines() or [""]
    about, lacking = _about(first), f"There is no file {origin.typed_path}"
    if about is None or about.takers_digest != _digest(rows):
        raise StudyError(f"{lacking}, and {path.name} was edited or damaged. To mend it, {REMAKE}.")
    if about.made_from != origin.typed_path:
        raise StudyError(
            f"{lacking}, and {path.name} is a copy of another, {about.made_from}. Correct "
            f"`population.file`, or {REMAKE}."
        )
    if about.mapping_digest != mapping:
        raise StudyError(
            f"{lacking}, and its copy {path.name} was made under another mapping: [population] or "
            f"the traits have changed since. Undo that change, or {REMAKE}."
        )
    table: list[Any] = json.loads(f"[{','.join(rows)}]")
    end = len(table[0]) - len(further)
    return Population(
        takers=[Taker(row[:end]) for row in table],
        columns={name: [row[at] for row in table] for at, name in enumerate(further, end)},
        **about.model_dump(include=KEPT),
        left_out=+Counter({"row could not be used when the copy was made": about.left_out}),
        fingerprints=frozenset(about.fingerprints),
    )


def _about(line: str | bytes) -> About | None:
    try:
        return About.model_validate_json(line)
    except ValidationError:
        return None


def _digest(lines: list[str]) -> str:
    """Git changes line ends between systems, and that is no edit."""
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()
