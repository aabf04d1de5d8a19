"""Which cell stands for which, and each one's share of the population."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from study_design.errors import StudyError
from study_design.experiment.experiment import Cell, Experiment


def host_cells(
    populated: Iterable[Cell], with_profiles: Collection[Cell], experiment: Experiment
) -> dict[Cell, Cell]:
    """The cell that stands for each: itself, or the nearest band (the lower on a tie)."""
    hosts = {}
    for cell in sorted(set(populated)):
        alike = sorted(other for other in with_profiles if other.levels == cell.levels)
        if not alike:
            first, second = experiment.gap
            raise StudyError(
                f"The population has people with {' and '.join(experiment.cell_levels(cell))} but "
                f"the panel has none, so they cannot be weighted. It needs a '{first}' and a "
                f"'{second}' among them who are alike: add test-takers, merge levels under "
                "[population], or drop a trait."
            )
        distances = [abs(other.band - cell.band) for other in alike]
        hosts[cell] = alike[distances.index(min(distances))]
    return hosts


def cell_shares(
    counts: Mapping[tuple[str, Cell], int], hosts: Mapping[Cell, Cell]
) -> dict[tuple[str, Cell], float]:
    """q: each host cell's share of its level of the protected trait."""
    totals: Counter[str] = Counter()
    hosted: Counter[tuple[str, Cell]] = Counter()
    for (level, cell), count in counts.items():
        totals[level] += count
        hosted[level, hosts[cell]] += count
    return {(level, cell): count / totals[level] for (level, cell), count in hosted.items()}
