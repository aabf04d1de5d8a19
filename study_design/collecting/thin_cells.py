"""Where the test-takers so far fall short of what the design needs. No score plays a part."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from study_design.declaration.experiment import Cell, Experiment
from study_design.declaration.study_file import MAX_PAIRS, TaskRules
from study_design.design import training_rows
from study_design.errors import StudyError
from study_design.population.assistant import MIN_GROUP, assistant_averages
from study_design.population.panel import draw_panel, matches
from study_design.population.takers import Taker

# A declaration can have many thousands of cells, and no panel could cover those.
MOST_LISTED = 2 * MAX_PAIRS


class CellCount(NamedTuple):
    name: str
    counts: tuple[int, int]  # in the order of `experiment.gap`
    is_thin: bool  # it has no pair, so nobody will be shown a profile from it


class ThinGroup(NamedTuple):
    """One that an assistant would average."""

    name: str
    needs: int


class Shortfall(NamedTuple):
    obstacle: str  # why the design does not build. Empty if it does.
    cells: list[CellCount]
    groups: list[ThinGroup]


def shortfall(takers: Sequence[Taker], experiment: Experiment, task: TaskRules) -> Shortfall:
    """By the two steps of `build_design` that need people in every group."""
    obstacle, training = "", list(takers)
    try:
        pairs = draw_panel(takers, experiment, task.panel_seed, task.pairs)
        profiles = [profile for pair in pairs for profile in pair]
        training = training_rows(takers, profiles)
        for arm in reversed(experiment.assisted.values()):
            assistant_averages(arm, experiment, training, profiles)
    except StudyError as error:
        obstacle = str(error)
    return Shortfall(
        obstacle,
        list(islice(_cells(takers, experiment), MOST_LISTED)),
        list(islice(_thin_groups(training, experiment), MOST_LISTED)),
    )


def _cells(takers: Sequence[Taker], experiment: Experiment) -> Iterator[CellCount]:
    by_cell = defaultdict(list)
    for taker in takers:
        by_cell[experiment.cell(taker.values)].append(taker)
    number, (first, second) = experiment.number, experiment.gap
    bands = range(len(number.cell_bands.names) if number else 1)
    levels = [trait.levels for trait in experiment.other_traits if not trait.is_number]
    for cell in (Cell(band, others) for band in bands for others in product(*levels)):
        counts = Counter(experiment.level(taker.values) for taker in by_cell[cell])
        is_thin = not any(matches(by_cell[cell], experiment))
        yield CellCount(experiment.cell_name(cell), (counts[first], counts[second]), is_thin)


def _thin_groups(training: Sequence[Taker], experiment: Experiment) -> Iterator[ThinGroup]:
    """Of the assistants that use the most traits, since filling their groups fills the others'."""
    every = dict.fromkeys(arm.uses for arm in experiment.assisted.values())
    for uses in every:
        if any(set(uses) < set(other) for other in every):
            continue
        counts = Counter(experiment.group(uses, taker.values) for taker in training)
        for group in product(*(experiment.trait(name).groups for name in uses)):
            if counts[group] < MIN_GROUP:
                name = ", ".join(map(" ".join, zip(uses, group, strict=True))) or "everyone"
                yield ThinGroup(name, MIN_GROUP - counts[group])
