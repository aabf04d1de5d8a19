"""oTree's admin forms, and telling the admin whether what they sent was done."""

from collections.abc import Callable, Collection
from typing import Any

from otree.channels import consumers
from otree.database import db
from otree.session import SESSION_CONFIGS_DICT
from otree.views import admin, demo
from otree.views.cbv import enqueue_admin_message
from sqlalchemy import event
from starlette.responses import RedirectResponse

from study_design.launch.apps import runs_the_study

MONEY_FIELDS = ("participation_fee", "real_world_currency_per_point")


def report_done(what: str) -> None:
    """Says so on the admin's next page, but only if this transaction is committed."""

    def report(_transaction: Any) -> None:
        enqueue_admin_message("success", f"Done: {what}.")

    event.listen(db._db, "after_commit", report, once=True)


def redirect_failed_login() -> None:
    """Stock oTree answers the form with a page, to which Back then cannot return."""

    def failed(_view: Any, _form: Any) -> RedirectResponse:
        return RedirectResponse("/login?failed=1", 303)

    admin.Login.form_invalid = failed


def edit_only_labels() -> None:
    """The study's pay is frozen with its session, so oTree's fee and rate would change nothing."""
    view_class = admin.SessionEditProperties
    stock_form, stock_save = view_class.get_form, view_class.form_valid

    def get_form(view: Any) -> Any:
        form = stock_form(view)
        if runs_the_study(view.session.config):
            for name in MONEY_FIELDS:
                del form[name]
        return form

    def save(view: Any, form: Any) -> Any:
        if not runs_the_study(view.session.config):
            return stock_save(view, form)
        view.session.label, view.session.comment = form.label.data, form.comment.data
        report_done("the label and comment are saved. Pay is set in the study file")
        return view.redirect("SessionEditProperties", code=view.session.code)

    view_class.get_form, view_class.form_valid = get_form, save


def offer_working_configs(
    paid_configs: Collection[str], unsuited: Callable[[], Collection[str]]
) -> None:
    """The study never runs on MTurk, and for pay neither in a room nor as a demo."""
    stock_init, stock_demos = admin.CreateSessionForm.__init__, demo.DemoIndex.vars_for_template

    def init(form: Any, *arguments: Any, **options: Any) -> None:
        stock_init(form, *arguments, **options)
        left_out = {*unsuited(), *(paid_configs if form.room_name.object_data else ())}
        form.session_config.choices = [
            (name, label)
            for name, label in form.session_config.choices
            if not (form.is_mturk.object_data and runs_the_study(SESSION_CONFIGS_DICT[name]))
            and name not in left_out
        ]

    def demos(view: Any) -> dict[str, Any]:
        context: dict[str, Any] = stock_demos(view)
        left_out = {*paid_configs, *unsuited()}
        offered = [config for config in context["session_info"] if config["name"] not in left_out]
        return context | {"session_info": offered}

    admin.CreateSessionForm.__init__, demo.DemoIndex.vars_for_template = init, demos


def explain_invalid_orders() -> None:
    """Stock oTree shows the form's errors as JSON."""
    stock_send = consumers.WSCreateSession.send_json

    async def send_json(consumer: Any, event: dict[str, Any]) -> None:
        if errors := event.get("validation_errors"):
            cause = "Choose a session config from the list."
            if "num_participants" in errors:
                cause = (
                    "Type the number of participants: a whole number above zero, "
                    "and a multiple of any group size."
                )
            event = {"error": "The session was not created.", "traceback": cause}
        await stock_send(consumer, event)

    consumers.WSCreateSession.send_json = send_json
