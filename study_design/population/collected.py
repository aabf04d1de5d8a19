"""A file from the test stage, which describes itself in two further columns."""

from dataclasses import replace

from study_design.declaration.population_keys import ScoreColumn
from study_design.declaration.traits import MAX_NUMBER
from study_design.people import Kind
from study_design.population.takers import Population
from study_design.tables.parsing import fold, whole
from study_design.tables.table import Table

QUESTIONS, SOURCE = OF_THE_TEST_STAGE = ("test_questions", "test_source")


def is_collected(table: Table) -> bool:
    """Then each number is what someone typed, and none is a code."""
    return table.columns.keys() >= set(OF_THE_TEST_STAGE)


def as_collected(population: Population, table: Table, score: ScoreColumn) -> Population:
    """Whoever clicked through a practice session must not be put before people as real."""
    if any(fold(cell) != Kind.PAID for cell in table.columns[SOURCE]):
        population = replace(population, simulated=True)
    counts = set(table.parse(QUESTIONS, lambda cell: whole(cell, 1, MAX_NUMBER)))
    if score.is_sum or len(counts) > 1:  # only some of the questions, or several tests
        return population
    return replace(population, questions=counts.pop(), questions_are_known=True)
