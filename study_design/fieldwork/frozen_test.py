"""The test stage as a session keeps it, and what its people read."""

import hashlib
import json
import re
from collections.abc import Mapping
from decimal import Decimal
from functools import cached_property
from typing import ClassVar

from babel.units import format_unit
from markupsafe import Markup

from study_design.declaration.questions_file import QuestionsFile, load_questions
from study_design.declaration.study_file import BonusRule, Study, TaskRules
from study_design.design.outline import Keys
from study_design.errors import listing, refuse
from study_design.experiment.experiment import Experiment
from study_design.experiment.questions import Question
from study_design.experiment.survey import own_question
from study_design.fieldwork.frozen_stage import FrozenStage
from study_design.money import NO_CURRENCY, smallest_unit
from study_design.people import Stage
from study_design.test_takers.collected import OF_THE_TEST_STAGE
from study_design.wording.trait_words import TraitWords
from study_design.wording.wording_file import Wording, keys_in_force, own_wording

# The usual texts that are as true of the test stage. The rest of its own are under [when.collect].
SHARED_TEXTS = re.compile(
    r"(notice|lab_code|traits|survey|second_tab|ending|finished|declined|turned_away|trouble|errors)\."
    r"|phrases\.(pay|id_use|resuming|payment|accuracy|timing)$|advert\.declined|consent\.(yes|no)"
    r"|welcome\.button"
)
# The test stage's own columns and fields. A study without that stage may give a trait such a name.
OWN_NAMES = ("test_id", "sample", *OF_THE_TEST_STAGE)


class FrozenTest(FrozenStage):
    stage: ClassVar[Stage] = Stage.COLLECT

    test: QuestionsFile
    test_name: str
    rule: BonusRule  # whose max_per_guess is the pay for a right answer
    declared: Experiment
    task: TaskRules  # of the design that these test-takers are for

    @property
    def experiment(self) -> Experiment:
        return self.declared

    @cached_property
    def id(self) -> str:
        """The same for sessions whose people can be pooled: one test, and the same traits."""
        traits = {trait.name: trait.levels for trait in self.declared.traits}
        content = json.dumps([self.test.model_dump(exclude_defaults=True), traits], sort_keys=True)
        return "t-" + hashlib.sha256(content.encode()).hexdigest()[:12]

    @property
    def keys(self) -> Keys:
        items = {name: item.model_dump(mode="json") for name, item in self.test.items.items()}
        return {
            "collect": {"questions": {"seconds": self.test.seconds, **items}},
            "traits": {trait.name: {"levels": trait.levels} for trait in self.declared.traits},
        }

    @property
    def bonus(self) -> BonusRule:
        return self.rule

    @property
    def paid_items(self) -> int:
        return len(self.test.questions)

    def earnings(self, answers: Mapping[str, object]) -> Decimal:
        return self.rule.max_per_guess * sum(self.test.marks(answers).values())

    def survey(self, arm: str | None = None) -> dict[str, Question]:
        """It asks for hidden traits too, since the assistants and the cells need them."""
        return {trait.name: own_question(trait) for trait in self.declared.traits}

    def _own_situations(self) -> list[str]:
        return ["collect", "time_limit"] if self.test.seconds else ["collect"]

    def _own_texts(self, wording: Wording) -> Wording:
        of_traits = re.compile(rf"(task|assistant|questions)\.({'|'.join(self.survey())})\b")
        return {
            key: wording[key]
            for usual, key in keys_in_force(wording, self.situations).items()
            if key.startswith("when.collect.")
            or SHARED_TEXTS.match(usual)
            or of_traits.match(usual)
        }

    def _own_facts(self) -> dict[str, object]:
        seconds = self.test.seconds or 0
        amount, unit = (seconds, "second") if seconds % 60 else (seconds // 60, "minute")
        return {
            "test": self.test_name,
            "questions": len(self.test.questions),
            "per_right": self.money(self.rule.max_per_guess),
            "time_limit": format_unit(amount, f"duration-{unit}", locale=self.language or "en"),
        }

    def _trait_facts(self, words: TraitWords) -> dict[str, object]:
        return {"asked": words.labels(self.declared.traits)}

    @cached_property
    def _prompts(self) -> dict[str, dict[str, Markup]]:
        prompts, show = self.words.own_prompts(self.declared.traits), self.words.texts.show
        for name, item in self.test.items.items():
            prompts[name] = {option: show(choice) for option, choice in item.options.items()}
            prompts[name][""] = show(item.text).replace("\n", Markup("<br>"))
        return prompts


def freeze_test(study: Study) -> FrozenTest:
    """It needs no test-takers. A mistake under [collect] stops this stage, and never the other."""
    keys, currency = study.collect, study.bonus.currency
    usual_pay = BonusRule().max_per_guess if study.bonus.max_per_guess else 0
    frozen = FrozenTest.model_validate(
        {
            **keys.recruiting(study),
            "title": keys.title or f"Take a short {study.test.name}",
            "contact": study.contact,
            "language": study.language,
            "wording": own_wording(study.wording),
            "money_unit": smallest_unit(currency),
            "test": load_questions(keys.questions),
            "test_name": study.test.name,
            "rule": {
                "currency": currency,
                "max_per_guess": usual_pay if keys.per_right is None else keys.per_right,
            },
            "declared": study.declared,
            "task": study.task,
        }
    )
    refuse("The test stage needs a change in the study file:", _conflicts(study, frozen))
    frozen.check_placeholders(study.wording)
    return frozen


def _conflicts(study: Study, frozen: FrozenTest) -> list[str]:
    causes, keys, currency = [], study.collect, study.bonus.currency
    if currency == NO_CURRENCY and frozen.pays_money:
        causes.append(
            '`bonus.currency` is "none", so no money is paid. Remove `collect.per_right` and '
            "`collect.base_pay`, or name a currency."
        )
    if {c.upper() for c in keys.codes.given} & {c.upper() for c in study.prolific.codes.given}:
        causes.append(
            "`collect.codes` repeats a code from `prolific.codes`. Test-takers learn theirs, so "
            "each stage needs its own."
        )
    if keys.codes.failed_check:
        causes.append("The test stage has no check to fail. Remove `collect.codes.failed_check`.")
    if frozen.recruiter.offers_credit and keys.return_url is None:
        causes.append(
            "`link.return_url` gives credit for the main study. Set `collect.return_url` to the "
            'test stage\'s own address, or to "" if it has none.'
        )
    if taken := sorted({*frozen.test.items, *OWN_NAMES} & set(frozen.survey())):
        causes.append(f"{listing(taken)} is a name that the test stage uses. Rename that trait.")
    if not frozen.experiment.outcome.is_of_a_test:
        causes.append(
            "It collects scores on a test, and [outcome] declares something else. Set "
            "`population.file` to your own cases, and leave out --collect."
        )
    if texts := [trait.name for trait in frozen.experiment.traits if trait.text]:
        causes.append(
            f"It asks for no free text, which could name the person. Remove {listing(texts)}."
        )
    return causes
