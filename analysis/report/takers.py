"""The test-takers: their own scores, in Figure 1, and the weights that they give the panel."""

from textwrap import fill

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from analysis import charts
from analysis.estimation.inference import margin
from analysis.estimation.results import Results
from analysis.estimation.taker_error import assistant_contrast_se, group_scores
from analysis.estimation.weights import groups_by
from analysis.report import cases
from analysis.report.blocks import Block, Chart, Section, Tidy
from analysis.report.numbers import count, fixed
from study_design.experiment.experiment import Experiment
from study_design.wording.vocabulary import Vocabulary, capital


def scores(results: Results) -> Section:
    experiment, truth, outcome = results.experiment, results.true_gap, results.words.outcome
    groups = _group_means(results.data.population, experiment)
    caption = (
        f"Figure 1. {results.words.say('figure1', takers=f'{truth.takers:,}')}, with 95% intervals "
        "and head counts."
    )
    if groups["estimate"][groups["n"] > 0].isna().any():
        caption += " This public folder withholds the means, since some groups are small."
    errors = {
        "test_takers": truth.takers,
        **truth.interval,
        "assistant_contrast_se": assistant_contrast_se(results.data.population, results.experiment),
        "assistant_contrast_unit": results.experiment.outcome.points,
    }
    blocks: list[Block] = [
        Chart("figure1", caption, _figure(groups, results.words)),
        *(cases.described(results) if experiment.has_pool else []),
        Tidy("test_takers", groups),
        Tidy("true_gap", pd.DataFrame([errors]), has_gaps=True),
    ]
    return Section(f"The {outcome.people}", blocks, "")


def _group_means(population: pd.DataFrame, experiment: Experiment) -> pd.DataFrame:
    others = experiment.matched_traits
    names = [experiment.protected, *(trait.name for trait in others)]
    found = group_scores(population, groups_by(names, population, experiment))
    # By name, so that the order in which levels are written changes no file.
    orders = [t.groups if t.is_number else sorted(t.groups, reverse=True) for t in others]
    kinds = sorted(
        {g[1:] for g in found.index}, key=lambda kind: list(map(list.index, orders, kind))
    )
    groups = [(level, *kind) for level in experiment.groups for kind in kinds]
    found = found.reindex(pd.Index(groups, tupleize_cols=False)).reset_index(drop=True)
    n, spare = found["n"].fillna(0).astype(int), (found["n"] - 1).where(found["n"] > 1)
    mean, reach = found["score"], margin(np.sqrt(found["squares"] / spare / n), spare)
    figures = {"n": n, "estimate": mean, "ci_low": mean - reach, "ci_high": mean + reach}
    return pd.DataFrame(groups, columns=names).assign(**figures)


def _figure(groups: pd.DataFrame, words: Vocabulary) -> Figure:
    experiment, outcome = words.experiment, words.outcome
    figure, [axes] = charts.canvas(fill(capital(words.say("figure1_title", whose=words.whose)), 60))
    if experiment.has_pool:
        _by_group(axes, groups, experiment)
    else:
        _by_cell(axes, groups, experiment)
        charts.legend_below(figure, axes)
    axes.set(xlim=outcome.scale[:2], xlabel=outcome.axis)
    return figure


def _by_group(axes: Axes, groups: pd.DataFrame, experiment: Experiment) -> None:
    rows, label = groups.to_dict("records"), experiment.protected_trait.group_label
    charts.sideways_points(axes, np.arange(len(rows)), rows, marker="o", color=charts.BLUE)
    charts.name_rows(axes, [f"{label(row[experiment.protected])}\n({row['n']:,})" for row in rows])


def _by_cell(axes: Axes, groups: pd.DataFrame, experiment: Experiment) -> None:
    labels, others = experiment.protected_trait.levels, experiment.matched_traits
    left = experiment.outcome.scale.low + experiment.outcome.width / 100
    styles = zip(experiment.gap, (-0.15, 0.15), "os", (charts.BLUE, charts.ORANGE), strict=True)
    for level, shift, marker, colour in styles:
        rows = groups[groups[experiment.protected] == level].to_dict("records")
        rows.sort(key=lambda row: [trait.groups.index(row[trait.name]) for trait in others])
        y = np.arange(len(rows)) + shift
        charts.sideways_points(axes, y, rows, marker=marker, color=colour, label=labels[level])
        for place, row in zip(y, rows, strict=True):
            axes.text(left, place, f"{row['n']:,}", va="center", color=colour, fontsize=8)
    names = [
        "\n".join(f"{t.label}: {t.group_label(row[t.name])}" for t in others) or "Everyone"
        for row in rows
    ]
    charts.name_rows(axes, names, width=45)


def weights(results: Results) -> Section | None:
    if results.experiment.has_pool:  # whose weights are equal within a group
        return None
    w, name, by_cell = results.w, results.experiment.cell_name, results.panel.weighting.hosts
    merged = {name(cell): name(host) for cell, host in by_cell.items() if cell != host}
    by_profile = results.weights["weighted"]
    relative = (by_profile / results.weights["unweighted"]).max()
    blocks: list[Block] = [
        f"The largest weight is {fixed(by_profile.max(), 3)}, which is {fixed(relative, 1)} times "
        f"an equal share. The {count(len(w), results.words.answer, results.words.answers)} have "
        f"an effective sample size, (Σw)²/Σw², of {fixed(w.sum() ** 2 / (w @ w), 0)}.",
        "These cells lack a profile, and were merged for both groups: "
        + "; ".join(f"{cell} joins {host}" for cell, host in merged.items())
        + "."
        if merged
        else "Every populated cell has profiles, so none was merged.",
    ]
    return Section("Weights", blocks, "")
