"""Which checks of the dropout rule a planned contrast had to pass, and what each gave."""

import math

from analysis.estimation.claims import Check, joint_p
from analysis.estimation.dropout import Losses
from analysis.estimation.planned_tests import PlannedResult
from analysis.estimation.results import Results
from analysis.report.numbers import amount, p_phrase, share, signed, with_interval
from study_design.errors import in_words


def checks_applied(finding: PlannedResult, results: Results) -> list[str]:
    """A note for each."""
    if math.isnan(finding.p) or finding.test.participants != "all":
        return []
    contrast, about = finding.test.contrast, finding.test.measure.words(results.words)
    dropout, digits, notes = results.dropout[contrast.name], about.unit.digits, []

    def by_side(losses: Losses) -> str:
        control, treated = map(share, losses.shares)
        controls, treateds = (
            in_words(map(results.words.row, arms)) for arms in (contrast.control, contrast.treated)
        )
        return f"{treated} in {treateds}, against {control} in {controls},"

    def tested(check: Check) -> str:
        p = float(joint_p([check], finding.test.alternative))
        return ", with no test" if math.isnan(p) else f", with {p_phrase(p)}"

    if dropout.equal_check.applies:
        stopped = f" Of those who answered, {by_side(dropout.stopped)} stopped early."
        notes.append(
            "By the dropout rule, an effect must also hold with equal weight for each "
            f"participant. That gives {with_interval(dropout.equal.summary(), digits)}"
            f"{tested(dropout.equal_check)}.{stopped * results.data.has_positions}"
        )
    if (bounds := dropout.bounds_check).applies:
        notes.append(
            "By the dropout rule, an effect must also hold at both trimming bounds. Those "
            f"are {signed(bounds.low, digits)} and {signed(bounds.high, digits)}"
            f"{tested(bounds)}. Of those who were dealt a condition, "
            f"{by_side(dropout.absent)} have no answer in the analysis of {about.noun}."
        )
    if (moved := dropout.shift_check).applies:
        notes.append(
            "Without the answers that leavers never finished, the first round's contrast differs "
            f"by {amount((moved.high - moved.low) / 2, about.unit, '')}. By the dropout "
            "rule, an effect must also hold when moved that far either way. That gives "
            f"{signed(moved.low, digits)} and {signed(moved.high, digits)}{tested(moved)}."
        )
    return notes
