"""The admin report's buttons. oTree's base class checks the login and the CSRF token."""

import time
from html import escape
from urllib.parse import urlsplit

from otree.templating import render
from otree.views.cbv import AdminSessionPage, enqueue_admin_message
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from assistant_study.models import PersonRow
from assistant_study.patches.gate import participants_origin
from assistant_study.patches.logins import is_admin
from assistant_study.patches.stock_forms import report_done
from assistant_study.patches.vetting import RefusedError
from assistant_study.routes import entry
from assistant_study.routes.person_facts import facts_about, person_named
from assistant_study.screens.page import known_player
from assistant_study.storage import lab_codes, records
from assistant_study.storage.admission import close_entry, entry_of, open_entry, set_places
from assistant_study.storage.batches import payments_of
from assistant_study.storage.erasure import erase
from assistant_study.storage.guesses import give_profiles
from assistant_study.storage.previews import admin_preview
from assistant_study.storage.sessions import RunningSession, running_session
from assistant_study.storage.verification import is_marked, set_mark
from study_design.declaration.terms import MAX_PLACES
from study_design.errors import StudyError
from study_design.fieldwork.payment_record import Mark
from study_design.network import LOOPBACK
from study_design.people import Stage
from study_design.tables.parsing import whole

SPARE_CODES = 5


class ForTheAdmin(AdminSessionPage):
    def _is_unauthorized(self) -> bool:
        return not is_admin(self.scope)


class Action(ForTheAdmin):
    """Each ends in a redirect, so that Back and reload have no form to send again."""

    def get(self, request: Request, code: str) -> Response:
        response: Response = self.redirect("AdminReport", code=code)
        return response

    def sent(self, name: str) -> str:
        return str(self.get_post_data().get(name, "")).strip().lower()


class SetEntry(Action):
    def post(self, request: Request, code: str) -> Response:
        session = running_session(code)
        if self.sent("open") == "yes":
            open_entry(session)
        else:
            close_entry(session)
        report_done(f"entry to session {code} is now {entry_of(session).state}")
        return self.get(request, code)


class SetPlaces(Action):
    def post(self, request: Request, code: str) -> Response:
        session = running_session(code)
        try:
            places = whole(self.sent("places"), 1, MAX_PLACES)
        except ValueError as error:
            raise StudyError(f"The number of places {error}.") from None
        set_places(session, places)
        report_done(f"finishers wanted in session {code} is now {places:,}")
        return self.get(request, code)


class Preview(Action):
    def post(self, request: Request, code: str) -> Response:
        session, arm = running_session(code), self.get_post_data().get("condition")
        if session.frozen.stage == Stage.COLLECT:
            return entry.redirect_to_page(admin_preview(session.id, None))
        if arm not in (arms := session.frozen.experiment.arm_names):
            raise StudyError(f"The condition must be one of {', '.join(arms)}.")
        player = admin_preview(session.id, arm)
        if self.sent("in_panel_order") == "yes":
            design = session.study.design
            give_profiles(player, design, design.sampler.preview())
        return entry.redirect_to_page(player)


class LookUp(Action):
    def post(self, request: Request, code: str) -> Response:
        typed = self.sent("prolific_id")
        if found := person_named(typed, running_session(code).frozen.recruiter):
            return _to_person(*found)
        message = f"<code>{escape(typed)}</code>: Nobody with this ID has begun the study."
        enqueue_admin_message("warning", message)
        return self.get(request, code)


class Withdraw(Action):
    def post(self, request: Request, code: str) -> Response:
        found = records.person_with(self.sent("prolific_id"))
        if found is None or self.sent("confirmed") != "yes":
            raise StudyError("Nothing was erased: look the person up, and tick the box.")
        erase(*found)
        report_done(f"the answers of {found[1].pseudonym} are erased")
        return _to_person(*found)


class SetMark(Action):
    def post(self, request: Request, code: str) -> Response:
        found = records.person_with(self.sent("participant"))
        if found is None or self.sent("real") not in ("yes", "no"):
            raise StudyError("Nothing was changed: look the person up, and press the button.")
        pseudonym, is_unreal = found[1].pseudonym, self.sent("real") == "no"
        set_mark(Mark(participant=pseudonym, is_marked=is_unreal, at=time.time()))
        report_done(f"{pseudonym} is {'now' if is_unreal else 'no longer'} marked as not real")
        return _to_person(*found)


class PersonPage(ForTheAdmin):
    def get(self, request: Request, code: str, pseudonym: str) -> Response:
        found = records.person_with(pseudonym)
        if found is None:
            raise RefusedError(404, "There is no such person.")
        session, person = found
        context = self.get_context_data(
            id_name=session.frozen.recruiter.id_name if person.prolific_id else "Participant",
            own_id=escape(records.own_id(person)),
            person=[(name, escape(str(value))) for name, value in facts_about(session, person)],
            own_link=escape(
                participants_origin() + known_player(person.code).participant._url_i_should_be_on()
            ),
            withdrawn=person.withdrawn,
            pseudonym=person.pseudonym,
            is_marked=is_marked(person),
            is_batched=bool(payments_of(person.id)),
            mark_note=session.frozen.recruiter.mark_note,
            took_test=session.frozen.stage == Stage.COLLECT,
        )
        response: Response = render("assistant_study/Person.html", context)
        return response


class LabCodes(ForTheAdmin):
    def post(self, request: Request, code: str) -> Response:
        lab_codes.add_codes(_with_codes(code), SPARE_CODES)
        report_done(f"{SPARE_CODES} spare codes are added at the end")
        return RedirectResponse(request.url.path, 303)

    def get(self, request: Request, code: str) -> Response:
        session, server = _with_codes(code), participants_origin()
        context = self.get_context_data(
            spares=SPARE_CODES,
            slips=lab_codes.unused(session),
            study_title=escape(session.frozen.title),
            link=escape(session.frozen.recruiter.link(server)),
            is_loopback=urlsplit(server).hostname in LOOPBACK,
        )
        response: Response = render("assistant_study/LabCodes.html", context)
        return response


def _with_codes(code: str) -> RunningSession:
    if not lab_codes.has_codes(running_session(code)):
        raise RefusedError(404, "Only a paid session of a study with [lab] has printed codes.")
    return running_session(code)


def _to_person(session: RunningSession, person: PersonRow) -> Response:
    """The address uses the pseudonym, since addresses end up in histories and hosts' logs."""
    return RedirectResponse(f"/fieldwork/{session.code}/person/{person.pseudonym}", 303)
