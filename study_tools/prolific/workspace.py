"""The workspace whose wallet pays, and the project that holds the study."""

from decimal import Decimal
from typing import NamedTuple

from study_design.errors import StudyError, listing
from study_design.money import written
from study_tools.prolific.api import Api, Json, from_cents


class Workspace(NamedTuple):
    id: str
    title: str
    currency: str
    available: Decimal

    def require_funds(self, needed: Decimal) -> None:
        if needed > self.available:
            raise StudyError(
                f"Nothing was spent. This needs {written(needed, self.currency)}, and workspace "
                f"{self.title!r} has {written(self.available, self.currency)}. Add funds first."
            )


def find_workspace(api: Api, wanted: str | None, currency: str) -> Workspace:
    everyone = api.every("/workspaces/", limit=200)
    fitting = _named(everyone, wanted) if wanted else everyone
    if len(fitting) != 1:
        choices = listing(f"{each['title']} ({each['id']})" for each in everyone)
        raise StudyError(f"Set `prolific.workspace` to the title or id of one of these: {choices}.")
    [found] = fitting
    balance = api.get(f"/workspaces/{found['id']}/balance/")
    if balance["currency_code"] != currency:
        raise StudyError(
            f"Workspace {found['title']!r} pays in {balance['currency_code']}, and participants "
            f"are promised {currency}. Change `bonus.currency`, or `prolific.workspace`."
        )
    return Workspace(
        found["id"], found["title"], currency, from_cents(balance["available_balance"])
    )


def find_project(api: Api, workspace: Workspace, wanted: str) -> str:
    """Made if it is not there. Given none, Prolific would take any workspace's first."""
    path = f"/workspaces/{workspace.id}/projects/"
    found = _named(api.every(path), wanted) or [api.call("POST", path, {"title": wanted})]
    return str(found[0]["id"])


def require_in_project(api: Api, draft: Json, workspace: Workspace, wanted: str | None) -> None:
    """The wallet that was checked must be the one that pays. None is for any of its projects."""
    projects = api.every(f"/workspaces/{workspace.id}/projects/")
    allowed = [each["id"] for each in (_named(projects, wanted) if wanted else projects)]
    if draft.get("project") and draft["project"] not in allowed:
        raise StudyError(
            "Nothing was published. The draft is in another workspace or project than the study "
            "file names. Run `prolific draft`, or move the draft on Prolific's site."
        )


def _named(things: list[Json], wanted: str) -> list[Json]:
    return [each for each in things if wanted.lower() in (each["id"], each["title"].lower())]
