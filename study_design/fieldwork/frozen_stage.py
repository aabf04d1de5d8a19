"""What a session of either stage keeps: its terms, its pay, and the words that it is put in."""

from abc import abstractmethod
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Annotated, ClassVar

from markupsafe import Markup
from pydantic import AfterValidator

from study_design.declaration import paper
from study_design.declaration.study_file import BonusRule
from study_design.declaration.terms import Recruiting
from study_design.design.bonus import payable
from study_design.design.outline import Keys
from study_design.experiment.experiment import Experiment
from study_design.experiment.questions import Question, Refusal
from study_design.fieldwork.recruiters.lab import Lab
from study_design.fieldwork.recruiters.link import Link
from study_design.fieldwork.recruiters.prolific import Prolific
from study_design.fieldwork.recruiters.recruiter import Recruiter
from study_design.money import written
from study_design.people import Stage
from study_design.wording.texts import Texts, in_language
from study_design.wording.trait_words import TraitWords, placeholder_of
from study_design.wording.wording_file import (
    BUNDLED,
    PLACEHOLDER,
    Wording,
    check_placeholders,
    completed,
    in_force,
)


class FrozenStage(Recruiting):
    stage: ClassVar[Stage]

    title: str
    contact: str
    language: str = ""
    wording: Annotated[Wording, AfterValidator(completed)]
    money_unit: Decimal  # kept, since Babel's list of currencies may change

    @property
    @abstractmethod
    def experiment(self) -> Experiment: ...

    @property
    @abstractmethod
    def id(self) -> str:
        """Sessions with the same id can be pooled."""

    @property
    @abstractmethod
    def keys(self) -> Keys:
        """Those of the study file in which sessions must agree to be pooled."""

    @property
    @abstractmethod
    def bonus(self) -> BonusRule: ...

    @property
    @abstractmethod
    def paid_items(self) -> int:
        """How many profiles or questions can each earn `max_per_guess`."""

    @abstractmethod
    def survey(self, arm: str | None) -> dict[str, Question]:
        """The questions on the last page before the ending."""

    @abstractmethod
    def _own_situations(self) -> list[str]: ...

    @abstractmethod
    def _own_texts(self, wording: Wording) -> Wording:
        """The wording, without the texts that only the other stage shows."""

    @abstractmethod
    def _own_facts(self) -> dict[str, object]: ...

    @abstractmethod
    def _trait_facts(self, words: TraitWords) -> dict[str, object]:
        """The placeholders whose values are themselves made of texts."""

    @cached_property
    @abstractmethod
    def _prompts(self) -> dict[str, dict[str, Markup]]:
        """By question and option, the labels that the wording file does not hold."""

    @property
    def shows_simulated(self) -> bool:
        return False

    def truth(self, arm: str | None) -> Markup:
        """What the debrief adds about all that this arm was shown."""
        return Markup()

    @cached_property
    def recruiter(self) -> Recruiter:
        return recruiter_of(self)

    def payable(self, earned: Decimal | str) -> Decimal:
        return payable(self.bonus, earned, self.money_unit)

    @property
    def max_bonus(self) -> Decimal:
        return self.payable(self.bonus.max_per_guess * self.paid_items)

    @property
    def pays_bonus(self) -> bool:
        return bool(self.bonus.max_per_guess)

    @property
    def pays_money(self) -> bool:
        return self.pays_bonus or bool(self.recruiter.terms.base_pay)

    @property
    def situations(self) -> list[str]:
        """The situations under [when] in the wording that hold here. A later one prevails."""
        unpaid = {
            "no_base_pay": not self.recruiter.terms.base_pay,
            "no_bonus": not self.pays_bonus,
            "no_money": not self.pays_money,
        }
        lacking = [name for name in unpaid if unpaid[name]]
        return [*self.recruiter.situations, *self._own_situations(), *lacking]

    @cached_property
    def applicable(self) -> Wording:
        return paper.applicable(self._own_texts(self.wording), self.experiment)

    @property
    def debrief_is_of_other_arms(self) -> bool:
        quoted = PLACEHOLDER.findall(self.wording["finished.body"])
        return paper.misdescribes(quoted, self.experiment)

    @property
    def percents(self) -> dict[str, dict[str, int]]:
        """What people are told of the test-takers' traits, by trait and group."""
        return {}

    @cached_property
    def in_force(self) -> Wording:
        return in_force(self.applicable, self.situations)

    @cached_property
    def facts(self) -> dict[str, object]:
        """The placeholders that any text may use."""
        experiment = self.experiment
        facts = {
            "title": self.title,
            "contact": self.contact or self.wording["notice.no_contact"],
            "minutes": self.recruiter.terms.minutes,
            "base_pay": self.money(self.recruiter.terms.base_pay),
            "max_bonus": self.money(self.max_bonus),
            **paper.placeholders(experiment, self.percents),
            **self._own_facts(),
        }
        words = TraitWords(experiment, Texts(self.in_force, facts))
        first, second = (words.people(experiment.protected_trait, g) for g in experiment.gap)
        return facts | {"first_group": first, "second_group": second} | self._trait_facts(words)

    def check_placeholders(self, wording_file: Path | None) -> None:
        of_profile = {placeholder_of(trait) for trait in self.experiment.shown_traits}
        check_placeholders(wording_file or BUNDLED, self.applicable, self.facts, of_profile)

    @cached_property
    def words(self) -> TraitWords:
        return TraitWords(self.experiment, Texts(self.in_force, self.facts, self.language))

    @property
    def text(self) -> dict[str, dict[str, str]]:
        return self.words.texts.by_section

    def say(self, key: str, **local: object) -> Markup:
        return self.words.texts.say(key, **local)

    def prompt(self, question: str, option: str = "") -> str:
        """A question's label, or that of one of its options."""
        declared = self._prompts.get(question, {}).get(option)
        return declared or self.text["questions"][f"{question}.{option or 'label'}"]

    def complaint(self, refusal: Refusal, question: Question) -> str:
        limits = {
            name: self._number(limit)
            for name, limit in question._asdict().items()
            if name in ("low", "high")
        }
        return self.say(f"errors.{refusal}", **limits)

    def money(self, amount: Decimal) -> str:
        return written(amount, self.bonus.currency, self.language)

    def _number(self, number: float | Decimal) -> str:
        return in_language(number, self.language)


def recruiter_of(study: Recruiting) -> Recruiter:
    """The one place that picks a recruiter's class."""
    if study.lab:
        return Lab(study.lab)
    if study.link:
        return Link(study.link)
    return Prolific(study.prolific)
