"""The look that all figures share. Marks differ in shape, so they survive greyscale."""

import io
from collections.abc import Sequence
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

BLUE, ORANGE, GREEN, GREY = "#0063a5", "#d55e00", "#00805c", "#6b7580"

matplotlib.rcParams.update(
    {
        "axes.spines.right": False,
        "axes.spines.top": False,
        "axes.titlesize": 11,
        "font.size": 10,
        "legend.frameon": False,
        "pdf.fonttype": 42,
        "text.parse_math": False,  # a label from the study file may hold a $
    }
)


def canvas(title: str, panels: int = 1, **shared: Any) -> tuple[Figure, list[Axes]]:
    figure = Figure(figsize=(8, 4.4), layout="constrained")
    figure.suptitle(title, x=0.01, ha="left", fontweight="bold")
    return figure, list(figure.subplots(1, panels, squeeze=False, **shared)[0])


def zero_line(axes: Axes) -> None:
    axes.axhline(0, color="black", linewidth=0.7, zorder=0)


def points(axes: Axes, x: ArrayLike, rows: Sequence[Any], **style: Any) -> None:
    """Estimates with their intervals. What could not be estimated leaves a blank."""
    values = [row["estimate"] for row in rows]
    reach = [row["ci_high"] - row["estimate"] for row in rows]
    axes.errorbar(x, values, reach, linestyle="none", capsize=3, markersize=7, **style)


def sideways_points(axes: Axes, y: ArrayLike, rows: Sequence[Any], **style: Any) -> None:
    values = [row["estimate"] for row in rows]
    reach = [row["ci_high"] - row["estimate"] for row in rows]
    axes.errorbar(values, y, xerr=reach, linestyle="none", capsize=3, markersize=7, **style)


def legend_below(figure: Figure, axes: Axes, columns: int = 4) -> None:
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=columns)


def as_files(name: str, figure: Figure, caveat: str = "") -> dict[str, bytes]:
    """NAME.png and NAME.pdf, marked with the caveat. Undated, so a rerun gives the same bytes."""
    figure.text(0.99, 0.98, caveat.upper(), ha="right", va="top", color=ORANGE, fontweight="bold")
    png, pdf = io.BytesIO(), io.BytesIO()
    figure.savefig(png, format="png", dpi=160)
    figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})
    return {f"{name}.png": png.getvalue(), f"{name}.pdf": pdf.getvalue()}
