"""Whether a study may be put to paid participants."""

import re
from statistics import fmean

from study_design.design.design import Design
from study_design.errors import listing
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.fieldwork.frozen_study import FrozenStudy
from study_design.fieldwork.recruiters.recruiter import STAND_IN
from study_design.launch.bonus_floor import floor_problems
from study_design.launch.panel_doubts import identical_arms
from study_design.money import smallest_unit
from study_design.wording.links import broken_links
from study_design.wording.vocabulary import Vocabulary
from study_design.wording.wording_file import keys_in_force

UNFINISHED = "[REPLACE"
# What no text may speak of, in each of these situations.
UNTRUE = {
    "no_bonus": ("{max_bonus}", "{max_per_guess}", "{near_pay}", "{far_pay}", "{per_right}"),
    "decision": ("{near_pay}", "{far_pay}", "guess each person's score"),
    "own_question": ("whether that depends on what it takes into account",),
    "advice": ("Each average was calculated", "It shows an average", "assistant shows an average"),
    "no_assistant": ("Each average was calculated",),
    "cases": ("{test}", "{questions}", "test-taker", "guess each person's score"),
    "number": ("{average}%",),
}
# In each of these situations, the text is untrue or incomplete without the placeholder.
MUST_TELL = (
    ("some_unassisted", "instructions.body", "{help}", "that some have no assistant"),
    ("advice", "instructions.body", "{help}", "what help they get"),
    ("first_guess", "instructions.body", "{steps}", "that they answer twice"),
    ("steep_bonus", "instructions.body", "{zero_at}", "where a guess starts to lose money"),
    ("decision", "instructions.body", "{pass_mark}", "the pass mark"),
    ("cases", "instructions.body", "{what}", "what they judge"),
    ("collect", "consent.body", "{sharing}", "that others will see their traits and score"),
    ("time_limit", "instructions.body", "{time_limit}", "the time limit"),
)


def study_problems(frozen: FrozenStage) -> list[str]:
    problems = _design_problems(frozen) if isinstance(frozen, FrozenStudy) else []
    problems += _wording_problems(frozen)
    if not frozen.contact or re.search(STAND_IN, frozen.contact):
        problems.append("`contact` is empty or a placeholder. Say how participants can reach you.")
    recruiters = frozen.recruiter.problems(frozen.bonus.currency, frozen.stage)
    return problems + (recruiters or _money_problems(frozen))


def _money_problems(frozen: FrozenStage) -> list[str]:
    problems, most, currency = [], frozen.bonus.max_per_guess, frozen.bonus.currency
    base_pay, unit = frozen.recruiter.terms.base_pay, smallest_unit(currency)
    if base_pay % unit:
        key = f"{frozen.recruiter.section(frozen.stage)}.base_pay"
        problems.append(f"`{key}` is {base_pay:f}, finer than {currency} can be paid.")
    if 0 < most < unit == 1:
        problems.append(
            f"An answer earns at most {frozen.money(most)}, which is less than can be paid. "
            f"Set `{frozen.stage.spec.bonus_key}` for this currency."
        )
    return problems


def _design_problems(frozen: FrozenStudy) -> list[str]:
    design, problems = frozen.design, []
    if design.simulated_population:
        outcome = design.experiment.outcome
        problems.append(
            "The population is simulated, and presenting invented people as real would deceive "
            f"participants. Set `population.file` to real {outcome.people}."
            + " docs/collecting.md shows how to get your own."
            * outcome.is_of_a_test
        )
    problems += identical_arms(design) + _arm_problems(frozen) + floor_problems(design)
    primary = design.experiment.primary
    is_stated = primary.alternative or design.analysis.alternative
    if primary.measure == "gap" and not is_stated and _shown_contrast(design) < 0:
        lower = Vocabulary(design.experiment).people(design.experiment.gap_of(primary)[0])
        problems.append(
            f"In the primary contrast, the treated arms show {lower} lower, so the default "
            'direction may not apply. Set `analysis.alternative` to "greater", "less" or '
            '"two-sided".'
        )
    if frozen.debrief_is_of_other_arms:
        problems.append(
            "`finished.body` in the wording file was written for the paper's arms. Describe yours, "
            "with {first_group}, {second_group}, {arms} and {used} as in a new wording file."
        )
    return problems


def _arm_problems(frozen: FrozenStudy) -> list[str]:
    experiment = frozen.experiment
    read = {assistant.reads for assistant in experiment.assisted.values()}
    problems = [
        f"`population.columns.{name}` needs a `source`, which says what it really is. The debrief "
        'tells participants that it came from there, as in "a model trained on other people".'
        for name, column in experiment.columns.items()
        if name in read and not column.source
    ]
    for name, arm in experiment.arms.items():
        problems += [
            f"`arms.{name}.intro` links to {address!r}, which leads nowhere. A link starts with "
            "https:// or mailto:."
            for address in broken_links(frozen.words.texts.paragraphs(arm.intro or ""))
        ]
    return problems


def _wording_problems(frozen: FrozenStage) -> list[str]:
    problems, keys = [], keys_in_force(frozen.applicable, frozen.situations)
    lacking = [word for each in UNTRUE if each in frozen.situations for word in UNTRUE[each]]
    for usual, text in frozen.in_force.items():
        where = f"`{keys[usual]}` in the wording file"
        if UNFINISHED in text:
            problems.append(f"{where} is a placeholder: it still holds {UNFINISHED} ...].")
        problems += [
            f"{where} links to {address!r}, which leads nowhere. A link starts with https:// or "
            "mailto:, and mailto:{contact} needs an email address in `contact`."
            for address in broken_links(frozen.say(usual))
        ]
        if untrue := [word for word in frozen.recruiter.untrue_words + lacking if word in text]:
            problems.append(f"{where} speaks of {listing(untrue)}, which this study does not have.")
    for situation, usual, placeholder, news in MUST_TELL:
        is_told = placeholder in frozen.wording[keys[usual]] + frozen.in_force[usual]
        is_moot = placeholder == "{pass_mark}" and "event" in frozen.situations  # which has none
        if situation in frozen.situations and not (is_told or is_moot):
            problems.append(
                f"`{keys[usual]}` in the wording file does not tell participants {news}. It needs "
                f"{placeholder}: see the texts under [when.{situation}] in a new wording file."
            )
    return problems


def _shown_contrast(design: Design) -> float:
    """The primary contrast in what assistants show, over the panel."""
    experiment = design.experiment
    first, second = map(experiment.groups.index, experiment.gap_of(experiment.primary))

    def gap(arm: str) -> float:
        if arm not in design.assistants:
            return 0
        means = [design.assistants[arm][profile].mean for profile in design.profiles]
        return fmean(means[row[first]] - means[row[second]] for row in design.sampler.rows)

    return fmean(gap(treated) - gap(control) for control, treated in experiment.primary.strata)
