"""Overrides for oTree's own pages."""

import logging
from collections.abc import Callable
from typing import Any

import otree.export
from otree import settings
from otree.views import admin, export, participant
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from assistant_study.patches.other_apps import is_their_session
from assistant_study.patches.transactions import sql_texts
from study_design.errors import StudyError, listing
from study_design.launch.apps import runs_the_study

SESSION_OF_PARTICIPANT = "SELECT _session_code FROM otree_participant WHERE code = :key"
START_LINKS = {
    participant.InitializeParticipant: SESSION_OF_PARTICIPANT,
    participant.SessionWideLink: "SELECT code FROM otree_session WHERE _anonymous_code = :key",
    participant.MTurkStart: "SELECT code FROM otree_session WHERE code = :key",
}

# Given a session's code and whether the visitor needs a free slot, it may answer in oTree's place.
StartLinkGuard = Callable[[str, bool], Response | None]


def read_data_tab_on_snapshot() -> None:
    """Stock oTree moves this to yet another thread, where it takes the shared connection."""

    def get(view: Any, request: Request, code: str) -> Response:
        return JSONResponse(list(otree.export.get_rows_for_data_tab(view.session)))

    admin.SessionDataAjax.get = get


def guard_start_links(guard: StartLinkGuard) -> None:
    """oTree's own start links would bypass the study's entry."""
    for view, query in START_LINKS.items():
        view.dispatch = _guarded(view.dispatch, query, guard)


def _guarded(dispatch: Any, query: str, guard: StartLinkGuard) -> Any:
    async def guarded(view: Any) -> None:
        [key] = view.scope["path_params"].values()
        codes = sql_texts(query, key=key)
        if codes and (response := guard(codes[0], isinstance(view, participant.SessionWideLink))):
            await response(view.scope, view.receive, view.send)
        else:
            await dispatch(view)

    return guarded


def withhold_start_links(withheld: Callable[[int], set[str]]) -> None:
    """The Links tab, split screen and grid omit the codes that `withheld` gives for a session."""
    stock_links = admin.mk_participant_code_urls

    def links(session: Any, request: Request) -> list[Any]:
        codes = withheld(session.id)
        return [
            url for url in stock_links(session, request) if url.path.split("/")[-1] not in codes
        ]

    def with_those_links(stock_vars: Any) -> Any:
        return lambda view: (
            stock_vars(view) | {"participant_urls": links(view.session, view.request)}
        )

    admin.mk_participant_code_urls = links
    for view in (admin.SessionSplitScreen, admin.SessionDemoGridView):
        view.vars_for_template = with_those_links(view.vars_for_template)


def refuse_to_advance() -> None:
    """The monitor's button submits pages for people, consent included."""
    stock_post = admin.AdvanceSession.post

    def post(view: Any, request: Request, code: str) -> Any:
        # Stock oTree advances the selected participant, whichever session the address names.
        selected = str(view.get_post_data().get("selected_participant", ""))
        [affected] = sql_texts(SESSION_OF_PARTICIPANT, key=selected) or [code]
        if is_their_session(affected):
            return stock_post(view, request, code)
        reason = "Nobody was advanced: in this study, only participants answer their pages."
        logging.getLogger(__name__).warning(reason)  # the monitor says to look in the log
        return PlainTextResponse(reason, 403)

    admin.AdvanceSession.post = post


def send_to_report(has_own_link: Callable[[str], bool]) -> None:
    """The Report tab stands in for Payments, and for the start links of a session with its own."""

    def payments(view: Any, code: str) -> Any:
        is_ours = runs_the_study(view.session.config)
        return view.redirect("AdminReport", code=code) if is_ours else None

    def start_links(view: Any, code: str) -> Any:
        return view.redirect("AdminReport", code=code) if has_own_link(code) else None

    admin.SessionPayments.intercept_dispatch = payments
    admin.SessionStartLinks.intercept_dispatch = start_links


def answer_mistakes() -> None:
    """Stock oTree gives a 500 for a mistyped export or report address."""

    def known_app(view: Any, file: Any, session_code: str | None, query: Any) -> None:
        if query.get("app") not in settings.OTREE_APPS:
            raise StudyError(f"app must be {listing(settings.OTREE_APPS)}.")
        writers[type(view)](view, file, session_code, query)

    def report_form(view: Any) -> Any:
        if runs_the_study(view.session.config):  # so there is one app and one round
            return admin.AdminReportForm(data={}, session=view.session)
        return stock_report_form(view)

    stock_report_form = admin.AdminReport.get_form
    writers = {view: view.write_to_buf for view in (export.ExportApp, export.ExportAppCustom)}
    for view in writers:
        view.write_to_buf = known_app
    admin.AdminReport.get_form = report_form
