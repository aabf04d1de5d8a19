"""oTree bots: `otree test`. As many as there are arms fill one block, and so meet each."""

from collections.abc import Iterator
from typing import Any

from otree.api import Bot, Submission, SubmissionMustFail, expect

from assistant_study.pages import Consent, Instructions, Survey, Task
from assistant_study.patches.lean_page import post_as
from assistant_study.storage.guesses import arm_of, person_at_task
from assistant_study.storage.sessions import session_of
from assistant_study.taker_pages import Briefing, Test, Traits
from study_design.experiment.questions import CHECK_KEY
from study_design.fieldwork.cards import TaskScreen
from study_design.fieldwork.frozen_study import FrozenStudy
from study_design.fieldwork.frozen_test import FrozenTest
from study_design.people import Stage


class PlayerBot(Bot):
    cases = ("finishes", "declines", "fails the check")

    def send_guess(self, position: int, step: str, guess: object) -> int:
        """What the task page's script does."""
        form = {"position": position, "stage": step, "guess": guess}
        return post_as(self, f"/guess/{self.participant.code}", form)

    def arm(self) -> str:
        person = person_at_task(self.participant.code)
        assert person is not None
        return arm_of(person)

    def play_round(self) -> Iterator[Any]:
        session = session_of(self.player)
        yield Consent, {"consent": "no" if self.case == "declines" else "yes"}
        if self.case == "declines":
            expect(session.frozen.say("declined.title"), "in", self.html)
        elif session.frozen.stage == Stage.COLLECT:
            yield from self.take_test(session.test_stage)
        else:
            yield from self.take_study(session.study)

    def take_test(self, frozen: FrozenTest) -> Iterator[Any]:
        """There is no check to fail, so that case skips every question."""
        yield Briefing
        address, is_trying = self.participant._url_i_should_be_on(), self.case == "finishes"
        for position, (name, item) in enumerate(frozen.test.items.items(), 1):
            answer = {name: item.key} if is_trying else {"skip": "yes"}
            expect(post_as(self, address, {"position": position, **answer}), 302)
        yield Submission(Test, check_html=False)
        yield Traits, dict.fromkeys(frozen.survey(), "")
        expect(self.participant.payoff, frozen.max_bonus if is_trying else 0)

    def take_study(self, frozen: FrozenStudy) -> Iterator[Any]:
        wrong = CHECK_KEY | {"check_bonus": "speed"}
        for _ in range(frozen.design.task.check_tries - 1):
            yield SubmissionMustFail(Instructions, wrong)
        yield Instructions, wrong if self.case == "fails the check" else CHECK_KEY
        if self.case == "fails the check":
            expect(frozen.say("failed_check.title"), "in", self.html)
            return

        player, design = self.player, frozen.design
        profiles = [design.profiles[int(number)] for number in player.profile_ids.split()]
        experiment, answers = frozen.experiment, []
        allowed, arm = experiment.response.answers, self.arm()
        card = frozen.cards[arm].card(profiles[0].id, TaskScreen(1, experiment.screens_in(arm)[0]))
        expect(f">{card.get('assistant')}</strong>" in self.html, "assistant" in card)
        done = 0
        # Those in a first round have no arm yet, so what follows it is known only afterwards.
        while screens := experiment.itinerary(arm := self.arm(), len(profiles))[done:]:
            (position, step), done = screens[0], done + 1
            answer = allowed[(40 + position) % len(allowed)]
            if step in experiment.steps:
                expect(self.send_guess(position, step, allowed.stop), 422)
                answers.append((answer, profiles[position - 1].score))
            expect(self.send_guess(position, step, answer), 200)
        yield Submission(Task, check_html=False)

        yield SubmissionMustFail(Survey, {"confidence": "6"}, error_fields=["confidence"])
        yield Survey, {"confidence": "3"}
        due = design.scoring(arm).bonus(answers)
        expect(
            frozen.say("finished.bonus", bonus=frozen.money(due)) in self.html, frozen.pays_bonus
        )
        expect(self.participant.payoff, due)

        dealt = [p.field_maybe_none("condition") for p in self.subsession.get_players()]
        if None not in dealt and len(dealt) >= len(experiment.arms):
            expect(set(dealt), set(experiment.arms))
