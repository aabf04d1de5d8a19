"""The guessing study as a session keeps it, and what its participants read."""

import math
from decimal import Decimal
from functools import cache, cached_property
from typing import ClassVar

from markupsafe import Markup

from study_design.declaration.study_file import BonusRule, Study
from study_design.design.design import Design
from study_design.design.outline import Keys, design_keys
from study_design.experiment.experiment import FIRST_ROUND, OPEN_PREVIEW, Experiment
from study_design.experiment.outcomes import nearest_whole, to_a_hundredth
from study_design.experiment.questions import Question
from study_design.experiment.survey import survey_in
from study_design.fieldwork.cards import Card, Cards
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.money import smallest_unit
from study_design.people import Stage
from study_design.wording.trait_words import TraitWords
from study_design.wording.wording_file import Wording, own_wording, wording_id

# The bonus example gives distances, not a guess or score that could anchor anyone. Each is a share
# of `zero_at`.
EXAMPLE_MISSES = {"near": Decimal("0.1"), "far": Decimal("0.5")}
OF_THE_TEST_STAGE, OF_A_TEST = ("when.collect.", "when.time_limit."), ("instructions.questions",)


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
    def keys(self) -> Keys:
        return design_keys(self.design)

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
        outcome, is_of_cases = experiment.outcome, not experiment.outcome.is_of_a_test
        is_steep = self.pays_bonus and self.design.bonus.zero_at < outcome.width
        of_response = experiment.response.situations(is_steep=is_steep)
        # The usual texts are about averages of scores, and any other number needs its own.
        usual_arms = {} if is_of_cases else experiment.averaging
        has_advice = experiment.assisted.keys() != usual_arms.keys()
        is_as_in_the_paper = not is_of_cases and all(arm.is_as_in_the_paper for arm in arms)
        twice, is_of_the_gap = experiment.asked_twice, experiment.primary.measure == "gap"
        holds = {
            "some_unassisted": experiment.unassisted,
            "first_guess": twice,
            **dict.fromkeys(of_response, True),
            "own_question": not (is_of_the_gap and is_as_in_the_paper),
            "advice": has_advice,
            "some_advice": has_advice and experiment.unassisted,
            "no_assistant": not experiment.assisted,
            "first_guess_with_advice": twice and (has_advice or not experiment.assisted),
            "some_first_guess": 0 < len(twice) < len(arms),
            "intro": any(arm.intro for arm in arms),
            "round": experiment.has_round,
            "feedback": any(arm.feedback for arm in arms),
            "pool": experiment.has_pool,
            "cases": is_of_cases,
            outcome.kind: is_of_cases,
            **{f"{outcome.kind}_{situation}": is_of_cases for situation in of_response},
        }
        return [name for name in holds if holds[name]]

    def _own_texts(self, wording: Wording) -> Wording:
        unused = OF_THE_TEST_STAGE + (() if self.experiment.outcome.is_of_a_test else OF_A_TEST)
        return {key: text for key, text in wording.items() if not key.startswith(unused)}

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
        outcome, average = experiment.outcome, design.baseline.average
        marks = (experiment.response.mark, design.analysis.pass_mark, 0)
        amounts: dict[str, float | Decimal] = {
            "zero_at": design.bonus.zero_at,
            "pass_mark": next(mark for mark in marks if mark is not None),
            "average": to_a_hundredth(average, outcome.width),
            "lowest": outcome.scale.low,
            "highest": outcome.scale.high,
        }
        facts: dict[str, object] = {
            "person": outcome.person,
            "people": outcome.people,
            "what": outcome.what,
            "max_per_guess": self.money(scoring.per_answer),
            "profiles": design.task.profiles,
            "tries": design.task.check_tries,
            "test": design.test.name,
            "questions": design.test.questions,
            "count": self._number(design.baseline.count),
        }
        for name, share in EXAMPLE_MISSES.items():
            miss = share * design.bonus.zero_at
            if outcome.is_coarse:  # where a guess may never be off by a fraction
                miss = Decimal(math.ceil(miss))
            amounts[f"{name}_miss"] = miss
            facts[f"{name}_pay"] = self.money(scoring.earnings([(0, float(miss))]))
        return facts | {name: outcome.with_unit(self._number(n)) for name, n in amounts.items()}

    def _trait_facts(self, words: TraitWords) -> dict[str, object]:
        return {"shares": words.shares(self.percents), "used": words.used()}

    @cached_property
    def _prompts(self) -> dict[str, dict[str, Markup]]:
        return self.words.prompts()

    @cached_property
    def cards(self) -> dict[str, Cards]:
        """By arm."""
        arms = [*self.experiment.arms, OPEN_PREVIEW, FIRST_ROUND]
        traits_of = cache(self._traits_of)  # since they are sent with every answer
        return {arm: Cards(self.design, self.words, arm, traits_of) for arm in arms}

    def _traits_of(self, profile_id: int) -> Card:
        values = zip(self.experiment.traits, self.design.profiles[profile_id].values, strict=True)
        return {trait.name: self.words.value(trait, value) for trait, value in values}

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
