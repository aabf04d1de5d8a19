"""The screens that are each step's own."""

from collections import defaultdict

from study_design.errors import in_words
from study_design.experiment.experiment import FEEDBACK, FINAL, FIRST, INTRO
from study_design.experiment.questions import CHECK, CHECK_KEY, Choice
from study_design.fieldwork.frozen_study import FrozenStudy
from study_design.fieldwork.frozen_test import FrozenTest
from study_design.people import Status
from study_design.wording.texts import safe
from study_tools.packet.screens import Screen, Tour
from study_tools.rehearsal.visitor import Visitor

SCREENS = {INTRO: "Intro", FIRST: "First answer", FINAL: "Task", FEEDBACK: "Feedback"}


class TourOfTest(Tour[FrozenTest]):
    def own_screens(self, visitor: Visitor) -> list[Screen]:
        shots = [self.shot("Instructions", visitor.html)]
        visitor.submit({})
        while visitor.page == "Test":
            position = visitor.step[0]
            shots.append(self.shot(f"Question {position}", self._with_clock(visitor.html)))
            visitor.submit({"position": str(position), "skip": "yes"})
        return [*shots, self.shot("About themselves", visitor.html)]

    def _with_clock(self, page: str) -> str:
        """Fill in the clock, as the page's script would."""
        minutes, seconds = divmod(self.frozen.test.seconds or 0, 60)
        return page.replace('"></strong>', f'">{minutes}:{seconds:02}</strong>')


class TourOfStudy(Tour[FrozenStudy]):
    for_whom = "the same in every arm"

    @property
    def any_answer(self) -> int:
        answers = self.frozen.experiment.response.answers
        return answers[len(answers) // 2]

    def own_screens(self, visitor: Visitor) -> list[Screen]:
        shots = [self.shot("Instructions and check", visitor.html), *self._tasks()]
        visitor.submit(CHECK_KEY)
        visitor.answer_task(self.any_answer)
        return shots + self._surveys()

    def other_endings(self) -> list[Screen]:
        failing = self._consented(self.frozen.experiment.arm_names[0])
        wrong = {
            name: next(option for option in question.options if option != CHECK_KEY[name])
            for name, question in CHECK.items()
            if isinstance(question, Choice)
        }
        for _ in range(self.frozen.design.task.check_tries):
            failing.submit(wrong)
        failed = self.with_code(failing.html, Status.FAILED_CHECK)
        return [self.shot("After failing the check", failed)]

    def _tasks(self) -> list[Screen]:
        """Each arm's screens for the first profile. Those of a first round are shown once."""
        experiment, shots = self.frozen.experiment, {}
        for arm in experiment.arm_names:
            visitor = self._at_task(arm)
            for position, step in self.frozen.cards[arm].order:
                is_shared = experiment.is_in_first_round(step)
                if position == 1:
                    visitor.reload()
                    shot = self.shot(SCREENS[step], visitor.html, "" if is_shared else f"arm {arm}")
                    shots[shot.name] = shot
                elif not is_shared:
                    break
                visitor.guess(position, self.any_answer, step)
        return list(shots.values())

    def _surveys(self) -> list[Screen]:
        experiment, shots, arms_by_survey = self.frozen.experiment, [], defaultdict(list)
        for arm in [*experiment.assisted, *experiment.unassisted]:
            arms_by_survey[tuple(self.frozen.survey(arm))].append(arm)
        for arms in arms_by_survey.values():
            visitor = self._at_task(arms[0])
            visitor.answer_task(self.any_answer)
            where = f"in {in_words(arms)}" if len(arms_by_survey) > 1 else ""
            shots.append(self.shot("Survey", visitor.html, where))
        return shots

    def debrief(self, name: str, page: str) -> Screen:
        """The tour's own arm is a matter of chance, so its end gives way to a pointer."""
        if not (arms := list(filter(self.frozen.truth, self.frozen.experiment.arm_names))):
            return self.shot(name, page)
        title = self.frozen.say("truth.title")
        pointer = f"(In {safe(in_words(arms))}: the arm's own words, from the table above.)"
        shared = page.partition("<h2>" + str(title))[0].partition("</main>")[0]
        page = f"{shared}<h2>{title}</h2><p><i>{pointer}</i></p></main>"
        return self.shot(name, page, f"{self.for_whom}, but for its end")

    def _at_task(self, arm: str) -> Visitor:
        visitor = self._consented(arm)
        visitor.submit(CHECK_KEY)
        return visitor

    def _consented(self, arm: str) -> Visitor:
        visitor = Visitor(self.http)
        order = {"condition": arm, "in_panel_order": "yes"}  # so every arm shows the same profile
        visitor.show(self.admin.post(f"/fieldwork/{self.session}/preview", **order))
        visitor.submit({"consent": "yes"})
        return visitor
