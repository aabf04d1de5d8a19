"""The test stage's pages, which follow the study's own consent page."""

import math
from typing import Any

from starlette.responses import JSONResponse, RedirectResponse, Response

from assistant_study.models import Player
from assistant_study.pages import Debrief, Survey
from assistant_study.patches.lean_page import Sent
from assistant_study.screens.page import StudyPage, conflict_url, is_from_script
from assistant_study.storage import sitting
from assistant_study.storage.answers import answers_of
from assistant_study.storage.sessions import session_of
from assistant_study.storage.slots import move
from study_design.experiment.questions import Question, Refusal, Whole
from study_design.people import Stage, Status


def _ms_left(player: Player) -> int:
    return math.ceil(1000 * (sitting.seconds_left(player) or 0))


class Briefing(StudyPage):
    stages = (Stage.COLLECT,)
    shown_while = (Status.CONSENTED,)
    subject = "check"

    @staticmethod
    def before_next_page(player: Player, timeout_happened: bool) -> None:
        sitting.start_test(player)


class Test(StudyPage):
    """One question at a time. The page is never told whether an answer was right."""

    stages = (Stage.COLLECT,)
    shown_while = (Status.TESTING,)
    subject = "guess"

    @staticmethod
    def questions(player: Player) -> dict[str, Question]:
        return dict([list(sitting.questions_for(player).items())[player.guesses_made]])

    @staticmethod
    def stored_answers(player: Player) -> dict[str, Any]:
        return {}

    @classmethod
    def vars_for_template(cls, player: Player) -> dict[str, Any]:
        position = player.guesses_made + 1
        [question] = cls.questions(player).values()
        return {
            "position": position,
            "total": len(sitting.questions_for(player)),
            "progress": session_of(player).frozen.say("test.progress", position=position),
            "is_timed": sitting.seconds_left(player) is not None,
            "ms_left": _ms_left(player),
            "is_typed": isinstance(question, Whole),
        }

    def show(self, player: Player) -> Response:
        if is_from_script(self.scope):  # whose clock has jumped, or stood still
            return JSONResponse({"ms_left": _ms_left(player)})
        if player.status == Status.TESTING and sitting.is_out_of_time(player):
            move(player, Status.TESTED)
        return super().show(player)

    def take_answers(self, player: Player, sent: Sent) -> Response:
        """A repeat passes in silence. Any other answer is either stored, or said not to be."""
        form, questions = dict(sent), sitting.questions_for(player)
        shown = {
            str(n): name for n, name in enumerate(questions, 1) if n <= player.guesses_made + 1
        }
        name = shown.get(form.get("position", ""))
        if name is None or player.field_maybe_none("assigned_at") is None:
            return self.redirect_to_page(player)
        stored, language = answers_of(player), session_of(player).frozen.language
        # As the time runs out, another tab may have moved them on before this answer came.
        is_due = player.status in (Status.TESTING, Status.TESTED) and name not in stored
        try:
            typed = form.get(name, "")
            answer = None if "skip" in form else int(questions[name].parse(typed, language) or 0)
        except Refusal:
            if is_due and not sitting.is_out_of_time(player):
                return self.submit(player, sent)  # which refuses it too, and says why
            return self.redirect_to_page(player)
        if is_due and not sitting.is_out_of_time(player, sitting.GRACE_SECONDS):
            sitting.store_test_answer(player, name, answer)
        elif answer != stored.get(name):
            subject = self.subject if name in stored else "time"
            return RedirectResponse(conflict_url(player.participant.code, subject), 303)
        return self.redirect_to_page(player)


class Traits(Survey):
    """After the test, since naming one's group beforehand may sway the score."""

    stages = (Stage.COLLECT,)
    shown_while = (Status.TESTED,)
    template = "Survey"

    @staticmethod
    def vars_for_template(player: Player) -> dict[str, Any]:
        made = player.guesses_made
        notice = session_of(player).frozen.say("test.out_of_time", answered=made)
        return {"out_of_time": notice if made < len(sitting.questions_for(player)) else ""}


class Thanks(Debrief):
    stages = (Stage.COLLECT,)
    template = "Debrief"


TAKER_PAGES = [Briefing, Test, Traits, Thanks]
