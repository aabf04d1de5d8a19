"""How far the main result depends on choices: the test, dropout and flags."""

import numpy as np
import pandas as pd

from analysis.estimation.dropout import attrition, equal_say, trimming_bounds
from analysis.estimation.flags import MEANINGS
from analysis.estimation.gaps import Clusters
from analysis.estimation.inference import Estimate
from analysis.estimation.randomisation import DRAWS, randomisation_p
from analysis.estimation.results import Results
from analysis.report.blocks import (
    Section,
    ShownTable,
    Tidy,
    p_text,
    signed,
    with_interval,
)
from analysis.report.headline import TESTS


def robustness(results: Results) -> Section:
    def contrast(guesses: pd.DataFrame) -> Estimate:
        people = Clusters(guesses, results.experiment)
        return people.sums(people.weights(results.weights["weighted"])).contrast()

    plan, flags = results.data.plan, results.flags
    arms, words = results.experiment.arm_names, results.words
    variants = {
        "Main result": results.sums.contrast(),
        "Equal weight for each participant": equal_say(results.people, results.sums),
        "With all flagged participants": contrast(results.data.guesses),
        "Without any flagged participant": contrast(results.without(list(flags.columns))),
    }
    rows = {name: estimate.summary(results.direction) for name, estimate in variants.items()}
    sizes = {name: len(estimate.influence) for name, estimate in variants.items()}
    shuffled = randomisation_p(results.sums, results.direction, DRAWS, plan.seed)
    low, high = _bounds(results)
    by_arm = flags.groupby(results.data.guesses.groupby("participant")["condition"].first()).sum()
    by_arm = by_arm.reindex(arms, fill_value=0)
    tidy = [
        *(
            {"analysis": n, "participants": sizes[n], **r, "p": results.p(r)}
            for n, r in rows.items()
        ),
        {"analysis": "Randomisation test", "p": shuffled},
        {"analysis": "Lower trimming bound", "estimate": low},
        {"analysis": "Upper trimming bound", "estimate": high},
    ]
    caution = (
        "Flags can depend on the arm, so excluding by them can bias the contrast. For example, "
        "whoever follows the assistant is constant only where it never changes."
    )
    if "fast" not in flags:
        caution += " No response times are recorded, so nobody is flagged as fast."
    return Section(
        "Does the result hold up?",
        [
            "The randomisation test cannot be run, because the contrast has no standard error."
            if np.isnan(shuffled)
            else f"The studentised randomisation test, with {DRAWS:,} draws from seed {plan.seed}, "
            f"gives p = {shuffled:.4f}.",
            ShownTable(
                f"The weighted primary contrast, with p from the {TESTS[results.direction]}.",
                ["Analysis", "Participants", words.row(results.experiment.primary.name), "p"],
                [
                    [n, f"{sizes[n]:,}", with_interval(r), p_text(results.p(r))]
                    for n, r in rows.items()
                ],
            ),
            ShownTable(
                f"Participants flagged. Excluded: {', '.join(plan.exclude) or 'nobody'}.",
                ["Flag", *map(words.row, arms)],
                [[f"{f}: {MEANINGS[f]}", *(f"{n:,}" for n in by_arm[f])] for f in flags.columns],
            ),
            caution,
            "Equal weights guard against leaving that depends on arm and attitude. They cannot "
            "help with people who were dealt an arm but never answered, withdrew or are excluded. "
            + (
                "Trimming bounds for those need participants.csv, and answers in its conditions."
                if np.isnan(low)
                else f"For those, trimming (Lee) bounds put the contrast between {signed(low)} and "
                f"{signed(high)}, before sampling error."
            ),
            Tidy("robustness", pd.DataFrame(tidy).astype({"participants": "Int64"})),
        ],
    )


def _bounds(results: Results) -> tuple[float, float]:
    if results.data.participants is None:
        return np.nan, np.nan
    assigned = attrition(results.data.participants, results.guesses, results.experiment)["assigned"]
    return trimming_bounds(results.sums, assigned)
