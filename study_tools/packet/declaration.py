"""The declared experiment, as the packet's templates need it."""

from typing import Any

from study_design.declaration.vocabulary import Vocabulary, capital
from study_design.design import Design
from study_design.errors import in_words


def described(design: Design) -> dict[str, Any]:
    experiment = design.experiment
    words, number = Vocabulary(experiment), experiment.number
    hidden = [trait.noun for trait in experiment.traits if not trait.shown]
    cell = [
        f"{t.noun} ({in_words(t.cell_bands.names, 'or')})" if t.is_number else t.noun
        for t in experiment.other_traits
    ]
    return {
        "first": words.first,
        "second": words.second,
        "protected": words.protected,
        "answer": words.answer,
        "measure": words.measure,
        "traits": in_words(trait.noun for trait in experiment.traits),
        "shown": in_words(trait.noun for trait in experiment.shown_traits),
        "hidden": in_words(hidden),
        "cell": in_words(cell),
        "number": number and number.name,
        "ranges": number and f"{number.noun} are {in_words(number.groups)}",
        "twice": experiment.first_guess,
        "asks_own": bool(experiment.own_column),
        "arms": {arm: capital(words.averaged(arm)) for arm in experiment.arm_names},
        "contrasts": [
            {
                "name": contrast.name,
                "treated": in_words(contrast.treated),
                "control": in_words(contrast.control),
                "is_pooled": len(contrast.strata) > 1,
                "sides": words.sides(contrast),
            }
            for contrast in experiment.contrasts
        ],
    }


def panel_table(design: Design) -> list[list[str]]:
    """A header, then a row for each profile."""
    experiment = design.experiment
    labels = [t.label if t.shown else f"{t.label} (not shown)" for t in experiment.traits]
    rows = [
        [
            *(
                t.group_label(str(v))
                for t, v in zip(experiment.traits, profile.values, strict=True)
            ),
            *(f"{design.shown(arm, profile.id)}%" for arm in experiment.assisted),
        ]
        for profile in design.profiles.values()
    ]
    return [[*labels, *experiment.assisted], *rows]
