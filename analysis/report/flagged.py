"""Who was flagged in each arm, and who could not be checked."""

from collections.abc import Iterable

from analysis.estimation.flags import MIN_GUESSES, unchecked
from analysis.estimation.results import Results
from analysis.plan import flags_in_words
from analysis.report.blocks import Block, ShownTable, Tidy
from analysis.report.numbers import count
from study_design.errors import in_words
from study_design.people import VERDICTS


def by_flag(results: Results) -> list[Block]:
    plan, flags, guesses = results.data.plan, results.flags, results.data.guesses
    arms, meaning = results.experiment.arm_names, flags_in_words(results.words, plan) | VERDICTS
    by_arm = flags.groupby(results.data.in_arms.groupby("participant")["condition"].first()).sum()
    by_arm = by_arm.reindex(arms, fill_value=0)
    caution = "Flags can depend on the arm, so excluding by them can bias the contrast."
    if results.experiment.assisted:
        caution += (
            " For example, whoever follows the assistant is constant only where it never changes."
        )
    untimed = guesses["participant"][guesses.reindex(columns=["server_ms"])["server_ms"].isna()]
    if "fast" not in flags:
        caution += " No response times are recorded, so nobody is flagged as fast."
    elif len(untimed):
        caution += (
            f" The server did not time all answers of {count(untimed.nunique(), 'participant')}. "
            "Those rest on the browser's clock, which a script can fake."
        )
    verdicts = [flag for flag in VERDICTS if flag in flags]
    caution = " ".join([caution, *not_checked(results, verdicts)])
    otherwise = f" (any number will do for {in_words(verdicts)})" * bool(verdicts)
    return [
        ShownTable(
            f"Participants flagged, among those with at least {MIN_GUESSES} answers{otherwise}. "
            f"Excluded: {in_words(plan.exclude) or 'nobody'}.",
            ["Flag", *map(results.words.row, arms)],
            [
                [f"{flag}: {meaning[flag]}", *(f"{n:,}" for n in by_arm[flag])]
                for flag in flags.columns.intersection(list(meaning))
            ],
        ),
        caution,
        Tidy("flags", by_arm.reset_index()),
    ]


def not_checked(results: Results, names: Iterable[str]) -> list[str]:
    """A sentence for each of these flags for which some people have no verdict."""
    notes, people = [], results.flags.index
    for flag in (name for name in names if name in VERDICTS):
        if flag not in results.flags:
            notes.append(f"These data cannot show who is {flag}, so nobody is flagged as that.")
        elif lacking := unchecked(results.data.verdicts, flag, people):
            notes.append(
                f"For {lacking:,} of the {len(people):,} who answered, the data cannot show "
                f"whether they are {flag}. Those are not flagged as that."
            )
    return notes


def notices(results: Results) -> list[str]:
    return [
        f"A planned exclusion could not be checked. {note}"
        for note in not_checked(results, results.data.plan.exclude)
    ]
