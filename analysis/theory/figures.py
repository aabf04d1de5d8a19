"""Disparity and risk against training size, and the map of regimes."""

from dataclasses import replace

import numpy as np
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from analysis import charts
from analysis.theory.priors import NormalPrior, Prior, believed_disparity
from analysis.theory.regimes import automation_threshold
from analysis.theory.rules import RULES, expected_outcomes
from analysis.theory.world import World

LINES = {
    "f-": (charts.ORANGE, "--", "D"),
    "f+": (charts.ORANGE, "-", "D"),
    "d0": (charts.GREY, ":", "x"),
    "d-": (charts.BLUE, "--", "o"),
    "d+": (charts.BLUE, "-", "o"),
}
# Ever darker, so that greyscale keeps them apart.
REGIMES = {
    "Less disparity, less risk": "#ffffff",
    "Less disparity, more risk": "#c9dff0",
    "More disparity, less risk": "#e9a35e",
    "More disparity, more risk": "#a8481a",
}
GRID = 90


def against_training_size(world: World, prior: Prior) -> Figure:
    smaller = min(world.n)
    steps = np.unique(np.geomspace(1, min(max(10 * smaller, 1000), 1e6), 25).round())
    sizes = [(round(k * world.n[0] / smaller), round(k * world.n[1] / smaller)) for k in steps]
    sizes = [n for n in sizes if max(n) <= max(*world.n, 1e9)]
    outcomes = [expected_outcomes(replace(world, n=n), prior, draws=20_000) for n in sizes]
    totals = [sum(n) for n in sizes]
    figure, panels = charts.canvas("The five rules as training data grow", panels=2)
    for axes, measure in zip(panels, ("disparity", "risk"), strict=True):
        for rule, (colour, line, marker) in LINES.items():
            values = [getattr(outcome[rule], measure) for outcome in outcomes]
            label, fill = f"{rule} {RULES[rule]}", "white" if "-" in rule else colour
            axes.plot(
                totals,
                values,
                line + marker,
                color=colour,
                mfc=fill,
                markevery=(2 * (rule == "d0"), 4),
                label=label,
            )
        axes.axvline(sum(world.n), color="black", linewidth=0.5)
        axes.set(xscale="log", xlabel="Training cases (the line marks this setting)")
        axes.xaxis.set_major_formatter("{x:,.0f}")
    charts.zero_line(panels[0])
    panels[0].set_ylabel("Expected disparity (group 1 minus group 0)")
    panels[1].set_ylabel("Expected risk (squared error)")
    charts.legend_below(figure, panels[0], columns=3)
    return figure


def regime_map(world: World, prior: NormalPrior) -> Figure:
    """True and believed disparities vary, while the two levels stay as they are."""
    here = world.disparity, believed_disparity(prior)
    top = 1.6 * max(*np.abs(here), 2 * automation_threshold(world))
    axis = np.linspace(-top if min(here) < 0 else top / 1000, top, GRID)

    def spread(pair: tuple[float, float], gap: float) -> tuple[float, float]:
        return (sum(pair) - gap) / 2, (sum(pair) + gap) / 2

    priors = [replace(prior, beta=spread(prior.beta, delta)) for delta in axis]
    worlds = [replace(world, mu=spread(world.mu, truth)) for truth in axis]
    grid = [[expected_outcomes(w, p) for w in worlds] for p in priors]
    figure, panels = charts.canvas("What blinding the machine does", panels=2, sharey=True)
    colours = ListedColormap(list(REGIMES.values()))
    for axes, rule, title in zip(panels, "fd", ("Automation", "Assistance"), strict=True):
        blind, aware = (
            np.abs([[cell[rule + s][:2] for cell in row] for row in grid]) for s in "-+"
        )
        regime = (blind > aware + 1e-12) @ [2, 1]
        axes.pcolormesh(axis, axis, regime, cmap=colours, vmin=0, vmax=3, rasterized=True)
        axes.plot(*here, "*", color="black", markersize=13)
        axes.set(title=title, xlabel="True disparity (the star marks this setting)")
    panels[0].set_ylabel("Believed disparity")
    keys = [Patch(facecolor=c, edgecolor="black", label=name) for name, c in REGIMES.items()]
    figure.legend(handles=keys, loc="outside lower center", ncols=2)
    return figure
