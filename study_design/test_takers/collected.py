"""A file from the test stage, which describes itself in two further columns."""

import hashlib
import re
from dataclasses import replace

from study_design.declaration.population_keys import ScoreColumn
from study_design.experiment.traits import MAX_NUMBER
from study_design.people import Kind
from study_design.tables.parsing import fold, whole
from study_design.tables.reader import read_table
from study_design.tables.table import Table
from study_design.test_takers.takers import Population

QUESTIONS, SOURCE = OF_THE_TEST_STAGE = ("test_questions", "test_source")
PSEUDONYM = "participant"
RANDOM_ID = re.compile(r"p-[0-9a-f]+")


def is_collected(table: Table) -> bool:
    """Then each number is what someone typed, and none is a code."""
    return table.columns.keys() >= set(OF_THE_TEST_STAGE)


def fingerprint(pseudonym: str) -> str:
    return hashlib.sha256(pseudonym.encode()).hexdigest()[:16]


def fingerprints(table: Table, rows: set[int], encoding: str | None) -> frozenset[str]:
    """Of the rows with these numbers. The researcher may have deleted or replaced the ids."""
    cells = read_table(table.path, [SOURCE], [PSEUDONYM], encoding)
    ids = zip(cells.row_numbers, cells.columns.get(PSEUDONYM, []), strict=False)
    kept = (fold(cell) for row, cell in ids if row in rows)
    return frozenset(map(fingerprint, filter(RANDOM_ID.fullmatch, kept)))


def as_collected(population: Population, table: Table, score: ScoreColumn) -> Population:
    """Whoever clicked through a practice session must not be put before people as real."""
    if any(fold(cell) != Kind.PAID for cell in table.columns[SOURCE]):
        population = replace(population, simulated=True)
    counts = set(table.parse(QUESTIONS, lambda cell: whole(cell, 1, MAX_NUMBER)))
    if score.is_sum or len(counts) > 1:  # only some of the questions, or several tests
        return population
    return replace(population, questions=counts.pop(), questions_are_known=True)
