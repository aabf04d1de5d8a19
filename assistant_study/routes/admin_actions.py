"""The admin report's buttons. oTree's base class checks the login and the CSRF token."""

from html import escape
from typing import Any

from otree.templating import render
from otree.views.cbv import AdminSessionPage
from starlette.requests import Request
from starlette.responses import Response

from assistant_study.patches.sockets import is_admin
from assistant_study.patches.transactions import sql
from assistant_study.routes import entry
from assistant_study.storage import records
from assistant_study.storage.sessions import Fielded, fielded, set_entry, set_places
from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.questions import CHECK, SURVEY
from study_design.declaration.study_file import MAX_PLACES
from study_design.errors import StudyError
from study_design.people import ENDINGS
from study_design.tables.parsing import whole


class Action(AdminSessionPage):
    def _is_unauthorized(self) -> bool:
        return not is_admin(self.scope)

    def get(self, request: Request, code: str) -> Response:
        response: Response = self.redirect("AdminReport", code=code)
        return response

    def sent(self, name: str) -> str:
        return str(self.get_post_data().get(name, "")).strip().lower()


class SetEntry(Action):
    def post(self, request: Request, code: str) -> Response:
        set_entry(fielded(code), is_open=self.sent("open") == "yes")
        return self.get(request, code)


class SetPlaces(Action):
    def post(self, request: Request, code: str) -> Response:
        try:
            set_places(fielded(code), whole(self.sent("places"), 1, MAX_PLACES))
        except ValueError as error:
            raise StudyError(f"The number of places {error}.") from None
        return self.get(request, code)


class Preview(Action):
    def post(self, request: Request, code: str) -> Response:
        if self.sent("condition") not in CONDITIONS:
            raise StudyError(f"The condition must be one of {', '.join(CONDITIONS)}.")
        return entry.onward(entry.preview(fielded(code), self.sent("condition")))


class LookUp(Action):
    @property
    def prolific_id(self) -> str:
        """Participants' messages come from their id at Prolific's email domain."""
        return self.sent("prolific_id").partition("@")[0]

    def post(self, request: Request, code: str) -> Response:
        found = records.person_with(self.prolific_id)
        context = self.get_context_data(
            prolific_id=escape(self.prolific_id),
            person=[(name, escape(str(value))) for name, value in _facts(*found)] if found else [],
            withdrawn=bool(found and found[1].withdrawn),
        )
        response: Response = render("assistant_study/Person.html", context)
        return response


class Withdraw(LookUp):
    def post(self, request: Request, code: str) -> Response:
        found = records.person_with(self.prolific_id)
        if found is None or self.sent("confirmed") != "yes":
            raise StudyError("Nothing was erased: look the person up, and tick the box.")
        _erase(*found)
        return super().post(request, code)


def _facts(session: Fielded, person: Any) -> list[tuple[str, object]]:
    frozen = session.frozen
    code = getattr(frozen.prolific.codes, person.status) if person.status in ENDINGS else ""
    return [
        ("Session", f"{session.code} ({session.kind})"),
        ("Id in the data", person.pseudonym),
        ("Status", f"{person.status}, answers erased" if person.withdrawn else person.status),
        ("Completion code", code or "none"),
        ("Guesses", person.guesses_made),
        ("Bonus", frozen.money(records.bonus_of(session, person))),
        ("Began", records.clock_time(person.arrived_at)),
        ("Last step", records.clock_time(person.seen_at)),
        ("STUDY_ID", person.prolific_study or "none"),
        ("SESSION_ID", person.prolific_submission or "none"),
    ]


def _erase(session: Fielded, person: Any) -> None:
    """The id, status and rounded bonus stay for payment, and the arm for the count of dropouts."""
    blanks = ", ".join(f"{name} = NULL" for name in (*SURVEY, *CHECK, "profile_ids"))
    sql("DELETE FROM assistant_study_guess WHERE player_id = :id", id=person.id)
    sql(
        f"UPDATE assistant_study_player SET {blanks}, guesses_made = 0, check_tries = 0, "
        "earned = :bonus, withdrawn = :yes WHERE id = :id",
        bonus=str(records.bonus_of(session, person)),
        yes=True,
        id=person.id,
    )
