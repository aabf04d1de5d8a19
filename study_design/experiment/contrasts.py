"""The comparisons between arms that a study plans."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from study_design.experiment.keys import CellName, KeyGroup, Written, refuse_repeats

Alternative = Literal["greater", "less", "two-sided"]
ArmNames = Annotated[tuple[CellName, ...], Field(min_length=1)]


class Contrast(KeyGroup):
    """A measure's mean over the treated arms, minus that over the controls."""

    name: CellName
    treated: ArmNames
    control: ArmNames
    treated_name: CellName | None = None
    control_name: CellName | None = None
    measure: str = "gap"
    alternative: Alternative | None = None  # None follows the analysis plan
    gap: tuple[Written, Written] | None = None  # None follows the experiment

    @model_validator(mode="after")
    def _paired(self) -> Self:
        if len(self.treated) != len(self.control):
            raise ValueError(
                f"{self.name!r} has {len(self.treated)} treated and {len(self.control)} control "
                "arms. They are paired in order, so give as many of each"
            )
        refuse_repeats([*self.treated, *self.control], f"place in {self.name!r}")
        return self

    @property
    def arms(self) -> tuple[str, ...]:
        return self.control + self.treated

    @property
    def strata(self) -> list[tuple[str, str]]:
        """Each control arm with its treated one."""
        return list(zip(self.control, self.treated, strict=True))

    @property
    def named_sides(self) -> dict[str, tuple[str, ...]]:
        """A side with a name has a row of its own in the results."""
        sides = [(self.control_name, self.control), (self.treated_name, self.treated)]
        return {name: arms for name, arms in sides if name}
