"""oTree bots: `otree test`. Six of them fill one block, and so meet all six conditions."""

from collections.abc import Iterator
from typing import Any

from otree.api import Bot, Submission, SubmissionMustFail, expect

from assistant_study.pages import Consent, Instructions, Survey, Task
from assistant_study.patches.bots import post_as
from assistant_study.storage.sessions import frozen_study_of
from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.questions import CHECK_KEY
from study_design.pay.bonus import bonus


class PlayerBot(Bot):
    cases = ("finishes", "declines", "fails the check")

    def send_guess(self, position: int, guess: str) -> int:
        """What the task page's script does."""
        form = {"position": position, "guess": guess}
        return post_as(self, f"/guess/{self.participant.code}", form)

    def play_round(self) -> Iterator[Any]:
        frozen = frozen_study_of(self.player)
        yield Consent, {"consent": "no" if self.case == "declines" else "yes"}
        if self.case == "declines":
            expect(frozen.say("declined.title"), "in", self.html)
            return

        wrong = CHECK_KEY | {"check_bonus": "speed"}
        for _ in range(frozen.design.task.check_tries - 1):
            yield SubmissionMustFail(Instructions, wrong)
        yield Instructions, wrong if self.case == "fails the check" else CHECK_KEY
        if self.case == "fails the check":
            expect(frozen.say("failed_check.title"), "in", self.html)
            return

        player, design = self.player, frozen.design
        profiles = [design.profiles[int(number)] for number in player.profile_ids.split()]
        expect(f">{design.assistants[player.condition][profiles[0].id].shown}%<", "in", self.html)
        expect(self.send_guess(1, "101"), 422)
        for position in range(1, len(profiles) + 1):
            expect(self.send_guess(position, f"{40 + position}%"), 200)
        yield Submission(Task, check_html=False)

        yield SubmissionMustFail(Survey, {"age": "12"}, error_fields=["age"])
        yield Survey, {"confidence": "3", "gender": "declined"}
        due = bonus(design.bonus, [(40 + n, p.score) for n, p in enumerate(profiles, 1)])
        expect(
            frozen.say("finished.bonus", bonus=frozen.money(due)) in self.html, frozen.pays_bonus
        )
        expect(self.participant.payoff, due)

        dealt = [p.field_maybe_none("condition") for p in self.subsession.get_players()]
        if None not in dealt and len(dealt) >= len(CONDITIONS):
            expect(set(dealt), set(CONDITIONS))
