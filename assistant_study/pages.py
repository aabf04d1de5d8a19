"""The study's five pages. A person's status decides which one shows."""

import re
from typing import Any

import numpy as np

from assistant_study.models import Player
from assistant_study.screens.contexts import ending_context, task_context
from assistant_study.screens.page import StudyPage
from assistant_study.storage.guesses import give_profiles
from assistant_study.storage.previews import is_link_preview
from assistant_study.storage.records import bonus_of
from assistant_study.storage.sessions import (
    count_finisher,
    deal_condition,
    frozen_study_of,
    session_of,
)
from assistant_study.storage.slots import add_answers, answers_of, set_status
from study_design.experiment.questions import CHECK, CHECK_KEY, CONSENT, Question
from study_design.people import ENDINGS, Kind, Stage, Status

SENDER = re.compile(r"(?P<page>[\w-]{1,64}):(?P<edits>[0-9]{1,9})")  # as study.js signs a survey


class Consent(StudyPage):
    stages = tuple(Stage)
    shown_while = (Status.ARRIVED,)
    subject = "consent"

    @staticmethod
    def questions(player: Player) -> dict[str, Question]:
        return CONSENT

    @staticmethod
    def before_next_page(player: Player, timeout_happened: bool) -> None:
        if player.consent == "yes":
            set_status(player, Status.CONSENTED)
            player.consented_at = player.seen_at
        else:
            set_status(player, Status.DECLINED)


class Instructions(StudyPage):
    shown_while = (Status.CONSENTED,)
    subject = "check"

    @staticmethod
    def questions(player: Player) -> dict[str, Question]:
        return CHECK

    @staticmethod
    def vars_for_template(player: Player) -> dict[str, Any]:
        frozen = frozen_study_of(player)
        left = frozen.design.task.check_tries - player.check_tries
        return {
            "tries_used": player.check_tries,
            "wrong": frozen.say("instructions.wrong", tries_left=left)
            if player.check_tries
            else "",
            "questions_known": bool(frozen.design.test.questions),
        }

    @staticmethod
    def receive_extras(player: Player, sent: dict[str, str]) -> bool:
        """Only someone who has seen the result of their last try can use up another."""
        has_seen_result = sent.get("tries_used", str(player.check_tries)) == str(player.check_tries)
        return has_seen_result or CHECK_KEY.items() <= sent.items()

    @staticmethod
    def error_message(player: Player, values: dict[str, Any]) -> str | None:
        player.check_tries += 1
        may_retry = player.check_tries < frozen_study_of(player).design.task.check_tries
        return "wrong" if values != CHECK_KEY and may_retry else None

    @staticmethod
    def before_next_page(player: Player, timeout_happened: bool) -> None:
        if any(getattr(player, name) != answer for name, answer in CHECK_KEY.items()):
            set_status(player, Status.FAILED_CHECK)
            return
        design = frozen_study_of(player).design
        # A preview comes with its condition, and may come with its profiles.
        if player.kind != Kind.PREVIEW and not design.experiment.has_round:
            player.condition = deal_condition(session_of(player))
        if not player.field_maybe_none("profile_ids"):
            [places] = design.sampler.deal(np.random.default_rng(), 1)
            give_profiles(player, design, places)
        set_status(player, Status.GUESSING)
        player.assigned_at = player.seen_at


class Task(StudyPage):
    """Shows the screen that is due. Its form goes to routes/guesses.py, which sends the next."""

    shown_while = (Status.GUESSING,)

    @staticmethod
    def vars_for_template(player: Player) -> dict[str, Any]:
        return task_context(player)


class Survey(StudyPage):
    shown_while = (Status.GUESSED,)
    subject = "survey"

    @staticmethod
    def questions(player: Player) -> dict[str, Question]:
        return session_of(player).frozen.survey(player.field_maybe_none("condition"))

    @staticmethod
    def vars_for_template(player: Player) -> dict[str, Any]:
        return {"out_of_time": ""}

    @classmethod
    def stored_answers(cls, player: Player) -> dict[str, Any]:
        stored = answers_of(player)
        return {name: stored.get(name) for name in cls.questions(player)}

    @staticmethod
    def store_answers(player: Player, answers: dict[str, Any]) -> None:
        add_answers(player, answers)

    @staticmethod
    def receive_extras(player: Player, sent: dict[str, str]) -> bool:
        sender = SENDER.fullmatch(sent.get("sender", ""))
        player.survey_sender = sender[0] if sender else None
        return True

    @staticmethod
    def may_correct(player: Player, sent: dict[str, str]) -> bool:
        """The page may have been edited while its first reply was late or lost."""
        stored, late = (
            SENDER.fullmatch(sender or "")
            for sender in (player.field_maybe_none("survey_sender"), sent.get("sender"))
        )
        if not (stored and late and stored["page"] == late["page"]):
            return False
        return int(late["edits"]) >= int(stored["edits"])

    @staticmethod
    def before_next_page(player: Player, timeout_happened: bool) -> None:
        set_status(player, Status.FINISHED)
        if player.kind != Kind.PREVIEW:
            player.participant.payoff = bonus_of(session_of(player), player)
            count_finisher(player)


class Debrief(StudyPage):
    shown_while = ENDINGS

    @staticmethod
    def vars_for_template(player: Player) -> dict[str, Any]:
        frozen, hidden = session_of(player).frozen, is_link_preview(player)
        # A stranger's preview shows no earned bonus, which would give the true scores away.
        bonus = frozen.money(frozen.max_bonus if hidden else bonus_of(session_of(player), player))
        earned = frozen.say("ending.no_bonus" if hidden else "finished.bonus", bonus=bonus)
        return ending_context(player) | {
            "title": frozen.say(f"{player.status}.title", bonus=bonus),
            "body": frozen.say(f"{player.status}.body", bonus=bonus),
            "finished": player.status == Status.FINISHED,
            "bonus": earned if frozen.pays_bonus else "",
            "erased": player.withdrawn,
            "truth": frozen.truth(player.field_maybe_none("condition")),
        }


STUDY_PAGES = [Consent, Instructions, Task, Survey, Debrief]
