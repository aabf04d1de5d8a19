"""The planned tests, and the plan itself."""

import numpy as np
import pandas as pd

from analysis.estimation.claims import joint_p
from analysis.estimation.inference import ALPHA
from analysis.estimation.measures import GAP
from analysis.estimation.planned_tests import PlannedTest, holm
from analysis.estimation.results import Results
from analysis.plan import plan_in_words
from analysis.report.blocks import Block, Section, ShownTable, Subheading, Tidy
from analysis.report.dropout_checks import checks_applied
from analysis.report.measured import labels
from analysis.report.numbers import p_text, with_interval
from analysis.report.origin import has_list

SIDES = {"greater": "for a rise", "less": "for a fall", "two-sided": "two-sided"}


def tests(results: Results) -> list[Block]:
    findings, rows, tidy = results.planned, [], []
    only_gaps = results.measures == [GAP]
    words = results.words
    is_in_points = only_gaps and results.gap_unit.difference == "points"
    figure = "Points" if is_in_points else "Estimate"
    adjusted = [np.nan, *holm([finding.p for finding in findings[1:]])]
    joint = [float(joint_p(results.checks(each), each.test.alternative)) for each in findings]
    for_claims = [joint[0], *holm(joint[1:])]
    for finding, p, p_claim in zip(findings, adjusted, for_claims, strict=True):
        rank = "primary" if finding is results.primary else "secondary"
        test, about = finding.test, finding.test.measure.words(results.words)
        rows.append(
            {
                "Test": f"{rank.capitalize()}. {_name(test, results)}"
                + f". {about.title} ({about.unit.name})" * (not is_in_points),
                "Estimator": finding.estimator,
                figure: with_interval(finding.summary, about.unit.digits),
                "p": p_text(finding.p),
                "Adjusted p": p_text(p) if rank == "secondary" else "",
                "p for a claim": p_text(p_claim),
            }
        )
        tidy.append(
            {"rank": rank, "contrast": test.contrast.name, "participants": test.participants}
            | {"alternative": test.alternative, "estimator": finding.estimator}
            | {name: finding.summary[name] for name in ("estimate", "ci_low", "ci_high")}
            | {"p": finding.p, "p_adjusted": p, "p_claim": p_claim}
            | labels(results, test.measure)
            | {"measure": test.measure.name}
        )
    header, caption = ["Test", "Estimator", figure, "p"], f"The {words.planned} tests."
    if len(findings) > 2:
        header.append("Adjusted p")
        caption += (
            f" The {len(findings) - 1} secondary ones are adjusted for their number by Holm's "
            "method. Their intervals are not."
        )
    elif len(findings) == 2:
        caption += " A single secondary test needs no adjusting."
    if any(check.applies for each in results.dropout.values() for check in each.checks):
        header.append("p for a claim")
        caption += (
            " The dropout rule applies, so a claim rests on the last column, which also counts the "
            "rule's checks."
        )
    if any(finding.estimator != finding.test.estimator for finding in findings):
        caption += (
            " The plain estimate stands in where the answers are too few or too uniform for the "
            f"{words.planned} one."
        )
    if results.data.plan.estimator == "within" and not only_gaps:
        caption += " The within estimate is for the gap in answers alone."
    if results.data.plan.estimator == "adjusted" and any(e.estimator == "plain" for e in findings):
        caption += " The adjusted estimate is only for measures that first answers have too."
    cells = [[row[name] for name in header] for row in rows]
    return [
        ShownTable(caption, header, cells),
        *(
            f"{_name(finding.test, results)}. {' '.join(notes)}"
            for finding in findings[1:]  # the primary one's stand under the headline
            if finding.p < ALPHA and (notes := checks_applied(finding, results))
        ),
        Tidy("planned_tests", pd.DataFrame(tidy), last=("measure",)),
    ]


def _name(test: PlannedTest, results: Results) -> str:
    sides = SIDES[test.alternative]
    if test.participants == "all":
        return f"{results.words.gap_row(test.contrast.name, is_its_own_measure=True)} ({sides})"
    first, second = results.words.own_groups
    return f"The primary contrast among “{first}” participants, less “{second}” ({sides})"


def plan(results: Results) -> Section:
    data = results.data
    lead = "This is the design's own plan, as this release runs it and as its packet words it."
    if not results.words.is_ours:
        lead = (
            "Nothing shows that this was planned before the answers were seen. It is the analysis "
            "that the study file at hand declares, or else the default."
        )
        if not (data.has_positions or has_list(results)):
            lead += " The files do not show who left, so nobody counts as having done so."
    elif not data.plan_is_frozen:
        lead = (
            "These data came without design.json, so nothing shows what was planned. This plan is "
            "that of the study file at hand, or else the default."
        )
    parts = plan_in_words(
        results.words, data.plan, data.population, len(data.profiles), list(results.flags.columns)
    )
    blocks: list[Block] = [lead]
    for heading, paragraphs in parts.items():
        blocks += [Subheading(heading), *paragraphs]
    return Section("The plan", blocks, "")
