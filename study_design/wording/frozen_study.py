"""A study as a session keeps it, and what its participants read."""

from collections import defaultdict
from collections.abc import Callable
from decimal import Decimal
from functools import cache, cached_property
from typing import Annotated

from babel.numbers import format_decimal
from pydantic import AfterValidator

from study_design import format_1
from study_design.declaration import paper
from study_design.declaration.experiment import FINAL, FIRST, Experiment
from study_design.declaration.questions import Question, Refusal
from study_design.declaration.study_file import BonusRule, Recruiting, Study
from study_design.design import Design
from study_design.pay.money import written
from study_design.population.assistant import whole_percent
from study_design.population.takers import Taker
from study_design.recruiting.choice import recruiter_of
from study_design.recruiting.recruiter import Recruiter
from study_design.wording.texts import Html, Texts
from study_design.wording.trait_words import TraitWords, placeholder_of
from study_design.wording.treatment import wording_id
from study_design.wording.wording_file import (
    BUNDLED,
    Wording,
    check_placeholders,
    completed,
    in_force,
    own_wording,
)

# The bonus example gives distances, not a guess or score that could anchor anyone. Each is a share
# of `zero_at`.
EXAMPLE_MISSES = {"near": Decimal("0.1"), "far": Decimal("0.5")}


class FrozenStudy(Recruiting):
    """All that a session freezes: the design, and how it is put to participants."""

    design: Design
    title: str
    contact: str
    language: str = ""
    wording: Annotated[Wording, AfterValidator(completed)]

    @property
    def experiment(self) -> Experiment:
        return self.design.experiment

    @cached_property
    def recruiter(self) -> Recruiter:
        return recruiter_of(self)

    @property
    def pays_bonus(self) -> bool:
        return bool(self.design.bonus.max_per_guess)

    @property
    def pays_money(self) -> bool:
        return self.pays_bonus or bool(self.recruiter.terms.base_pay)

    @property
    def situations(self) -> list[str]:
        """Those under [when] in the wording that hold for this study. A later one prevails."""
        decides = self.experiment.response == "decision"
        is_steep = self.design.bonus.zero_at < BonusRule().zero_at
        holds = {
            "some_unassisted": bool(self.experiment.unassisted),
            "first_guess": self.experiment.first_guess,
            "steep_bonus": self.pays_bonus and not decides and is_steep,
            "decision": decides,
            "no_base_pay": not self.recruiter.terms.base_pay,
            "no_bonus": not self.pays_bonus,
            "no_money": not self.pays_money,
        }
        return [*self.recruiter.situations, *(name for name in holds if holds[name])]

    @cached_property
    def applicable(self) -> Wording:
        """Less the texts that were written for the paper's traits, if the study has others."""
        if paper.labels_of(self.experiment.traits):
            return self.wording
        return {key: text for key, text in self.wording.items() if not paper.TEXTS.match(key)}

    @cached_property
    def in_force(self) -> Wording:
        return in_force(self.applicable, self.situations)

    @cached_property
    def wording_id(self) -> str:
        return wording_id(self.in_force)

    @cached_property
    def facts(self) -> dict[str, object]:
        """The placeholders that any text may use."""
        design, experiment, scoring = self.design, self.experiment, self.design.scoring
        percents = {
            trait: {group: whole_percent(share) for group, share in shares.items()}
            for trait, shares in design.baseline.shares.items()
        }
        facts = {
            "title": self.title,
            "contact": self.contact or self.wording["notice.no_contact"],
            "minutes": self.recruiter.terms.minutes,
            "base_pay": self.money(self.recruiter.terms.base_pay),
            "max_per_guess": self.money(scoring.per_answer),
            "max_bonus": self.money(design.max_bonus),
            "zero_at": design.bonus.zero_at,
            "pass_mark": self._number(experiment.pass_mark or design.analysis.pass_mark or 0),
            "profiles": design.task.profiles,
            "tries": design.task.check_tries,
            "test": design.test.name,
            "questions": design.test.questions,
            "count": self._number(design.baseline.count),
            "average": whole_percent(design.baseline.average),
            **format_1.placeholders(experiment, percents),
        }
        for name, share in EXAMPLE_MISSES.items():
            miss = share * design.bonus.zero_at
            facts[f"{name}_miss"] = self._number(miss)
            facts[f"{name}_pay"] = self.money(scoring.earnings([(0, miss)]))
        words = TraitWords(experiment, Texts(self.in_force, facts))
        first, second = (words.people(experiment.protected_trait, g) for g in experiment.gap)
        return facts | {
            "first_group": first,
            "second_group": second,
            "shares": words.shares(percents),
            "used": words.used(),
        }

    @cached_property
    def words(self) -> TraitWords:
        return TraitWords(self.experiment, Texts(self.in_force, self.facts))

    @cached_property
    def text(self) -> dict[str, dict[str, str]]:
        """By section and key, for templates."""
        sections: dict[str, dict[str, str]] = defaultdict(dict)
        for key in self.in_force:
            section, _, name = key.partition(".")
            sections[section][name] = self.say(key)
        return dict(sections)

    def say(self, key: str, **local: object) -> Html:
        return self.words.texts.say(key, **local)

    @cached_property
    def _prompts(self) -> dict[str, dict[str, Html]]:
        return self.words.prompts()

    def prompt(self, question: str, option: str = "") -> str:
        """A question's label, or that of one of its options."""
        declared = self._prompts.get(question, {}).get(option)
        return declared or self.text["questions"][f"{question}.{option or 'label'}"]

    def complaint(self, refusal: Refusal, question: Question) -> str:
        return self.say(f"errors.{refusal}", **question._asdict())

    def money(self, amount: Decimal) -> str:
        return written(amount, self.design.bonus.currency, self.language)

    def _number(self, number: float | Decimal) -> str:
        return format_decimal(number, locale=self.language or "en", decimal_quantization=False)

    def card(
        self, arm: str, profile_id: int, position: int, first: int | None = None
    ) -> dict[str, str]:
        """All that the browser learns of a profile. `first` is the first answer, once stored."""
        experiment, profile = self.experiment, self.design.profiles[profile_id]
        stage = FIRST if experiment.first_guess and first is None else FINAL
        card = {
            "position": str(position),
            "stage": stage,
            "progress": self.say("task.progress", position=position),
        }
        for trait in experiment.shown_traits:
            card[trait.name] = self.words.value(trait, experiment.value(trait.name, profile.values))
        if experiment.first_guess:
            card["ask"] = self.say(f"task.{stage}_label")
            card["earlier"] = "" if first is None else self._earlier(first)
        if experiment.arm(arm).assistant:
            card["assistant"] = card["averaged"] = ""
            if stage == FINAL:
                shown = self.design.shown(arm, profile_id)
                card["assistant"] = self.say("task.percent", number=shown)
                card["averaged"] = self._averaged(arm, profile)
        return card

    @cached_property
    def _averaged(self) -> Callable[[str, Taker], str]:
        """Each sentence is made once, since one is sent with every answer."""
        return cache(lambda arm, profile: self.words.averaged(self.experiment.arm(arm), profile))

    def _earlier(self, first: int) -> str:
        if self.experiment.response == "decision":
            answer = self.say("task.yes" if first else "task.no")
        else:
            answer = self.say("task.percent", number=first)
        return self.say("task.earlier", answer=answer)


def freeze_study(study: Study, design: Design) -> FrozenStudy:
    frozen = FrozenStudy(
        design=design,
        title=study.title,
        contact=study.contact,
        language=study.language,
        prolific=study.prolific,
        link=study.link,
        lab=study.lab,
        wording=own_wording(study.wording),
    )
    of_profile = {placeholder_of(trait) for trait in design.experiment.shown_traits}
    check_placeholders(study.wording or BUNDLED, frozen.applicable, frozen.facts, of_profile)
    return frozen
