"""Rendering participants' screens. oTree's templates do not escape, so FrozenStage has done so."""

from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path
from string import ascii_lowercase
from typing import Any, NamedTuple

from babel import Locale
from otree import settings
from otree.templating import render
from starlette.responses import Response

from assistant_study.patches import mode
from study_design.declaration.reading import load_study
from study_design.declaration.study_file import Study
from study_design.errors import StudyError
from study_design.people import Kind
from study_design.recruiting.choice import recruiter_of
from study_design.recruiting.recruiter import Recruiter
from study_design.wording.frozen_stage import FrozenStage
from study_design.wording.texts import as_html
from study_design.wording.wording_file import (
    Wording,
    bundled_wording,
    completed,
    in_force,
    own_wording,
)

PAGE_FILES = ("study.css", "study.js")
# Participants' pages run no script but the study's own, and load nothing from another host.
CONTENT_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)


class Way(NamedTuple):
    """A page's one button."""

    label: str
    address: str


def frame(frozen: FrozenStage, kind: str) -> dict[str, Any]:
    """What global/Lean.html needs within a session."""
    notice = frozen.text["notice"]
    notices = []
    if kind != Kind.PAID:
        notices.append(notice["unpaid"])
    if frozen.shows_simulated:
        notices.append(notice["simulated"])
    return bare_frame(escape(frozen.title), frozen.language) | {
        "notice": " ".join(notices),
        "no_script": notice["no_script"],
        "text": frozen.text,
    }


def bare_frame(title: str, language: str) -> dict[str, Any]:
    return {
        "language": language.replace("_", "-") or settings.LANGUAGE_CODE,
        "direction": _direction(language),
        "edition": _edition(),
        "study_title": title,
        "notice": "",
        "no_script": "",
    }


@cache
def _direction(language: str) -> str:
    return Locale.parse(language or "en").text_direction


@cache
def _edition() -> str:
    """In the files' addresses, so that no browser pairs a new page with a cached old script."""
    content = b"".join(Path("_static/study", name).read_bytes() for name in PAGE_FILES)
    return "".join(ascii_lowercase[byte % 26] for byte in sha256(content).digest()[:8])


def screen(name: str, context: dict[str, Any]) -> Response:
    response: Response = render(f"assistant_study/{name}.html", context)
    response.headers["content-security-policy"] = CONTENT_POLICY
    return response


class Voice(NamedTuple):
    """What a page needs that may be shown outside any session."""

    recruiter: Recruiter
    wording: Wording
    language: str

    def say(self, key: str) -> str:
        return as_html(key, self.wording[key])

    @property
    def way_back(self) -> Way | None:
        home = self.recruiter.home
        return Way(self.say("turned_away.button"), home) if home else None


@cache
def current_voice() -> Voice:
    """A mistake in the study file must not break these pages too."""
    try:
        study = load_study(mode.STUDY_FILE)
        wording = completed(own_wording(study.wording))
    except StudyError:
        study, wording = Study(), bundled_wording()
    recruiter = recruiter_of(study)
    return Voice(recruiter, in_force(wording, recruiter.situations), study.language)


def turned_away(reason: str, frozen: FrozenStage | None) -> Response:
    voice = Voice(frozen.recruiter, frozen.in_force, frozen.language) if frozen else current_voice()
    title = voice.say(
        "turned_away.withdrawn_title" if reason == "withdrawn" else "turned_away.title"
    )
    return message(
        reason, title, voice.say(f"turned_away.{reason}"), voice.way_back, voice.language
    )


def ask_for_code(frozen: FrozenStage, kind: str, typed: str) -> Response:
    return screen("LabCode", frame(frozen, kind) | {"typed": escape(typed)})


def message(name: str, title: str, text: str, way: Way | None, language: str = "en") -> Response:
    page = {"name": name, "title": title, "message": text, "way": way}
    return screen("Message", bare_frame(title, language) | page)
