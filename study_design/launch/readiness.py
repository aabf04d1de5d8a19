"""Whether a study may be put to paid participants."""

import re
from statistics import fmean

from study_design.declaration.paper import PAPER, Labels
from study_design.declaration.vocabulary import Vocabulary
from study_design.design import Design
from study_design.errors import listing
from study_design.launch.panel_doubts import identical_arms
from study_design.pay.money import WITHOUT_MINOR_UNIT
from study_design.recruiting.recruiter import STAND_IN
from study_design.wording.frozen_study import FrozenStudy
from study_design.wording.links import broken_links
from study_design.wording.wording_file import PLACEHOLDER

UNFINISHED = "[REPLACE"
BONUS_AMOUNTS = ("{max_bonus}", "{max_per_guess}", "{near_pay}", "{far_pay}")
# In each of these situations, the instructions are untrue or incomplete without the placeholder.
MUST_TELL = (
    ("some_unassisted", "{help}", "that some have no assistant"),
    ("first_guess", "{steps}", "that they answer twice"),
    ("steep_bonus", "{zero_at}", "where a guess starts to lose money"),
    ("decision", "{pass_mark}", "the pass mark"),
)


def study_problems(frozen: FrozenStudy) -> list[str]:
    design, problems = frozen.design, []
    if design.simulated_population:
        problems.append(
            "The population is simulated, and presenting invented people as real would deceive "
            "participants. Set `population.file` to real test-takers."
        )
    problems += identical_arms(design) + _wording_problems(frozen)
    if not frozen.contact or re.search(STAND_IN, frozen.contact):
        problems.append("`contact` is empty or a placeholder. Say how participants can reach you.")
    if design.analysis.alternative is None and _shown_contrast(design) < 0:
        words = Vocabulary(design.experiment)
        problems.append(
            f"In the primary contrast, the treated arms show {words.first} lower, so the default "
            'direction may not apply. Set `analysis.alternative` to "greater", "less" or '
            '"two-sided".'
        )
    most, currency = design.bonus.max_per_guess, design.bonus.currency
    if not frozen.on_prolific and currency in WITHOUT_MINOR_UNIT and 0 < most < 1:
        problems.append(
            f"A guess earns at most {frozen.money(most)}, which is less than can be paid. "
            "Set `bonus.max_per_guess` for this currency."
        )
    return problems + frozen.recruiter.problems(design.bonus.currency)


def _wording_problems(frozen: FrozenStudy) -> list[str]:
    problems = []
    for key, text in frozen.in_force.items():
        where = f"`{key}` in the wording file"
        if UNFINISHED in text:
            problems.append(f"{where} is a placeholder: it still holds {UNFINISHED} ...].")
        problems += [
            f"{where} links to {address!r}, which leads nowhere. A link starts with https:// or "
            "mailto:, and mailto:{contact} needs an email address in `contact`."
            for address in broken_links(frozen.say(key))
        ]
        if untrue := [word for word in _untrue_words(frozen) if word in text]:
            problems.append(f"{where} speaks of {listing(untrue)}, which this study does not have.")
    return problems + _untold(frozen)


def _untold(frozen: FrozenStudy) -> list[str]:
    """What wording that was written for the paper's study would leave out, or get wrong."""
    problems, key = [], "instructions.body"
    for situation, placeholder, news in MUST_TELL:
        is_told = placeholder in frozen.wording[key] + frozen.in_force[key]
        if situation in frozen.situations and not is_told:
            problems.append(
                f"`{key}` in the wording file does not tell participants {news}. It needs "
                f"{placeholder}: see the texts under [when.{situation}] in a new wording file."
            )
    experiment = frozen.experiment
    quoted = set(PLACEHOLDER.findall(frozen.wording["finished.body"]))
    has_own_arms = (experiment.protected, experiment.arms) != (PAPER.protected, PAPER.arms)
    if has_own_arms and quoted & Labels.model_fields.keys() and not quoted & {"arms", "used"}:
        problems.append(
            "`finished.body` in the wording file was written for the paper's arms. Describe yours, "
            "with {first_group}, {second_group}, {arms} and {used} as in a new wording file."
        )
    return problems


def _untrue_words(frozen: FrozenStudy) -> list[str]:
    words = []
    if not frozen.on_prolific:  # where too low a base pay is a problem of its own
        words = ["Prolific"] if frozen.recruiter.terms.base_pay else ["Prolific", "{base_pay}"]
    if not frozen.pays_bonus:
        words += BONUS_AMOUNTS
    if frozen.experiment.response == "decision":
        words += ["{near_pay}", "{far_pay}", "guess each person's score"]
    return words


def _shown_contrast(design: Design) -> float:
    """The primary contrast in what assistants show, over the panel's pairs."""

    def gap(arm: str) -> float:
        if arm not in design.assistants:
            return 0
        averages = design.assistants[arm]
        return fmean(
            averages[first.id].mean - averages[second.id].mean for first, second in design.pairs
        )

    return fmean(
        gap(treated) - gap(control) for control, treated in design.experiment.primary.strata
    )
