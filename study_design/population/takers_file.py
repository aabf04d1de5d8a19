"""Reading the researcher's test-takers through the study file's mapping."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from study_design.declaration.study_file import Codes, PopulationFile
from study_design.errors import StudyError, listing
from study_design.population.simulated import simulated_population
from study_design.population.takers import MAX_AGE, Population, Taker, as_score
from study_design.tables.parsing import code, fold, is_missing, number, percent
from study_design.tables.reader import Table, read_table

# Unless `out_of` says so, scores this low are more likely counts of questions than percents.
SURELY_PERCENT_ABOVE = 50
SURELY_YEARS_FROM = 16


def load_population(source: PopulationFile) -> Population:
    """Number the usable rows from 1. No id or other column of the file is carried over."""
    bundled = simulated_population()
    if source.file is None:
        return bundled
    names = [part.column for part in (source.gender, source.age, source.education, source.score)]
    if len(set(map(fold, names))) < len(names):
        raise StudyError(f"[population] maps one column twice: {listing(names)}.")
    table = read_table(source.file, names)
    if not table.row_numbers:
        raise StudyError(f"{table.path} has a header but no test-takers.")
    rows = zip(
        table.columns[source.gender.column],
        _genders(table, source),
        table.parse(source.age.column, _age),
        _educations(table, source),
        _scores(table, source),
        strict=True,
    )
    takers: list[Taker] = []
    left_out: Counter[str] = Counter()
    for written, gender, age, education, score in rows:
        if gender is None:
            other = f"gender {listing([fold(written)])} is outside the two compared"
            left_out["gender is missing" if is_missing(written) else other] += 1
        elif age is None or education is None or score is None:
            trait = "age" if age is None else "education" if education is None else "score"
            left_out[f"{trait} is missing"] += 1
        else:
            takers.append(Taker(len(takers) + 1, gender, age, education, score))
    if not takers:
        raise StudyError(f"{table.path} has no complete row: {listing(left_out)}.")
    if (oldest := max(taker.age for taker in takers)) < SURELY_YEARS_FROM:
        raise StudyError(
            f"{table.path}: the highest {source.age.column} is {oldest}, which looks like a code "
            "for an age band. Participants are shown ages, so the column must hold years."
        )
    if _is_copy(takers, bundled.takers):
        return bundled
    out_of = source.score.out_of
    counts_questions = out_of is not None and out_of not in (1, 100) and out_of.is_integer()
    questions = int(out_of) if out_of and counts_questions else None
    return Population(takers, questions=questions, left_out=left_out)


def _is_copy(takers: list[Taker], bundled: list[Taker]) -> bool:
    """Simulated people stay simulated after a trip through a spreadsheet."""

    def traits(people: list[Taker]) -> list[tuple[str, int, str, int]]:
        return sorted((t.gender, t.age, t.education, round(t.score)) for t in people)

    return len(takers) == len(bundled) and traits(takers) == traits(bundled)


def _mapped(table: Table, column: str, groups: Mapping[str, Codes]) -> list[str | None]:
    meaning = {code(value): group for group, values in groups.items() for value in values}
    return table.parse(column, lambda cell: meaning.get(code(cell)))


def _genders(table: Table, source: PopulationFile) -> list[str | None]:
    column = source.gender.column
    groups = {"female": source.gender.female, "male": source.gender.male}
    genders = _mapped(table, column, groups)
    for gender, values in groups.items():
        if gender not in genders:
            raise StudyError(
                f"{table.path}: nobody's {column} is {listing(values)}. The values found are "
                f"{listing(sorted(set(table.columns[column])))}. "
                f"List the right ones under `population.gender.{gender}`."
            )
    return genders


def _educations(table: Table, source: PopulationFile) -> list[str | None]:
    column = source.education.column
    groups = {"degree": source.education.degree, "no_degree": source.education.no_degree}
    educations = _mapped(table, column, groups)
    unmapped = {
        cell
        for cell, education in zip(table.columns[column], educations, strict=True)
        if education is None and not is_missing(cell)
    }
    if unmapped:
        raise StudyError(
            f"{table.path}: the study file does not map these values of {column}: "
            f"{listing(sorted(unmapped), limit=30)}. List each under "
            "`population.education.degree` or `population.education.no_degree`."
        )
    return educations


def _age(cell: str) -> int | None:
    return None if is_missing(cell) else int(number(cell, 1, MAX_AGE))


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
    scores = table.parse(column, partial(_score, out_of=out_of))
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
