"""How one arm's participants are told of their assistant: during the task, and afterwards."""

from collections.abc import Sequence
from functools import cache

from markupsafe import Markup

from study_design.experiment.assistants import Advice, Assistant
from study_design.experiment.further_columns import SCORE
from study_design.experiment.keys import in_form
from study_design.experiment.outcomes import to_a_hundredth
from study_design.experiment.traits import Values
from study_design.wording.trait_words import TraitWords, placeholder_of


class AdviceWords:
    def __init__(self, words: TraitWords, arm: str, assistant: Assistant) -> None:
        self.words, self.texts, self.experiment = words, words.texts, words.experiment
        self.arm, self.assistant = self.experiment.arm(arm), assistant
        self.visible, self.used = self.experiment.shown_in(arm), words.traits_of(assistant)
        # A mean of everyone has no traits to list, and so has sentences of its own.
        self.kind = assistant.key if (assistant.kind, self.used) == ("mean", []) else assistant.kind
        may_quote = self.visible if words.has_own_sentence(assistant) else self.used
        is_by_group = not assistant.sees_exact_numbers
        self._grouped = [t for t in may_quote if is_by_group and t.has_groups and t in self.visible]
        # A pool has thousands of profiles, which share these.
        self._sentence, self._answer = cache(self._sentence_about), cache(words.answer)
        self._lead, self._line = cache(self._lead_of), cache(self._line_of)

    @property
    def label(self) -> Markup:
        own = self.arm.label
        return self.texts.show(own) if own else self.texts.say("task.assistant")

    def number(self, advice: Advice) -> Markup:
        if not self.arm.shown_as:
            return self._answer(advice.shown)
        column = self.experiment.columns[self.assistant.reads]
        own = column.in_own_units(advice.mean, self.experiment.outcome)
        return self.texts.show(in_form(self.arm.shown_as, self.texts.number(own)))

    def sentence(self, values: Values) -> Markup:
        """Of a trait that the arm does not show, it names the trait but never the value."""
        value = self.experiment.value
        return self._sentence(tuple(t.group(value(t.name, values)) for t in self._grouped))

    def _sentence_about(self, groups: tuple[str, ...]) -> Markup:
        if self.arm.says:
            return self.texts.show(self.arm.says)
        words, say, placeholders = self.words, self.texts.say, {}
        named = {trait.name: words.label(trait) for trait in self.visible}
        for trait, group in zip(self._grouped, groups, strict=True):
            value = words.group(trait, group)
            named[trait.name] = say("traits.shown", trait=words.label(trait), value=value)
            in_a_sentence = value if trait.is_number else words.people(trait, group)
            placeholders[placeholder_of(trait)] = in_a_sentence
        traits = words.listed(
            named.get(trait.name) or say("traits.hidden", trait=words.label(trait))
            for trait in self.used
        )
        if not self.arm.averages_scores:
            return say(f"advice.{self.kind}", traits=traits)
        if words.has_own_sentence(self.assistant) and named.keys() >= set(self.assistant.uses):
            return say(f"assistant.{self.assistant.key}", **placeholders)
        return say("traits.assistant", traits=traits)

    def reasons(self, advice: Advice) -> Markup:
        """What stands under the number: what each trait added, and the profile's note."""
        explanation = self._explanation(advice.parts) if self.arm.explain else Markup()
        note = Markup("<p>{}</p>").format(self.texts.show(advice.note)) if advice.note else ""
        return explanation + note

    def _explanation(self, parts: Sequence[float]) -> Markup:
        start, *added = (to_a_hundredth(part, self.experiment.outcome.width) for part in parts)
        by_name = dict(zip(self.assistant.uses, added, strict=True))
        lines = "".join(self._line(trait.name, by_name[trait.name]) for trait in self.used)
        return Markup(f"<p>{self._lead(start)}</p><ul>{lines}</ul>")

    def _lead_of(self, start: float) -> Markup:
        return self.texts.say("advice.start", number=self.words.answer(start))

    def _line_of(self, name: str, points: float) -> str:
        label = self.words.label(self.experiment.trait(name))
        return f"<li>{self.texts.say('advice.part', trait=label, points=self._signed(points))}</li>"

    def truth(self, *, has_other_labels: bool) -> Markup:
        """What its numbers really were. The packet gives the ethics board the same words."""
        say, reads, note = self.texts.say, self.assistant.reads, self.arm.note
        source = self._source(reads) if reads != SCORE else ""
        learnt = say("truth.other_values", source=source) if source else say("truth.scores")
        traits = self.words.labels(self.used)
        sentences = [
            say(f"truth.{self.kind}", label=self.label, learnt=learnt, source=source, traits=traits)
        ]
        if note and self.experiment.columns[note].source:
            sentences.append(say("truth.notes", source=self._source(note)))
        if has_other_labels:
            sentences.append(say("truth.other_labels"))
        return Markup(" ").join(sentences)

    def _source(self, column: str) -> str:
        source = self.experiment.columns[column].source
        return source.rstrip(".") if source else self.texts.say("truth.no_source")

    def _signed(self, points: float) -> Markup:
        """Its sign stays on its left in any script."""
        sign = "\N{MINUS SIGN}" if points < 0 else "+" * bool(points)
        return Markup('<bdi dir="ltr">{}{}</bdi>').format(sign, self.words.amount(abs(points)))
