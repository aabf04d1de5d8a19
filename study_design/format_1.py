"""Format 1 knew only the paper's experiment. This is how it described that, and nothing else is."""

from typing import Any

from study_design.declaration import paper
from study_design.experiment.experiment import Experiment

OLDER_FROM = 45
# Each share that it stored: its trait and group, the other group, and the other's placeholder.
SHARES = {
    "women": ("gender", "female", "male", "men"),
    "older": ("age", "45 and over", "under 45", "younger"),
    "degree": ("education", "degree", "no_degree", "no_degree"),
}


def lifted(stored: Any) -> Any:
    """A frozen design or a design.json, with the experiment that its labels stand for."""
    if not isinstance(stored, dict) or "experiment" in stored:
        return stored
    experiment = paper.labelled(paper.Labels.model_validate(stored.get("labels", {})))
    design = stored | {"experiment": experiment.model_dump(mode="json")}
    if baseline := stored.get("baseline"):
        shares = {
            trait: {group: baseline[name], other: 100 - baseline[name]}
            for name, (trait, group, other, _) in SHARES.items()
        }
        design["baseline"] = {**baseline, "shares": shares}
    return design


def described(experiment: Experiment, baseline: dict[str, Any]) -> dict[str, Any]:
    """The labels and baseline as it stored them, which design ids cover. Other traits have none."""
    labels = paper.labels_of(experiment.traits)
    if labels is None:
        return {}
    shares = {name: baseline["shares"][trait][group] for name, (trait, group, *_) in SHARES.items()}
    return {
        "labels": labels.model_dump(),
        "baseline": {"count": baseline["count"], **shares, "average": baseline["average"]},
    }


def placeholders(experiment: Experiment, percents: dict[str, dict[str, int]]) -> dict[str, object]:
    """What its wording quotes of the paper's traits."""
    if paper.labels_of(experiment.traits) is None:
        return {}
    facts: dict[str, object] = {"older_from": OLDER_FROM}
    for name, (trait, group, _, other) in SHARES.items():
        facts[f"percent_{name}"] = percents[trait][group]
        facts[f"percent_{other}"] = 100 - percents[trait][group]
    return facts
