"""The experiment that a study file declares, and the groups that it sorts test-takers into."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

from pydantic import ConfigDict, Field

from study_design.experiment.arms import Arm
from study_design.experiment.assistants import Assistant, Column, GroupMean, LinearModel
from study_design.experiment.contrasts import Contrast
from study_design.experiment.further_columns import SCORE, FurtherColumn
from study_design.experiment.keys import KeyGroup
from study_design.experiment.outcomes import OUTCOMES, Outcome, OutcomeKeys
from study_design.experiment.questions import DeclaredQuestion
from study_design.experiment.responses import Response, ResponseName, response_of
from study_design.experiment.traits import Trait, Value
from study_design.tables.headers import column_key

# What anyone with the study's link can preview: the overall average, which everyone is told.
OPEN_PREVIEW = "(open preview)"
# What everyone meets in a first round, since no arm has been dealt.
FIRST_ROUND = "(first round)"

FirstGuess = bool | Literal["round"]


class Step(StrEnum):
    """A screen of the task. Only the final answer is given with the assistant."""

    INTRO = "intro"  # once, when the arm has been dealt
    FIRST = "first"
    FINAL = "final"
    FEEDBACK = "feedback"

    @property
    def prefix(self) -> str:
        """Of its columns, in the database and in the data."""
        return "" if self is Step.FINAL else f"{self}_"


INTRO, FIRST, FINAL, FEEDBACK = Step


class Cell(NamedTuple):
    """Every trait but the protected one. A pool is all one cell."""

    band: int  # of the number; 0 if there is none
    levels: tuple[str, ...]


class Experiment(KeyGroup):
    """A test-taker's `values` are in the order of `traits`. consistency.py has checked it."""

    model_config = ConfigDict(serialize_by_alias=True)

    protected: str
    gap: tuple[str, str]
    first_guess: FirstGuess = False
    response_name: ResponseName = Field(default="guess", alias="response")
    pass_mark: float | None = None  # of decisions only
    traits: tuple[Trait, ...]
    arms: dict[str, Arm]
    contrasts: tuple[Contrast, ...]
    survey: tuple[DeclaredQuestion, ...] = ()
    columns: dict[str, FurtherColumn] = Field(default={})
    outcome_keys: OutcomeKeys = Field(default=OutcomeKeys(), alias="outcome")
    has_pool: bool = False  # its profiles are drawn at random, and are not matched pairs

    @cached_property
    def outcome(self) -> Outcome:
        return OUTCOMES[self.outcome_keys.kind](self.outcome_keys)

    @cached_property
    def response(self) -> Response:
        return response_of(self.response_name, self.outcome, self.pass_mark)

    @property
    def has_round(self) -> bool:
        """Whether all the first answers are given before the arm is dealt."""
        return self.first_guess == "round"

    def arm(self, name: str) -> Arm:
        """With the experiment's `first_guess` if it has none."""
        return self._completed_arms[name]

    def as_met(self, name: str) -> Arm:
        """Less what no participant could notice, so that two arms can be compared."""
        arm = self.arm(name)
        hidden = tuple(trait.name for trait in self.traits if trait not in self.shown_in(name))
        return arm.model_copy(update={"hide": hidden, "uses": () if arm.column else arm.uses})

    @cached_property
    def _completed_arms(self) -> dict[str, Arm]:
        arms = self.arms.values()
        # It shows nothing that any arm holds back, and nothing that only some arms are told.
        preview = Arm(
            assistant=any(arm.is_plain_average for arm in arms),
            hide=tuple(name for arm in arms for name in arm.hide),
        )
        inherited = {"first_guess": bool(self.first_guess)}
        undeclared = {OPEN_PREVIEW: preview, FIRST_ROUND: Arm(assistant=False)}
        return {
            name: arm.model_copy(update=inherited) if arm.first_guess is None else arm
            for name, arm in (self.arms | undeclared).items()
        }

    def steps_in(self, arm: str) -> tuple[Step, ...]:
        """The answers asked for each profile: first and final, or final only."""
        return (FIRST, FINAL) if self.arm(arm).first_guess else (FINAL,)

    def screens_in(self, arm: str) -> tuple[Step, ...]:
        """The kinds of screen, as they first come. A round is followed by an intro in every arm."""
        keys = self.arm(arm)
        intro = keys.intro or self.has_round
        has = {INTRO: intro, FIRST: keys.first_guess, FINAL: True, FEEDBACK: keys.feedback}
        order = (FIRST, INTRO, FINAL, FEEDBACK) if self.has_round else Step
        return tuple(step for step in order if has[step])

    def is_in_first_round(self, step: Step) -> bool:
        return self.has_round and step == FIRST

    def itinerary(self, arm: str, profiles: int) -> list[tuple[int, Step]]:
        """Every screen of the task in order, each with the position of its profile."""
        screens = [
            (position, step)
            for position in range(1, profiles + 1)
            for step in self.screens_in(arm)
            if step != INTRO or position == 1
        ]
        return sorted(screens, key=lambda screen: not self.is_in_first_round(screen[1]))

    @cached_property
    def asked_twice(self) -> list[str]:
        """The arms that ask for a first answer."""
        return [name for name in self.arm_names if self.arm(name).first_guess]

    @property
    def steps(self) -> tuple[Step, ...]:
        """The answers that any arm asks for."""
        return (FIRST, FINAL) if self.asked_twice else (FINAL,)

    def answer_column(self, step: Step = FINAL) -> str:
        return step.prefix + self.response.name

    @cached_property
    def trait_names(self) -> list[str]:
        return [trait.name for trait in self.traits]

    def trait(self, name: str) -> Trait:
        return self.traits[self.trait_names.index(name)]

    @property
    def protected_trait(self) -> Trait:
        return self.trait(self.protected)

    @property
    def other_traits(self) -> list[Trait]:
        return [trait for trait in self.traits if trait.name != self.protected]

    @property
    def shown_traits(self) -> list[Trait]:
        """Those on the profile, unless an arm hides them."""
        return [trait for trait in self.traits if trait.shown]

    def shown_in(self, arm: str) -> list[Trait]:
        hidden = self.arm(arm).hide
        return [trait for trait in self.traits if trait.shown and trait.name not in hidden]

    @property
    def asked_traits(self) -> list[Trait]:
        """Those that the survey asks participants about themselves.

        The facts of a real case, such as a criminal record, are asked only where a trait says so.
        """
        are_harmless = self.outcome.is_of_a_test and not self.has_pool

        def is_usual(trait: Trait) -> bool:
            return trait.shown and (are_harmless or trait.name == self.protected)

        return [t for t in self.traits if (is_usual(t) if t.ask is None else t.ask)]

    @cached_property
    def groups(self) -> list[str]:
        """The protected trait's levels, with the gap's two first."""
        return [*self.gap, *sorted(self.protected_trait.levels.keys() - set(self.gap))]

    def gap_of(self, contrast: Contrast) -> tuple[str, str]:
        return contrast.gap or self.gap

    @cached_property
    def matched_traits(self) -> list[Trait]:
        """Those in which the two members of a pair are alike."""
        return [] if self.has_pool else self.other_traits

    @cached_property
    def number(self) -> Trait | None:
        """The number that pairs are matched on, if any."""
        return next((trait for trait in self.matched_traits if trait.is_number), None)

    @cached_property
    def arm_names(self) -> list[str]:
        """In the contrasts' order, since that of a TOML table must change nothing."""
        compared = [name for each in self.contrasts for pair in each.strata for name in pair]
        names = dict.fromkeys([*compared, *sorted(self.arms)])
        return sorted(names, key=lambda name: self.arms[name].assistant)

    def mean_by(self, traits: Sequence[str]) -> GroupMean:
        return GroupMean(traits, self.traits, self.outcome)

    @cached_property
    def _assistants(self) -> dict[str, Assistant]:
        """The one place that picks an assistant's class."""
        made: dict[str, Assistant] = {}
        for name, arm in self._completed_arms.items():
            if arm.column:
                made[name] = Column(arm.uses, self.traits, self.outcome, arm.column)
            elif arm.assistant:
                kind = LinearModel if arm.model == "linear" else GroupMean
                made[name] = kind(arm.uses, self.traits, self.outcome, arm.learns_from or SCORE)
        return made

    @cached_property
    def assisted(self) -> dict[str, Assistant]:
        """The arms that have an assistant, each with its own."""
        return {name: self._assistants[name] for name in self.arm_names if name in self._assistants}

    def assistant(self, arm: str | None) -> Assistant | None:
        return self._assistants.get(arm or "")

    @cached_property
    def averaging(self) -> dict[str, Assistant]:
        """The arms whose participants are shown a mean score, and are told just that."""
        return {arm: each for arm, each in self.assisted.items() if self.arms[arm].is_plain_average}

    @cached_property
    def used_traits(self) -> list[Trait]:
        """The traits that any assistant uses."""
        return [t for t in self.traits if any(t.name in arm.uses for arm in self.arms.values())]

    @property
    def unassisted(self) -> list[str]:
        return [name for name in self.arm_names if name not in self.assisted]

    def is_aware(self, arm: str) -> bool:
        return self.protected in self.arms[arm].uses

    def is_blind(self, name: str) -> bool:
        """A column is neither blind nor aware, unless its arm says what it used."""
        arm = self.arms[name]
        return arm.assistant and not self.is_aware(name) and bool(arm.uses or not arm.column)

    @property
    def primary(self) -> Contrast:
        return self.contrasts[0]

    @cached_property
    def rows(self) -> dict[str, tuple[str, ...]]:
        """The rows of a table of results, each with the arms behind it."""
        rows: dict[str, tuple[str, ...]] = {name: (name,) for name in self.arm_names}
        for contrast in self.contrasts:
            rows |= contrast.named_sides | {contrast.name: contrast.control + contrast.treated}
        return rows

    @property
    def assisted_rows(self) -> list[str]:
        return [name for name, arms in self.rows.items() if set(arms) <= self.assisted.keys()]

    def is_contrast(self, row: str) -> bool:
        return any(contrast.name == row for contrast in self.contrasts)

    def is_of_awareness(self, contrast: Contrast) -> bool:
        """Whether its paired assistants differ only in that the treated use the protected trait."""

        def rest(name: str) -> object:
            """Two columns differ in their names, and two sentences in what they say is used."""
            arm = self.arm(name)
            return arm.apart_from("uses", "column", "says", "note"), arm.stated("column", "note")

        return all(
            self.is_blind(control)
            and {*self.arms[control].uses, self.protected} == set(self.arms[treated].uses)
            and rest(control) == rest(treated)
            for control, treated in contrast.strata
        )

    @cached_property
    def own_column(self) -> str | None:
        """For the participant's own protected trait, if that is asked."""
        is_asked = self.protected_trait in self.asked_traits
        return f"participant_{self.protected}" if is_asked else None

    @property
    def attention_checks(self) -> list[DeclaredQuestion]:
        return [question for question in self.survey if question.correct is not None]

    def fails_attention(self, answers: Mapping[str, object]) -> bool:
        """Of someone who has sent the survey."""
        return not all(each.is_correct(answers.get(each.name)) for each in self.attention_checks)

    def free_name(self, column: str) -> str:
        """For a column of ours that came after studies could give its name to one of theirs.

        A reader of tables takes two names for one if they differ only in a last underscore.
        """
        taken = set(map(column_key, [*self.trait_names, *(each.name for each in self.survey)]))
        while column_key(column) in taken:
            column += "_2"
        return column

    def value(self, name: str, values: Sequence[Value]) -> Value:
        return values[self.trait_names.index(name)]

    def level(self, values: Sequence[Value]) -> str:
        """Of the protected trait."""
        return str(self.value(self.protected, values))

    def cell(self, values: Sequence[Value]) -> Cell:
        band, levels = 0, []
        for trait in self.matched_traits:
            value = self.value(trait.name, values)
            if trait.is_number:
                band = trait.cell_bands.place(value)
            else:
                levels.append(str(value))
        return Cell(band, tuple(levels))

    def cell_levels(self, cell: Cell) -> list[str]:
        traits = [trait for trait in self.matched_traits if trait.levels]
        return [f"{t.name} '{level}'" for t, level in zip(traits, cell.levels, strict=True)]

    def cell_name(self, cell: Cell) -> str:
        number = self.number
        band = [f"{number.name} {number.cell_bands.names[cell.band]}"] if number else []
        return ", ".join([*band, *self.cell_levels(cell)]) or "everyone"
