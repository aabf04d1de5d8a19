"""Overrides for oTree's own pages."""

import logging
from typing import Any

import otree.export
from otree import settings
from otree.views import admin, export, participant
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response

from assistant_study.patches.database import sql
from assistant_study.screens import rendering
from assistant_study.storage.sessions import fielded
from study_design.errors import StudyError, listing
from study_design.people import Kind

SESSION_OF_PARTICIPANT = "SELECT _session_code FROM otree_participant WHERE code = :key"
SIDE_DOORS = {
    participant.InitializeParticipant: SESSION_OF_PARTICIPANT,
    participant.SessionWideLink: "SELECT code FROM otree_session WHERE _anonymous_code = :key",
}


def keep_data_tab_aside() -> None:
    """Stock oTree moves this to yet another thread, where it takes the shared connection."""

    def get(view: Any, request: Request, code: str) -> Response:
        return JSONResponse(list(otree.export.get_rows_for_data_tab(view.session)))

    admin.SessionDataAjax.get = get


def close_side_doors() -> None:
    """oTree's start links would let someone into a paid session without a Prolific id."""
    for view, query in SIDE_DOORS.items():
        view.dispatch = _unless_paid(view.dispatch, query)


def _unless_paid(dispatch: Any, query: str) -> Any:
    async def guarded(view: Any) -> None:
        [key] = view.scope["path_params"].values()
        code = sql(query, key=key).scalar()
        if code and (session := fielded(code)).kind == Kind.PAID:
            await rendering.turned_away("no_id", session.frozen)(
                view.scope, view.receive, view.send
            )
        else:
            await dispatch(view)

    return guarded


def refuse_to_advance() -> None:
    """The monitor's button submits pages for people, consent included."""

    def post(view: Any, request: Request, code: str) -> Response:
        reason = "Nobody was advanced: in this study, only participants answer their pages."
        logging.getLogger(__name__).warning(reason)  # the monitor says to look in the log
        return PlainTextResponse(reason, 403)

    admin.AdvanceSession.post = post


def send_to_report() -> None:
    """oTree's Payments tab and start links are not how a Prolific study is paid or entered."""

    def payments(view: Any, code: str) -> Any:
        return view.redirect("AdminReport", code=code)

    def start_links(view: Any, code: str) -> Any:
        return payments(view, code) if fielded(code).kind == Kind.PAID else None

    admin.SessionPayments.intercept_dispatch = payments
    admin.SessionStartLinks.intercept_dispatch = start_links


def answer_mistakes() -> None:
    """Stock oTree gives a 500 for logging out twice, or for a mistyped export or report address."""

    def log_out(view: Any, request: Request) -> Response:
        request.session.clear()
        return RedirectResponse("/login", 302)

    def known_app(view: Any, file: Any, session_code: str | None, query: Any) -> None:
        if query.get("app") not in settings.OTREE_APPS:
            raise StudyError(f"app must be {listing(settings.OTREE_APPS)}.")
        writers[type(view)](view, file, session_code, query)

    writers = {view: view.write_to_buf for view in (export.ExportApp, export.ExportAppCustom)}
    for view in writers:
        view.write_to_buf = known_app
    admin.Logout.get = log_out
    admin.AdminReport.get_form = lambda view: admin.AdminReportForm(data={}, session=view.session)
