"""Telling the admin whether what they pressed was done."""

from typing import Any

from otree.database import db
from otree.views.cbv import AdminView, enqueue_admin_message
from sqlalchemy import event
from starlette.requests import Request

from assistant_study.patches.vetting import RefusedError


def report_done(what: str) -> None:
    """On the admin's next page, and only if this transaction is committed."""

    def report(_transaction: Any) -> None:
        enqueue_admin_message("success", f"Done: {what}.")

    event.listen(db._db, "after_commit", report, once=True)


def refuse_actions_without_login() -> None:
    """Stock oTree shows the login form, and does not say that the action was dropped."""
    stock_dispatch = AdminView.inner_dispatch

    def dispatch(view: Any, request: Request) -> Any:
        if request.method == "POST" and view._is_unauthorized():
            raise RefusedError(403, "You are not logged in. Log in, and then try again.")
        return stock_dispatch(view, request)

    AdminView.inner_dispatch = dispatch
