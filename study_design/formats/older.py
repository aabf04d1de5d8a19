"""Reading what any release stored of a design. Only this module knows how older ones differ."""

import json
from typing import Any

from study_design.declaration import paper
from study_design.errors import StudyError

# A top-level key may be added without a new format, since every release ignores those that it does
# not know. One within the experiment needs a new format.
DATA_FORMAT = 6
UNNAMED_CODE = "0.1.0"  # the one release that did not name itself
# Sessions before 0.8.0 kept no smallest unit of money, and paid cents in any other currency.
WITHOUT_CENTS = ("JPY", "KRW", "VND", "CLP", "ISK")

Stored = dict[str, Any]


def read_description(text: str | bytes, source: object) -> Stored:
    """design.json as this release would write it. The file is kept: reports cite its hash."""
    try:
        description = dict(json.loads(text))
        version = description["format_version"]
        if version in range(1, DATA_FORMAT + 1):
            _update(description, is_format_1=version == 1)
            return {"made_by": UNNAMED_CODE, **description, "format_version": DATA_FORMAT}
    except (ValueError, KeyError, TypeError, RecursionError):
        raise StudyError(f"{source} is damaged. Export it again.") from None
    raise StudyError(
        f"{source} has format {version}, and this release reads up to format {DATA_FORMAT}. "
        "Install the release that wrote it, and run `assistant-study upgrade`."
    )


def read_session(text: str) -> Stored:
    """What a session of either stage froze, as this release would freeze it."""
    session: Stored = json.loads(text)
    if design := session.get("design"):
        _update(design, is_format_1="experiment" not in design)
        if "pairs" in design:
            design["panel"] = [
                [taker, group, number]
                for number, pair in enumerate(design.pop("pairs"), 1)
                for taker, group in zip(pair, design["experiment"]["gap"], strict=True)
            ]
    if not session.get("money_unit"):
        bonus = design["bonus"] if design else session["rule"]
        session["money_unit"] = "1" if bonus["currency"] in WITHOUT_CENTS else "0.01"
    return session


def _update(design: Stored, *, is_format_1: bool) -> None:
    labels, baseline = design.pop("labels", {}), design.get("baseline")
    if is_format_1 and "experiment" not in design:  # since it knew only the paper's
        experiment = paper.labelled(paper.Labels.model_validate(labels))
        design["experiment"] = experiment.model_dump(mode="json")
    if isinstance(baseline, dict) and paper.SHARES.keys() <= baseline.keys():
        baseline["shares"] = paper.shares_by_trait({n: baseline.pop(n) for n in paper.SHARES})
