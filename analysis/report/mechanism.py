"""Where the gap comes from, and how far it is from the truth."""

import pandas as pd

from analysis.estimation.gaps import ARMS
from analysis.estimation.results import Results
from analysis.report.blocks import Section, ShownTable, Tidy, arm_name, signed, with_interval


def parts(results: Results) -> Section:
    truth = results.row("all", series="population")["estimate"]
    # The population's gap is the same in every arm, so it drops out of the contrast.
    bias = {arm: _less(results.row(arm), 0 if arm == "contrast" else truth) for arm in ARMS}
    rows = [
        [
            arm_name(arm),
            *(with_interval(results.row(arm, part)) for part in ("explicit", "composition")),
            with_interval(bias[arm]),
        ]
        for arm in ARMS
    ]
    return Section(
        "Explicit gap, composition and bias",
        [
            "The weighted gap is the sum of two parts. The explicit part is the gap between "
            "profiles of like age and education. The composition part arises because the genders "
            "differ in age and education. Neither is bias, since a perfectly informed guesser has "
            f"both. Bias is the gap in guesses minus the population's gap of {signed(truth)}.",
            ShownTable(
                "In percentage points.", ["Condition", "Explicit", "Composition", "Bias"], rows
            ),
            Tidy("bias", pd.DataFrame(bias).T.rename_axis("arm").reset_index()),
        ],
    )


def _less(gap: dict[str, float], truth: float) -> dict[str, float]:
    return {
        "estimate": gap["estimate"] - truth,
        "se": gap["se"],
        "ci_low": gap["ci_low"] - truth,
        "ci_high": gap["ci_high"] - truth,
    }
