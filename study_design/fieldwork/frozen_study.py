"""The guessing study as a session keeps it, and what its participants read."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache, cached_property
from typing import ClassVar

from markupsafe import Markup

from study_design.declaration.study_file import BonusRule, Study
from study_design.design.design import Design
from study_design.experiment.assistants import Assistant
from study_design.experiment.experiment import FINAL, FIRST, Experiment
from study_design.experiment.outcomes import whole_percent
from study_design.experiment.questions import Question
from study_design.experiment.survey import survey_in
from study_design.experiment.traits import Values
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
        is_steep = self.pays_bonus and self.design.bonus.zero_at < BonusRule().zero_at
        needs = {
            "some_unassisted": bool(self.experiment.unassisted),
            "first_guess": self.experiment.first_guess,
            "steep_bonus": is_steep,
        }
        possible = ("some_unassisted", "first_guess", self.experiment.response.situation)
        return [name for name in possible if needs.get(name, True)]

    def _own_texts(self, wording: Wording) -> Wording:
        return {key: text for key, text in wording.items() if not key.startswith(OF_THE_TEST)}

    @property
    def percents(self) -> dict[str, dict[str, int]]:
        return {
            trait: {group: whole_percent(share) for group, share in shares.items()}
            for trait, shares in self.design.baseline.shares.items()
        }

    def _own_facts(self) -> dict[str, object]:
        design, experiment, scoring = (
            self.design,
            self.experiment,
            self.design.scoring(self.experiment.arm_names[0]),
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
            "average": whole_percent(design.baseline.average),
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

    def card(
        self, arm: str, profile_id: int, position: int, first: int | None = None
    ) -> dict[str, str]:
        """All that the browser learns of a profile. `first` is the first answer, once stored."""
        experiment, profile = self.experiment, self.design.profiles[profile_id]
        step = FIRST if experiment.first_guess and first is None else FINAL
        card = {
            "position": str(position),
            "stage": step,
            "progress": self.say("task.progress", position=position),
        }
        for trait in experiment.shown_traits:
            card[trait.name] = self.words.value(trait, experiment.value(trait.name, profile.values))
        if experiment.first_guess:
            card["ask"] = self.say(f"task.{step}_label")
            card["earlier"] = "" if first is None else self._earlier(first)
        if assistant := experiment.assistant(arm):
            card["assistant"] = card["averaged"] = ""
            if step == FINAL:
                shown = self.design.shown(arm, profile_id)
                card["assistant"] = self.say("task.percent", number=shown)
                card["averaged"] = self._averaged(assistant, profile.values)
        return card

    @cached_property
    def _averaged(self) -> Callable[[Assistant, Values], str]:
        """Each sentence is made once, since one is sent with every answer."""
        return cache(self.words.averaged)

    def _earlier(self, first: int) -> str:
        key = self.experiment.response.labels.get(str(first), "task.percent")
        return self.say("task.earlier", answer=self.say(key, number=first))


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
