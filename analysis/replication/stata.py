"""The analysis-ready table as a labelled Stata file."""

import io
import warnings
from collections.abc import Mapping
from textwrap import shorten
from typing import Any

import pandas as pd
from pandas.errors import InvalidColumnName

from analysis.estimation.results import Results
from study_design.experiment.experiment import Experiment
from study_design.wording.vocabulary import Vocabulary

LONGEST_LABEL = 80
TEXT = ("participant", "session", "design_id", "source", "verified", "pilot", "wording_id")


def as_stata(table: pd.DataFrame, meanings: Mapping[str, str], results: Results) -> bytes:
    levels = _levels(results.experiment)
    columns = {name: _typed(table[name].astype(object), levels.get(name)) for name in table.columns}
    typed = pd.DataFrame(columns, copy=False).reset_index(drop=True)
    labels = [shorten(meanings[name], LONGEST_LABEL, placeholder="...") for name in typed.columns]
    typed.columns = _stata_names(list(typed.columns))
    file = io.BytesIO()
    typed.to_stata(
        file,
        write_index=False,
        version=118,
        data_label=". ".join(filter(None, [results.data.caveat, results.data.design_id])),
        variable_labels=dict(zip(typed.columns, labels, strict=True)),
    )
    return file.getvalue()


def _typed(column: "pd.Series[Any]", labels: dict[str, str] | None) -> "pd.Series[Any]":
    if column.name in TEXT and labels is None:
        return column
    given = column.replace("", None)
    if labels is None:
        return pd.to_numeric(given)
    return given.astype(pd.CategoricalDtype(list(labels))).cat.rename_categories(labels)


def _levels(experiment: Experiment) -> dict[str, dict[str, str]]:
    """By column, each value with its label."""
    levels = {"condition": {arm: arm for arm in experiment.arm_names}}
    for trait in experiment.traits:
        if trait == experiment.number:
            levels[trait.band_column] = {band: band for band in trait.public_bands.names}
        elif trait.levels:
            levels[trait.name] = trait.levels
    if experiment.own_column:
        protected = experiment.protected_trait
        levels[experiment.own_column] = {
            own: Vocabulary(experiment).own_label(protected, own) for own in protected.own_options
        }
    return levels


def _stata_names(names: list[str]) -> list[str]:
    """As pandas changes those that Stata reserves or finds too long. It would drop their labels."""
    file = io.BytesIO()
    with warnings.catch_warnings(action="ignore", category=InvalidColumnName):
        pd.DataFrame([range(len(names))], columns=names).to_stata(
            file, write_index=False, version=118
        )
    return list(pd.read_stata(io.BytesIO(file.getvalue())).columns)
