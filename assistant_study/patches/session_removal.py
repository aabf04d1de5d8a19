"""Archiving and deleting sessions, and `otree resetdb`. The study says what must stay."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from otree.channels import consumers
from otree.cli import resetdb
from otree.database import db, engine
from otree.models import Session
from otree.views import admin
from otree.views.cbv import enqueue_admin_message
from starlette.requests import Request

from assistant_study.patches import mode
from assistant_study.patches.stock_forms import report_done
from study_design.errors import StudyError

# Given the chosen sessions' codes, it surrounds their removal, and yields why some must stay.
Guard = Callable[[list[str]], AbstractContextManager[dict[str, str]]]


def keep_sessions(deleting: Guard) -> None:
    async def delete_the_rest(consumer: Any, codes: list[str]) -> None:
        with deleting(codes) as kept:
            _explain("Not deleted", kept)
            chosen = Session.objects_filter(Session.code.in_(codes), Session.code.notin_(kept))
            for session in chosen:
                report_done(f"session {session.code} is deleted")
            chosen.delete(synchronize_session=False)
        db.commit()  # stock oTree answers first
        await consumer.send_json("ok")

    consumers.WSDeleteSessions.post_receive_json = delete_the_rest


def keep_sessions_in_sight(archiving: Guard) -> None:
    def toggle(view: Any, _request: Request) -> Any:
        chosen = Session.objects_filter(
            Session.code.in_(view.get_post_data().getlist("session"))
        ).all()
        with archiving([session.code for session in chosen if not session.archived]) as kept:
            _explain("Not archived", kept)
            for session in chosen:
                if session.code not in kept:
                    session.archived = not session.archived
                    state = "archived" if session.archived else "out of the archive"
                    report_done(f"session {session.code} is {state}")
        return view.redirect("Sessions")

    admin.ToggleArchivedSessions.post = toggle


def _explain(outcome: str, reasons: dict[str, str]) -> None:
    for code, reason in reasons.items():
        enqueue_admin_message("warning", f"{outcome}: {code}, because {reason}.")


def guard_reset(refuse: Callable[[Any], None]) -> None:
    """`refuse` is given the database, at once and again after the question, which can take long."""
    if mode.COMMAND != "resetdb":
        return
    refuse(engine)
    stock_confirm = resetdb.Command._confirm

    def confirm(command: Any) -> bool:
        confirmed = bool(stock_confirm(command))
        try:
            refuse(engine)
        except StudyError as error:
            sys.exit(str(error))
        return confirmed

    resetdb.Command._confirm = confirm
