"""Whether a study may be put to paid participants."""

import re
from statistics import fmean

from study_design.declaration.conditions import AWARE
from study_design.design import Design
from study_design.errors import listing
from study_design.pay.money import WITHOUT_MINOR_UNIT
from study_design.recruiting.recruiter import STAND_IN
from study_design.wording.frozen_study import FrozenStudy
from study_design.wording.links import broken_links

UNFINISHED = "[REPLACE"
BONUS_AMOUNTS = ("{max_bonus}", "{max_per_guess}", "{near_pay}", "{far_pay}")


def study_problems(frozen: FrozenStudy) -> list[str]:
    design, problems = frozen.design, []
    if design.simulated_population:
        problems.append(
            "The population is simulated, and presenting invented people as real would deceive "
            "participants. Set `population.file` to real test-takers."
        )
    problems += _wording_problems(frozen)
    if not frozen.contact or re.search(STAND_IN, frozen.contact):
        problems.append("`contact` is empty or a placeholder. Say how participants can reach you.")
    if design.analysis.alternative is None and aware_gap(design) < 0:
        problems.append(
            f"The aware assistant shows {design.labels.women} lower, so the paper's direction may "
            'not apply. Set `analysis.alternative` to "greater", "less" or "two-sided".'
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
    return problems


def _untrue_words(frozen: FrozenStudy) -> list[str]:
    words = []
    if not frozen.on_prolific:  # where too low a base pay is a problem of its own
        words = ["Prolific"] if frozen.recruiter.terms.base_pay else ["Prolific", "{base_pay}"]
    if not frozen.pays_bonus:
        words += BONUS_AMOUNTS
    return words


def aware_gap(design: Design) -> float:
    """Women minus men in the aware assistant's averages, over the panel's pairs."""
    return fmean(
        design.assistants[condition][woman.id].mean - design.assistants[condition][man.id].mean
        for condition in AWARE
        for woman, man in design.pairs
    )
