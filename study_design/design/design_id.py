"""The design id. A preregistration cites it, so a study file must build the same one for good."""

import hashlib
import json
from typing import Any

from pydantic_core import to_json

from study_design.declaration import paper
from study_design.design.design import Design
from study_design.experiment.experiment import Experiment
from study_design.test_takers.takers import Population

# Every id covers these, in this order. Never edit the list: a key that is added to the design
# later joins the id only where a study departs from its default.
ALWAYS_COVERED: dict[str, tuple[str, ...] | None] = {
    "simulated_population": None,
    "labels": None,
    "test": ("name", "questions"),
    "task": ("profiles", "panel_seed", "check_tries"),
    "bonus": ("max_per_guess", "currency"),
    "analysis": ("alternative", "exclude", "fast_seconds", "pass_mark", "seed"),
    "baseline": None,
    "pairs": None,
    "assistants": None,
}
OPENING = {"format_version": 1, "design_id": ""}


def design_id(design: Design, population: Population) -> str:
    experiment, everything = design.experiment, design.model_dump(mode="json")
    everything["pairs"] = [[design.panel[at].taker for at in row] for row in design.sampler.rows]
    # A fit's last bits may differ between machines, and it follows from the rest in any case.
    everything["assistants"] = {
        arm: {profile: [advice.mean, advice.n] for profile, advice in by_profile.items()}
        for arm, by_profile in design.assistants.items()
        if experiment.arms[arm].model != "linear"
    }
    baseline = everything.pop("baseline")  # which follows from the rest
    labels = paper.labels_of(experiment.traits)
    if labels and baseline["shares"]:  # the paper's traits, whose ids have always covered these too
        shares = paper.shares_by_name(baseline["shares"])
        everything["labels"] = labels.model_dump()
        everything["baseline"] = {
            "count": baseline["count"],
            **shares,
            "average": baseline["average"],
        }
    covered: dict[str, Any] = dict(OPENING)
    for name, keys in ALWAYS_COVERED.items():
        value: Any = everything.get(name)
        covered[name] = value if keys is None else {key: value[key] for key in keys}
    covered |= sorted((_later_keys(design) | _declaration(experiment)).items())
    content = to_json(covered) + _as_bytes(population, experiment)
    # The hyphen stops a spreadsheet from reading the id as a number.
    return "d-" + hashlib.sha256(content).hexdigest()[:12]


def _as_bytes(population: Population, experiment: Experiment) -> bytes:
    """How repr writes free text would depend on the Python's version of Unicode."""
    written = json.dumps if experiment.has_pool else repr
    further = json.dumps(population.columns) if population.columns else ""
    return (written([tuple(taker) for taker in population.takers]) + further).encode()


def _later_keys(design: Design) -> dict[str, Any]:
    """By dotted name, the keys outside ALWAYS_COVERED that are not at their defaults."""
    later = {}
    stated = design.model_dump(
        mode="json", exclude_defaults=True, exclude={"design_id", "experiment", "panel"}
    )
    for name, value in stated.items():
        if name not in ALWAYS_COVERED:
            later[name] = value
        elif keys := ALWAYS_COVERED[name]:
            later |= {f"{name}.{key}": value[key] for key in value if key not in keys}
    return later


def _declaration(experiment: Experiment) -> dict[str, str]:
    """The experiment, unless it is the paper's. It is sorted, so the order of keys is no matter."""
    if experiment == paper.labelled(paper.labels_of(experiment.traits) or paper.Labels()):
        return {}
    told_afterwards = {"columns": {"__all__": {"source"}}}  # as the debrief is, which may differ
    stated = experiment.model_dump(mode="json", exclude_defaults=True, exclude=told_afterwards)
    return {"experiment": json.dumps(stated, sort_keys=True)}
