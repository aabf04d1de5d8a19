"""Weights that turn a panel back into the population. A pool is one cell, so its are 1/m."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from study_design.errors import StudyError
from study_design.experiment.experiment import Cell, Experiment
from study_design.experiment.traits import Values

HeadCounts = Mapping[Values, int]  # of the population, by its traits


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
                f"'{second}' among them who are alike: add {experiment.outcome.people}, merge "
                "levels under [population], or drop a trait."
            )
        distances = [abs(other.band - cell.band) for other in alike]
        hosts[cell] = alike[distances.index(min(distances))]
    return hosts


class Weighting:
    """A panel's weights. q is a cell's share of its group, and m the group's profiles in it."""

    def __init__(
        self, population: HeadCounts, profiles: Sequence[Values], experiment: Experiment
    ) -> None:
        self.groups = experiment.gap
        placed = {v: (experiment.level(v), experiment.cell(v)) for v in (*population, *profiles)}
        on_panel = [placed[values] for values in profiles]
        first, second = ({cell for level, cell in on_panel if level == g} for g in self.groups)
        # Only a cell with profiles of both groups stands for itself.
        self.hosts = host_cells((cell for _, cell in placed.values()), first & second, experiment)
        self.profiles = [(level, self.hosts[cell]) for level, cell in on_panel]
        self.in_group: Counter[str] = Counter()
        self.in_cell: Counter[tuple[str, Cell]] = Counter()
        for values, count in population.items():
            level, cell = placed[values]
            self.in_group[level] += count
            self.in_cell[level, self.hosts[cell]] += count

    def q(self, level: str, cell: Cell) -> float:
        return self.in_cell[level, cell] / max(self.in_group[level], 1)

    def by_name(self) -> dict[str, list[float]]:
        """`weighted` is q/m, `explicit` is (q₁ + q₂)/(2m), and `unweighted` is equal for all.

        Each has a weight for every profile, and sums to 1 within a group.
        """
        m, panel = Counter(self.profiles), Counter(level for level, _ in self.profiles)
        return {
            "weighted": [self.q(*key) / m[key] for key in self.profiles],
            "unweighted": [1 / panel[level] for level, _ in self.profiles],
            "explicit": [
                sum(self.q(group, cell) for group in self.groups) / (2 * m[level, cell])
                for level, cell in self.profiles
            ],
        }

    def shares(self) -> list[float]:
        """The share of all test-takers, of both groups, that each profile stands for."""
        m, everyone = Counter(self.profiles), self.in_group.total()
        return [self.in_cell[key] / everyone / m[key] for key in self.profiles]
