"""Guesses and decisions on one scale: a guess is its percent, and a yes is 100 points."""

from typing import Any

import numpy as np
import pandas as pd

from analysis.estimation.inference import Floats
from study_design.experiment.experiment import FINAL, Experiment


def in_points(guesses: pd.DataFrame, experiment: Experiment, stage: str = FINAL) -> Floats:
    answers = guesses[experiment.answer_column(stage)].to_numpy(float)
    return answers if experiment.response == "guess" else 100 * answers


def passes(percents: Any, mark: float) -> Floats:
    """1 or 0, and NaN for an average that nobody was shown."""
    values = np.asarray(percents, dtype=float)
    return np.where(np.isnan(values), np.nan, values >= mark)


def as_answer(percents: Any, experiment: Experiment) -> Floats:
    """The answer, in points, of someone who took this average or score at its word."""
    mark = experiment.pass_mark
    return 100 * passes(percents, mark) if mark else np.asarray(percents, dtype=float)


def loss(points: Floats, scores: Any, experiment: Experiment) -> Floats:
    """A guess's squared error. A wrong decision counts 100, so that the mean is a percent."""
    miss = points - as_answer(scores, experiment)
    return miss**2 if experiment.response == "guess" else np.abs(miss)
