"""Rendering participants' screens. oTree's templates do not escape, so FrozenStudy has done so."""

from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path
from string import ascii_lowercase
from typing import Any, NamedTuple

from otree import settings
from otree.templating import render
from starlette.responses import Response

from assistant_study.storage.creation import study_file
from study_design.declaration.study_file import load_study
from study_design.errors import StudyError
from study_design.people import Kind
from study_design.prolific import SUBMISSIONS_URL
from study_design.wording.frozen_study import FrozenStudy, as_html
from study_design.wording.wording_file import Wording, bundled_wording, completed, own_wording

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


def frame(frozen: FrozenStudy, kind: str) -> dict[str, Any]:
    """What global/Lean.html needs within a session."""
    notice = frozen.text["notice"]
    notices = []
    if kind != Kind.PAID:
        notices.append(notice["unpaid"])
    if frozen.design.simulated_population:
        notices.append(notice["simulated"])
    return bare_frame(escape(frozen.title)) | {
        "notice": " ".join(notices),
        "no_script": notice["no_script"],
        "text": frozen.text,
    }


def bare_frame(title: str) -> dict[str, Any]:
    return {
        "language": settings.LANGUAGE_CODE,
        "edition": _edition(),
        "study_title": title,
        "notice": "",
        "no_script": "",
    }


@cache
def _edition() -> str:
    """In the files' addresses, so that no browser pairs a new page with a cached old script."""
    content = b"".join(Path("_static/study", name).read_bytes() for name in PAGE_FILES)
    return "".join(ascii_lowercase[byte % 26] for byte in sha256(content).digest()[:8])


def screen(name: str, context: dict[str, Any]) -> Response:
    response: Response = render(f"assistant_study/{name}.html", context)
    response.headers["content-security-policy"] = CONTENT_POLICY
    return response


@cache
def current_wording() -> Wording:
    """For pages outside any session. A mistake in the study file must not break those too."""
    try:
        return completed(own_wording(load_study(study_file()).wording))
    except StudyError:
        return bundled_wording()


def turned_away(reason: str, frozen: FrozenStudy | None) -> Response:
    wording = frozen.wording if frozen else current_wording()
    heading = "withdrawn_title" if reason == "withdrawn" else "title"
    title, text, button = (
        as_html(key, wording[f"turned_away.{key}"]) for key in (heading, reason, "button")
    )
    return message(reason, title, text, Way(button, SUBMISSIONS_URL))


def message(name: str, title: str, text: str, way: Way | None) -> Response:
    page = {"name": name, "title": title, "message": text, "way": way}
    return screen("Message", bare_frame(title) | page)
