"""The guessing study as a session keeps it, and what its participants read."""

from decimal import Decimal
from functools import cached_property
from typing import ClassVar

from markupsafe import Markup

from study_design.declaration.study_file import BonusRule, Study
from study_design.design.design import Design
from study_design.experiment.experiment import OPEN_PREVIEW, Experiment
from study_design.experiment.outcomes import nearest_whole
from study_design.experiment.questions import Question
from study_design.experiment.survey import survey_in
from study_design.fieldwork.cards import Cards
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.money import smallest_unit
from study_design.people import Stage
from study_design.wording.trait_words import TraitWords
from study_design.wording.wording_file import Wording, own_wording, wording_id

# The bonus example gives distances, not a guess or score that could anchor anyone. Each is a share
# of `zero_at`.
EXAMPLE_MISSES = {"near": Decimal("0.1"), "far": Decimal("0.5")}
OF_THE_TEST = ("when.collect.", "when.time_limit.")


class FrozenStudy(FrozenStage):
    """All that a session freezes: the design, and how it is put to participants."""

    stage: ClassVar[Stage] = Stage.GUESS

    design: Design

    @property
    def experiment(self) -> Experiment:
        return self.design.experiment

    @property
    def id(self) -> str:
        return self.design.design_id

    @property
    def bonus(self) -> BonusRule:
        return self.design.bonus

    @property
    def paid_items(self) -> int:
        return self.design.task.profiles

    @property
    def shows_simulated(self) -> bool:
        return self.design.simulated_population

    @cached_property
    def wording_id(self) -> str:
        return wording_id(self.in_force)

    def survey(self, arm: str | None) -> dict[str, Question]:
        return survey_in(arm, self.experiment)

    def _own_situations(self) -> list[str]:
        experiment, arms = self.experiment, self.experiment.arms.values()
        is_steep = self.pays_bonus and self.design.bonus.zero_at < BonusRule().zero_at
        has_advice = experiment.assisted.keys() != experiment.averaging.keys()
        twice, is_of_the_gap = experiment.asked_twice, experiment.primary.measure == "gap"
        holds = {
            "some_unassisted": experiment.unassisted,
            "first_guess": twice,
            **dict.fromkeys(experiment.response.situations(is_steep=is_steep), True),
            "own_question": not (is_of_the_gap and all(arm.is_as_in_the_paper for arm in arms)),
            "advice": has_advice,
            "some_advice": has_advice and experiment.unassisted,
            "no_assistant": not experiment.assisted,
            "first_guess_with_advice": twice and (has_advice or not experiment.assisted),
            "some_first_guess": 0 < len(twice) < len(arms),
            "intro": any(arm.intro for arm in arms),
            "feedback": any(arm.feedback for arm in arms),
        }
        return [name for name in holds if holds[name]]

    def _own_texts(self, wording: Wording) -> Wording:
        return {key: text for key, text in wording.items() if not key.startswith(OF_THE_TEST)}

    @property
    def percents(self) -> dict[str, dict[str, int]]:
        return {
            trait: {group: nearest_whole(share) for group, share in shares.items()}
            for trait, shares in self.design.baseline.shares.items()
        }

    def _own_facts(self) -> dict[str, object]:
        design, experiment = self.design, self.experiment
        # Where only some answer twice, the amounts are those of a single answer.
        scoring = design.scoring(
            min(experiment.arms, key=lambda arm: len(experiment.steps_in(arm)))
        )
        facts = {
            "max_per_guess": self.money(scoring.per_answer),
            "zero_at": design.bonus.zero_at,
            "pass_mark": self._number(experiment.response.mark or design.analysis.pass_mark or 0),
            "profiles": design.task.profiles,
            "tries": design.task.check_tries,
            "test": design.test.name,
            "questions": design.test.questions,
            "count": self._number(design.baseline.count),
            "average": nearest_whole(design.baseline.average),
        }
        for name, share in EXAMPLE_MISSES.items():
            miss = share * design.bonus.zero_at
            facts[f"{name}_miss"] = self._number(miss)
            facts[f"{name}_pay"] = self.money(scoring.earnings([(0, float(miss))]))
        return facts

    def _trait_facts(self, words: TraitWords) -> dict[str, object]:
        return {"shares": words.shares(self.percents), "used": words.used()}

    @cached_property
    def _prompts(self) -> dict[str, dict[str, Markup]]:
        return self.words.prompts()

    @cached_property
    def cards(self) -> dict[str, Cards]:
        """By arm."""
        arms = [*self.experiment.arms, OPEN_PREVIEW]
        return {arm: Cards(self.design, self.words, arm) for arm in arms}

    def truth(self, arm: str | None) -> Markup:
        """The paper's debrief, and any like it, already says that each number was an average."""
        if not (arm and "own_question" in self.situations and (advice := self.cards[arm].advice)):
            return Markup()
        return advice.truth(has_other_labels=bool(self.design.described_otherwise(arm)))


def freeze_study(study: Study, design: Design) -> FrozenStudy:
    frozen = FrozenStudy(
        design=design,
        title=study.title,
        contact=study.contact,
        language=study.language,
        **study.sections,
        wording=own_wording(study.wording),
        money_unit=smallest_unit(design.bonus.currency),
    )
    frozen.check_placeholders(study.wording)
    return frozen
