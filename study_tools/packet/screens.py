"""Every screen, as a throwaway server renders it from the real templates."""

import re
from pathlib import Path
from typing import NamedTuple

import httpx

from study_design.declaration.questions import CHECK, CHECK_KEY, Choice
from study_design.errors import StudyError, in_words
from study_design.people import Status
from study_design.recruiting.recruiter import ENTRY_PATH
from study_design.wording.frozen_study import FrozenStudy
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.server import throwaway
from study_tools.rehearsal.visitor import Visitor

EVERY_ARM = "the same in every arm"
DRAWS_A_PROFILE = 25  # all miss a given profile about once in 10¹¹ runs
# What would make the document a working form, or repeat an id in it.
LIVE_PARTS = re.compile(
    r'<(noscript|template).*?</\1>|<input type="(hidden|submit)"[^>]*>| role="\w+"| autofocus'
    r'| (id|for|action|href|aria-describedby|aria-labelledby|aria-live)="[^"]*"'
)
OUTSIDE_LINK = re.compile(r'<a href="((?:https?|mailto|tel):[^"]*)"[^>]*>(.*?)</a>', re.I | re.S)


class Screen(NamedTuple):
    name: str
    html: str


def capture(study: Path, frozen: FrozenStudy) -> list[Screen]:
    with throwaway(study) as server, server.client() as http:
        return _Tour(Admin(server), http, frozen).screens()


def with_addresses(html: str) -> str:
    """On paper, a link shows where it leads. The study's own buttons are not such links."""
    return OUTSIDE_LINK.sub(r'<u>\2</u> <span class="address">(\1)</span>', html)


class _Tour:
    def __init__(self, admin: Admin, http: httpx.Client, frozen: FrozenStudy) -> None:
        self.admin, self.http, self.frozen = admin, http, frozen
        self.session = admin.create_session("practice", 6)
        self.any_answer = 1 if frozen.experiment.response == "decision" else 50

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
        experiment = self.frozen.experiment
        shots += [shot for arm in experiment.arm_names for shot in self._task(arm)]
        visitor.submit(CHECK_KEY)
        visitor.answer_task(self.any_answer)
        shots += self._surveys()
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
        declining, failing = (self._preview(self.frozen.experiment.arm_names[0]) for _ in range(2))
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

    def _task(self, arm: str) -> list[Screen]:
        """Profiles come in random order, so preview until the panel's first one leads."""
        frozen, profiles = self.frozen, list(self.frozen.design.profiles)
        card = frozen.card(arm, profiles[0], 1, self.any_answer)
        parts = [part for part in card if part not in ("position", "stage")]
        for _ in range(DRAWS_A_PROFILE * len(profiles)):
            visitor, shots = self._at_task(arm), []
            for stage in frozen.experiment.stages[:-1]:
                shots.append(self._shot("First answer", visitor.html, f"arm {arm}"))
                visitor.guess(1, self.any_answer, stage)
                visitor.reload()
            if all(f'data-card="{part}">{card[part]}<' in visitor.html for part in parts):
                return [*shots, self._shot("Task", visitor.html, f"arm {arm}")]
        raise StudyError(
            "Task.html no longer shows each part of the profile in a data-card element."
        )

    def _surveys(self) -> list[Screen]:
        experiment, shots = self.frozen.experiment, []
        for arms in filter(None, [list(experiment.assisted), experiment.unassisted]):
            visitor = self._at_task(arms[0])
            visitor.answer_task(self.any_answer)
            where = f"in {in_words(arms)}" if experiment.unassisted else EVERY_ARM
            shots.append(self._shot("Survey", visitor.html, where))
        return shots

    def _at_task(self, arm: str) -> Visitor:
        visitor = self._preview(arm)
        visitor.submit({"consent": "yes"})
        visitor.submit(CHECK_KEY)
        return visitor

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
        html = with_addresses(html)
        tags = re.sub(
            r"<(noscript|template).*?</\1>|<[^>]+>", lambda tag: LIVE_PARTS.sub("", tag[0]), html
        )
        return Screen(f"{name} ({arms})", tags)
