"""What was asked for beyond the plan, each beside the planned result."""

from collections import Counter
from typing import NamedTuple

import pandas as pd

from analysis.data.changes import differences
from analysis.estimation.planned_tests import Outcome
from analysis.estimation.results import Results
from analysis.report.blocks import (
    DEVIATION,
    Block,
    Section,
    Tidy,
    count,
    with_interval,
)
from analysis.report.comparison import compared, records
from study_design.errors import in_words


class Deviation(NamedTuple):
    name: str
    explanation: str
    outcome: Outcome | None = None  # if it can change the primary test


def deviations(results: Results) -> list[Deviation]:
    data, changes, found = results.data, results.changes, []
    if data.planned_guesses is not None:
        explanation = (
            "The plan takes every session but the pilots, and only people whom the recruiter "
            "lists. You chose otherwise, and this whole report follows your choice."
        )
        found.append(Deviation("With the people you chose", explanation, results.primary))
    if plan := changes.edited_plan:
        edits = in_words(
            f"analysis.{key} is {_value(after)} in place of {_value(before)}"
            for key, (before, after) in differences(data.plan, plan).items()
        )
        explanation = (
            f"The study file is no longer the plan that these data were collected under: {edits}. "
            "The main result keeps to that plan."
        )
        if "fast" in plan.exclude and "fast" not in results.flags:
            explanation += " No times are recorded, so nobody is flagged as fast."
        outcome = results.primary_under(plan, data.guesses)
        found.append(Deviation("With the edited study file", explanation, outcome))
    if changes.excluded:
        found.append(_own_list(results, changes.excluded))
    if (mark := results.other_pass_mark) is not None:
        explanation = (
            f"You asked for a pass mark of {mark:g}%, where the plan has {results.pass_mark:g}%. "
            "“Automation against assistance” shows both."
        )
        found.append(Deviation("With another pass mark", explanation))
    return found


def _own_list(results: Results, excluded: dict[str, str]) -> Deviation:
    guesses, dropped = (
        results.data.guesses,
        [each for each in results.people.ids if each in excluded],
    )
    explanation = (
        f"Your own list names {count(len(excluded), 'person', 'people')}, of whom the main result "
        f"has {len(dropped):,}. It keeps them."
    )
    if reasons := Counter(excluded[each] for each in dropped if excluded[each]):
        explanation += f" Your reasons: {'; '.join(f'{r} ({n:,})' for r, n in reasons.items())}."
    outcome = results.primary_under(
        results.data.plan, guesses[~guesses["participant"].isin(dropped)]
    )
    return Deviation("Without those on your list", explanation, outcome)


def _value(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(value)}]"
    return "unset" if value is None else f"{value:g}" if isinstance(value, float) else str(value)


def notices(results: Results) -> list[str]:
    return [
        f"A deviation from the plan. {each.explanation}{_result(each, results)}"
        for each in deviations(results)
    ]


def _result(deviation: Deviation, results: Results) -> str:
    if deviation.outcome is None or deviation.outcome is results.primary:
        return ""
    return f" {deviation.name}, the contrast is {with_interval(deviation.outcome.summary)}."


def section(results: Results) -> Section | None:
    if not (found := deviations(results)):
        return None
    data, planned = results.data, results.primary
    if data.planned_guesses is not None:
        planned = results.primary_under(data.plan, data.planned_guesses)
    outcomes = {"As planned": planned} | {each.name: each.outcome for each in found if each.outcome}
    blocks: list[Block] = [each.explanation for each in found]
    if len(outcomes) > 1:
        blocks += [compared(outcomes, results), Tidy("deviations", pd.DataFrame(records(outcomes)))]
    return Section("Deviations from the plan", blocks, DEVIATION)
