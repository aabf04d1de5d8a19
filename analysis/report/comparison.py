"""The primary contrast under several analyses, side by side."""

from analysis.estimation.planned_tests import Finding
from analysis.estimation.results import Results
from analysis.plan import TESTS
from analysis.report.blocks import ShownTable, p_text, with_interval


def compared(findings: dict[str, Finding], results: Results) -> ShownTable:
    rows = [
        [
            analysis,
            f"{len(finding.estimate.influence):,}",
            finding.estimator,
            with_interval(finding.summary),
            p_text(finding.p),
        ]
        for analysis, finding in findings.items()
    ]
    caption = f"The primary contrast, with p from the {TESTS[results.direction]}."
    for analysis, finding in findings.items():
        if finding.test.alternative != results.direction:
            caption += f" {analysis}, it is from the {TESTS[finding.test.alternative]}."
    header = [
        "Analysis",
        "Participants",
        "Estimator",
        results.words.row(results.primary.test.contrast),
        "p",
    ]
    return ShownTable(caption, header, rows)


def records(findings: dict[str, Finding]) -> list[dict[str, object]]:
    return [
        {"analysis": analysis, "participants": len(finding.estimate.influence)}
        | finding.summary
        | {"p": finding.p, "estimator": finding.estimator}
        for analysis, finding in findings.items()
    ]
