"""Every screen, as a throwaway server renders it from the real templates."""

import re
from pathlib import Path
from typing import NamedTuple

import httpx

from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.questions import CHECK, CHECK_KEY, Choice
from study_design.errors import StudyError
from study_design.people import Status
from study_design.recruiting.recruiter import ENTRY_PATH
from study_design.wording.frozen_study import FrozenStudy
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.server import throwaway
from study_tools.rehearsal.visitor import Visitor

EVERY_ARM = "the same in all six arms"
MAX_DRAWS = 600  # all miss one profile in 24 about once in 10¹¹ runs
# What would make the document a working form, or repeat an id in it.
LIVE_PARTS = re.compile(
    r'<(noscript|template).*?</\1>|<input type="(hidden|submit)"[^>]*>| role="\w+"| autofocus'
    r'| (id|for|action|href|aria-describedby|aria-live)="[^"]*"'
)


class Screen(NamedTuple):
    name: str
    html: str


def capture(study: Path, frozen: FrozenStudy) -> list[Screen]:
    with throwaway(study) as server, server.client() as http:
        return _Tour(Admin(server), http, frozen).screens()


class _Tour:
    def __init__(self, admin: Admin, http: httpx.Client, frozen: FrozenStudy) -> None:
        self.admin, self.http, self.frozen = admin, http, frozen
        self.session = admin.create_session("practice", 6)

    def screens(self) -> list[Screen]:
        visitor = Visitor(self.http, recruiter=self.frozen.recruiter)
        without_id = self.http.get(ENTRY_PATH).text
        shots = [self._shot("Code", without_id)] if self.frozen.lab else []
        shots.append(self._shot("Welcome", self.http.get(ENTRY_PATH, params=visitor.link).text))
        visitor.enter()
        shots.append(self._shot("Consent", visitor.html))
        consent_page = visitor.path
        visitor.submit({"consent": "yes"})
        shots.append(self._shot("Instructions and check", visitor.html))
        shots += [self._task(name) for name in CONDITIONS]
        visitor.submit(CHECK_KEY)
        for position in range(1, self.frozen.design.task.profiles + 1):
            visitor.guess(position, 50)
        visitor.reload()
        shots.append(self._shot("Survey", visitor.html))
        visitor.submit({})
        most = self.frozen.money(self.frozen.design.max_bonus)
        highest = self.frozen.say("finished.bonus", bonus=most)
        debrief = re.sub(r'(id="bonus"[^>]*>).*(?=</p>)', lambda m: m[1] + highest, visitor.html)
        name = "Debrief, here with the highest bonus" if self.frozen.pays_bonus else "Debrief"
        shots.append(self._shot(name, self._with_code(debrief, Status.FINISHED)))
        visitor.submit({"consent": "no"}, consent_page)
        shots.append(self._shot("After another answer from a second tab", visitor.html))
        shots += self._other_endings()
        self.admin.post(f"/fieldwork/{self.session}/entry", open="no")
        closed = self.http.get(ENTRY_PATH, params=self.frozen.recruiter.made_up()).text
        return [*shots, self._shot("Turned away", closed)]

    def _other_endings(self) -> list[Screen]:
        declining, failing = self._preview("0-"), self._preview("0-")
        declining.submit({"consent": "no"})
        failing.submit({"consent": "yes"})
        wrong = {
            name: next(option for option in question.options if option != CHECK_KEY[name])
            for name, question in CHECK.items()
            if isinstance(question, Choice)
        }
        for _ in range(self.frozen.design.task.check_tries):
            failing.submit(wrong)
        return [
            self._shot("After declining consent", self._with_code(declining.html, Status.DECLINED)),
            self._shot(
                "After failing the check", self._with_code(failing.html, Status.FAILED_CHECK)
            ),
        ]

    def _task(self, condition: str) -> Screen:
        """Profiles come in random order, so preview until the panel's first one leads."""
        card = self.frozen.card(condition, next(iter(self.frozen.design.profiles)), 1)
        for _ in range(MAX_DRAWS):
            visitor = self._preview(condition)
            visitor.submit({"consent": "yes"})
            visitor.submit(CHECK_KEY)
            if all(
                f'data-card="{part}">{card[part]}<' in visitor.html
                for part in card
                if part != "position"
            ):
                return self._shot("Task", visitor.html, f"arm {condition}")
        raise StudyError(
            "Task.html no longer shows each part of the profile in a data-card element."
        )

    def _preview(self, condition: str) -> Visitor:
        visitor = Visitor(self.http)
        visitor.show(self.admin.post(f"/fieldwork/{self.session}/preview", condition=condition))
        return visitor

    def _with_code(self, page: str, ending: Status) -> str:
        """A practice session withholds it. Only its place is shown: this may be published."""
        label = self.frozen.say(
            "ending.code" if ending == Status.FINISHED else "ending.leaving_code"
        )
        place = "" if self.frozen.link else f"{label} <strong>(the code)</strong>"
        return page.replace(self.frozen.say("ending.no_code"), place)

    def _shot(self, name: str, page: str, arms: str = EVERY_ARM) -> Screen:
        """As a paid participant sees it."""
        html = page.partition("<main>")[2].partition("</main>")[0]
        html = html.replace(self.frozen.say("notice.unpaid"), "").replace(
            '<p class="notice"></p>', ""
        )
        tags = re.sub(
            r"<(noscript|template).*?</\1>|<[^>]+>", lambda tag: LIVE_PARTS.sub("", tag[0]), html
        )
        return Screen(f"{name} ({arms})", tags)
