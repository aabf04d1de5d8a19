"""The wording file: which texts it may hold, and which numbers each may quote."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from study_design.errors import nearest, refuse
from study_design.tables.text_files import read_toml

Wording = dict[str, str]

BUNDLED = Path(__file__).with_name("bundled.toml")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
TURNED_AWAY = (
    "no_id",
    "not_open",
    "closed",
    "full",
    "taken_part",
    "opened",
    "other_link",
    "withdrawn",
)
OUTSIDE_SESSIONS = ("turned_away.", "trouble.")
# Placeholders that only one section can fill.
LOCAL = {
    "task.progress": {"position"},
    "instructions.wrong": {"tries_left"},
    "finished": {"bonus"},
    "assistant": {"gender", "age_range"},
    "errors": {"low", "high"},
}


@cache
def bundled_wording() -> Wording:
    """Every text that this release shows, under dotted keys."""
    return dict(_flatten(read_toml(BUNDLED)))


def own_wording(path: Path | None) -> Wording:
    """The researcher's texts. A study without a wording file has the bundled ones."""
    if path is None:
        return bundled_wording()
    wording, known = dict(_flatten(read_toml(path))), bundled_wording()
    causes = [
        f"`{key}` is missing. The consent text must be your own, and is never filled in."
        for key in lacking(wording)
        if _is_consent(key)
    ]
    for key, text in wording.items():
        if key not in known:
            causes.append(f"unknown key `{key}`. Did you mean `{nearest(key, known)}`?")
        elif not isinstance(text, str) or not text.strip() or "\0" in text:
            causes.append(f"`{key}` must be text, in quotes.")
        elif key.startswith(OUTSIDE_SESSIONS) and PLACEHOLDER.search(text):
            causes.append(f"`{key}` cannot use {{braces}}: it is also shown outside any session.")
    refuse(f"{path} needs a change:", causes)
    return wording


def lacking(wording: Wording) -> list[str]:
    return [key for key in bundled_wording() if key not in wording]


def completed(wording: Wording) -> Wording:
    """A file or a session from an earlier release lacks the texts that were added since."""
    bundled = bundled_wording()
    return wording | {key: bundled[key] for key in lacking(wording) if not _is_consent(key)}


def _is_consent(key: str) -> bool:
    """An ethics board approved those words, and no others."""
    return key.startswith("consent.")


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
