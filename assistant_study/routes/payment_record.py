"""The commands' door to the record of who is paid. It takes the REST key, and never a login."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from otree.views.cbv import validate_rest_key
from pydantic import BaseModel, ValidationError
from starlette.requests import Request
from starlette.responses import Response

from assistant_study.patches.vetting import RefusedError
from assistant_study.storage.payment_record import AlreadyBatchedError
from study_design.errors import StudyError

Change = TypeVar("Change", bound=BaseModel)


def changing(
    model: type[Change], apply: Callable[[Change], BaseModel | None]
) -> Callable[[Request], Awaitable[Response]]:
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
        except AlreadyBatchedError:
            raise RefusedError(409, "Some of these people are already in a batch.") from None
        return Response(result.model_dump_json() if result else "{}", media_type="application/json")

    return change
