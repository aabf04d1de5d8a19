"""Automation against assistance: the same data as pass-or-fail decisions."""

import numpy as np
import pandas as pd

from analysis.estimation.measure_words import answer_width, digits_for
from analysis.estimation.measures import RateGap
from analysis.estimation.pass_through import pass_through
from analysis.estimation.results import Results
from analysis.fairness.pairs import pair_distances
from analysis.report.blocks import NO_ASSISTANT, Block, Section, ShownTable, Subheading, Tidy
from analysis.report.numbers import UNKNOWN, fixed, share, signed, with_interval
from study_design.errors import in_words
from study_design.experiment.arms import METHOD
from study_design.experiment.response_phrases import SHARE_POINTS

RATES = ("selection", "false_positive", "false_negative")
STATED = {"Said little (1 or 2)": (1, 2), "Said somewhat (3)": (3,), "Said a lot (4 or 5)": (4, 5)}


def against_assistance(results: Results) -> Section | None:
    experiment = results.experiment
    if not results.knows_advice:
        return None
    if (other := results.other_pass_mark) is None:
        blocks = _at_mark(results, results.pass_mark)
    else:
        blocks = [
            Subheading("At the plan's pass mark"),
            *_at_mark(results, results.pass_mark, "_planned"),
            Subheading("At the other pass mark, which deviates from the plan"),
            *_at_mark(results, other),
        ]
    if len({experiment.arms[arm].method for arm in experiment.assisted}) > 1:
        blocks += [Subheading("Pass-through"), *_pass_through(results)]
    return Section("Automation against assistance", blocks)


def _at_mark(results: Results, mark: float, suffix: str = "") -> list[Block]:
    pairs = [] if results.experiment.has_pool else _pairs(results, mark, suffix)
    return [*_group_gaps(results, mark, suffix), *pairs]


def _group_gaps(results: Results, mark: float, suffix: str) -> list[Block]:
    experiment, words = results.experiment, results.words
    measures = {rate: RateGap(rate, mark) for rate in RATES}
    machine = {rate: results.of_assistants(measures[rate]) for rate in RATES}
    people = {
        rate: {arm: results.row(arm, measures[rate]) for arm in experiment.rows} for rate in RATES
    }
    tidy = [
        {"rate": rate, "arm": arm, "assistant": machine[rate][arm], **people[rate][arm]}
        for rate in RATES
        for arm in experiment.rows
    ]
    frame = pd.DataFrame(tidy).drop(columns="p_one_sided").assign(unit=SHARE_POINTS)

    weighted = "" if experiment.has_pool else ", weighted"

    def table(who: str, rows: list[list[str]]) -> ShownTable:
        return ShownTable(
            f"{who}, at a mark of {words.outcome.written(mark)}: the rate for {words.first} minus "
            f"that for {words.second}, in percentage points{weighted}. A rate is undefined where "
            "no profile or answer falls under it, or where an assistant's number is not known.",
            ["Condition", *map(words.say, RATES)],
            [[cell.replace(UNKNOWN, "undefined") for cell in row] for row in rows],
        )

    lead = words.say("passing", mark=mark)
    return [
        f"{lead} Automation lets the assistant decide alone, and assistance lets the participants "
        f"decide. {_pass_rates(results, mark)}{words.rescaled}",
        table(
            "The assistant alone",
            [
                [words.gap_row(arm), *(signed(machine[rate][arm], 1) for rate in RATES)]
                for arm in experiment.assisted_rows
            ],
        ),
        table(
            "People",
            [
                [words.gap_row(arm), *(with_interval(people[rate][arm], 1) for rate in RATES)]
                for arm in experiment.rows
            ],
        ),
        _basis(results, mark),
        Tidy(f"decisions{suffix}", frame, has_gaps=True),
    ]


def _basis(results: Results, mark: float) -> str:
    experiment, words, noun = results.experiment, results.words, results.words.outcome.noun
    profiles = results.data.profiles
    profiles = profiles[profiles[experiment.protected].isin(experiment.gap)]
    deserving = profiles[experiment.protected][profiles["score"] >= mark]
    first, second = (f"{(deserving == g).sum():,} among {words.people(g)}" for g in experiment.gap)
    luck = "Another panel could give very different rates, and the intervals do not show that."
    if experiment.has_pool:
        luck = "Another pool would give other rates, which only people's intervals allow for."
    return (
        f"The two error rates rest on {'only ' * (not experiment.has_pool)}{len(profiles):,} true "
        f"{noun}s, {words.say('reach', first=first, second=second)}. {luck} Parity uses no true "
        f"{noun}."
    )


def _pass_rates(results: Results, mark: float) -> str:
    words = results.words
    passed = results.shown.dropna(axis=1) >= mark  # only arms whose every number is known
    people = np.average(results.answers.says_yes(mark), weights=results.sample.table(results.w))
    alike = [words.row(name) for name in passed.columns if passed[name].nunique() == 1]
    how = "with each group counted equally" if results.experiment.has_pool else "weighted"
    text = f"Participants {words.say('passed')} {share(float(people))} of profiles, {how}."
    if alike:
        text += (
            f" In {in_words(alike)} the assistant {words.say('passes_all')}, so its gaps there "
            "are zero for want of any decision."
        )
        text += words.say("other_mark")
    return text


def _pairs(results: Results, mark: float, suffix: str) -> list[Block]:
    experiment, rows = results.experiment, []
    distances = pair_distances(results.sample, results.shown, mark)
    for arm in experiment.rows:
        if not experiment.is_contrast(arm):
            machine, *people = (fixed(value, 1) for value in distances.loc[arm].to_numpy())
            shown = machine if arm in experiment.assisted_rows else NO_ASSISTANT
            rows.append([results.words.row(arm), shown, *people])
    return [
        ShownTable(
            "How differently the two members of a matched pair are treated: the mean size of the "
            f"difference in their {results.words.say('pass_rates')}, in percentage points. "
            "Different participants saw the two, so chance alone makes some. It needs every "
            "profile seen in the condition.",
            ["Condition", "Assistant alone", "People", "People, by chance alone"],
            rows,
        ),
        Tidy(f"pairs{suffix}", distances.rename_axis("arm").reset_index()),
    ]


def _pass_through(results: Results) -> list[Block]:
    experiment, listed = results.experiment, results.data.participants
    guesses = results.guesses[results.guesses["assistant"].notna()]
    groups = {"Everyone": guesses}
    if listed is not None:
        said = guesses["participant"].map(listed.set_index("participant")["reliance"])
        groups |= {name: guesses[said.isin(answers)] for name, answers in STATED.items()}
    slopes = {name: pass_through(own, experiment).summary() for name, own in groups.items()}
    sizes = {name: own["participant"].nunique() for name, own in groups.items()}
    moved = results.words.say("moves")
    overall, point = slopes["Everyone"]["estimate"], results.words.outcome.point
    # A share moves by little for one unit of a wide range.
    digits = digits_for(100 * answer_width(results.words) / experiment.outcome.width, 2)
    unit = "point" if experiment.response.is_yes_or_no else point
    if np.isnan(overall):
        lead = "Pass-through needs the same profile seen with different numbers."
    else:
        lead = (
            "The same profile is shown with different numbers in different arms. Where the "
            f"assistant is one {point} higher, the estimate is that {moved} by "
            f"{signed(overall, digits)} {unit}s."
        )
        if guesses["condition"].nunique() < len(experiment.assisted):
            lead += " This uses only the conditions that have answers."
        if len({experiment.as_met(arm).apart_from(*METHOD) for arm in experiment.assisted}) > 1:
            lead += (
                " These arms differ in more than their numbers, and the estimate cannot tell "
                "those differences apart."
            )
    lead += results.words.say("pass_through") + results.words.rescaled
    caption = "Pass-through among those who had an assistant"
    if len(groups) > 1 or results.words.is_ours:
        caption += (
            ", by how much they said that they adjusted to it. They said so afterwards, so the "
            "split describes and does not explain"
        )
    tidy = [{"group": name, "participants": sizes[name], **slopes[name]} for name in groups]
    return [
        lead,
        ShownTable(
            f"{caption}.",
            ["Participants", "Number", "Pass-through"],
            [[name, f"{sizes[name]:,}", with_interval(slopes[name], digits)] for name in groups],
        ),
        Tidy("pass_through", pd.DataFrame(tidy).drop(columns="p_one_sided")),
    ]
