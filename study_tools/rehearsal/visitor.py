"""One participant's browser, without the browser."""

import re
import time
from typing import Any

import httpx

from study_design.declaration.terms import ProlificTerms
from study_design.experiment.experiment import FINAL
from study_design.fieldwork.recruiters.prolific import Prolific
from study_design.fieldwork.recruiters.recruiter import ENTRY_PATH, Recruiter

ON_PROLIFIC = Prolific(ProlificTerms())

Place = tuple[int, str]  # a profile's position, and a step of it


class GaveUpError(Exception):
    pass


class Visitor:
    def __init__(
        self,
        http: httpx.Client,
        prolific_id: str = "",
        patience: float = 0,
        recruiter: Recruiter = ON_PROLIFIC,
    ) -> None:
        """For `patience` seconds, a request that meets an outage is repeated, as the pages do."""
        self.http, self.patience = http, patience
        self.link = recruiter.made_up()
        id_parameter = next(iter(self.link))
        self.prolific_id = self.link[id_parameter] = prolific_id or self.link[id_parameter]
        self.path = self.html = ""

    @property
    def page(self) -> str:
        """The name of the oTree page, or Entry."""
        return self.path.split("/")[-2] if self.path.startswith("/p/") else "Entry"

    @property
    def step(self) -> Place:
        """What the task page asked for when it was loaded."""
        return int(self.find(r'"position" value="(\d+)')), self.find(
            r'"stage" value="(\w+)'
        ) or FINAL

    def answer_task(self, answer: object) -> None:
        """Give one answer to all that is left of the task."""
        while self.page == "Task":
            position, stage = self.step
            while due := self.guess(position, answer, stage).raise_for_status().json()["next"]:
                position, stage = due["position"], due.get("stage", FINAL)
            self.reload()

    def find(self, pattern: str) -> str:
        match = re.search(pattern, self.html)
        return match[1] if match else ""

    def enter(self) -> None:
        """Open the link, and press Begin if it is offered."""
        self.show(self._request("GET", ENTRY_PATH, params=self.link))
        if self.page == "Entry" and re.search('<form method="post"(?! action)', self.html):
            self.show(self._request("POST", ENTRY_PATH, params=self.link))

    def reload(self) -> None:
        self.show(self._request("GET", self.path))

    def submit(self, form: dict[str, str], path: str = "") -> None:
        self.show(self._request("POST", path or self.path, data=form))

    def guess(self, position: object, guess: object, stage: str = FINAL) -> httpx.Response:
        form = {"position": position, "stage": stage, "guess": guess, "response_ms": 4000}
        return self._request("POST", "/guess/" + self.path.split("/")[2], data=form)

    def show(self, reply: httpx.Response) -> None:
        self.path, self.html = reply.raise_for_status().url.path, reply.text

    def _request(self, method: str, path: str, **parts: Any) -> httpx.Response:
        started = time.monotonic()
        while True:
            try:
                reply = self.http.request(method, path, **parts)
                if reply.status_code != 503:
                    return reply
                trouble = "The study is briefly unavailable (503)."
            except httpx.TransportError as error:
                trouble = repr(error)
            if time.monotonic() >= started + self.patience:
                raise GaveUpError(trouble)
            time.sleep(0.1)
