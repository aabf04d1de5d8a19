"""Reading the researcher's test-takers through the study file's mapping."""

import hashlib
from collections import Counter
from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import Any

from study_design.declaration.population_keys import PopulationFile
from study_design.errors import StudyError, listing
from study_design.experiment.experiment import Experiment
from study_design.tables.headers import column_key
from study_design.tables.parsing import UNCOMPUTED, fold
from study_design.tables.reader import read_table
from study_design.tables.table import Table
from study_design.test_takers.bad_values import BadValues
from study_design.test_takers.bundled import has_its_scores, simulated_population
from study_design.test_takers.collected import OF_THE_TEST_STAGE, as_collected, is_collected
from study_design.test_takers.columns import with_numbers_for_codes
from study_design.test_takers.outcome_columns import read_further, read_truths
from study_design.test_takers.takers import Population, Taker
from study_design.test_takers.trait_columns import UNMAPPED, trait_values

NOT_COMPUTED = (
    "is a formula with no stored value (to store it, open the workbook in a spreadsheet program "
    "and save it)"
)
SKIPPED_EARN_NOTHING = (
    "`population.score.missing_is_zero = true` keeps those who skipped a question."
)


def read_takers(file: Path, source: PopulationFile, experiment: Experiment) -> Population:
    """Number the usable rows from 1. No id or unmapped column of the file is carried over."""
    table, left_out = _responses(_mapped_table(file, source, experiment), source)
    columns, bad = (
        source.of_traits(experiment),
        BadValues(table, source.model_dump(exclude_unset=True)),
    )
    values = [trait_values(table, t, columns[t.name], experiment, bad) for t in experiment.traits]
    scores = read_truths(table, source.score, experiment.outcome, bad)
    is_mapped = source.model_fields_set - {"file", "encoding", "columns"}
    if bad.causes and is_collected(table) and is_mapped:
        raise StudyError(
            f"{file} comes from the test stage, and does not fit the mapping. It needs none, so "
            "leave only `file` under [population]."
        )
    bad.refuse()

    columns_of = {name: [mapped.column] for name, mapped in columns.items()}
    columns_of["score"] = list(source.score.columns)
    usable = {}
    for index, row in enumerate(zip(*values, scores.percents, strict=True)):
        if UNMAPPED in row:
            column = columns[experiment.protected].column
            cell = table.columns[column][index]
            written = listing([fold(table.labels.get(column, {}).get(cell, cell))])
            groups = "the two compared" if len(experiment.groups) == 2 else "its levels"
            left_out[f"{experiment.protected} {written} is outside {groups}"] += 1
        elif None in row:
            name = list(columns_of)[row.index(None)]
            is_formula = any(table.columns[c][index] == UNCOMPUTED for c in columns_of[name])
            left_out[f"{name} {NOT_COMPUTED if is_formula else 'is missing'}"] += 1
        else:
            usable[table.row_numbers[index]] = row
    further = _further_columns(table, usable, source, experiment, left_out)
    kept, takers = list(usable), [Taker((n, *row)) for n, row in enumerate(usable.values(), 1)]
    if not takers:
        may_skip = source.score.is_sum and not source.score.missing_is_zero
        raise _no_complete_row(table, left_out, SKIPPED_EARN_NOTHING if may_skip else "")
    kept_unfit = [number for number in kept if number in table.unfit_rows]
    if kept_unfit and source.qualtrics_rows is None:
        # Whoever edited the download may have kept these on purpose.
        raise StudyError(
            f"{file} has Qualtrics's columns, and by those it has previews or unfinished responses "
            f"({len(kept_unfit):,} in all, the first in row {kept_unfit[0]}). Under [population], "
            'write `qualtrics_rows = "all"` to keep them, or `qualtrics_rows = "finished"` to '
            "leave them out."
        )

    bundled = simulated_population(experiment)
    if bundled and _is_copy(takers, bundled.takers):
        population = replace(bundled, takers=takers) if further else bundled
    else:
        simulated = not bundled and has_its_scores(scores.percents, experiment)
        doubt = scores.doubt_about_questions
        population = Population(takers, simulated, scores.questions, left_out, doubt)
    if is_collected(table):
        population = as_collected(population, table, source, set(kept))
    with file.open("rb") as opened:
        digest = hashlib.file_digest(opened, "sha256").hexdigest()
    unmapped = table.other_columns
    return replace(population, file_digest=digest, unmapped_columns=unmapped, columns=further)


def _further_columns(
    table: Table,
    usable: dict[int, Any],
    source: PopulationFile,
    experiment: Experiment,
    left_out: Counter[str],
) -> dict[str, list[Any]]:
    """Takes out of `usable`, which is by row number, the rows that one lists as `missing`."""
    further = source.further(experiment.trait_names)
    if not (further and usable):
        return {}
    rows = table.keeping([number in usable for number in table.row_numbers])
    is_named = bool(source.file_encoding)
    columns = read_further(rows, further, experiment.outcome, encoding_is_named=is_named)
    for name, values in columns.items():
        for number, value in zip(rows.row_numbers, values, strict=True):
            if value is None and usable.pop(number, None):
                left_out[f"{name} is missing"] += 1
    is_kept = [number in usable for number in rows.row_numbers]
    return {name: list(compress(values, is_kept)) for name, values in columns.items()}


def _mapped_table(file: Path, source: PopulationFile, experiment: Experiment) -> Table:
    names = source.column_names(experiment)
    if len(set(map(column_key, names))) < len(names):
        raise StudyError(f"[population] maps one column twice: {listing(names)}.")
    further = source.further(experiment.trait_names).values()
    names = list(dict.fromkeys([*names, *(name for keys in further for name in keys.columns)]))
    table = read_table(file, names, OF_THE_TEST_STAGE, source.file_encoding)
    if not table.row_numbers:
        raise StudyError(f"{table.path} has a header but no {experiment.outcome.people}.")
    mapped = source.of_traits(experiment)
    numbers = [
        m.column for n, m in mapped.items() if m.holds_numbers and not experiment.trait(n).text
    ]
    # An item's label is the answer chosen, which may be a number too, and its code is the points.
    total = () if source.score.is_sum or experiment.outcome.is_yes_or_no else source.score.columns
    return with_numbers_for_codes(table, [*numbers, *total])


def _responses(table: Table, source: PopulationFile) -> tuple[Table, Counter[str]]:
    """Drop and count previews and unfinished responses, so that their values cause no error."""
    wanted = source.qualtrics_rows or ("finished" if table.as_downloaded else "all")
    if wanted == "all" or not table.unfit_rows:
        return table, Counter()
    finished = table.keeping([number not in table.unfit_rows for number in table.row_numbers])
    left_out = Counter(table.unfit_rows.values())
    if not finished.row_numbers:
        raise _no_complete_row(
            table, left_out, '`qualtrics_rows = "all"` under [population] keeps them.'
        )
    return finished, left_out


def _no_complete_row(table: Table, left_out: Counter[str], remedy: str) -> StudyError:
    reasons = "; ".join(f"{rows:,} whose {reason}" for reason, rows in left_out.most_common(12))
    return StudyError(f"{table.path} has no complete row. It has {reasons}. {remedy}".strip())


def _is_copy(takers: list[Taker], bundled: list[Taker]) -> bool:
    """Simulated people stay simulated after a trip through a spreadsheet."""

    def traits(people: list[Taker]) -> list[tuple[object, ...]]:
        return sorted((*taker.values, round(taker.score)) for taker in people)

    return len(takers) == len(bundled) and traits(takers) == traits(bundled)
