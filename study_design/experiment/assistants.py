"""How an assistant arrives at its number for a profile."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from statistics import fmean
from typing import NamedTuple

from study_design.errors import StudyError, in_words
from study_design.experiment.outcomes import whole_percent
from study_design.experiment.traits import Trait, Values

MIN_GROUP = 5


class Advice(NamedTuple):
    mean: float
    n: int  # the training rows behind it

    @property
    def shown(self) -> int:
        return whole_percent(self.mean)


class GroupMean:
    """The mean of the training rows that share some of a profile's traits."""

    def __init__(self, uses: Sequence[str], declared: Sequence[Trait]) -> None:
        names = [trait.name for trait in declared]
        self.uses, self._places = tuple(uses), [names.index(name) for name in uses]
        self.traits = [declared[place] for place in self._places]
        self.key = "_".join(uses) or "everyone"  # in the wording file and the survey's data

    def groups(self, people: Iterable[Values]) -> list[tuple[str, ...]]:
        """Each one's levels or ranges of the traits that it uses."""

        @cache
        def group(values: Values) -> tuple[str, ...]:
            return tuple(
                t.group(values[at]) for t, at in zip(self.traits, self._places, strict=True)
            )

        return list(map(group, people))

    @property
    def description(self) -> str:
        """For researchers."""
        same = in_words(f"{t.noun} range" if t.is_number else t.noun for t in self.traits)
        return f"test-takers of the same {same}" if same else "all other test-takers"

    def predict(
        self,
        known: Iterable[Values],
        labels: Iterable[Sequence[float]],
        cases: Iterable[Values],
        counts: Sequence[float] | None = None,
    ) -> list[list[float]]:
        """For each column of labels, what it would say of the cases if it had learnt from that.

        A column has a label for each known row, which may stand for `counts` people. NaN is for a
        case that no known row is like.
        """
        members = defaultdict(list)
        for row, group in enumerate(self.groups(known)):
            members[group].append(row)
        groups, predictions = self.groups(cases), []
        for column in labels:
            # fmean rounds only once, so a design id is the same on any machine.
            means = {
                group: fmean([column[row] for row in rows], counts and [counts[r] for r in rows])
                for group, rows in members.items()
            }
            predictions.append([means.get(group, math.nan) for group in groups])
        return predictions

    def advise(
        self, training: Sequence[Values], scores: Sequence[float], profiles: Sequence[Values]
    ) -> list[Advice]:
        """Raises StudyError if too few people stand behind a profile's number."""
        sizes, groups = Counter(self.groups(training)), self.groups(profiles)
        if thin := sorted(group for group in groups if sizes[group] < MIN_GROUP):
            traits = f" (by {', '.join(self.uses)})" if self.uses else ""
            raise StudyError(
                f"The assistant's group '{', '.join(thin[0]) or 'everyone'}' has "
                f"{sizes[thin[0]]} test-takers once the panel is held out, and needs "
                f"{MIN_GROUP}. Add test-takers to that group{traits}, merge levels under "
                "[population], or let the arm use fewer traits."
            )
        [means] = self.predict(training, [scores], profiles)
        return [Advice(mean, sizes[group]) for mean, group in zip(means, groups, strict=True)]

    def shortages(self, training: Iterable[Values]) -> Iterator[tuple[tuple[str, ...], int]]:
        """Each group that is too small, with the number of people that it lacks."""
        sizes = Counter(self.groups(training))
        for group in product(*(trait.groups for trait in self.traits)):
            if sizes[group] < MIN_GROUP:
                yield group, MIN_GROUP - sizes[group]


Assistant = GroupMean  # the only kind so far
