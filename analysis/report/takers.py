"""Figure 1: the test-takers' own scores."""

from functools import cache, partial
from textwrap import fill

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from analysis import charts
from analysis.data.study_data import head_counts
from analysis.estimation.inference import margin
from analysis.estimation.results import Results
from analysis.estimation.weights import trait_values
from analysis.report.blocks import Chart, Section, Tidy
from study_design.declaration.experiment import Experiment

INCHES_A_LINE = 0.22


def scores(results: Results) -> Section:
    population = results.data.population
    groups = _group_means(population, results.experiment)
    caption = (
        f"Figure 1. Mean scores of all {head_counts(population).sum():,} test-takers, with 95% "
        "intervals and head counts."
    )
    chart = Chart("figure1", caption, _figure(groups, results.experiment))
    return Section("The test-takers", [chart, Tidy("test_takers", groups)])


def _group_means(population: pd.DataFrame, experiment: Experiment) -> pd.DataFrame:
    """Works alike on people and on a replication folder's groups of them."""
    others = experiment.other_traits
    names = [trait.name for trait in others]
    group_of = cache(partial(experiment.group, names))
    groups = list(map(group_of, trait_values(population, experiment)))
    # By name, so that the order in which levels are written changes no file.
    orders = [t.groups if t.is_number else sorted(t.groups, reverse=True) for t in others]
    kinds = sorted(set(groups), key=lambda kind: list(map(list.index, orders, kind)))
    place = {kind: number for number, kind in enumerate(kinds)}
    places = np.array([place[group] for group in groups])
    rows = []
    for level in experiment.gap:
        for kind in kinds:
            group = population[
                (population[experiment.protected] == level) & (places == place[kind])
            ]
            rows.append(
                {experiment.protected: level, **dict(zip(names, kind, strict=True)), **_mean(group)}
            )
    return pd.DataFrame(rows)


def _mean(group: pd.DataFrame) -> dict[str, float]:
    n = head_counts(group)
    if not (total := int(n.sum())):
        return {"n": 0, "estimate": np.nan, "ci_low": np.nan, "ci_high": np.nan}
    mean = n @ group["score"] / total
    within = ((n - 1) * group["sd"].astype(float) ** 2).sum() if "sd" in group else 0
    squares = within + n @ (group["score"] - mean) ** 2
    reach = margin(np.sqrt(squares / max(total - 1, 1) / total), total - 1)
    return {"n": total, "estimate": mean, "ci_low": mean - reach, "ci_high": mean + reach}


def _figure(groups: pd.DataFrame, experiment: Experiment) -> Figure:
    figure, [axes] = charts.canvas("Test-takers' scores")
    labels, others = experiment.protected_trait.levels, experiment.other_traits
    styles = zip(experiment.gap, (-0.15, 0.15), "os", (charts.BLUE, charts.ORANGE), strict=True)
    for level, shift, marker, colour in styles:
        rows = groups[groups[experiment.protected] == level].to_dict("records")
        rows.sort(key=lambda row: [trait.groups.index(row[trait.name]) for trait in others])
        y = np.arange(len(rows)) + shift
        charts.sideways_points(axes, y, rows, marker=marker, color=colour, label=labels[level])
        for place, row in zip(y, rows, strict=True):
            axes.text(1, place, f"{row['n']:,}", va="center", color=colour, fontsize=8)
    names = [
        "\n".join(
            fill(f"{t.label}: {t.group_label(row[t.name])}", 45) for t in experiment.other_traits
        )
        or "Everyone"
        for row in rows
    ]
    lines = max(2, *(name.count("\n") + 1 for name in names))
    figure.set_figheight(max(figure.get_figheight(), 1.5 + INCHES_A_LINE * lines * len(names)))
    axes.set_yticks(range(len(names)), names, fontsize=9)
    axes.set(xlim=(0, 100), ylim=(len(names) - 0.5, -0.5), xlabel="Mean score (percent correct)")
    charts.legend_below(figure, axes)
    return figure
