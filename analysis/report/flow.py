"""Who arrived, who left, and whether the arms are alike."""

import numpy as np
import pandas as pd
from scipy import special

from analysis.estimation.dropout import attrition
from analysis.estimation.in_group import splits
from analysis.estimation.results import Results
from analysis.report.blocks import NO_LIST, Section, ShownTable, Tidy
from analysis.report.numbers import p_text, share
from analysis.report.origin import has_list, planned_in
from study_design.people import Status

IN_THE_ROUND = "left_in_round"
# Everyone in the files has exactly one of these fates. Those of the last three are analysed.
FATES = {
    "other_session": "In a pilot or another session that is not analysed",
    "not_real": "Marked as not real, or missing from the recruiter's list",
    Status.ARRIVED: "Left at consent",
    Status.DECLINED: "Declined consent",
    Status.CONSENTED: "Left at the instructions",
    Status.FAILED_CHECK: "Failed the check",
    Status.WITHDRAWN: "Withdrew",
    IN_THE_ROUND: "Left during the first round, before a condition was dealt",
    "no_answer": "Dealt a condition, but completed no profile",
    "flagged": "Excluded by the plan's flags",
    Status.GUESSING: "Analysed: left during the task",
    Status.GUESSED: "Analysed: left at the survey",
    Status.FINISHED: "Analysed: finished",
}
IN_AN_ARM = (Status.GUESSING, Status.GUESSED, Status.FINISHED)
# The usual floor on expected counts, below which the chi-squared test misleads.
MIN_EXPECTED = 5


def participants(results: Results) -> Section | None:
    if not has_list(results):
        return None
    people, title = results.data.participants, "Participant flow, attrition and balance"
    experiment, words, arms = results.experiment, results.words, results.experiment.arm_names
    if people is None:
        sizes = np.bincount(results.answers.condition, minlength=len(arms))
        by_arm = pd.DataFrame({"condition": arms, "guessed": sizes})
        each = ", ".join(f"{n:,} in {words.row(c)}" for c, n in zip(arms, sizes, strict=True))
        note = f"These need the list of participants. {NO_LIST} Those analysed are {each}."
        if flagged := results.data.guesses["participant"].nunique() - len(results.sample.ids):
            note += f" The plan's flags exclude another {flagged:,}."
        if early := _without_a_condition(results.data.first_only):
            note += f" Another {early:,} left during the first round, and are in no condition."
        empty = Tidy("flow", pd.DataFrame(columns=["status", "people"]))
        return Section(title, [note, empty, Tidy("attrition", by_arm)], planned_in(results))
    counts, own = attrition(people, results.data.guesses, experiment), splits(experiment)
    traits = pd.DataFrame(
        {name: each.inside(people[each.trait.name]) for name, each in own.items()}
    )
    guessed = people["participant"].isin(results.data.guesses["participant"])
    analysed = people["participant"].isin(results.sample.ids)
    flow = _flow(results, people, guessed, analysed)
    traits = traits.assign(
        guessed=guessed, finished=people["status"] == Status.FINISHED, analysed=analysed
    )
    names = {
        "guessed": "Answered",
        "finished": "Finished",
        **({"analysed": "Analysed"} if results.data.plan.exclude else {}),
        **{
            name: f"{each.trait.label}: {words.own_label(each.trait, each.group)}"
            for name, each in own.items()
        },
    }
    shares = (
        traits[list(names)].astype(float).groupby(people["condition"]).mean().reindex(counts.index)
    )
    rows = [
        [words.row(c), f"{counts['assigned'][c]:,}", *(share(shares[name][c]) for name in names)]
        for c in arms
    ]
    alike = {name: _alike(people["condition"], traits[name], len(arms)) for name in names}
    tests = ["no test" if np.isnan(p) else p_text(p) for p in alike.values()]
    return Section(
        title,
        [
            ShownTable(
                f"What became of the {flow.sum():,} people who arrived, of whom "
                f"{analysed.sum():,} are analysed. Each is in the first row that fits. Anyone who "
                "was still at work when the data were exported counts as having left.",
                ["Outcome", "People"],
                [[FATES[fate], f"{flow[fate]:,}"] for fate in flow.index],
            ),
            ShownTable(
                "Attrition among everyone assigned, and balance among those whose survey puts them "
                "in one of the trait's groups. p is from an exploratory chi-squared test that all "
                "arms are alike, where counts allow one.",
                ["Condition", "Assigned", *names.values()],
                [*rows, ["p", "", *tests]],
            ),
            Tidy("flow", flow.rename("people").rename_axis("status").reset_index()),
            Tidy("balance", pd.Series(alike, name="p").rename_axis("share").reset_index()),
            Tidy("attrition", counts.join(shares.add_prefix("share_")).reset_index()),
        ],
        planned_in(results),
    )


def _without_a_condition(rows: pd.DataFrame | None) -> int:
    return 0 if rows is None else rows["participant"][rows["condition"].isna()].nunique()


def _flow(
    results: Results,
    people: pd.DataFrame,
    guessed: "pd.Series[bool]",
    analysed: "pd.Series[bool]",
) -> "pd.Series[int]":
    """Head counts by fate. The list of participants already lacks those of the first two."""
    data, status = results.data, people["status"]
    fates = status.mask(status.isin(IN_AN_ARM) & ~guessed, "no_answer")
    possible = [str(fate) for fate in FATES]
    if results.experiment.has_round:
        fates = fates.mask((status == Status.GUESSING) & people["condition"].isna(), IN_THE_ROUND)
    else:
        possible.remove(IN_THE_ROUND)
    fates = fates.mask(guessed & ~analysed, "flagged")
    flow = fates.value_counts().reindex(possible, fill_value=0)
    flow["other_session"] = data.in_other_sessions
    flow["not_real"] = 0 if data.unlisted_are_in else data.unlisted
    return flow


def _alike(condition: "pd.Series[str]", trait: "pd.Series[float]", arms: int) -> float:
    table = pd.crosstab(condition, trait)
    if table.shape != (arms, 2):
        return np.nan
    # By hand, since importing scipy.stats would take longer than all of the report's estimates.
    found = table.to_numpy()
    expected = np.outer(found.sum(axis=1), found.sum(axis=0)) / found.sum()
    p = special.chdtrc(arms - 1, np.sum((found - expected) ** 2 / expected))
    return float(p) if expected.min() >= MIN_EXPECTED else np.nan
