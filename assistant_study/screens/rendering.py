"""Rendering participants' screens. oTree's templates do not escape, so FrozenStudy has done so."""

from functools import cache
from html import escape
from typing import Any

from otree import settings
from otree.templating import render
from starlette.responses import Response

from assistant_study.storage.creation import study_file
from study_design.declaration.study_file import load_study
from study_design.people import Kind
from study_design.prolific import SUBMISSIONS_URL
from study_design.wording.frozen_study import FrozenStudy, as_html
from study_design.wording.wording_file import Wording, completed, own_wording


def frame(frozen: FrozenStudy, kind: str) -> dict[str, Any]:
    """What global/Lean.html needs."""
    notice = frozen.text["notice"]
    notices = []
    if kind != Kind.PAID:
        notices.append(notice["unpaid"])
    if frozen.design.simulated_population:
        notices.append(notice["simulated"])
    return {
        "language": settings.LANGUAGE_CODE,
        "study_title": escape(frozen.title),
        "notice": " ".join(notices),
        "no_script": notice["no_script"],
        "text": frozen.text,
    }


def screen(name: str, context: dict[str, Any]) -> Response:
    response: Response = render(f"assistant_study/{name}.html", context)
    return response


@cache
def _current_wording() -> Wording:
    return completed(own_wording(load_study(study_file()).wording))


def turned_away(reason: str, frozen: FrozenStudy | None) -> Response:
    wording = frozen.wording if frozen else _current_wording()
    title, message, button = (
        as_html(key, wording[f"turned_away.{key}"]) for key in ("title", reason, "button")
    )
    page = {"title": title, "message": message, "button": button, "reason": reason}
    bare = {"language": settings.LANGUAGE_CODE, "study_title": title, "notice": "", "no_script": ""}
    return screen("TurnedAway", bare | page | {"return_url": SUBMISSIONS_URL})
