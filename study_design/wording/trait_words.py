"""How participants are told of the declared traits and questions.

The wording may have a text of its own for a thing. Otherwise one is put together under [traits].
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, partial, reduce

from markupsafe import Markup

from study_design.experiment.assistants import Assistant
from study_design.experiment.experiment import Experiment
from study_design.experiment.keys import NUMBER, in_form
from study_design.experiment.survey import believed
from study_design.experiment.traits import ANOTHER, Trait, Value
from study_design.wording.texts import Texts, in_language


@dataclass(frozen=True)
class TraitWords:
    experiment: Experiment
    texts: Texts

    def label(self, trait: Trait) -> Markup:
        own = f"task.{trait.name}"
        return self.texts.say(own) if self.has_own_texts(trait) else self.texts.show(trait.label)

    def value(self, trait: Trait, value: Value) -> Markup:
        if isinstance(value, str):
            return self.texts.show(trait.levels.get(value, value))
        return self.texts.show(self._with_unit(trait, value))

    def _with_unit(self, trait: Trait, number: float) -> str:
        """Four digits without a unit may be a year, so those are not grouped."""
        if not (trait.number or trait.shown_as):
            return str(number)
        if number % 1:  # a computed ratio may have fifteen digits
            number = round(number, 2) if abs(number) >= 100 else float(f"{number:.4g}")
        grouped = bool(trait.shown_as) or abs(number) >= 10_000
        digits = in_language(number, self.texts.language, grouped=grouped)
        return in_form(trait.shown_as, digits)

    def amount(self, value: float | Decimal) -> str:
        """In the outcome's units, for a text that itself has the sign of a percent."""
        return self.experiment.outcome.with_unit(self.texts.number(value))

    def answer(self, value: float) -> Markup:
        """A guess, an assistant's number or a true value."""
        return self.texts.say("task.percent", number=self.amount(value))

    @cached_property
    def around_a_field(self) -> tuple[Markup, Markup]:
        """What stands before and after a guess that is being typed."""
        written = self.texts.say("task.percent", number=self.experiment.outcome.with_unit(NUMBER))
        before, _, after = written.partition(NUMBER)
        return before.strip(), after.strip()

    def group(self, trait: Trait, group: str) -> Markup:
        if not trait.is_number:
            return self.value(trait, group)
        cuts, place = trait.range_bands.cuts, trait.groups.index(group)
        say, written = self.texts.say, partial(self._with_unit, trait)
        if place == 0:
            return say("traits.below", high=written(cuts[0]))
        if place == len(cuts):
            return say("traits.above", low=written(cuts[-1]))
        low, end = cuts[place - 1 : place + 1]
        return say("traits.between", low=written(low), high=written(end - 1), next=written(end))

    def people(self, trait: Trait, level: str) -> Markup:
        if level in trait.people:
            return self.texts.show(trait.people[level])
        return self.texts.say("traits.people", trait=self.label(trait), value=trait.levels[level])

    def shares(self, percents: Mapping[str, Mapping[str, int]]) -> Markup:
        """The training rows' composition, as a list. A pool has none."""
        if not percents:
            return Markup()
        lines = []
        for trait in (each for each in self.experiment.shown_traits if each.name in percents):
            values = self.listed(
                self.texts.say("traits.share", value=self.group(trait, group), percent=percent)
                for group, percent in percents[trait.name].items()
            )
            lines.append(self.texts.say("traits.shares", trait=self.label(trait), values=values))
        return Markup("<ul>" + "".join(f"<li>{line}</li>" for line in lines) + "</ul>")

    def used(self) -> Markup:
        """The traits that any assistant uses."""
        return self.labels(self.experiment.used_traits)

    def labels(self, traits: Iterable[Trait]) -> Markup:
        return self.listed(map(self.label, traits))

    def prompts(self) -> dict[str, dict[str, Markup]]:
        """For each question that follows from the declaration, its options' labels and its own."""
        experiment, protected = self.experiment, self.experiment.protected_trait
        prompts = {
            "averaged": {
                each.key: self._averaged_option(each) for each in experiment.averaging.values()
            }
        }
        for name, level in believed(experiment).items():
            if f"questions.{name}.label" not in self.texts:
                group = self.people(protected, level)
                prompts[name] = {"": self.texts.say("traits.believed", group=group)}
        prompts |= self.own_prompts(experiment.asked_traits)
        for declared in experiment.survey:
            choices = {choice: self.texts.show(choice) for choice in declared.choices or ()}
            prompts[declared.name] = {"": self.texts.show(declared.label), **choices}
        return prompts

    def own_prompts(self, traits: Iterable[Trait]) -> dict[str, dict[str, Markup]]:
        """For asking people their own traits."""
        prompts = {}
        for trait in traits:
            if not self.has_own_texts(trait):
                asked = trait.question or self.texts.say("traits.own", trait=trait.label)
                levels = {level: self.texts.show(label) for level, label in trait.levels.items()}
                prompts[trait.name] = {
                    "": self.texts.show(asked),
                    ANOTHER: self.texts.say("traits.other"),
                }
                prompts[trait.name] |= levels
        return prompts

    def _averaged_option(self, assistant: Assistant) -> Markup:
        if self.has_own_sentence(assistant):
            return self.texts.say(f"questions.averaged.{assistant.key}")
        return self.texts.say("traits.averaged", traits=self.labels(self.traits_of(assistant)))

    def traits_of(self, assistant: Assistant) -> list[Trait]:
        """In the order of the profile."""
        return [trait for trait in self.experiment.traits if trait in assistant.traits]

    def has_own_texts(self, *traits: Trait) -> bool:
        keys = ("task.{}", "questions.{}.label")
        return all(key.format(trait.name) in self.texts for trait in traits for key in keys)

    def has_own_sentence(self, assistant: Assistant) -> bool:
        return self.has_own_texts(*assistant.traits) and f"assistant.{assistant.key}" in self.texts

    def listed(self, items: Iterable[Markup]) -> Markup:
        first, *rest = list(items) or [self.texts.say("traits.nothing")]
        return reduce(lambda a, b: self.texts.say("traits.list", a=a, b=b), rest, first)


def placeholder_of(trait: Trait) -> str:
    """For the profile's group, in a text under [assistant]."""
    return f"{trait.name}_range" if trait.is_number else trait.name
