"""Where the gap comes from, and how far it is from the truth."""

import pandas as pd

from analysis.estimation.results import Results
from analysis.report.blocks import Section, ShownTable, Tidy, signed, with_interval


def parts(results: Results) -> Section:
    experiment, words, truth = results.experiment, results.words, results.benchmark("population")
    # The population's gap is the same in every arm, so it drops out of a contrast.
    bias = {
        arm: _less(results.row(arm), 0 if experiment.is_contrast(arm) else truth)
        for arm in experiment.rows
    }
    title, shown = "Bias", []
    text = f"Bias is the gap in {words.answers} minus the population's gap of {signed(truth)}."
    if words.others:
        title, shown = "Explicit gap, composition and bias", ["explicit", "composition"]
        text = (
            "The weighted gap is the sum of two parts. The explicit part is the gap between "
            f"profiles of like {words.others}. The composition part arises because the two groups "
            f"differ in {words.others}. Neither is bias, since a perfectly informed person has "
            f"both. {text}"
        )
    rows = [
        [
            words.row(arm),
            *(with_interval(results.row(arm, part)) for part in shown),
            with_interval(bias[arm]),
        ]
        for arm in experiment.rows
    ]
    header = ["Condition", *map(str.capitalize, shown), "Bias"]
    tidy = Tidy("bias", pd.DataFrame(bias).T.rename_axis("arm").reset_index())
    return Section(title, [text, ShownTable("In percentage points.", header, rows), tidy])


def _less(gap: dict[str, float], truth: float) -> dict[str, float]:
    return {
        "estimate": gap["estimate"] - truth,
        "se": gap["se"],
        "ci_low": gap["ci_low"] - truth,
        "ci_high": gap["ci_high"] - truth,
    }
