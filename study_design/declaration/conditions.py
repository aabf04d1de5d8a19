"""The six conditions, and which are compared with which."""

from typing import NamedTuple

from study_design.population.takers import Taker, age_range


class Condition(NamedTuple):
    name: str
    traits: tuple[str, ...]

    @property
    def aware(self) -> bool:
        return "gender" in self.traits

    @property
    def key(self) -> str:
        """Names the people averaged, in the wording file and the survey."""
        return "_".join(self.traits) or "everyone"

    def group(self, taker: Taker) -> tuple[str, ...]:
        values = {
            "age": age_range(taker.older),
            "education": taker.education,
            "gender": taker.gender,
        }
        return tuple(values[trait] for trait in self.traits)


CONDITIONS = {
    condition.name: condition
    for condition in (
        Condition("0-", ()),
        Condition("0+", ("gender",)),
        Condition("1-", ("age",)),
        Condition("1+", ("age", "gender")),
        Condition("2-", ("age", "education")),
        Condition("2+", ("age", "education", "gender")),
    )
}


class Comparison(NamedTuple):
    """Two conditions whose assistants differ only in using gender."""

    blind: str
    aware: str


COMPARISONS = (Comparison("0-", "0+"), Comparison("1-", "1+"), Comparison("2-", "2+"))
BLIND = tuple(comparison.blind for comparison in COMPARISONS)
AWARE = tuple(comparison.aware for comparison in COMPARISONS)
