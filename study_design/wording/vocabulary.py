"""How researchers' pages speak of an experiment: the admin, the packet and the report."""

import html
import re
from dataclasses import dataclass

from study_design.declaration.paper import PAPER, labels_of
from study_design.errors import in_words
from study_design.experiment.contrasts import Contrast
from study_design.experiment.experiment import Experiment
from study_design.experiment.traits import Trait


def capital(text: str) -> str:
    """Unlike str.capitalize, it leaves a researcher's own capitals."""
    return text[:1].upper() + text[1:]


@dataclass(frozen=True)
class Vocabulary:
    experiment: Experiment
    yes_text: str = ""  # how the wording puts a decision's yes, in HTML, if it is known

    def say(self, phrase: str, **facts: object) -> str:
        """One of the response's phrases."""
        response = self.experiment.response
        usual = {"yes": self.yes, "mark": response.mark, "points": response.outcome.points}
        return response.phrases[phrase].format_map(usual | facts)

    def people(self, level: str) -> str:
        trait = self.experiment.protected_trait
        return trait.people.get(level, f"the “{trait.levels[level]}” group")

    @property
    def first(self) -> str:
        return self.people(self.experiment.gap[0])

    @property
    def second(self) -> str:
        return self.people(self.experiment.gap[1])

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
        return in_words(trait.noun for trait in self.experiment.other_traits)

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

    @property
    def measure(self) -> str:
        """What a gap is a difference of. One of the two groups follows."""
        return self.say("measure")

    @property
    def about(self) -> str:
        """What rises when the gap does."""
        return f"{self.say('rises')} {self.first}, relative to {self.second}"

    def kind(self, arm: str) -> str:
        if arm in self.experiment.unassisted:
            return "no assistant"
        return f"{self.protected}-{'aware' if self.experiment.is_aware(arm) else 'blind'}"

    def averaged(self, arm: str) -> str:
        assistant = self.experiment.assistant(arm)
        return assistant.describe("the score") if assistant else "no assistant"

    def row(self, name: str) -> str:
        """Of a table of results: an arm, a contrast's side or a contrast."""
        for contrast in self.experiment.contrasts:
            if name in contrast.named_sides:
                return f"{capital(name)}, mean"
            if name != contrast.name:
                continue
            if contrast.treated_name and contrast.control_name:
                return f"{capital(contrast.treated_name)} minus {contrast.control_name}"
            if len(contrast.strata) == 1:
                return (
                    f"{name}: {self.row(contrast.treated[0])} minus {self.row(contrast.control[0])}"
                )
        return name.removesuffix("-") + "\N{MINUS SIGN}" if name.endswith("-") else name

    def sides(self, contrast: Contrast) -> tuple[str, str]:
        """What the control arms have, and what the treated ones have."""
        if self.experiment.is_of_awareness(contrast):
            return f"the {self.protected}-blind assistant", f"the {self.protected}-aware assistant"
        return self._assistants(contrast.control), self._assistants(contrast.treated)

    def _assistants(self, arms: tuple[str, ...]) -> str:
        names, unassisted = in_words(f"“{arm}”" for arm in arms), set(self.experiment.unassisted)
        if unassisted.issuperset(arms):
            return "having no assistant"
        return f"the assistant in {names}" if unassisted.isdisjoint(arms) else f"the mix of {names}"
