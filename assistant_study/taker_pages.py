"""The test stage's pages, which follow the study's own consent page."""

import math
import time
from typing import Any

from starlette.responses import JSONResponse, RedirectResponse, Response

from assistant_study.models import Player
from assistant_study.pages import Debrief, Survey
from assistant_study.patches.lean_page import Sent
from assistant_study.screens.page import StudyPage, conflict_url, is_from_script
from assistant_study.storage.previews import is_link_preview
from assistant_study.storage.sessions import session_of
from assistant_study.storage.slots import add_answers, answers_of, set_status
from study_design.experiment.questions import Choice, Question, Refusal, Whole
from study_design.people import Stage, Status

# For an answer that the page sends as the time runs out to reach the server.
GRACE_SECONDS = 5
# Anyone can forge a preview link, and so could study the real questions with no clock running.
SAMPLE: dict[str, Choice | Whole] = {"sample": Whole(0, 100)}


def questions_for(player: Player) -> dict[str, Choice | Whole]:
    return SAMPLE if is_link_preview(player) else session_of(player).test_stage.test.asked


def seconds_left(player: Player) -> float | None:
    """The time left by the server's clock, or None if the test has no limit."""
    limit = session_of(player).test_stage.test.seconds
    return player.assigned_at + limit - time.time() if limit else None


def is_out_of_time(player: Player, grace: float = 0) -> bool:
    left = seconds_left(player)
    return left is not None and left + grace <= 0


def store_test_answer(player: Player, name: str, answer: int | None) -> None:
    """Store the answer to the question that is due. None means that it was skipped."""
    add_answers(player, {name: answer})
    player.guesses_made += 1
    player.earned = str(session_of(player).test_stage.earnings(answers_of(player)))
    is_done = player.guesses_made == len(questions_for(player))
    set_status(player, Status.TESTED if is_done else Status(player.status))


def _ms_left(player: Player) -> int:
    return math.ceil(1000 * (seconds_left(player) or 0))


class Briefing(StudyPage):
    stages = (Stage.COLLECT,)
    shown_while = (Status.CONSENTED,)
    subject = "check"

    @staticmethod
    def before_next_page(player: Player, timeout_happened: bool) -> None:
        set_status(player, Status.TESTING)
        player.assigned_at = player.seen_at


class Test(StudyPage):
    """One question at a time. The page is never told whether an answer was right."""

    stages = (Stage.COLLECT,)
    shown_while = (Status.TESTING,)
    subject = "guess"

    @staticmethod
    def questions(player: Player) -> dict[str, Question]:
        return dict([list(questions_for(player).items())[player.guesses_made]])

    @staticmethod
    def stored_answers(player: Player) -> dict[str, Any]:
        return {}

    @classmethod
    def vars_for_template(cls, player: Player) -> dict[str, Any]:
        position = player.guesses_made + 1
        [question] = cls.questions(player).values()
        return {
            "position": position,
            "total": len(questions_for(player)),
            "progress": session_of(player).frozen.say("test.progress", position=position),
            "is_timed": seconds_left(player) is not None,
            "ms_left": _ms_left(player),
            "is_typed": isinstance(question, Whole),
        }

    def show(self, player: Player) -> Response:
        if is_from_script(self.scope):  # whose clock has jumped, or stood still
            return JSONResponse({"ms_left": _ms_left(player)})
        if player.status == Status.TESTING and is_out_of_time(player):
            set_status(player, Status.TESTED)
        return super().show(player)

    def take_answers(self, player: Player, sent: Sent) -> Response:
        """A repeated answer is ignored. Any other is stored, or the person is told why not."""
        form, questions = dict(sent), questions_for(player)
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
            if is_due and not is_out_of_time(player):
                return self.submit(player, sent)  # which refuses it too, and says why
            return self.redirect_to_page(player)
        if is_due and not is_out_of_time(player, GRACE_SECONDS):
            store_test_answer(player, name, answer)
        elif answer != stored.get(name):
            subject = self.subject if name in stored else "time"
            return RedirectResponse(conflict_url(player.participant.code, subject), 303)
        return self.redirect_to_page(player)


class Traits(Survey):
    """Traits are asked after the test, since naming one's group first may sway the score."""

    stages = (Stage.COLLECT,)
    shown_while = (Status.TESTED,)
    template = "Survey"

    @staticmethod
    def vars_for_template(player: Player) -> dict[str, Any]:
        made = player.guesses_made
        notice = session_of(player).frozen.say("test.out_of_time", answered=made)
        return {"out_of_time": notice if made < len(questions_for(player)) else ""}


class Thanks(Debrief):
    stages = (Stage.COLLECT,)
    template = "Debrief"


TAKER_PAGES = [Briefing, Test, Traits, Thanks]
