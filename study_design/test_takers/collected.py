"""A file from the test stage, which describes itself in two further columns."""

import hashlib
import re
from dataclasses import replace

from study_design.declaration.population_keys import PopulationFile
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
    """In a file from the test stage, each number is what someone typed, and none is a code."""
    return table.columns.keys() >= set(OF_THE_TEST_STAGE)


def fingerprint(pseudonym: str) -> str:
    return hashlib.sha256(pseudonym.encode()).hexdigest()[:16]


def as_collected(
    population: Population, table: Table, source: PopulationFile, rows: set[int]
) -> Population:
    """Add what the file says of itself. `rows` are the numbers of the rows that were kept."""
    # People who clicked through a practice session must not be shown to participants as real.
    if any(fold(cell) != Kind.PAID for cell in table.columns[SOURCE]):
        population = replace(population, simulated=True)
    counts = set(table.parse(QUESTIONS, lambda cell: whole(cell, 1, MAX_NUMBER)))
    if len(counts) == 1 and not source.score.is_sum:  # one test, and all of its questions
        population = replace(population, questions=counts.pop(), questions_are_known=True)
    # The researcher may have deleted or replaced the ids.
    with_ids = read_table(table.path, [SOURCE], [PSEUDONYM], source.file_encoding)
    ids = zip(with_ids.row_numbers, with_ids.columns.get(PSEUDONYM, []), strict=False)
    kept = filter(RANDOM_ID.fullmatch, (fold(cell) for row, cell in ids if row in rows))
    return replace(population, fingerprints=frozenset(map(fingerprint, kept)))
