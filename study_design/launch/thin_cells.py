"""What `check` would say of the test-takers so far, and where they are too few."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, product
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from study_design.declaration.reading import load_study
from study_design.declaration.study_file import MAX_PAIRS
from study_design.design.compiling import compile_design
from study_design.design.design import training_rows
from study_design.design.matching import matches
from study_design.design.samplers import sampler_of
from study_design.errors import StudyError, in_words
from study_design.experiment.assistants import GroupMean
from study_design.experiment.experiment import Cell, Experiment
from study_design.experiment.traits import Trait
from study_design.fieldwork.frozen_test import FrozenTest
from study_design.launch.building import BuiltStudy
from study_design.launch.readiness import study_problems
from study_design.test_takers.takers import Population, Taker, taker_columns
from study_design.wording.vocabulary import Vocabulary

# A declaration can have many thousands of cells, and no panel could cover those.
MOST_LISTED = 2 * MAX_PAIRS


class CellCount(NamedTuple):
    name: str
    counts: tuple[int, int]  # in the order of `experiment.gap`
    why_thin: str  # why it has no pair, and so gives no profile. Empty if it has one.


class ThinGroup(NamedTuple):
    """One that an assistant would average."""

    name: str
    needs: int


class Shortfall(NamedTuple):
    builds: bool
    problems: list[str]  # for which `check` would refuse the study
    compared: list[str]  # the labels of the two groups
    cells: list[CellCount]
    groups: list[ThinGroup]


def shortfall(
    frozen: FrozenTest, takers: list[Taker], study_file: Path, *, simulated: bool
) -> Shortfall:
    """By the study file as it is now, since the remedy for a problem may be to change it."""
    experiment, task, design = frozen.experiment, frozen.task, None
    try:
        study = load_study(study_file)
        takers = _as_declared(takers, frozen.experiment, study.declared)
        experiment, task = study.declared, study.task
        if not takers:
            raise StudyError("There is no usable test-taker yet.")
        questions = len(frozen.test.questions)
        population = Population(takers, simulated, questions, questions_are_known=True)
        design = compile_design(study, population)
        problems = study_problems(BuiltStudy(study, population, design).freeze())
    except StudyError as error:
        problems = [str(error)]
    training = takers
    with suppress(StudyError):
        panel = (
            design.panel if design else sampler_of(experiment).draw(experiment, task, takers).panel
        )
        training = training_rows(takers, panel)
    return Shortfall(
        design is not None,
        problems,
        [experiment.protected_trait.group_label(level) for level in experiment.gap],
        list(islice(_cells(takers, experiment), MOST_LISTED)),
        list(islice(_thin_groups(training, experiment), MOST_LISTED)),
    )


def _as_declared(takers: list[Taker], asked: Experiment, declared: Experiment) -> list[Taker]:
    """With their traits in the study file's order."""

    def levels(experiment: Experiment) -> dict[str, set[str]]:
        return {trait.name: set(trait.levels) for trait in experiment.traits}

    if levels(declared) != levels(asked):
        raise StudyError(
            "The study file's traits or levels have changed since this session asked for them. "
            "Export the test-takers, map their columns under [population], and run `check`."
        )
    in_order = itemgetter(*map(taker_columns(asked).index, taker_columns(declared)))
    return [Taker(in_order(taker)) for taker in takers]


def _cells(takers: Sequence[Taker], experiment: Experiment) -> Iterator[CellCount]:
    by_cell = defaultdict(list)
    for taker in takers:
        by_cell[experiment.cell(taker.values)].append(taker)
    number, (first, second) = experiment.number, experiment.gap
    bands = [[(number, band)] for band in number.cell_bands.names] if number else [[]]
    traits = [trait for trait in experiment.matched_traits if not trait.is_number]
    for (place, band), levels in product(enumerate(bands), product(*(t.levels for t in traits))):
        people = by_cell[Cell(place, levels)]
        counts = Counter(experiment.level(taker.values) for taker in people)
        yield CellCount(
            _labelled([*band, *zip(traits, levels, strict=True)]),
            (counts[first], counts[second]),
            "" if any(matches(people, experiment)) else _why_thin(counts, experiment),
        )


def _why_thin(counts: Counter[str], experiment: Experiment) -> str:
    words = Vocabulary(experiment)
    if lacking := [words.people(level) for level in experiment.gap if not counts[level]]:
        return f"it lacks {in_words(lacking)}"
    number = experiment.number
    assert number  # nothing else keeps two people of one cell apart
    cuts = in_words(map(str, number.range_bands.cuts))
    return f"no pair may span the split of {number.noun} at {cuts}"


def _thin_groups(training: Sequence[Taker], experiment: Experiment) -> Iterator[ThinGroup]:
    """Of the assistants that use the most traits, since filling their groups fills the others'."""
    means = (each for each in experiment.assisted.values() if isinstance(each, GroupMean))
    every = {each.key: each for each in means}.values()
    for assistant in every:
        if not any(set(assistant.uses) < set(other.uses) for other in every):
            for group, lacking in assistant.shortages(taker.values for taker in training):
                yield ThinGroup(_labelled(list(zip(assistant.traits, group, strict=True))), lacking)


def _labelled(groups: list[tuple[Trait, str]]) -> str:
    labels = (f"{trait.label}: {trait.group_label(group)}" for trait, group in groups)
    return "; ".join(labels) or "Everyone"
