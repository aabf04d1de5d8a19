"""What else is known of each test-taker: a prediction, another label to learn from, or a note."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from study_design.experiment.keys import KeyGroup, Text
from study_design.experiment.outcomes import Outcome, to_a_hundredth
from study_design.experiment.traits import Values

MAX_NOTE = 2000
SCORE = "score"


class FurtherColumn(KeyGroup):
    """What a design keeps of one of [population.columns]. Numbers are in the outcome's units."""

    text: bool = False
    out_of: Annotated[float, Field(gt=0, le=1e6)] | None = None
    floor: Annotated[float, Field(ge=-1e6)] = 0
    source: Text | None = None

    def in_own_units(self, value: float, outcome: Outcome) -> float:
        """As the researcher's file has it, but rounded."""
        low, top = (self.floor, self.out_of) if self.out_of else outcome.scale[:2]
        share = (value - outcome.scale.low) / outcome.width
        return to_a_hundredth(low + share * (top - low), top - low)


class Rows(NamedTuple):
    """Some test-takers. `columns` has the score and each further column, in the same order."""

    values: Sequence[Values]
    columns: Mapping[str, Sequence[Any]]
