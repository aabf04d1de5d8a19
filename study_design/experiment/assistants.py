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
        places = {trait.name: place for place, trait in enumerate(declared)}
        self.traits = [declared[places[name]] for name in uses]
        self.uses = tuple(uses)
        self.key = "_".join(uses) or "everyone"  # in the wording file and the survey's data

        @cache
        def group(values: Values) -> tuple[str, ...]:
            return tuple(trait.group(values[places[trait.name]]) for trait in self.traits)

        self.group = group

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
        for row, values in enumerate(known):
            members[self.group(values)].append(row)
        groups, predictions = list(map(self.group, cases)), []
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
        sizes, groups = Counter(map(self.group, training)), list(map(self.group, profiles))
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
        sizes = Counter(map(self.group, training))
        for group in product(*(trait.groups for trait in self.traits)):
            if sizes[group] < MIN_GROUP:
                yield group, MIN_GROUP - sizes[group]


Assistant = GroupMean  # the only kind so far
