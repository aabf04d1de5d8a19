"""What a figure is in, and which way a gap runs, as the tables of results say them."""

import pandas as pd

from study_design.experiment.experiment import Experiment

SCORE_POINTS = "percentage points of score"
SHARE_POINTS = "percentage points of share"


def unit_of_answers(experiment: Experiment) -> str:
    """Also of whatever is turned into an answer, to be compared with people's."""
    return SCORE_POINTS if experiment.response == "guess" else SHARE_POINTS


def with_unit_and_gap(table: pd.DataFrame, experiment: Experiment) -> pd.DataFrame:
    """Rows that name no `unit` of their own are in that of the answers."""
    usual = unit_of_answers(experiment)
    unit = table["unit"].fillna(usual) if "unit" in table else usual
    gap = " minus ".join(experiment.gap)
    return table.drop(columns="unit", errors="ignore").assign(unit=unit, gap=gap)
