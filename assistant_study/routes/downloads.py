"""What the commands ask of the server: downloads, and changes to the record of who is paid."""

import io
import zipfile
from collections.abc import Callable, Iterable
from typing import TypeVar

from otree.views.cbv import validate_rest_key
from pydantic import BaseModel, ValidationError
from starlette.requests import Request
from starlette.responses import Response

from assistant_study.patches.logins import is_admin
from assistant_study.patches.vetting import RefusedError
from assistant_study.screens.page import Endpoint
from assistant_study.storage import pooling, records
from assistant_study.storage.payment_record import payment_record
from assistant_study.storage.sessions import RunningSession, running_session
from study_design.errors import StudyError
from study_design.fieldwork.frozen_test import FrozenTest
from study_design.formats.data_folder import Row, csv_text, design_files
from study_design.people import Kind, Stage

TestFile = Callable[[FrozenTest, Iterable[Row]], str]

NO_SESSION = {
    None: "The server has no session yet. Create one in its admin.",
    Stage.GUESS: "The server has no session yet of the study itself. Create one in its admin.",
    Stage.COLLECT: "The server has no session of the test stage. Create one in its admin.",
}
OTHER_STAGE = {
    Stage.GUESS: "Session {} is of the test stage, and has no guesses. Export it with --takers.",
    Stage.COLLECT: "Session {} is not of the test stage. Export it with --out.",
}


def _chosen(request: Request, stage: Stage | None = None) -> list[RunningSession]:
    if not is_admin(request.scope) and (denial := validate_rest_key(request)):
        in_browser = "text/html" in request.headers.get("accept", "")
        raise RefusedError(403, "Log in to download this." if in_browser else denial.body.decode())
    codes = dict.fromkeys(request.query_params.getlist("session"))
    sessions = [running_session(code) for code in codes] or records.default_sessions(stage)
    if design_id := request.query_params.get("design"):  # as codes could overfill the address
        sessions = _alike(sessions, [each for each in sessions if each.frozen.id == design_id])
    if not sessions:
        raise StudyError("The server has no such session." if design_id else NO_SESSION[stage])
    if stage and (others := [each.code for each in sessions if each.frozen.stage != stage]):
        raise StudyError(OTHER_STAGE[stage].format(others[0]))
    if len({session.kind for session in sessions}) > 1:
        raise StudyError("Paid and practice sessions cannot be exported together.")
    return sessions


async def data_folder(request: Request) -> Response:
    """One snapshot, so the files agree with each other even in the middle of a study."""
    sessions = _chosen(request, Stage.GUESS)
    if "session" not in request.query_params:
        # A design often changes after its pilot, which can then not share the folder.
        sessions = _alike(sessions, [each for each in sessions if not each.is_pilot]) or sessions
    pooling.refuse_unlike(
        sessions, "The sessions' designs differ in more than the survey. Choose with --session."
    )
    first, surveys = pooling.main_first(sessions)[0], pooling.surveys_of(sessions)
    experiment = surveys.applied_to(first.frozen.experiment)
    versions = records.code_versions(sessions)
    files = design_files(first.study.design, first.kind, versions, surveys) | {
        "population.csv": first.population_csv(),
        "guesses.csv": csv_text("guesses.csv", records.guesses(sessions), experiment),
        "participants.csv": csv_text(
            "participants.csv", records.participants(sessions), experiment
        ),
        "wording.csv": csv_text("wording.csv", records.wording(sessions), experiment),
    }
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as folder:
        for name, text in files.items():
            folder.writestr(name, text)
    return _attachment(archive.getvalue(), "data.zip", "application/zip")


def _alike(sessions: list[RunningSession], models: list[RunningSession]) -> list[RunningSession]:
    return [each for each in sessions if any(pooling.can_be_pooled(each, own) for own in models)]


def of_test_stage(name: str, write: TestFile) -> Endpoint:
    async def file(request: Request) -> Response:
        sessions = _chosen(request, Stage.COLLECT)
        pooling.refuse_unlike(
            sessions, "The sessions ran different tests or traits. Choose with --session."
        )
        text = write(sessions[0].test_stage, records.takers(sessions))
        return _attachment(text.encode(), name, "text/csv")

    return file


async def payment_file(request: Request) -> Response:
    text = csv_text("payments.csv", records.payments(_chosen(request)))
    return _attachment(text.encode(), "payments.csv", "text/csv")


async def record(request: Request) -> Response:
    """The record covers every paid session, since one's person may be in another's list."""
    sessions = _chosen(request)
    if sessions[0].kind == Kind.PAID:
        sessions = records.default_sessions()
    content = payment_record(sessions).model_dump_json().encode()
    return _attachment(content, "record.json", "application/json")


def _attachment(content: bytes, name: str, media_type: str) -> Response:
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(content, headers=headers, media_type=media_type)


Change = TypeVar("Change", bound=BaseModel)


def record_route(model: type[Change], apply: Callable[[Change], BaseModel | None]) -> Endpoint:
    """A change takes the REST key, and never a login. A download takes either."""

    async def change(request: Request) -> Response:
        if denial := validate_rest_key(request):
            raise RefusedError(403, denial.body.decode())
        # The demo needs no key, but another site's form cannot send this type.
        if request.headers.get("content-type") != "application/json":
            raise RefusedError(415, "Send JSON.")
        try:
            result = apply(model.model_validate_json(await request.body()))
        except ValidationError:
            raise StudyError("The server cannot read this. Run the same release here.") from None
        return Response(result.model_dump_json() if result else "{}", media_type="application/json")

    return change
