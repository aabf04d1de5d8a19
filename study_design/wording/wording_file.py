"""The wording file: which texts it must hold, and which numbers each may quote."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.questions import CHECK, SURVEY, Choice
from study_design.errors import nearest, refuse
from study_design.tables.text_files import read_toml

Wording = dict[str, str]

PLACEHOLDER = re.compile(r"\{(\w+)\}")
TURNED_AWAY = ("no_id", "not_open", "closed", "full", "taken_part", "withdrawn")
PAGES = {
    "notice": "simulated unpaid no_script retrying",
    "welcome": "body button",
    "consent": "title body yes no",
    "instructions": "title body questions check_title check_body wrong button",
    "task": "title progress gender age education assistant label hint button already",
    "assistant": " ".join(condition.key for condition in CONDITIONS.values()),
    "survey": "title body declined button",
    "ending": "code button no_code",
    "finished": "title bonus body",
    "declined": "title body",
    "failed_check": "title body",
    "turned_away": " ".join(["title", "button", *TURNED_AWAY]),
    "errors": "choose empty fraction not_a_number range too_long",
}
# Placeholders that only one section can fill.
LOCAL = {
    "task.progress": {"position"},
    "instructions.wrong": {"tries_left"},
    "finished": {"bonus"},
    "assistant": {"gender", "age_range"},
    "errors": {"low", "high"},
}


def required_keys() -> list[str]:
    keys = [f"{section}.{key}" for section, names in PAGES.items() for key in names.split()]
    for name, question in (CHECK | SURVEY).items():
        options = question.options if isinstance(question, Choice) else ()
        keys += [f"questions.{name}.{key}" for key in ("label", *options)]
    return keys


def load_wording(path: Path) -> Wording:
    """The texts, under dotted keys."""
    wording, required = dict(_flatten(read_toml(path))), required_keys()
    causes = [f"`{key}` is missing." for key in required if key not in wording]
    for key, text in wording.items():
        if key not in required:
            causes.append(f"unknown key `{key}`. Did you mean `{nearest(key, required)}`?")
        elif not isinstance(text, str) or not text.strip() or "\0" in text:
            causes.append(f"`{key}` must be text, in quotes.")
        elif key.startswith("turned_away") and PLACEHOLDER.search(text):
            causes.append(f"`{key}` cannot use {{braces}}: it is also shown outside any session.")
    refuse(f"{path} needs a change:", causes)
    return wording


def check_placeholders(path: Path, wording: Wording, facts: Collection[str]) -> None:
    causes = []
    for key, text in wording.items():
        known = sorted({*facts, *LOCAL.get(key, ()), *LOCAL.get(key.split(".")[0], ())})
        causes += [
            f"`{key}` uses {{{name}}}, which is unknown. Did you mean {{{nearest(name, known)}}}?"
            for name in PLACEHOLDER.findall(text)
            if name not in known
        ]
    refuse(f"{path} needs a change:", causes)


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
