"""Whether a study may be put to paid participants."""

import re
from decimal import Decimal
from statistics import fmean

from study_design.declaration.conditions import AWARE
from study_design.design import Design
from study_design.pay.money import rounded
from study_design.prolific import MINIMUM_HOURLY, hourly_pay
from study_design.wording.frozen_study import FrozenStudy
from study_design.wording.links import broken_links

UNFINISHED = "[REPLACE"
STAND_IN = re.compile(r"REPLACE|PLACEHOLDER|TODO|XXXX")


def study_problems(frozen: FrozenStudy) -> list[str]:
    design, prolific = frozen.design, frozen.prolific
    problems = []
    if design.simulated_population:
        problems.append(
            "The population is simulated, and presenting invented people as real would deceive "
            "participants. Set `population.file` to real test-takers."
        )
    problems += [
        f"`{key}` in the wording file is a placeholder: it still holds {UNFINISHED} ...]."
        for key, text in frozen.wording.items()
        if UNFINISHED in text
    ]
    problems += [
        f"`{key}` in the wording file links to {address!r}, which leads nowhere. A link starts "
        "with https:// or mailto:, and mailto:{contact} needs an email address in `contact`."
        for key in frozen.wording
        for address in broken_links(frozen.say(key))
    ]
    if not frozen.contact or STAND_IN.search(frozen.contact):
        problems.append("`contact` is empty or a placeholder. Say how participants can reach you.")
    codes = prolific.codes.model_dump()
    if unset := [end for end, code in codes.items() if not code or STAND_IN.search(code)]:
        keys = ", ".join(f"`prolific.codes.{ending}`" for ending in unset)
        problems.append(f"Completion codes are empty or placeholders: {keys}. Copy Prolific's.")
    elif len({code.upper() for code in codes.values()}) < len(codes):
        problems.append("The completion codes under `prolific.codes` must all differ.")
    if design.analysis.alternative is None and aware_gap(design) < 0:
        problems.append(
            f"The aware assistant shows {design.labels.women} lower, so the paper's direction may "
            'not apply. Set `analysis.alternative` to "greater", "less" or "two-sided".'
        )
    hourly = hourly_pay(prolific.base_pay, 60 * prolific.minutes)
    if hourly < (minimum := MINIMUM_HOURLY.get(design.bonus.currency, Decimal(0))):
        problems.append(
            f"Base pay comes to {frozen.money(rounded(hourly, design.bonus.currency))} an hour, "
            f"under Prolific's minimum of {frozen.money(minimum)}. Raise `prolific.base_pay`."
        )
    return problems


def aware_gap(design: Design) -> float:
    """Women minus men in the aware assistant's averages, over the panel's pairs."""
    return fmean(
        design.assistants[condition][woman.id].mean - design.assistants[condition][man.id].mean
        for condition in AWARE
        for woman, man in design.pairs
    )
