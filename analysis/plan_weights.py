"""The part of the plan that says who is judged, what the tests speak of, and the weights."""

import pandas as pd

from analysis.data.study_data import head_counts
from analysis.estimation.measures import Measure
from study_design.errors import in_words
from study_design.wording.vocabulary import Vocabulary, capital


def weighting_of(measure: Measure, words: Vocabulary) -> str:
    if measure.weights == "equal":
        return "without population weights"
    if measure.is_gap and words.experiment.has_pool:
        return "with equal weights within each group"
    return f"weighted to {words.outcome.population}"


def beyond_the_pool(words: Vocabulary, pool: int, everyone: int) -> str:
    """The cases that a pool's intervals generalise to."""
    source = "from the same file" if pool < everyone else "from the same source"
    return f"other {words.outcome.people} {source}"


def who_is_judged(words: Vocabulary, population: pd.DataFrame, panel: int) -> str:
    experiment, people = words.experiment, words.outcome.people
    sizes = head_counts(population).groupby(population[experiment.protected]).sum()
    everyone = sizes.sum()
    groups = in_words(f"{words.people(g)}: {sizes.get(g, 0):,}" for g in experiment.groups)
    learners = words.is_ours and any(not experiment.arms[arm].column for arm in experiment.assisted)
    others = f", and an assistant that learns from {people} has only the other {everyone - panel:,}"
    drawn = f"The panel is {panel} of them"
    fixed = in_words([capital(people), "panel", *["assistants"] * bool(experiment.assisted)])
    reach = (
        f"{fixed} are held fixed, so the tests speak of other participants, and not of other "
        f"{people}."
    )
    if experiment.has_pool:
        how = "drawn at random and equally from" if words.is_ours else "taken for a sample of"
        drawn = (
            f"The pool is {'all' if panel == everyone else f'{panel:,}'} of them, {how} each group"
        )
        reach = (
            "The errors count both participants and profiles as samples, so the tests speak of "
            f"other participants, and of {beyond_the_pool(words, panel, everyone)}."
        ) + " The assistants are held fixed." * bool(experiment.assisted)
    return (
        f"The population is {everyone:,} {people} ({groups}). {drawn}{others * learners}. Weights "
        f"and the true gap use all. {reach}"
    )


def weights_in_words(words: Vocabulary, measures: list[Measure]) -> list[str]:
    rules = {
        "shares": f"that weight is multiplied by the share of the profile's {words.protected} in "
        "the population",
        "equal": "no profile has a weight",
    }
    return _in_a_gap(words) + [
        f"In {nouns}, {rule}."
        for weights, rule in rules.items()
        if (nouns := in_words(m.words(words).noun for m in measures if m.weights == weights))
    ]


def _in_a_gap(words: Vocabulary) -> list[str]:
    experiment = words.experiment
    if experiment.has_pool:
        return [
            "In a gap, an answer has the weight 1/m, where m is the number of profiles of its "
            f"{words.protected} in the pool."
            + " Only the two groups that it compares count."
            * (len(experiment.groups) > 2)
        ]
    if not experiment.matched_traits:
        return ["In a gap, all profiles have the same weight."]
    cell = in_words(
        f"{trait.noun} ({in_words(trait.cell_bands.names, 'or')})"
        if trait.is_number
        else trait.noun
        for trait in experiment.matched_traits
    )
    paragraphs = [
        f"A cell holds the {words.outcome.people} who are alike in {cell}. In a gap, an answer has "
        f"the weight q/m, where q is the share of the profile's cell within its {words.protected} "
        f"in the population, and m is the number of profiles of that {words.protected} in the cell."
    ]
    if number := experiment.number:
        text = f"A cell without a profile joins the nearest in {number.noun}, the lower on a tie."
        means = (each for each in experiment.assisted.values() if not each.sees_exact_numbers)
        uses = {
            "the assistants' averages": any(number in each.traits for each in means),
            "the in-group comparison": words.is_ours
            and number.shown
            and number in experiment.asked_traits,
        }
        if used_for := in_words(use for use in uses if uses[use]):
            ranges = in_words(f"“{group}”" for group in number.groups)
            text += f" For {used_for}, {number.noun} is split into {ranges}."
        paragraphs.append(text)
    return paragraphs
