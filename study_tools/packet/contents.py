"""What each stage's packet holds, and the messages that are listed after its screens."""

import math
from decimal import Decimal
from typing import Any, NamedTuple

from analysis.data.score_pools import MIN_POOL
from analysis.estimation.inference import TARGET_POWER
from analysis.planning.assumptions import from_study_file, of_the_effect
from analysis.planning.power import MIN_PEOPLE, Planner
from analysis.planning.strategies import copying_in, strategy_pay
from analysis.report.numbers import amount, fixed
from study_design.declaration.study_file import Study
from study_design.experiment.questions import Refusal, Whole
from study_design.experiment.survey import PURPOSE
from study_design.fieldwork import test_stage_files
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.fieldwork.frozen_test import freeze_test
from study_design.formats.columns import Meanings, columns
from study_design.launch.building import BuiltStudy
from study_tools.packet.declaration import (
    described,
    panel_table,
    plan_of,
    reasons_shown,
    source_of_takers,
    unique_takers,
)
from study_tools.packet.screens import Screen, Tour, with_addresses
from study_tools.packet.tours import TourOfStudy, TourOfTest
from study_tools.terminal import doing

PLANNING_STUDIES = 400
SECTIONS = ("turned_away.", "notice.", "ending.erased", "second_tab.", "trouble.")
ONLY_IN_TRIALS = ("notice.simulated", "notice.unpaid", "notice.no_contact")
ONLY_IN_THE_STUDY = [
    "advert.failed_check",
    "turned_away.failed_check",
    "second_tab.check",
    "notice.other_screen",
    "errors.too_long",
]


class Contents(NamedTuple):
    documents: tuple[str, ...]
    tour: Tour[Any]
    columns: dict[str, Meanings]
    messages: list[str]
    unused_texts: list[str]  # the keys of messages that this stage cannot show
    typical_share: Decimal  # of the highest bonus, for the budget
    facts: dict[str, Any]  # for the templates


def contents_of_test(study: Study) -> Contents:
    frozen = freeze_test(study)
    keys = [(item.text, item.answer) for item in frozen.test.questions]
    return Contents(
        ("screens.html", "codebook.html"),
        TourOfTest(frozen),
        test_stage_files.columns(frozen),
        [frozen.say("test.out_of_time", answered=1)] if frozen.test.seconds else [],
        ONLY_IN_THE_STUDY + ([] if frozen.test.seconds else ["second_tab.time"]),
        Decimal("0.5"),
        {"keys": keys, "typical": "get half of the questions right"},
    )


def contents_of_study(study: Study) -> Contents:
    built = BuiltStudy.of(study)
    takers, design, frozen = built.population.takers, built.design, built.freeze()
    places, detectable = frozen.recruiter.terms.places, ""
    planner = Planner.for_power(design, built.population, study.simulation)
    if places >= MIN_PEOPLE:
        doing("Simulating studies")
        detectable = _detectable(planner, places)
    copying = copying_in(design.experiment)
    typical = strategy_pay(design, built.population, list(design.profiles.values()))[copying]
    facts = {
        "experiment": described(frozen),
        "design": design.model_dump(mode="json", exclude={"panel", "assistants"}),
        "plan": plan_of(built),
        "source": source_of_takers(built),
        "unique": f"{unique_takers(takers):,} of the {len(takers):,}",
        "detectable": detectable,
        "assumptions": [*of_the_effect(planner), *from_study_file(planner)],
        "panel": [part._asdict() for part in panel_table(frozen).page_wide()],
        "reasons": reasons_shown(frozen),
        "panel_size": f"{len(design.profiles):,}",
        "min_pool": MIN_POOL,
        "typical": f"earn what {copying} does",
    }
    return Contents(
        ("screens.html", "codebook.html", "preregistration.html"),
        TourOfStudy(frozen),
        columns(design.experiment, built.yes_text()),
        [frozen.say("task.already"), frozen.say("instructions.wrong", tries_left=1)],
        [] if isinstance(design.experiment.response.question, Whole) else ["errors.empty"],
        Decimal(typical.share),
        facts,
    )


def _detectable(planner: Planner, places: int) -> str:
    """Empty if no effect would do."""
    test, unit = planner.test, planner.about.unit
    effect, error = planner.studies(places, PLANNING_STUDIES, 1).smallest_effect(test.alternative)
    if math.isnan(effect + error):
        return ""
    return (
        f"the {test.estimator} estimate detects an effect of {amount(abs(effect), unit, '')} on "
        f"{planner.about.noun} with {TARGET_POWER:.0%} power (Monte Carlo error "
        f"{fixed(error, unit.digits)})"
    )


def other_messages(contents: Contents, screens: list[Screen]) -> list[str]:
    """What a participant of this study may read besides the screens."""
    frozen = contents.tour.frozen
    keys = [key for key in frozen.in_force if key.startswith(SECTIONS)]
    keys += [*frozen.recruiter.own_texts, *(f"errors.{name}" for name in frozen.text["errors"])]
    unused = {*ONLY_IN_TRIALS, *contents.unused_texts, *frozen.recruiter.unused_texts}
    if not frozen.recruiter.offers_credit:
        unused.add("turned_away.credit")
    texts = [_text(frozen, key) for key in keys if key not in unused]
    messages = dict.fromkeys(map(with_addresses, [*texts, *contents.messages]))
    return [text for text in messages if not any(f">{text}<" in each.html for each in screens)]


def _text(frozen: FrozenStage, key: str) -> str:
    section, _, name = key.partition(".")
    if section != "errors":
        return frozen.say(key)
    question = PURPOSE if name == "too_long" else frozen.experiment.outcome.scale
    return frozen.complaint(Refusal(name), question)
