"""How researchers' pages speak of an experiment: the admin, the packet and the report."""

import html
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Self

from study_design.declaration.paper import PAPER, labels_of
from study_design.errors import in_words
from study_design.experiment.arms import OF_THE_ASSISTANT
from study_design.experiment.contrasts import Contrast
from study_design.experiment.experiment import Experiment
from study_design.experiment.further_columns import SCORE
from study_design.experiment.outcomes import Outcome
from study_design.experiment.traits import Trait

OF_THE_OUTCOME = ("person", "people", "what", "noun", "point", "points", "in_units")


def capital(text: str) -> str:
    """Unlike str.capitalize, it leaves a researcher's own capitals."""
    return text[:1].upper() + text[1:]


@dataclass(frozen=True)
class Vocabulary:
    experiment: Experiment
    yes_text: str = ""  # how the wording puts a decision's yes, in HTML, if it is known
    own_gap: tuple[str, str] | None = None  # None follows the experiment
    is_ours: bool = True  # False for answers gathered elsewhere, by a design that is not known

    def between(self, gap: tuple[str, str] | None) -> Self:
        """For a gap between these two groups."""
        return replace(self, own_gap=gap) if gap else self

    @property
    def gap(self) -> tuple[str, str]:
        return self.own_gap or self.experiment.gap

    def say(self, phrase: str, mark: float | None = None, **facts: object) -> str:
        """One of the response's phrases."""
        response, outcome = self.experiment.response, self.outcome
        mark = response.mark if mark is None else mark
        usual = {name: getattr(outcome, name) for name in OF_THE_OUTCOME}
        usual |= {"yes": self.yes, "mark": outcome.written(mark or 0)}
        return response.phrases[phrase].format_map(usual | facts)

    @property
    def outcome(self) -> Outcome:
        return self.experiment.outcome

    @property
    def planned(self) -> str:
        """Only a design of ours shows that its plan came before its answers."""
        return "planned" if self.is_ours else "declared"

    @property
    def panel(self) -> str:
        return "pool" if self.experiment.has_pool else "panel"

    def weighted(self, noun: str) -> str:
        """To open a sentence. A pool's gaps have no weights to speak of."""
        return capital(noun if self.experiment.has_pool else f"weighted {noun}")

    @property
    def whose(self) -> str:
        """As in "the test-takers' gap"."""
        people = self.outcome.people
        return people + ("'" if people.endswith("s") else "'s")

    @property
    def names_assistants(self) -> bool:
        """Whether to state the rules for assistants. A plan for scores in pairs always has them."""
        is_usual = self.outcome.is_of_a_test and self.is_ours and not self.experiment.has_pool
        return is_usual or bool(self.experiment.assisted)

    def people(self, level: str) -> str:
        trait = self.experiment.protected_trait
        return trait.people.get(level, f"the “{trait.levels[level]}” group")

    @property
    def first(self) -> str:
        return self.people(self.gap[0])

    @property
    def second(self) -> str:
        return self.people(self.gap[1])

    def own_label(self, trait: Trait, group: str) -> str:
        """A participant's own answer. [labels] does not reword the paper's protected question."""
        is_fixed = trait.name == PAPER.protected and labels_of(self.experiment.traits)
        return (PAPER.protected_trait if is_fixed else trait).group_label(group)

    @property
    def own_groups(self) -> list[str]:
        return [self.own_label(self.experiment.protected_trait, g) for g in self.experiment.gap]

    @property
    def protected(self) -> str:
        return self.experiment.protected_trait.noun

    @property
    def others(self) -> str:
        """The traits that pairs are matched on. Empty if there are none."""
        return in_words(trait.noun for trait in self.experiment.matched_traits)

    @property
    def answer(self) -> str:
        return self.experiment.response.name

    @property
    def answers(self) -> str:
        return self.say("answers")

    @property
    def yes(self) -> str:
        """The choice that counts as 1, such as “Hire”."""
        return f"“{html.unescape(re.sub('<[^>]*>', '', self.yes_text)) or 'yes'}”"

    def kind(self, arm: str) -> str:
        experiment = self.experiment
        if arm in experiment.unassisted:
            return "no assistant"
        if not (experiment.is_aware(arm) or experiment.is_blind(arm)):
            return "a column"
        return f"{self.protected}-{'aware' if experiment.is_aware(arm) else 'blind'}"

    def column(self, name: str) -> str:
        """The score or a further column, with what the study file says that it is."""
        if name == SCORE:
            return self.say("true_column")
        source = self.experiment.columns[name].source
        return f"“{name}” ({source})" if source else f"“{name}”"

    def number(self, arm: str) -> str:
        """What the arm's assistant really shows."""
        assistant = self.experiment.assistant(arm)
        return assistant.describe(self.column(assistant.reads)) if assistant else "no assistant"

    def arm(self, name: str) -> str:
        """Its number, and all else that it declares."""
        experiment, arm = self.experiment, self.experiment.arm(name)
        hidden = in_words(trait.noun for trait in experiment.traits if trait.name in arm.hide)
        own = {
            f"headed “{arm.label}”": arm.label,
            f"described as “{arm.says}”": arm.says,
            f"written as “{arm.shown_as}”": arm.shown_as,
            "with what each trait added": arm.explain,
            f"with a note from {self.column(arm.note or SCORE)}": arm.note,
            "after an intro page": arm.intro,
            f"with {hidden} hidden": hidden,
            "after a first answer": arm.first_guess
            and experiment.arm_names != experiment.asked_twice,
            f"with the true {self.outcome.noun} after each profile": arm.feedback,
        }
        return ", ".join([self.number(name), *(phrase for phrase in own if own[phrase])])

    @property
    def rescaled(self) -> str:
        """Sentences to append, on each column that participants saw in units of its own."""
        experiment, outcome, alike = self.experiment, self.outcome, defaultdict(list)
        for name in experiment.assisted:
            if (arm := experiment.arms[name]).column and arm.shown_as:
                alike[arm.column, arm.shown_as].append(self.row(name))
        text, (low, high) = "", map(outcome.written, outcome.scale[:2])
        for (name, shown_as), arms in alike.items():
            column, ends = experiment.columns[name], ""
            if column.out_of:
                ends = f", with {column.floor:,.10g} as {low} and {column.out_of:,.10g} as {high}"
            own_mark = f"{column.in_own_units(outcome.mark or 0, outcome):,.10g}"
            facts = {"shown_as": shown_as, "ends": ends, "own_mark": own_mark}
            text += self.say("rescaled", arms=in_words(arms), mark=None, **facts)
        return text

    def row(self, name: str, *, is_its_own_measure: bool = False) -> str:
        """Of a table of results: an arm, a contrast's side or a contrast."""
        for contrast in self.experiment.contrasts:
            if name in contrast.named_sides:
                return f"{capital(name)}, mean"
            if name != contrast.name:
                continue
            if contrast.treated_name and contrast.control_name:
                return f"{capital(contrast.treated_name)} minus {contrast.control_name}"
            if len(contrast.strata) == 1:
                # Where several share their arms, each is named for a measure of its own.
                twins = [c for c in self.experiment.contrasts if c.strata == contrast.strata]
                arms = f"{self.row(contrast.treated[0])} minus {self.row(contrast.control[0])}"
                return f"{name}: {arms}" if is_its_own_measure or len(twins) == 1 else arms
        return name.removesuffix("-") + "\N{MINUS SIGN}" if name.endswith("-") else name

    def gap_row(self, name: str, *, is_its_own_measure: bool = False) -> str:
        """In a table of gaps. It names its two groups if they are not the table's."""
        experiment, row = self.experiment, self.row(name, is_its_own_measure=is_its_own_measure)
        for contrast in experiment.contrasts:
            gap = experiment.gap_of(contrast)
            if name in (contrast.name, *contrast.named_sides) and gap != self.gap:
                first, second = map(experiment.protected_trait.group_label, gap)
                return f"{row}, in the gap “{first}” minus “{second}”"
        return row

    def sides(self, contrast: Contrast) -> tuple[str, str]:
        """What the control arms have, and what the treated ones have."""
        if self.experiment.is_of_awareness(contrast):
            return f"the {self.protected}-blind assistant", f"the {self.protected}-aware assistant"
        return self._side(contrast.control, contrast), self._side(contrast.treated, contrast)

    def _side(self, arms: tuple[str, ...], contrast: Contrast) -> str:
        names, unassisted = in_words(f"“{arm}”" for arm in arms), set(self.experiment.unassisted)
        besides = {
            arm: self.experiment.as_met(arm).apart_from("assistant", *OF_THE_ASSISTANT)
            for arm in (*contrast.control, *contrast.treated)
        }
        if any(besides[control] != besides[treated] for control, treated in contrast.strata):
            return f"the condition {names}" if len(arms) == 1 else f"the mix of {names}"
        if unassisted.issuperset(arms):
            return "having no assistant"
        return f"the assistant in {names}" if unassisted.isdisjoint(arms) else f"the mix of {names}"
