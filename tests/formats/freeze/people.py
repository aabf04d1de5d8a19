"""Taking invented people through a real server, and noting what each of them typed."""

import random
import re

from study_design.experiment.experiment import FINAL, FIRST
from study_design.experiment.questions import Choice, Whole
from study_design.experiment.survey import survey_of
from study_design.launch.building import BuiltStudy
from study_tools.rehearsal.visitor import Visitor
from tests.collecting import answer, start_test
from tests.servers import WRONG, walk


class People:
    def __init__(self, field, new_link):
        self.field, self.new_link, self.rng = field, new_link, random.Random(1)
        self.noted = []

    def arrive(self, link=None):
        """Each in a browser of their own."""
        visitor = Visitor(self.field.server.client())
        visitor.link = link or self.new_link()
        visitor.prolific_id = next(iter(visitor.link.values()))
        visitor.enter()
        return visitor

    def note(self, role, visitor, **typed):
        self.noted.append(
            {
                "role": role,
                "session": self.field.session,
                "link": visitor.link,
                "cookies": dict(visitor.http.cookies),
                "path": visitor.path,
                "bonus": visitor.find(r"bonus is <strong>\D*([\d.]+)"),
                **typed,
            }
        )
        return visitor

    def erase(self, visitor):
        order = {"prolific_id": visitor.prolific_id, "confirmed": "yes"}
        reply = self.field.admin.post(f"/fieldwork/{self.field.session}/withdraw", **order)
        reply.raise_for_status()


class Guessers(People):
    def __init__(self, field, new_link):
        super().__init__(field, new_link)
        self.experiment = BuiltStudy.load(field.study).design.experiment

    def add(self, role, page, answers=0, forms=(), visitor=None):
        """Where there are first answers, each profile takes two."""
        visitor, stages = visitor or self.arrive(), self.experiment.steps
        low, high = (20, 90) if self.experiment.response == "guess" else (0, 1)
        typed = {FIRST: [], FINAL: []}
        if answers:
            walk(visitor.http, "Task", visitor)
        for step in range(answers):
            given = typed[stage := stages[step % len(stages)]]
            given.append(self.rng.randint(low, high))
            assert visitor.guess(len(given), given[-1], stage).json()["stored"]
        visitor.reload()
        survey = self.survey() if page == "Debrief" else {}
        walk(visitor.http, page, visitor, survey=survey)
        for form in forms:
            visitor.submit(form)
        if role.startswith("erased"):
            self.erase(visitor)
        card = re.findall(r'data-card="\w+">([^<]*)', visitor.html)
        answered = {"guesses": typed[FINAL], "first_guesses": typed[FIRST], "survey": survey}
        return self.note(role, visitor, card=card, **answered)

    def survey(self):
        def answer_to(question):
            if isinstance(question, Choice):
                return self.rng.choice(question.options)
            if isinstance(question, Whole):
                return str(self.rng.randint(question.low, min(question.high, 80)))
            return self.rng.choice(['Bias, "maybe"', "Schätzen", "O'Brien's idea"])

        return {name: answer_to(question) for name, question in survey_of(self.experiment).items()}

    def finishers(self, count):
        whole = 12 * len(self.experiment.steps)
        return [self.add("finished", "Debrief", whole) for _ in range(count)]

    def at_every_step(self):
        each = len(self.experiment.steps)
        self.add("at consent", "Consent")
        self.add("declined", "Consent", forms=[{"consent": "no"}])
        self.add("at the check", "Instructions")
        self.add("one try used", "Instructions", forms=[WRONG])
        self.add("failed the check", "Instructions", forms=[WRONG, WRONG])
        self.add("before the first guess", "Task")
        self.add("mid-task", "Task", 5 * each)
        for _ in self.experiment.arms if self.experiment.first_guess else ():
            self.add("between a first and a final answer", "Task", 3 * each + 1)
        self.add("at the survey", "Survey", 12 * each)
        self.add("erased after finishing", "Debrief", 12 * each)
        self.add("erased mid-task", "Task", 3 * each)
        preview, arm = Visitor(self.field.server.client()), self.experiment.arm_names[-1]
        preview.show(
            self.field.admin.post(f"/fieldwork/{self.field.session}/preview", condition=arm)
        )
        self.add("preview by the admin", "Task", 4, visitor=preview)


class Takers(People):
    def add(self, role, answers=None, about=None):
        """None among the answers skips a question."""
        visitor = self.arrive()
        if answers is not None:
            start_test(visitor)
        for position, given in enumerate(answers or [], 1):
            answer(visitor, position, given)
        if about:
            visitor.submit(about)
        if role.startswith("erased"):
            self.erase(visitor)
        return self.note(role, visitor, answers=answers or [], about=about or {})
