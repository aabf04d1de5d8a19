"""What was asked for beyond the plan, each beside the planned result."""

from collections import Counter
from typing import NamedTuple

import pandas as pd

from analysis.data.changes import differences
from analysis.estimation.measures import AtMark
from analysis.estimation.planned_tests import PlannedResult
from analysis.estimation.results import Results
from analysis.report.blocks import DEVIATION, Block, Section, Tidy
from analysis.report.checks import compared, records
from analysis.report.flagged import not_checked
from analysis.report.measured import labels
from analysis.report.numbers import count, with_interval
from study_design.errors import in_words


class Deviation(NamedTuple):
    name: str
    explanation: str
    finding: PlannedResult | None = None  # if it can change the primary test


def deviations(results: Results) -> list[Deviation]:
    data, changes, found = results.data, results.changes, []
    if data.planned_guesses is not None:
        explanation = (
            "The plan takes every session but the pilots, and leaves out people who are marked as "
            "not real or missing from the recruiter's list. This whole report follows another "
            "choice."
        )
        found.append(Deviation("With the people chosen", explanation, results.primary))
    edits = differences(data.plan, changes.edited_plan) if changes.edited_plan else {}
    edits.pop("pass_mark", None)  # which has its own words below
    if edits and (plan := changes.edited_plan):
        each = in_words(
            f"analysis.{key} is {_value(after)} in place of {_value(before)}"
            for key, (before, after) in edits.items()
        )
        explanation = (
            f"In the study file now, {each}. The main result keeps to the plan that the data were "
            "collected under."
        )
        if "fast" in plan.exclude and "fast" not in results.flags:
            explanation += " No times are recorded, so nobody is flagged as fast."
        explanation = " ".join([explanation, *not_checked(results, plan.exclude)])
        at_mark = plan.model_copy(update={"pass_mark": data.plan.pass_mark})
        finding = results.primary_under(at_mark, data.guesses)
        found.append(Deviation("With the edited study file", explanation, finding))
    if changes.excluded:
        found.append(_own_list(results, changes.excluded))
    if (mark := results.other_pass_mark) is not None:
        found.append(_other_mark(results, mark))
    return found


def _other_mark(results: Results, mark: float) -> Deviation:
    data, finding = results.data, None
    asked, planned = map(results.words.outcome.written, (mark, results.pass_mark))
    explanation = f"A pass mark of {asked} was asked for, where the plan has {planned}."
    if results.experiment.assisted:
        explanation += " “Automation against assistance” shows both."
    if isinstance(results.measure, AtMark):
        plan = data.plan.model_copy(update={"pass_mark": mark})
        finding = results.primary_under(plan, data.guesses)
    elif not results.experiment.assisted:
        explanation += " It changes nothing in this report."
    return Deviation("With another pass mark", explanation, finding)


def _own_list(results: Results, excluded: dict[str, str]) -> Deviation:
    guesses = results.data.guesses
    dropped = [each for each in results.sample.ids if each in excluded]
    explanation = (
        f"The researcher lists {count(len(excluded), 'person', 'people')} to exclude. The main "
        f"result keeps the {len(dropped):,} of them whom the plan analyses."
    )
    if reasons := Counter(excluded[each] for each in dropped if excluded[each]):
        explanation += f" Reasons: {'; '.join(f'{r} ({n:,})' for r, n in reasons.items())}."
    kept = guesses[~guesses["participant"].isin(dropped)]
    return Deviation(
        "Without those listed", explanation, results.primary_under(results.data.plan, kept)
    )


def _as_planned(results: Results) -> PlannedResult:
    guesses = results.data.planned_guesses
    return results.primary if guesses is None else results.primary_under(results.data.plan, guesses)


def _value(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(value)}]"
    return f"{value:g}" if isinstance(value, float) else str(value)


def notices(results: Results) -> list[str]:
    return [
        f"A deviation from the plan. {each.explanation}{_result(each, results)}"
        for each in deviations(results)
    ]


def _result(deviation: Deviation, results: Results) -> str:
    if deviation.finding is None:
        return ""
    name, finding = deviation.name, deviation.finding
    if finding is results.primary:
        name, finding = f"As {results.words.planned}", _as_planned(results)
    return f" {name}, the contrast is {with_interval(finding.summary, results.about.unit.digits)}."


def section(results: Results) -> Section | None:
    if not (found := deviations(results)):
        return None
    findings = {f"As {results.words.planned}": _as_planned(results)} | {
        each.name: each.finding for each in found if each.finding
    }
    blocks: list[Block] = [each.explanation for each in found]
    if len(findings) > 1:
        frame = pd.DataFrame(records(findings)).assign(**labels(results, results.measure))
        blocks += [compared(findings, results), Tidy("deviations", frame)]
    return Section("Deviations from the plan", blocks, DEVIATION)
