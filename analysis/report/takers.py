"""Figure 1: the test-takers' own scores."""

from itertools import product
from textwrap import fill

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from analysis import charts
from analysis.data.study_data import head_counts
from analysis.estimation.inference import margin
from analysis.estimation.results import Results
from analysis.report.blocks import Chart, Section, Tidy
from study_design.declaration.study_file import Labels
from study_design.population.takers import EDUCATIONS, GENDERS, OLDER_FROM, age_range

GROUPS = list(product((False, True), reversed(EDUCATIONS)))


def scores(results: Results) -> Section:
    population = results.data.population
    groups = _group_means(population)
    caption = (
        f"Figure 1. Mean scores of all {head_counts(population).sum():,} test-takers, with 95% "
        "intervals and head counts."
    )
    chart = Chart("figure1", caption, _figure(groups, results.data.labels))
    return Section("The test-takers", [chart, Tidy("test_takers", groups)])


def _group_means(population: pd.DataFrame) -> pd.DataFrame:
    """Works alike on people and on a replication folder's groups of them."""
    rows = []
    for gender, (older, education) in product(GENDERS, GROUPS):
        alike = (population["gender"] == gender) & (population["education"] == education)
        group = population[alike & ((population["age"] >= OLDER_FROM) == older)]
        n, row = head_counts(group), {"estimate": np.nan, "ci_low": np.nan, "ci_high": np.nan}
        if total := int(n.sum()):
            mean = n @ group["score"] / total
            within = ((n - 1) * group["sd"].astype(float) ** 2).sum() if "sd" in group else 0
            squares = within + n @ (group["score"] - mean) ** 2
            reach = margin(np.sqrt(squares / max(total - 1, 1) / total), total - 1)
            row = {"estimate": mean, "ci_low": mean - reach, "ci_high": mean + reach}
        rows.append(
            {"gender": gender, "age": age_range(older), "education": education, "n": total} | row
        )
    return pd.DataFrame(rows)


def _figure(groups: pd.DataFrame, labels: Labels) -> Figure:
    figure, [axes] = charts.canvas("Test-takers' scores")
    styles = zip(GENDERS, (-0.12, 0.12), "os", (charts.BLUE, charts.ORANGE), strict=True)
    for gender, shift, marker, colour in styles:
        rows, x = groups[groups["gender"] == gender].to_dict("records"), np.arange(4) + shift
        charts.points(axes, x, rows, marker=marker, color=colour, label=getattr(labels, gender))
        for place, row in zip(x, rows, strict=True):
            axes.text(place, 2, f"{row['n']:,}", ha="center", color=colour, fontsize=8)
    names = [
        f"{age_range(older).capitalize()}\n{fill(getattr(labels, education), 20)}"
        for older, education in GROUPS
    ]
    axes.set_xticks(range(4), names)
    axes.set(xlim=(-0.5, 3.5), ylim=(0, 100), xlabel="Age and education")
    axes.set_ylabel("Mean score (percent correct)")
    charts.legend_below(figure, axes)
    return figure
