"""Whether a declaration can work. The first fault found is the one named."""

from study_design.declaration.contrast_checks import check_contrasts, check_gap
from study_design.declaration.name_checks import check_names
from study_design.errors import did_you_mean, listing
from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import SCORE
from study_design.experiment.keys import refuse_repeats
from study_design.experiment.traits import MAX_LEVELS

# So that the longest survey, in any script, fits the server's limit on a request.
MAX_TYPED = 2000
MAX_PAIRED_TRAITS = 8


def check(experiment: Experiment) -> None:
    """Raises ValueError."""
    check_traits(experiment)
    check_names(experiment)
    _check_arms(experiment)
    check_contrasts(experiment)
    _check_answers(experiment)


def check_traits(experiment: Experiment) -> None:
    names, protected = experiment.trait_names, experiment.protected
    refuse_repeats(names, "trait")
    if protected not in names:
        raise ValueError(
            f"`experiment.protected` is {protected!r}, which is not a trait. "
            f"Set it to one of {listing(names)}, or declare it under [[traits]]"
        )
    levels = experiment.protected_trait.levels
    if len(levels) < 2 or (len(levels) > 2 and not experiment.has_pool):
        raise ValueError(
            f"the protected trait {protected!r} needs exactly two levels, since a gap compares two "
            "groups. A level may cover several values or a range, under [population]. With "
            f"`task.pool`, it may have up to {MAX_LEVELS}"
        )
    check_gap("`experiment.gap`", experiment.gap, experiment)
    if not experiment.has_pool:
        _check_pairs_can_match(experiment)
    if not experiment.shown_traits:
        raise ValueError("every trait has `shown = false`, which leaves the profile empty")


def _check_pairs_can_match(experiment: Experiment) -> None:
    traits, otherwise = experiment.traits, "or set `task.pool` in place of matched pairs"
    if len(traits) > MAX_PAIRED_TRAITS:
        raise ValueError(
            f"pairs can be matched on at most {MAX_PAIRED_TRAITS} traits, and there are "
            f"{len(traits)}. Use fewer, {otherwise}"
        )
    if len(numbers := [trait.name for trait in traits if trait.is_number]) > 1:
        raise ValueError(
            f"only one trait can be a number, but {listing(numbers)} are. Give the others "
            f"`levels`, {otherwise}"
        )
    if ungrouped := [trait.name for trait in traits if not trait.has_groups]:
        raise ValueError(
            f"pairs cannot be matched on {listing(ungrouped)}. Give it `levels`, or `cells` and "
            f"`ranges` for a number, {otherwise}"
        )


def _check_arms(experiment: Experiment) -> None:
    for name, arm in experiment.arms.items():
        for key, verb in (("uses", "uses"), ("hide", "hides")):
            if unknown := [
                each for each in getattr(arm, key) if each not in experiment.trait_names
            ]:
                raise ValueError(
                    f"arm {name!r} {verb} {listing(unknown)}, which is not a trait. Under [arms], "
                    f"give each arm's `{key}` from {listing(experiment.trait_names)}. Any "
                    "[[traits]] replace all of the paper's, so declare each one that you keep"
                )
        if experiment.has_round and (own := arm.stated("hide", "first_guess")):
            raise ValueError(
                f"arm {name!r} has a `{own[0]}` of its own, but with a first round everyone "
                "answers on whole profiles before any arm is dealt. Remove that key, or the round"
            )
        _check_columns_of(name, experiment)
        _check_traits_used(name, experiment)
        shown = [trait.name for trait in experiment.shown_in(name)]
        if not shown:
            raise ValueError(f"arm {name!r} hides every trait, which leaves the profile empty")
        if arm.explain and (hidden := [used for used in arm.uses if used not in shown]):
            raise ValueError(
                f"arm {name!r} does not show {listing(hidden)}, and explaining what that added "
                "would reveal it. Remove `explain`, or let the model use only traits that are shown"
            )
    uses = [arm.uses for arm in experiment.arms.values() if arm.is_plain_average]
    keys = {each.uses: each.key for each in map(experiment.mean_by, uses)}
    refuse_repeats(keys.values(), "assistant in the survey's data. Rename a trait")


def _check_traits_used(name: str, experiment: Experiment) -> None:
    arm = experiment.arms[name]
    for trait in map(experiment.trait, () if arm.column else arm.uses):
        if trait.text:
            raise ValueError(
                f"arm {name!r} uses {trait.name!r}, which is text. Only a `column` can have been "
                "made from text, so take it out of `uses`"
            )
        if arm.model == "mean" and not trait.has_groups:
            raise ValueError(
                f"arm {name!r} averages people who are alike in {trait.name!r}, so give that trait "
                '`ranges`, or give the arm `model = "linear"`'
            )


def _check_columns_of(name: str, experiment: Experiment) -> None:
    arm, columns = experiment.arms[name], experiment.columns
    for key in arm.stated("column", "learns_from", "note"):
        column, needs_text = getattr(arm, key), key == "note"
        if column == SCORE:
            raise ValueError(
                f"`arms.{name}.{key}` is the score itself. Name one of [population.columns], or "
                "remove the key"
            )
        if column not in columns:
            raise ValueError(
                f"`arms.{name}.{key}` is {column!r}, which is not under [population.columns]."
                f"{did_you_mean(column, columns)} Declare it there, as in {column} = "
                f'{{ column = "its heading in the file"{", text = true" * needs_text} }}'
            )
        if columns[column].text != needs_text:
            remedy = "needs `text = true`" if needs_text else "cannot have `text = true`"
            raise ValueError(
                f"`arms.{name}.{key}` is {'shown as it is written' if needs_text else 'a number'}, "
                f"so `population.columns.{column}` {remedy}"
            )


def _check_answers(experiment: Experiment) -> None:
    _ = experiment.response  # which refuses a pass mark that does not suit it
    if (typed := sum(question.longest_answer for question in experiment.survey)) > MAX_TYPED:
        raise ValueError(
            f"the longest answers to [[survey]] come to {typed:,} characters, and the limit is "
            f"{MAX_TYPED:,}. Lower a `text`"
        )
