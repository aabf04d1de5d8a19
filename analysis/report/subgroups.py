"""Who the participants are, and whether that matters."""

import math

import pandas as pd

from analysis.estimation.in_group import Split, in_group_bias, splits
from analysis.estimation.results import Results
from analysis.plan_weights import weighting_of
from analysis.report.blocks import NO_LIST, Block, Section, ShownTable, Tidy
from analysis.report.measured import UNCORRECTED, by_estimate, number_form, row_name
from analysis.report.numbers import count, p_phrase, p_text, with_interval
from analysis.report.origin import has_list, planned_in
from study_design.errors import in_words


def by_own_level(results: Results) -> Section | None:
    experiment, words = results.experiment, results.words
    if not experiment.own_column:
        return None
    own, (first, second) = results.sample.own(experiment.own_column), words.own_groups
    firsts, seconds = (int((own == level).sum()) for level in experiment.gap)
    [finding] = (each for each in results.planned if each.test.participants == "difference")
    measure, about = results.measure, results.about
    rows = [
        [
            row_name(results, measure, arm),
            *(
                with_interval(
                    results.row(arm, measure, finding.estimator, who),
                    about.unit.digits,
                    "+" if who == "difference" else number_form(results, measure, arm)[1],
                )
                for who in (*experiment.gap, "difference")
            ),
        ]
        for arm in results.rows_of(measure)
    ]
    blocks: list[Block] = [
        f"Asked their own {words.protected}, {count(firsts, 'participant')} said “{first}” and "
        f"{seconds:,} said “{second}”."
    ]
    if neither := len(own) - firsts - seconds:
        data = results.data
        unasked = ", were not asked" * bool(
            data.surveys.lacking(experiment.protected) or data.unseen_designs
        )
        blocks.append(
            f"The rest, {neither:,}, said neither, skipped the question{unasked} or left before "
            "the survey. Any answers of theirs are in the main result, but in neither column here."
        )
    blocks += [
        ShownTable(
            f"{about.title} by the participant's {words.protected}, "
            f"{weighting_of(measure, words)}, {by_estimate(finding.estimator)}. A figure needs "
            "a participant in each of its conditions, and an interval needs more.",
            ["Condition", f"Participants: {first}", f"Participants: {second}", "Difference"],
            rows,
        ),
        "These data are too few to test whether the primary contrast differs between the two."
        if math.isnan(finding.p)
        else f"The {words.planned} two-sided test that the primary contrast differs between the "
        f"two has {p_phrase(finding.p)}, {UNCORRECTED}. The other differences are "
        "exploratory.",
    ]
    return Section(f"By the participant's {words.protected}", blocks, planned_in(results))


def in_group(results: Results) -> Section | None:
    words, experiment = results.words, results.experiment
    if not (splits(experiment) and (experiment.own_column or has_list(results))):
        return None
    bias = in_group_bias(results.sample, results.data.participants)
    rows = {name: estimate.summary() for name, estimate in bias.items()}
    tidy = pd.DataFrame(rows).T.drop(columns="p_one_sided").rename_axis("trait").reset_index()
    text = f"In-group bias compares two kinds of {words.outcome.person}, {words.say('in_group')}"
    compared = dict.fromkeys(split.trait.name for split in splits(experiment).values())
    asked = in_words(trait.noun for trait in experiment.other_traits if trait.name in compared)
    if results.data.participants is None and asked:
        text += f" For {asked}, it needs the list of participants. {NO_LIST}"
    blocks: list[Block] = [
        text,
        ShownTable(
            f"In-group bias in {words.say('gap_unit')}, averaged over all conditions. p is "
            f"two-sided, and {UNCORRECTED}.",
            ["Trait", "In-group bias", "p"],
            [
                [
                    _compared(split),
                    with_interval(rows[name], results.gap_unit.digits),
                    p_text(rows[name]["p_two_sided"]),
                ]
                for name, split in splits(results.experiment).items()
            ],
        ),
        Tidy("in_group", tidy),
    ]
    return Section("In-group bias", blocks)


def _compared(split: Split) -> str:
    trait = split.trait
    rest = [trait.group_label(group) for group in trait.groups if group != split.group]
    other = rest[0] if len(rest) == 1 else "the rest"
    return f"{trait.label}: {trait.group_label(split.group)} against {other}"
