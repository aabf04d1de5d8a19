"""The outcome: what is true of each test-taker, which participants try to judge."""

import math

from study_design.experiment.questions import Whole
from study_design.tables.parsing import percent


class Score:
    """The percent of a test's questions that someone got right."""

    scale = Whole(0, 100, "%")
    points = "percentage points of score"  # what a difference is in
    axis = "Mean score (percent correct)"

    def read(self, cell: str) -> float:
        """Reads a value from a data folder. Raises ValueError."""
        return percent(cell)

    def written(self, value: float) -> str:
        """Writes a value for researchers. Participants read the wording's `task.percent`."""
        return f"{value:g}{self.scale.unit}"


Outcome = Score  # the only kind so far


def whole_percent(value: float) -> int:
    """Rounds half up. A half that floating point left a hair short still counts as one."""
    return math.floor(round(value, 9) + 0.5)
