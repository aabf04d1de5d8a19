"""`export --takers`: writing the test stage's people as a file of test-takers."""

import math
from pathlib import Path

import numpy as np

from analysis.items import item_quality, reliability
from study_design.declaration.questions_file import item_name
from study_design.errors import StudyError, in_words
from study_design.people import Kind
from study_design.tables.headers import MissingColumnError
from study_design.tables.reader import read_table
from study_design.test_takers.collected import QUESTIONS, SOURCE
from study_tools.downloading import Rows, csv_rows
from study_tools.output import write_whole
from study_tools.terminal import say, show_table

# Below this, most of the differences between people's scores are luck.
LOW_RELIABILITY = 0.5


def write_takers(path: Path, content: bytes) -> None:
    rows = csv_rows(content)
    if not rows:
        raise StudyError(
            "Nobody has finished the test and kept their answers, so nothing was written."
        )
    if path.suffix.lower() != ".csv":
        raise StudyError(f"The test-takers are written as CSV, so name the file {path.stem}.csv.")
    changed = path.exists() and path.read_bytes() != content
    if changed:
        _refuse_to_lose(path, rows)
    write_whole(path, content)
    incomplete = sum("" in row.values() for row in rows)
    say(f"Wrote those who finished test {rows[0]['test_id']} to {path}: {len(rows):,} in all.")
    if incomplete:
        say(f"A study will leave out the {incomplete:,} who lack a trait.")
    _describe_test(rows)
    if rows[0][SOURCE] != Kind.PAID:
        say("They come from a practice session, so they count as simulated, and cannot be fielded.")
    if changed:
        say("The file has changed, so a study that reads it has a new design id.")
    else:
        say(f'To use them, set file = "{path.as_posix()}" under [population], and map no column.')


def _refuse_to_lose(path: Path, rows: Rows) -> None:
    """Compare sessions and not people, since someone who was erased must go from the file too."""
    try:
        earlier = read_table(path, ["session", SOURCE, QUESTIONS])
    except MissingColumnError:
        raise StudyError(
            f"{path} is not an earlier export of test-takers. Name a new file."
        ) from None
    paid = earlier.where(SOURCE, Kind.PAID.__eq__).columns["session"]
    if lost := sorted(set(paid) - {row["session"] for row in rows}):
        raise StudyError(
            f"{path} holds the people of session {in_words(lost)}, who are not in this export. "
            "Name a new file."
        )


def _describe_test(rows: Rows) -> None:
    names = [item_name(number) for number in range(1, int(rows[0][QUESTIONS]) + 1)]
    marks = np.array([[float(row[name]) for name in names] for row in rows])
    qualities = dict(zip(names, item_quality(marks), strict=True))
    show_table(
        ["Question", "Difficulty, as % right", "Correlation with the rest"],
        [
            (name, f"{right:.0%}", "none" if math.isnan(with_rest) else f"{with_rest:.2f}")
            for name, (right, with_rest) in qualities.items()
        ],
    )
    if unsolved := [name for name, quality in qualities.items() if not quality.right]:
        say(f"Nobody got {in_words(unsolved)} right. For a wrong key, see docs/collecting.md.")
    found = reliability(marks)
    if found is None:
        say("Everyone has the same score, so the test's reliability is unknown.")
        return
    say(
        f"The test's reliability (Cronbach's alpha) is {found.alpha:.2f}, with a 95% interval of "
        f"{found.low:.2f} to {found.high:.2f}."
    )
    if found.alpha < LOW_RELIABILITY:
        say("That is low: much of a score is luck. More questions would raise it.")
