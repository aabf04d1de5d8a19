"""An arm: all that its participants meet, and that those of another arm may not."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from study_design.experiment.keys import KeyGroup, ShownAs, Text

MAX_INTRO = 4000

TraitNames = Annotated[tuple[str, ...], AfterValidator(lambda names: tuple(sorted(set(names))))]
Paragraphs = Annotated[
    str, Field(min_length=1, max_length=MAX_INTRO, pattern=r"^[^\x00-\x08\x0b\x0c\x0e-\x1f]*$")
]

# The keys that say how an assistant arrives at its numbers, and how it presents them.
METHOD = ("column", "model", "uses", "learns_from")
PRESENTATION = ("label", "says", "shown_as", "note", "explain")
OF_THE_ASSISTANT = (*METHOD, *PRESENTATION)


class Arm(KeyGroup):
    assistant: bool = True
    uses: TraitNames = ()
    model: Literal["mean", "linear"] = "mean"
    learns_from: str | None = None
    column: str | None = None
    label: Text | None = None
    says: Text | None = None
    shown_as: ShownAs | None = None
    note: str | None = None
    explain: bool = False
    intro: Paragraphs | None = None
    hide: TraitNames = ()
    first_guess: bool | None = None  # None follows the experiment
    feedback: bool = False

    @model_validator(mode="after")
    def _keys_go_together(self) -> Self:
        if not self.assistant and (keys := self.stated(*OF_THE_ASSISTANT)):
            raise ValueError(
                f"an arm without an assistant has no `{keys[0]}`. Remove one of the two keys"
            )
        if self.column and (keys := self.stated("model", "learns_from", "explain")):
            raise ValueError(
                f"a `column` is shown as it is, so it has no `{keys[0]}`. Remove one of the two"
            )
        if self.column and not self.says:
            raise ValueError(
                "a `column` needs `says`: the sentence that tells participants what its number is"
            )
        if self.explain and not (self.model == "linear" and self.uses):
            raise ValueError('`explain` needs `model = "linear"`, and traits under `uses`')
        if self.shown_as and not self.column:
            raise ValueError("`shown_as` is for an arm with a `column`")
        return self

    def stated(self, *keys: str) -> list[str]:
        """Those of the keys that are not at their defaults."""
        return [key for key in keys if getattr(self, key) != Arm.model_fields[key].default]

    def apart_from(self, *keys: str) -> Self:
        """With these keys at their defaults, so that two arms can be compared in the rest."""
        return self.model_copy(update={key: Arm.model_fields[key].default for key in keys})

    @property
    def method(self) -> tuple[object, ...]:
        """Arms that share it show the same numbers."""
        return (self.column,) if self.column else (self.model, self.uses, self.learns_from)

    @property
    def averages_scores(self) -> bool:
        return self.assistant and not self.stated("column", "model", "learns_from")

    @property
    def is_as_in_the_paper(self) -> bool:
        """Whether it says no more than which people its assistant averages, if it has one."""
        return self.apart_from("assistant", "uses") == Arm()

    @property
    def is_plain_average(self) -> bool:
        """Whether its participants are shown a mean score, and are told just that."""
        return self.averages_scores and not self.stated("label", "says")
