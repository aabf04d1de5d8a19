"""How far the main result depends on choices: the test, dropout and flags."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from analysis.estimation.adjusted import Adjusted
from analysis.estimation.claims import joint_p
from analysis.estimation.dropout import trimming_bounds
from analysis.estimation.estimators import Plain
from analysis.estimation.inference import ALPHA, Estimate
from analysis.estimation.planned_tests import PlannedResult, PlannedTest, result_of
from analysis.estimation.randomisation import DRAWS, randomisation_p
from analysis.estimation.results import Results
from analysis.plan import TESTS
from analysis.plan_estimators import ADJUSTED_CHECKS, given_the_pool
from analysis.report.blocks import NO_LIST, Block, Section, ShownTable, Tidy
from analysis.report.flagged import by_flag
from analysis.report.measured import labels
from analysis.report.numbers import p_text, signed, with_interval
from analysis.report.origin import has_list, planned_in
from study_design.errors import in_words
from study_design.experiment.measures import SURVEY


class Checked(NamedTuple):
    """A result by the estimate that the checks work on, which no plan can name."""

    test: PlannedTest
    estimate: Estimate

    @property
    def estimator(self) -> str:
        return self.test.checked


Findings = Mapping[str, PlannedResult | Checked]


def robustness(results: Results) -> Section:
    plan, primary = results.data.plan, results.primary

    def excluding(*flags: object) -> PlannedResult:
        if set(flags) == set(plan.exclude):
            return primary
        return results.primary_under(
            plan.model_copy(update={"exclude": flags}), results.data.guesses
        )

    checked, sums = primary.test.checked, primary.test.sums(results.answers)
    is_adjusted = primary.test.estimator == "adjusted"
    findings: dict[str, PlannedResult | Checked] = {"Main result": primary}
    if is_adjusted:
        findings["As the checks take it"] = Checked(primary.test, sums.contrast())
    findings |= {
        "Equal weight for each participant": Checked(
            primary.test, results.dropout[primary.test.contrast.name].equal
        ),
        "With all flagged participants": excluding(),
        "Without any flagged participant": excluding(*results.flags.columns),
    }
    if not is_adjusted and Adjusted.takes(results.measure, results.experiment):
        adjusted = primary.test._replace(estimator="adjusted")
        findings["Adjusted for the first round"] = result_of(adjusted, results.sample)
    shuffled = randomisation_p(sums, results.direction, DRAWS, plan.seed)
    low, high = _bounds(results, sums)
    tidy = [
        *records(findings),
        {"analysis": "Randomisation test", "p": shuffled, "estimator": checked},
        {"analysis": "Lower trimming bound", "estimate": low, "estimator": checked},
        {"analysis": "Upper trimming bound", "estimate": high, "estimator": checked},
    ]
    frame = pd.DataFrame(tidy).astype({"participants": "Int64"})
    others = {
        "The randomisation test": shuffled,
        "The dropout rule": float(joint_p(results.checks(primary), results.direction)),
    }
    blocks: list[Block] = [
        "The randomisation test cannot be run, because the contrast has no standard error."
        if np.isnan(shuffled)
        else f"The studentised randomisation test of the {checked} estimate, with {DRAWS:,} draws "
        f"from seed {plan.seed}, gives p = {shuffled:.4f}.{given_the_pool(results.experiment)}"
        + " It assumes that conditions were dealt at random."
        * (not results.words.is_ours),
        *[ADJUSTED_CHECKS] * is_adjusted,
        compared(findings, results),
        *_verdict(
            primary.p,
            {name: _summary(each)["p"] for name, each in findings.items()} | others,
        ),
        *by_flag(results),
        *[f"{_what_weights_miss(results)} {_about_bounds(results, low, high)}"] * has_list(results),
        Tidy("robustness", frame.assign(**labels(results, results.measure))),
    ]
    return Section("Does the result hold up?", blocks, planned_in(results))


def _what_weights_miss(results: Results) -> str:
    if results.measure.name.startswith(SURVEY):
        return (
            "Each person gives one answer to the question, so equal weights change nothing. Some "
            "who were dealt an arm may have none: they left, skipped it, withdrew or are excluded."
        )
    return (
        "Equal weights guard against leaving that depends on arm and attitude. They cannot help "
        "with people who were dealt an arm but never answered, withdrew or are excluded."
    )


def _verdict(main: float, checks: dict[str, float]) -> list[str]:
    if np.isnan(main):
        return []
    differing = [
        f"“{name}”"
        for name, p in checks.items()
        if not np.isnan(p) and (p < ALPHA) != (main < ALPHA)
    ]
    if differing:
        return [
            f"At the {ALPHA:.0%} level, these disagree with the main test: {in_words(differing)}."
        ]
    return [f"At the {ALPHA:.0%} level, every check that could be run agrees with the main test."]


def _bounds(results: Results, sums: Plain) -> tuple[float, float]:
    if results.data.participants is None:
        return np.nan, np.nan
    return trimming_bounds(sums, results.given > 0, results.dealt, results.experiment.primary)


def _about_bounds(results: Results, low: float, high: float) -> str:
    if results.data.participants is None:
        return f"Trimming bounds for those need the list of participants. {NO_LIST}"
    if np.isnan(low):
        return "Trimming bounds for those need more answers in each of the contrast's conditions."
    lower, upper = (signed(bound, results.about.unit.digits) for bound in (low, high))
    checked = results.primary.test.checked
    if lower == upper:
        return f"Trimming (Lee) bounds for those leave the {checked} estimate at {lower}."
    return (
        f"For those, trimming (Lee) bounds put the {checked} estimate between {lower} and "
        f"{upper}, before sampling error."
    )


def _summary(finding: PlannedResult | Checked) -> dict[str, float]:
    direction = finding.test.alternative
    return finding.estimate.summary(direction) | {"p": float(finding.estimate.p(direction))}


def compared(findings: Findings, results: Results) -> ShownTable:
    rows = [
        [
            analysis,
            f"{len(finding.estimate.influence):,}",
            finding.estimator,
            with_interval(_summary(finding), results.about.unit.digits),
            p_text(_summary(finding)["p"]),
        ]
        for analysis, finding in findings.items()
    ]
    caption = (
        f"The primary contrast, in {results.about.noun}, with p from the "
        f"{TESTS[results.direction]}."
    )
    for analysis, finding in findings.items():
        if finding.test.alternative != results.direction:
            caption += f" {analysis}, it is from the {TESTS[finding.test.alternative]}."
    header = [
        "Analysis",
        "Participants",
        "Estimator",
        results.words.row(results.experiment.primary.name),
        "p",
    ]
    return ShownTable(caption, header, rows)


def records(findings: Findings) -> list[dict[str, object]]:
    return [
        {"analysis": analysis, "participants": len(finding.estimate.influence)}
        | _summary(finding)
        | {"estimator": finding.estimator}
        for analysis, finding in findings.items()
    ]
