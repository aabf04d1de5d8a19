"""The default declaration: the experiment of Gillis, McLaughlin and Spiess (2023)."""

import re
from collections.abc import Collection, Mapping, Sequence

from study_design.experiment.arms import Arm
from study_design.experiment.contrasts import Contrast
from study_design.experiment.experiment import Experiment
from study_design.experiment.keys import KeyGroup, Text
from study_design.experiment.traits import Trait

# The texts in the wording that are written for these three traits.
TEXTS = re.compile(
    r"(task|assistant|questions|questions\.averaged)\.(gender|age|education|believed)(\b|_)"
)
# Those of them that speak of scores.
OF_SCORES = re.compile(
    r"(assistant|questions\.averaged)\.(gender|age|education)|questions\.believed_"
)
# What simulated participants believe, unless the study file says otherwise.
PREMIUMS = {"education": {"degree": 15.0}}
OLDER_FROM = 45
# The shares that its wording quotes and its design ids cover, by name. Each has its trait and
# group, and then the other group with the name of its share.
SHARES = {
    "women": ("gender", "female", "male", "men"),
    "older": ("age", "45 and over", "under 45", "younger"),
    "degree": ("education", "degree", "no_degree", "no_degree"),
}


class Labels(KeyGroup):
    """The study file's [labels], which reword the paper's traits without declaring them anew."""

    female: Text = "Female"
    male: Text = "Male"
    women: Text = "women"
    men: Text = "men"
    degree: Text = "Four-year college degree"
    no_degree: Text = "No four-year college degree"


def labelled(labels: Labels) -> Experiment:
    return Experiment(
        protected="gender",
        gap=("female", "male"),
        traits=(
            Trait(
                name="gender",
                label="Gender",
                levels={"female": labels.female, "male": labels.male},
                people={"female": labels.women, "male": labels.men},
                plurals={"female": "women", "male": "men"},
                another=True,
            ),
            Trait(
                name="age",
                label="Age",
                cells=(30, 40, 50, 60, 70),
                ranges=(OLDER_FROM,),
                is_age=True,
            ),
            Trait(
                name="education",
                label="Education",
                levels={"degree": labels.degree, "no_degree": labels.no_degree},
            ),
        ),
        arms={
            "0-": Arm(),
            "0+": Arm(uses=("gender",)),
            "1-": Arm(uses=("age",)),
            "1+": Arm(uses=("age", "gender")),
            "2-": Arm(uses=("age", "education")),
            "2+": Arm(uses=("age", "education", "gender")),
        },
        contrasts=(
            Contrast(
                name="contrast",
                treated=("0+", "1+", "2+"),
                control=("0-", "1-", "2-"),
                treated_name="aware",
                control_name="blind",
            ),
        ),
    )


PAPER = labelled(Labels())


def labels_of(traits: Sequence[Trait]) -> Labels | None:
    """The labels under which these are the paper's traits, if there are any."""
    words: dict[str, str] = {}
    for trait in traits:
        words |= trait.levels
        words |= {name: trait.people.get(level, name) for level, name in trait.plurals.items()}
    if words.keys() != Labels.model_fields.keys():
        return None
    labels = Labels(**words)
    return labels if labelled(labels).traits == tuple(traits) else None


def with_usual_keys(trait: Trait) -> Trait:
    """One of the paper's traits keeps its columns, limits and answers if it is declared again."""
    for usual in PAPER.traits:
        if (usual.name, usual.levels.keys()) == (trait.name, trait.levels.keys()):
            unstated = {"plurals", "another", "is_age"} - trait.model_fields_set
            return trait.model_copy(update={key: getattr(usual, key) for key in unstated})
    return trait


def shares_by_name(shares: Mapping[str, Mapping[str, float]]) -> dict[str, float]:
    return {name: shares[trait][group] for name, (trait, group, _, _) in SHARES.items()}


def shares_by_trait(shares: Mapping[str, float]) -> dict[str, dict[str, float]]:
    return {
        trait: {group: shares[name], other: 100 - shares[name]}
        for name, (trait, group, other, _) in SHARES.items()
    }


def applicable(wording: dict[str, str], experiment: Experiment) -> dict[str, str]:
    """Less the texts that were written for the paper's traits or scores, if it has others."""
    has_its_traits = labels_of(experiment.traits)
    if has_its_traits and experiment.outcome.is_of_a_test:
        return wording
    unsuited = OF_SCORES if has_its_traits else TEXTS
    return {key: text for key, text in wording.items() if not unsuited.match(key)}


def placeholders(
    experiment: Experiment, percents: Mapping[str, Mapping[str, int]]
) -> dict[str, object]:
    """What those texts may quote. The test stage has no `percents`."""
    labels = labels_of(experiment.traits)
    facts: dict[str, object] = labels.model_dump() if labels else {}
    if labels and percents:
        facts["older_from"] = OLDER_FROM
        for name, percent in shares_by_name(percents).items():
            facts |= {f"percent_{name}": percent, f"percent_{SHARES[name][-1]}": 100 - percent}
    return facts


def misdescribes(quoted: Collection[str], experiment: Experiment) -> bool:
    """Whether a debrief with these placeholders tells of the paper's arms, and not the study's."""
    has_own_arms = (experiment.protected, experiment.arms) != (PAPER.protected, PAPER.arms)
    is_the_papers = any(name in quoted for name in Labels.model_fields)
    return has_own_arms and is_the_papers and {"arms", "used"}.isdisjoint(quoted)
