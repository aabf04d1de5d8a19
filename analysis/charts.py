"""The look that all figures share. Marks differ in shape, so they survive greyscale."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from textwrap import fill
from typing import Any

import matplotlib
import numpy as np
from fontTools import subset
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, ScalarFormatter
from numpy.typing import ArrayLike

BLUE, ORANGE, GREEN, GREY = "#0063a5", "#d55e00", "#00805c", "#6b7580"
INCHES_A_LINE, CHARACTERS_ACROSS = 0.2, 80
HOLLOW: dict[str, Any] = {"color": ORANGE, "mfc": "white", "mew": 1.5}  # an assistant's mark
LONG_NUMBER, THOUSANDS = 20_000, ((1e12, "tn"), (1e9, "bn"), (1e6, "m"), (1e3, "k"))
LAYOUT_TABLES = {"GDEF", "GPOS", "GSUB", "MATH", "kern"}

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
    figure = Figure(figsize=(8, 4.4), dpi=160, layout="constrained")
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


def subtitle(axes: Axes, text: str, width: int = CHARACTERS_ACROSS) -> None:
    axes.set_title(fill(text, width), loc="left", fontsize=10)


def name_axis(axes: Axes, name: str, unit: str) -> None:
    """Along the bottom of one of two panels."""
    axes.set_xlabel(_wrapped(f"{name}\n({unit})", 34))


def _wrapped(name: str, width: int) -> str:
    return "\n".join(fill(line, width) for line in name.split("\n"))


def _grow(axes: Axes, inches: float) -> None:
    figure = axes.get_figure(root=True)
    assert figure is not None
    figure.set_figheight(max(figure.get_figheight(), inches))


def name_rows(axes: Axes, names: Sequence[str], width: int = 32) -> None:
    """From the top down. The figure grows to give each name its lines."""
    labels = [_wrapped(name, width) for name in names]
    lines = max(2, *(label.count("\n") + 1 for label in labels))
    _grow(axes, 2 + INCHES_A_LINE * lines * len(labels))
    axes.set_yticks(range(len(labels)), labels, fontsize=9)
    axes.set_ylim(len(labels) - 0.5, -0.5)


def name_places(axes: Axes, places: ArrayLike, names: Sequence[str]) -> None:
    """Along the bottom, at least one unit apart. Names that would be cut mid-word stand upright."""
    low, high = axes.get_xlim()
    width = int(CHARACTERS_ACROSS / (high - low))
    fits = all(len(part) <= width for name in names for part in re.split(r"(?<=[\s-])", name))
    labels = [_wrapped(name, width) if fits else name.split("\n")[0] for name in names]
    axes.set_xticks(np.asarray(places), labels, rotation=0 if fits else 90, fontsize=9)
    tallest = max(label.count("\n") + 1 if fits else len(label) / 2 for label in labels)
    _grow(axes, 4 + INCHES_A_LINE * tallest)


def legend_below(figure: Figure, axes: Axes, columns: int = 4) -> None:
    marks, names = axes.get_legend_handles_labels()
    labels = [fill(name, 96 // min(columns, len(names))) for name in names]
    figure.legend(marks, labels, loc="outside lower center", ncols=columns)


def _shorten(axis: Axis) -> None:
    """Long numbers would run into each other, or hide behind a power of ten in a corner."""
    low, high = axis.get_view_interval()
    if type(axis.get_major_formatter()) is ScalarFormatter and max(-low, high) > LONG_NUMBER:
        axis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axis.set_major_formatter(lambda value, _: _short(value))


def _short(value: float) -> str:
    size, name = next((each for each in THOUSANDS if abs(value) >= each[0]), (1, ""))
    return f"{value / size:,.10g}{name}".replace("-", "\N{MINUS SIGN}")


@contextmanager
def _fonts_without_layout_tables() -> Iterator[None]:
    """A PDF's glyphs are already placed, yet cutting these tables down would take half its time."""
    load_font = subset.load_font

    def without_them(*arguments: Any, **options: Any) -> Any:
        font = load_font(*arguments, **options)
        for table in LAYOUT_TABLES & set(font.keys()):
            del font[table]
        return font

    subset.load_font = without_them
    try:
        yield
    finally:
        subset.load_font = load_font


def as_files(name: str, figure: Figure, caveat: str = "") -> dict[str, bytes]:
    """NAME.png and NAME.pdf, marked with the caveat. Undated, so a rerun gives the same bytes."""
    figure.text(0.99, 0.98, caveat.upper(), ha="right", va="top", color=ORANGE, fontweight="bold")
    for axis in (axis for axes in figure.axes for axis in (axes.xaxis, axes.yaxis)):
        _shorten(axis)
    png, pdf = io.BytesIO(), io.BytesIO()
    if engine := figure.get_layout_engine():  # once, where each save would do it again
        engine.execute(figure)
        figure.set_layout_engine(None)
    figure.savefig(png, format="png")
    with _fonts_without_layout_tables():
        figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})
    return {f"{name}.png": png.getvalue(), f"{name}.pdf": pdf.getvalue()}
