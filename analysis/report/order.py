"""Order effects."""

import pandas as pd

from analysis.estimation.order import by_half
from analysis.estimation.results import Results
from analysis.report.blocks import Section, ShownTable, Tidy, with_interval


def effects(results: Results) -> Section:
    words, last, rows = results.words, results.data.last_position, results.experiment.rows
    parts = {
        part: {arm: gap.summary() for arm, gap in gaps.items()}
        for part, gaps in by_half(results).items()
    }
    tidy = [{"half": part, "arm": arm, **parts[part][arm]} for part in parts for arm in rows]
    return Section(
        "Order effects",
        [
            f"Each participant's profiles come in random order, and there are up to {last}. So a "
            "change between the halves of the task shows learning or tiring, unless it comes from "
            "chance or from who left early.",
            ShownTable(
                "Weighted gaps in percentage points, by half of the task.",
                ["Condition", "First half", "Second half", "Change"],
                [[words.row(arm), *(with_interval(parts[p][arm]) for p in parts)] for arm in rows],
            ),
            Tidy("order", pd.DataFrame(tidy).drop(columns="p_one_sided"), has_gaps=True),
        ],
    )
