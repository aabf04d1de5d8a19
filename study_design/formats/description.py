"""design.json, which describes a data folder. Only this module knows how older ones differ."""

import json
from collections.abc import Mapping
from typing import Any

from study_design import format_1
from study_design.errors import StudyError

# A key may be added without a new format, since every release ignores those it does not know.
DATA_FORMAT = 3
# The one release that did not name itself.
UNNAMED_CODE = "0.1.0"


def description_text(description: Mapping[str, Any]) -> str:
    versioned = {"format_version": DATA_FORMAT, **description}
    return json.dumps(versioned, indent=2, ensure_ascii=False) + "\n"


def read_description(text: str | bytes, source: object) -> dict[str, Any]:
    """As this release would have written it. The file is never changed: reports cite its hash."""
    try:
        description = dict(json.loads(text))
        version = description["format_version"]
        if version == 1:
            description = format_1.lifted(description)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise StudyError(f"{source} is damaged. Export it again.") from None
    if version not in range(1, DATA_FORMAT + 1):
        raise StudyError(
            f"{source} has format {version}, and this release reads up to format {DATA_FORMAT}. "
            "Install the release that wrote it, and run `assistant-study upgrade`."
        )
    return {"made_by": UNNAMED_CODE, **description, "format_version": DATA_FORMAT}
