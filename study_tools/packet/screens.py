"""Every screen, as a throwaway server renders it from the real templates."""

import re
from pathlib import Path
from typing import NamedTuple

import httpx

from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.questions import CHECK, CHECK_KEY, Choice
from study_design.errors import StudyError
from study_design.prolific import ENTRY_PATH
from study_design.wording.frozen_study import FrozenStudy
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.server import throwaway
from study_tools.rehearsal.visitor import Visitor

EVERY_ARM = "the same in all six arms"
MAX_DRAWS = 600  # all miss one profile in 24 about once in 10¹¹ runs
# What would make the document a working form, or repeat an id in it.
LIVE_PARTS = re.compile(
    r'<(noscript|template).*?</\1>|<input type="(hidden|submit)"[^>]*>| role="\w+"'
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
        visitor = Visitor(self.http)
        shots = [self._shot("Welcome", self.http.get(ENTRY_PATH, params=visitor.link).text)]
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
        debrief = visitor.html.replace(
            visitor.find(r'id="bonus"[^>]*>(.*)</p>'), self.frozen.say("finished.bonus", bonus=most)
        )
        shots.append(self._shot("Debrief, here with the highest bonus", debrief))
        visitor.submit({"consent": "no"}, consent_page)
        shots.append(self._shot("After another answer from a second tab", visitor.html))
        return [*shots, *self._other_endings()]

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
            self._shot("After declining consent", declining.html),
            self._shot("After failing the check", failing.html),
            self._shot("Turned away", self.http.get(ENTRY_PATH).text),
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

    def _shot(self, name: str, page: str, arms: str = EVERY_ARM) -> Screen:
        """As a paid participant sees it, but without the codes: this document may be published."""
        html = page.partition("<main>")[2].partition("</main>")[0]
        html = html.replace(self.frozen.say("notice.unpaid"), "").replace(
            '<p class="notice"></p>', ""
        )
        html = re.sub(r'(id="completion-code">)[^<]*', r"\1(the code)", html)
        tags = re.sub(
            r"<(noscript|template).*?</\1>|<[^>]+>", lambda tag: LIVE_PARTS.sub("", tag[0]), html
        )
        return Screen(f"{name} ({arms})", tags)
