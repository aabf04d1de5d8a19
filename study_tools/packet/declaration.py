"""The declared experiment, as the packet's templates need it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from analysis.data.public_folder import banded_answers
from analysis.data.study_data import frame_of
from analysis.plan import plan_in_words
from analysis.report.blocks import ShownTable
from study_design.declaration.trait_keys import TraitColumn
from study_design.design.design import Design
from study_design.errors import in_words
from study_design.experiment.measures import planned_questions
from study_design.fieldwork.frozen_study import FrozenStudy
from study_design.launch.building import BuiltStudy
from study_design.test_takers.takers import Taker
from study_design.wording.vocabulary import Vocabulary, capital
from study_tools.packet.screens import with_addresses

MOST_OF_A_POOL = 12  # profiles that are printed
BELOW_ZERO = "A worse one loses money, but the total is never below zero."


def described(frozen: FrozenStudy) -> dict[str, Any]:
    experiment, zero_at = frozen.experiment, frozen.bonus.zero_at
    words, outcome, number = Vocabulary(experiment), experiment.outcome, experiment.number
    hidden = [trait.noun for trait in experiment.traits if not trait.shown]
    tested = planned_questions(experiment)
    most, below_zero = frozen.facts["max_per_guess"], BELOW_ZERO * (zero_at < outcome.width)
    took = f"people who took a {frozen.design.test.name}"
    return {
        "person": outcome.person,
        "people": outcome.people,
        "noun": outcome.noun,
        "whom": took if outcome.is_of_a_test else outcome.people,
        "is_of_a_test": outcome.is_of_a_test,
        "has_pool": experiment.has_pool,
        "protected": words.protected,
        "task": words.say(
            "task", task={k: Markup(t).striptags() for k, t in frozen.text["task"].items()}
        ),
        "pay": words.say("pay", most=most, zero_at=zero_at, below_zero=below_zero),
        "simulated": words.say("simulated"),
        "traits": in_words(trait.noun for trait in experiment.traits),
        "shown": in_words(trait.noun for trait in experiment.shown_traits),
        "hidden": in_words(hidden),
        "number": number and number.name,
        "banded": [each.question.name for each in banded_answers(experiment)],
        "exact": [q.name for q in experiment.survey if q.number and q.name in tested],
        "has_assistant": bool(experiment.assisted),
        "twice_unassisted": bool({*experiment.unassisted} & {*experiment.asked_twice}),
        "twice": bool(experiment.asked_twice),
        "has_round": experiment.has_round,
        "only_twice": in_words(experiment.asked_twice)
        if "some_first_guess" in frozen.situations
        else "",
        "feedback": in_words(arm for arm in experiment.arm_names if experiment.arms[arm].feedback),
        "further": in_words(experiment.columns),
        "told": _words_and_truth(frozen),
        "relabelled": _relabelled(frozen.design),
        "arms": {
            arm: (capital(words.kind(arm)), capital(words.arm(arm))) for arm in experiment.arm_names
        },
    }


def _words_and_truth(frozen: FrozenStudy) -> list[dict[str, str]]:
    """Each arm's words on the panel's first profile, beside what its number really is."""
    words, example = Vocabulary(frozen.experiment), frozen.design.panel[0].taker.values
    return [
        {
            "arm": arm,
            "label": advice.label,
            "sentence": advice.sentence(example),
            "intro": with_addresses(frozen.words.texts.paragraphs(advice.arm.intro or "")),
            "really": capital(words.number(arm)),
            "debrief": frozen.truth(arm),
        }
        for arm in frozen.experiment.arm_names
        if (advice := frozen.cards[arm].advice) and frozen.truth(arm)
    ]


def _relabelled(design: Design) -> list[str]:
    """Each set of arms that show the same numbers under different words."""
    sets = (
        {arm, *others} | {each for other in others for each in design.described_otherwise(other)}
        for arm in design.experiment.assisted
        if (others := design.described_otherwise(arm))
    )
    return list(dict.fromkeys(in_words(f"“{arm}”" for arm in sorted(each)) for each in sets))


def reasons_shown(frozen: FrozenStudy) -> dict[str, list[tuple[str, str]]]:
    """By arm, each profile with the explanation or note that stands under its number."""
    design = frozen.design
    return {
        arm: [
            (_traits(frozen, profile), words.reasons(design.assistants[arm][profile.id]))
            for profile in _listed(design)
        ]
        for arm in design.experiment.assisted
        if (words := frozen.cards[arm].advice) and words.arm.stated("explain", "note")
    }


def _listed(design: Design) -> list[Taker]:
    """The groups take turns, so that a pool's first rows have some of each."""
    places = [place for row in design.sampler.rows for place in row]
    most = MOST_OF_A_POOL if design.experiment.has_pool else None
    return [design.panel[place].taker for place in places[:most]]


def _traits(frozen: FrozenStudy, profile: Taker) -> str:
    traits = zip(frozen.experiment.traits, profile.values, strict=True)
    return "; ".join(frozen.words.value(trait, value).striptags() for trait, value in traits)


def plan_of(built: BuiltStudy) -> dict[str, list[str]]:
    design, experiment = built.design, built.design.experiment
    words, takers = Vocabulary(experiment, built.yes_text()), built.population.takers
    return plan_in_words(words, design.analysis, frame_of(takers, experiment), len(design.profiles))


def unique_takers(takers: Sequence[Taker]) -> int:
    """How many share their traits and score with nobody."""
    return list(Counter((taker.values, taker.score) for taker in takers).values()).count(1)


def source_of_takers(built: BuiltStudy) -> list[str]:
    """Which rows of which file, and how its columns are read."""
    keys, experiment = built.study.population, built.design.experiment
    outcome = experiment.outcome
    if keys.file is None:
        return [f"The {outcome.people} are simulated."]
    read = [
        f"{experiment.trait(name).noun} in the column “{column.column}”" + _read_as(column)
        for name, column in keys.of_traits(experiment).items()
    ]
    out_of = f", out of {keys.score.out_of:g}" if keys.score.out_of else ""
    left_out = [
        f"{rows:,} whose {reason}" for reason, rows in built.population.left_out.most_common()
    ]
    digest = built.population.file_digest
    score = " plus ".join(f"“{column}”" for column in keys.score.columns)
    floor = f", from a floor of {keys.score.floor:g}" if keys.score.floor else ""
    events = _read_as(keys.score.of_an_event) if outcome.is_yes_or_no else ""
    further = [
        f"“{name}” is {' plus '.join(f'the column “{heading}”' for heading in column.columns)}."
        for name, column in keys.further(experiment.trait_names).items()
    ]
    return [
        f"The {outcome.people} are the usable rows of {keys.file.name} (SHA-256 {digest}). It has "
        f"{'; '.join(read)}; and the {outcome.noun} in {score}{out_of}{floor}{events}.",
        *([" ".join(further)] if further else []),
        f"Rows left out: {'; '.join(left_out)}." if left_out else "No row is left out.",
    ]


def _read_as(column: TraitColumn) -> str:
    return "".join(f", with {values} read as {level}" for level, values in column.levels.items())


def panel_table(frozen: FrozenStudy) -> ShownTable:
    """The traits share one column, which can wrap, so that any number of them fits the page."""
    design, experiment, traits = frozen.design, frozen.experiment, frozen.experiment.traits
    labels = [t.label if t.shown else f"{t.label} (not shown)" for t in traits]
    rows = [
        [
            _traits(frozen, profile),
            *(
                words.number(design.assistants[arm][profile.id]).striptags()
                for arm in experiment.assisted
                if (words := frozen.cards[arm].advice)
            ),
        ]
        for profile in _listed(design)
    ]
    caption = "Each two rows are a matched pair."
    if experiment.has_pool:
        caption = (
            f"These are {len(rows)} of the pool's {len(design.panel):,} profiles. "
            "The command “design” writes them all."
        )
    return ShownTable(caption, ["; ".join(labels), *experiment.assisted], rows)
