"""The wording file: which texts it may hold, and which numbers each may quote."""

import hashlib
import json
import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from study_design.errors import did_you_mean, refuse
from study_design.tables.toml_files import read_toml

Wording = dict[str, str]

BUNDLED = Path(__file__).with_name("bundled.toml")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
WHEN, PHRASES = "when.", "phrases."
OUTSIDE_SESSIONS = ("turned_away.", "trouble.")
# Placeholders that only one section can fill.
LOCAL = {
    "task.progress": {"position", "round"},
    "instructions.wrong": {"tries_left"},
    "finished": {"bonus"},
    "task.percent": {"number"},
    "task.earlier": {"answer"},
    "task.feedback": {"truth", "answer"},
    "advice": {"traits"},
    "advice.start": {"number"},
    "advice.part": {"trait", "points"},
    "truth": {"label", "learnt", "traits", "source"},
    "traits.below": {"high"},
    "traits.between": {"low", "high", "next"},
    "traits.above": {"low"},
    "traits.list": {"a", "b"},
    "traits.people": {"trait", "value"},
    "traits.share": {"value", "percent"},
    "traits.shares": {"trait", "values"},
    "traits.shown": {"trait", "value"},
    "traits.hidden": {"trait"},
    "traits.assistant": {"traits"},
    "traits.averaged": {"traits"},
    "traits.believed": {"group"},
    "traits.own": {"trait"},
    "errors": {"low", "high"},
    "test.progress": {"position"},
    "test.out_of_time": {"answered"},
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
            causes.append(f"unknown key `{key}`.{did_you_mean(key, known)}")
        elif not isinstance(text, str) or "\0" in text or _is_blank(key, text):
            causes.append(f"`{key}` must be text, in quotes.")
        elif _usual_key(key).startswith(OUTSIDE_SESSIONS) and _needs_a_session(text):
            causes.append(
                f"`{key}` cannot use {{braces}}, but for {{contact}}: it is also shown outside any "
                "session."
            )
    refuse(f"{path} needs a change:", causes)
    return wording


def _needs_a_session(text: str) -> bool:
    return any(name != "contact" for name in PLACEHOLDER.findall(text))


def _is_blank(key: str, text: str) -> bool:
    """A phrase may be, where its bundled text is."""
    return not text.strip() and bool(bundled_wording()[key].strip())


def lacking(wording: Wording) -> list[str]:
    return [key for key in bundled_wording() if key not in wording]


def completed(wording: Wording) -> Wording:
    """A file or a session from an earlier release lacks the texts that were added since."""
    bundled = bundled_wording()
    return wording | {key: bundled[key] for key in lacking(wording) if not _is_consent(key)}


def _is_consent(key: str) -> bool:
    """An ethics board approved those words, and no others."""
    return key.startswith("consent.")


def keys_in_force(wording: Wording, situations: Sequence[str]) -> dict[str, str]:
    """For each text, the key that gives it: its own, or that of the last situation with one."""
    keys = {key: key for key in wording if not key.startswith(WHEN)}
    for situation in situations:
        keys |= {_usual_key(key): key for key in wording if key.startswith(f"{WHEN}{situation}.")}
    return keys


def in_force(wording: Wording, situations: Sequence[str]) -> Wording:
    """What participants read in these situations, with the phrases put in their places."""
    texts = {usual: wording[key] for usual, key in keys_in_force(wording, situations).items()}
    phrases = _phrases(texts)
    return {
        key: PLACEHOLDER.sub(lambda match: phrases.get(match[1], match[0]), text)
        for key, text in texts.items()
        if not key.startswith(PHRASES)
    }


def bundled_in_use(
    own: Wording, wording: Wording, situations: Sequence[str], unused: tuple[str, ...]
) -> list[str]:
    """The keys of the bundled texts that participants may read, for want of the study's own."""
    keys = keys_in_force(wording, situations)
    named = {PHRASES + name for key in keys.values() for name in PLACEHOLDER.findall(wording[key])}
    shown = [key for usual, key in keys.items() if usual in named or not usual.startswith(PHRASES)]
    return [key for key in lacking(own) if key in shown and not key.startswith(unused)]


def without_bundled_english(wording: Wording) -> Wording:
    """Less each text that has words and is still as bundled."""
    return {
        key: text
        for key, text in wording.items()
        if text != bundled_wording()[key] or not re.search("[a-z]", PLACEHOLDER.sub("", text))
    }


def _usual_key(key: str) -> str:
    return key.split(".", 2)[2] if key.startswith(WHEN) else key


def _phrases(wording: Wording) -> dict[str, str]:
    return {
        _usual_key(key).removeprefix(PHRASES): text.strip()
        for key, text in wording.items()
        if _usual_key(key).startswith(PHRASES)
    }


def check_placeholders(
    path: Path, wording: Wording, facts: Collection[str], of_profile: set[str]
) -> None:
    causes, local_to = [], LOCAL | {"assistant": of_profile}
    for key, text in wording.items():
        usual = _usual_key(key)
        local = local_to.get(usual) or local_to.get(usual.split(".")[0], set())
        known = sorted({*facts, *local, *(() if usual.startswith(PHRASES) else _phrases(wording))})
        causes += [
            f"`{key}` uses {{{name}}}, which is unknown." + did_you_mean(name, known, "{{{}}}")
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


# All that is read from the instructions to the last profile. The design id covers the facts in it.
TREATMENT = ("instructions.", "questions.check_", "task.", "traits.", "assistant.", "advice.")


def wording_id(in_force: Wording) -> str:
    """Consent, pay and the debrief may differ between sessions, and so may line breaks."""
    texts = {key: text for key, text in in_force.items() if key.startswith(TREATMENT)}
    quoted = {f"phrases.{name}" for text in texts.values() for name in PLACEHOLDER.findall(text)}
    texts |= {key: in_force[key] for key in quoted & in_force.keys()}
    words = json.dumps({key: text.split() for key, text in texts.items()}, sort_keys=True)
    return "w-" + hashlib.sha256(words.encode()).hexdigest()[:8]
