"""The primary contrast under several analyses, side by side."""

from analysis.estimation.planned_tests import Outcome
from analysis.estimation.results import Results
from analysis.plan import TESTS
from analysis.report.blocks import ShownTable, p_text, with_interval


def compared(outcomes: dict[str, Outcome], results: Results) -> ShownTable:
    rows = [
        [
            analysis,
            f"{len(outcome.estimate.influence):,}",
            outcome.estimator,
            with_interval(outcome.summary),
            p_text(outcome.p),
        ]
        for analysis, outcome in outcomes.items()
    ]
    caption = f"The primary contrast, with p from the {TESTS[results.direction]}."
    for analysis, outcome in outcomes.items():
        if outcome.test.alternative != results.direction:
            caption += f" {analysis}, it is from the {TESTS[outcome.test.alternative]}."
    header = [
        "Analysis",
        "Participants",
        "Estimator",
        results.words.row(results.primary.test.contrast),
        "p",
    ]
    return ShownTable(caption, header, rows)


def records(outcomes: dict[str, Outcome]) -> list[dict[str, object]]:
    return [
        {"analysis": analysis, "participants": len(outcome.estimate.influence)}
        | outcome.summary
        | {"p": outcome.p, "estimator": outcome.estimator}
        for analysis, outcome in outcomes.items()
    ]
