"""The tables that `power` prints."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from analysis.estimation.inference import TARGET_POWER
from analysis.estimation.measure_words import Unit
from analysis.planning.cheapest import Comparison, Option
from analysis.planning.power_table import CASE_SHARE, WITH_REAL_NOISE
from analysis.report.numbers import fixed, share, signed
from study_design.money import rounded, written
from study_tools.terminal import say, show_table

Row = Mapping[Any, Any]  # of power.csv


def show_power(rows: Sequence[Row], unit: Unit) -> None:
    powers = {"Power": _power}
    if WITH_REAL_NOISE in rows[0]:
        powers["With real people's noise"] = lambda row: share(row[WITH_REAL_NOISE])
    show_table(
        ["Participants", *powers, f"Smallest effect at {TARGET_POWER:.0%}", "Cost at most"],
        [
            [
                f"{row['participants']:,}",
                *(cell(row) for cell in powers.values()),
                _amount(row, "smallest_effect", unit),
                written(row["cost_at_most"], row["currency"]),
            ]
            for row in rows
        ],
    )
    bias = f"Bias in {unit.difference}" if unit.difference else "Bias"
    others: dict[str, Callable[[Row], str]] = {
        bias: lambda row: _amount(row, "bias", unit),
        "Coverage of the 95% interval": lambda row: _percent(row, "coverage"),
    }
    if CASE_SHARE in rows[0]:
        others["Variance from the pool"] = lambda row: share(row[CASE_SHARE])
    show_table(
        ["Participants", *others],
        [[f"{row['participants']:,}", *(cell(row) for cell in others.values())] for row in rows],
    )
    for row in rows:
        if row["estimator"] != "plain" and row["share_plain"] >= 0.005:
            cause = "had too few answers" if CASE_SHARE in row else "saw too few profiles"
            say(
                f"With {row['participants']:,} participants, {row['share_plain']:.0%} of the "
                f"studies {cause} for that estimate, and used the plain one, as the report would."
            )
    if "power_low" in rows[0]:
        say(
            "Each simulated study has other spreads that could lie behind this pilot, and power is "
            "their average. The range is the power at their 95% limits."
        )
    say("Participants are all who are dealt an arm, finishers or not. ± is the Monte Carlo error.")


def show_costs(comparison: Comparison, currency: str) -> None:
    declared = comparison.options[0]

    def cells(option: Option) -> list[object]:
        people, error = option.size
        cost = written(rounded(option.money, currency), currency)
        return [
            option.name,
            f"{people:,}" + (f" ± {math.ceil(people * error):,}" if error else ""),
            option.minutes,
            cost if declared.money else fixed(option.hours, 1),
            f"{option.cost / declared.cost:.0%}",
        ]

    cost = "Expected cost" if declared.money else "Their hours"
    show_table(["Design", "Places", "Minutes", cost, "Of declared"], map(cells, comparison.options))


def _power(row: Row) -> str:
    if "power_low" in row:  # beside which the Monte Carlo error is nothing
        return f"{row['power']:.0%} ({row['power_low']:.0%} to {row['power_high']:.0%})"
    return _percent(row, "power")


def _percent(row: Row, name: str) -> str:
    error = row[f"{name}_mc_error"]
    return share(row[name]) + ("" if np.isnan(error) else f" ± {share(error)}")


def _amount(row: Row, name: str, unit: Unit) -> str:
    error, digits = row[f"{name}_mc_error"], unit.digits
    return signed(row[name], digits) + ("" if np.isnan(error) else f" ± {fixed(error, digits)}")
