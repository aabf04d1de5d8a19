"""Rendering participants' screens. oTree's templates do not escape, so FrozenStage has done so."""

from functools import cache
from hashlib import sha256
from html import escape
from pathlib import Path
from string import ascii_lowercase
from typing import Any, NamedTuple

from otree import settings
from otree.templating import render
from starlette.responses import Response

from assistant_study.patches import mode
from study_design.declaration.reading import load_study
from study_design.declaration.study_file import Study
from study_design.errors import StudyError
from study_design.fieldwork.frozen_stage import FrozenStage, recruiter_of
from study_design.fieldwork.recruiters.recruiter import Recruiter
from study_design.people import Kind
from study_design.wording.texts import Texts
from study_design.wording.wording_file import bundled_wording, completed, in_force, own_wording

PAGE_FILES = ("study.css", "study.js")
# Participants' pages run no script but the study's own, and load nothing from another host.
CONTENT_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)


class Button(NamedTuple):
    """A page's one button."""

    label: str
    address: str


class PageTexts(NamedTuple):
    """The texts of a page that may be shown outside any session."""

    recruiter: Recruiter
    wording: Texts
    has_contact: bool

    def say(self, key: str) -> str:
        return self.wording.say(key)

    @property
    def back_button(self) -> Button | None:
        home = self.recruiter.home
        return Button(self.say("turned_away.button"), escape(home)) if home else None


def page_texts(frozen: FrozenStage) -> PageTexts:
    return PageTexts(frozen.recruiter, frozen.words.texts, bool(frozen.contact))


@cache
def texts_outside_sessions() -> PageTexts:
    """Read from the study file, once for each process. A mistake in it must not break them."""
    try:
        study = load_study(mode.STUDY_FILE)
        wording = completed(own_wording(study.wording))
    except StudyError:
        study, wording = Study(), bundled_wording()
    recruiter, facts = recruiter_of(study), {"contact": study.contact}
    texts = Texts(in_force(wording, recruiter.situations), facts, study.language)
    return PageTexts(recruiter, texts, bool(study.contact))


def frame(frozen: FrozenStage, kind: str) -> dict[str, Any]:
    """What global/Lean.html needs within a session."""
    notice = frozen.text["notice"]
    notices = []
    if kind != Kind.PAID:
        notices.append(notice["unpaid"])
    if frozen.shows_simulated:
        notices.append(notice["simulated"])
    return _bare_frame(escape(frozen.title), page_texts(frozen)) | {
        "notice": " ".join(notices),
        "no_script": notice["no_script"],
    }


def _bare_frame(title: str, texts: PageTexts | None) -> dict[str, Any]:
    """The admin's pages have no texts, and are in English."""
    return {
        "language": (texts.wording.language or settings.LANGUAGE_CODE) if texts else "en",
        "direction": texts.wording.direction if texts else "ltr",
        "text": texts.wording.by_section if texts else {},
        "is_shared": texts is not None and texts.recruiter.shares_computers,
        "edition": _edition(),
        "study_title": title,
        "notice": "",
        "no_script": "",
        "page": "",
    }


@cache
def _edition() -> str:
    """A hash for the files' addresses, so that no browser gives a new page an old script."""
    content = b"".join(Path("_static/study", name).read_bytes() for name in PAGE_FILES)
    return "".join(ascii_lowercase[byte % 26] for byte in sha256(content).digest()[:8])


def screen(name: str, context: dict[str, Any]) -> Response:
    response: Response = render(f"assistant_study/{name}.html", context)
    response.headers["content-security-policy"] = CONTENT_POLICY
    return response


def turned_away(reason: str, frozen: FrozenStage | None, credit: Button | None = None) -> Response:
    texts = page_texts(frozen) if frozen else texts_outside_sessions()
    title = "turned_away.withdrawn_title" if reason == "withdrawn" else "turned_away.title"
    keys = [f"turned_away.{reason}"]
    if credit:
        keys.append("turned_away.credit")
    if texts.has_contact:
        keys.append("turned_away.contact")
    text = "</p>\n<p>".join(map(texts.say, keys))
    return message(reason, texts.say(title), text, credit or texts.back_button, texts)


def message(
    name: str, title: str, text: str, button: Button | None, texts: PageTexts | None = None
) -> Response:
    page = {"name": name, "title": title, "message": text, "button": button}
    return screen("Message", _bare_frame(title, texts) | page)
