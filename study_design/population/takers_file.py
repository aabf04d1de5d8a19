"""Reading the researcher's test-takers through the study file's mapping."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from study_design.declaration.experiment import Experiment
from study_design.declaration.population_keys import Codes, PopulationFile, Span, TraitColumn
from study_design.declaration.traits import Trait
from study_design.errors import StudyError, listing
from study_design.population.simulated import TRAITS, has_its_scores, simulated_population
from study_design.population.takers import Population, Taker, as_score
from study_design.tables.parsing import NUMBER, code, fold, is_missing, number, percent, whole
from study_design.tables.reader import Table, read_table

# Unless `out_of` says so, scores this low are more likely counts of questions than percents.
SURELY_PERCENT_ABOVE = 50
SURELY_YEARS_FROM = 16
UNMAPPED = object()


def load_population(source: PopulationFile, experiment: Experiment) -> Population:
    """Number the usable rows from 1. No id or other column of the file is carried over."""
    bundled = simulated_population(experiment)
    if source.file is None:
        if bundled is None:
            raise StudyError(_lacks_traits(experiment))
        return bundled
    columns = source.columns(experiment)
    names = [*(mapped.column for mapped in columns.values()), source.score.column]
    if len(set(map(fold, names))) < len(names):
        raise StudyError(f"[population] maps one column twice: {listing(names)}.")
    table = read_table(source.file, names)
    if not table.row_numbers:
        raise StudyError(f"{table.path} has a header but no test-takers.")
    values = [_values(table, trait, columns[trait.name], experiment) for trait in experiment.traits]
    scores = _scores(table, source)
    written = table.columns[columns[experiment.protected].column]
    takers: list[Taker] = []
    left_out: Counter[str] = Counter()
    for cell, *row in zip(written, *values, scores, strict=True):
        if UNMAPPED in row:
            other = listing([fold(cell)])
            left_out[f"{experiment.protected} {other} is outside the two compared"] += 1
        elif None in row:
            left_out[f"{[*columns, 'score'][row.index(None)]} is missing"] += 1
        else:
            takers.append(Taker((len(takers) + 1, *row)))
    if not takers:
        raise StudyError(f"{table.path} has no complete row: {listing(left_out)}.")
    if (trait := experiment.number) and trait.in_years:
        oldest = max(int(experiment.value(trait.name, taker.values)) for taker in takers)
        _refuse_coded_ages(table, columns[trait.name].column, oldest)
    if bundled and _is_copy(takers, bundled.takers):
        return bundled
    out_of = source.score.out_of
    counts_questions = out_of is not None and out_of not in (1, 100) and out_of.is_integer()
    questions = int(out_of) if out_of and counts_questions else None
    return Population(takers, not bundled and has_its_scores(scores), questions, left_out)


def _lacks_traits(experiment: Experiment) -> str:
    lacking = [t.name for t in experiment.traits if TRAITS.get(t.name) != set(t.levels)]
    has = [f"{name} ({', '.join(sorted(levels)) or 'a number'})" for name, levels in TRAITS.items()]
    return (
        f"The simulated test-takers lack {listing(lacking)} as you declare it. Set "
        f"`population.file` to your own. The simulated ones have {', '.join(has)}."
    )


def _refuse_coded_ages(table: Table, column: str, oldest: int) -> None:
    if oldest < SURELY_YEARS_FROM:
        raise StudyError(
            f"{table.path}: the highest {column} is {oldest}, which looks like a code "
            "for an age band. Participants are shown ages, so the column must hold years."
        )


def _is_copy(takers: list[Taker], bundled: list[Taker]) -> bool:
    """Simulated people stay simulated after a trip through a spreadsheet."""

    def traits(people: list[Taker]) -> list[tuple[object, ...]]:
        return sorted((*taker.values, round(taker.score)) for taker in people)

    return len(takers) == len(bundled) and traits(takers) == traits(bundled)


def _unless_missing(missing: Codes, parse: Callable[[str], Any]) -> Callable[[str], Any]:
    codes = set(map(code, missing))
    return lambda cell: None if codes and code(cell) in codes else parse(cell)


def _values(table: Table, trait: Trait, mapped: TraitColumn, experiment: Experiment) -> list[Any]:
    """None where missing. Only the protected trait may be UNMAPPED."""
    parse = partial(_number, trait) if trait.is_number else partial(_level, mapped)
    values = table.parse(mapped.column, _unless_missing(mapped.missing, parse))
    cells, key = table.columns[mapped.column], f"population.{trait.name}"
    if trait.name == experiment.protected:
        for level in experiment.gap:
            if level not in values:
                raise StudyError(
                    f"{table.path}: nobody's {mapped.column} is {mapped.levels[level]}. The values "
                    f"found are {listing(sorted(set(cells)))}. List the right ones under "
                    f"`{key}.{level}`."
                )
    elif unmapped := {c for c, value in zip(cells, values, strict=True) if value is UNMAPPED}:
        places = " or ".join(f"`{key}.{level}`" for level in (*trait.levels, "missing"))
        raise StudyError(
            f"{table.path}: the study file does not map these values of {mapped.column}: "
            f"{listing(sorted(unmapped), limit=30)}. List each under {places}."
        )
    return values


def _level(mapped: TraitColumn, cell: str) -> object:
    cell_code = code(cell)
    for level, values in mapped.levels.items():
        if values.holds(cell_code):
            return level
    if is_missing(cell):
        return None
    by_range = any(isinstance(values, Span) for values in mapped.levels.values())
    if by_range and not NUMBER.fullmatch(cell_code):
        raise ValueError("is not a number")
    return UNMAPPED


def _number(trait: Trait, cell: str) -> int | None:
    """Someone aged 34.7 is 34. Any other number would change if its fraction were dropped."""
    if is_missing(cell):
        return None
    return int(number(cell, *trait.limits)) if trait.in_years else whole(cell, *trait.limits)


def _score(cell: str, out_of: float) -> float | None:
    if is_missing(cell):
        return None
    if cell.endswith("%"):
        return as_score(percent(cell))
    try:
        return as_score(100 * float(number(cell, 0, out_of)) / out_of)
    except ValueError as error:
        raise ValueError(f"{error} (`population.score.out_of` is {out_of:g})") from None


def _scores(table: Table, source: PopulationFile) -> list[float | None]:
    column, out_of = source.score.column, source.score.out_of or 100
    parse = _unless_missing(source.score.missing, partial(_score, out_of=out_of))
    scores = table.parse(column, parse)
    cells = table.columns[column]
    bare = {s for cell, s in zip(cells, scores, strict=True) if s and not cell.endswith("%")}
    highest = max(bare, default=0) * out_of / 100
    if 0 < highest <= 1 + 1e-9 and out_of > 1:
        raise StudyError(
            f"{table.path}: every {column} without a % sign lies between 0 and 1, but "
            f"`population.score.out_of` is {out_of:g}. If they are fractions, set it to 1."
        )
    if source.score.out_of is None and 0 < highest <= SURELY_PERCENT_ABOVE:
        raise StudyError(
            f"{table.path}: the highest {column} is {highest:g}, which is low for a percent. "
            "Set `population.score.out_of` to the top possible score."
        )
    return scores
