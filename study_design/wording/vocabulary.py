"""How researchers' pages speak of an experiment: the admin, the packet and the report."""

import html
import re
from dataclasses import dataclass

from study_design.declaration.paper import PAPER, labels_of
from study_design.errors import in_words
from study_design.experiment.arms import Contrast
from study_design.experiment.experiment import Experiment
from study_design.experiment.traits import Trait

YES_KEY = "task.yes"  # in the wording, which alone says what a decision is about


def capital(text: str) -> str:
    """Unlike str.capitalize, it leaves a researcher's own capitals."""
    return text[:1].upper() + text[1:]


@dataclass(frozen=True)
class Vocabulary:
    experiment: Experiment
    yes_text: str = ""  # under YES_KEY, in HTML, if it is known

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
        return self.experiment.response

    @property
    def answers(self) -> str:
        return "guesses" if self.answer == "guess" else "decisions"

    @property
    def yes(self) -> str:
        """The choice that counts as 1, such as “Hire”."""
        return f"“{html.unescape(re.sub('<[^>]*>', '', self.yes_text)) or 'yes'}”"

    @property
    def measure(self) -> str:
        """What a gap is a difference of. One of the two groups follows."""
        return "the mean guess about" if self.answer == "guess" else f"the share of {self.yes} for"

    @property
    def about(self) -> str:
        """What rises when the gap does."""
        answers = "guesses about" if self.answer == "guess" else f"the chances of {self.yes} for"
        return f"{answers} {self.first}, relative to {self.second}"

    def kind(self, arm: str) -> str:
        if arm in self.experiment.unassisted:
            return "no assistant"
        return f"{self.protected}-{'aware' if self.experiment.is_aware(arm) else 'blind'}"

    def averaged(self, arm: str) -> str:
        if arm in self.experiment.unassisted:
            return "no assistant"
        traits = map(self.experiment.trait, self.experiment.arms[arm].uses)
        same = in_words(f"{t.noun} range" if t.is_number else t.noun for t in traits)
        return f"test-takers of the same {same}" if same else "all other test-takers"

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
