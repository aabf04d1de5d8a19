"""Whether a study may be put to paid participants, and a server to the public."""

from collections.abc import Mapping
from decimal import Decimal
from statistics import fmean

from study_design.conditions import AWARE
from study_design.design import Design
from study_design.money import rounded
from study_design.prolific import MINIMUM_HOURLY, hourly_pay
from study_design.script import Script

UNFINISHED = "[REPLACE"
MIN_PASSWORD = 12
MIN_KEY = 20


def study_problems(script: Script) -> list[str]:
    design, prolific = script.design, script.prolific
    problems = []
    if design.simulated_population:
        problems.append(
            "The population is simulated, and presenting invented people as real would deceive "
            "participants. Set `population.file` to real test-takers."
        )
    problems += [
        f"`{key}` in the wording file is a placeholder: it still holds {UNFINISHED} ...]."
        for key, text in script.wording.items()
        if UNFINISHED in text
    ]
    if not script.contact:
        problems.append("`contact` is empty. Say how participants can reach the researcher.")
    codes = prolific.codes.model_dump()
    if empty := [f"`prolific.codes.{ending}`" for ending, code in codes.items() if not code]:
        problems.append(f"Completion codes are missing: {', '.join(empty)}. Copy Prolific's.")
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
            f"Base pay comes to {script.money(rounded(hourly, design.bonus.currency))} an hour, "
            f"under Prolific's minimum of {script.money(minimum)}. Raise `prolific.base_pay`."
        )
    return problems


def aware_gap(design: Design) -> float:
    """Women minus men in the aware assistant's averages, over the panel's pairs."""
    return fmean(
        design.assistants[condition][woman.id].mean - design.assistants[condition][man.id].mean
        for condition in AWARE
        for woman, man in design.pairs
    )


def server_problems(environment: Mapping[str, str], *, needs_postgres: bool = True) -> list[str]:
    problems = []
    url = environment.get("DATABASE_URL", "")
    if needs_postgres and not url.startswith(("postgres://", "postgresql://")):
        problems.append(
            "DATABASE_URL does not name a PostgreSQL database. "
            "SQLite on a host such as Heroku is wiped at every restart."
        )
    secrets = {"OTREE_ADMIN_PASSWORD": MIN_PASSWORD, "OTREE_SECRET_KEY": MIN_KEY}
    if environment.get("OTREE_REST_KEY"):  # optional, but it opens every export
        secrets["OTREE_REST_KEY"] = MIN_PASSWORD
    for name, length in secrets.items():
        value = environment.get(name, "").strip()
        if not value:
            problems.append(f"{name} is not set. It needs at least {length} characters.")
        elif len(value) < length or len(set(value)) < 6:
            problems.append(f"{name} is too easy to guess. Use {length} or more varied characters.")
    return problems
