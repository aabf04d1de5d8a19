"""How an assistant arrives at its number for a profile."""

import math
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from statistics import fmean
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from study_design.errors import StudyError, in_words
from study_design.experiment.further_columns import SCORE, Rows
from study_design.experiment.outcomes import Outcome, nearest_whole
from study_design.experiment.traits import Trait, Values

if TYPE_CHECKING:  # so that a study of group means does not load it
    import numpy as np
    from numpy.typing import NDArray

MIN_GROUP = 5


class Advice(NamedTuple):
    """What an arm's assistant has to show for one profile."""

    mean: float
    n: int | None = None  # the training rows behind it
    parts: tuple[float, ...] = ()  # where it starts from, and what each of its traits adds
    note: str = ""

    @property
    def shown(self) -> int:
        return nearest_whole(self.mean)


class Assistant(ABC):
    kind: ClassVar[str]  # names its texts in the wording
    sees_exact_numbers: ClassVar[bool] = True

    def __init__(
        self, uses: Sequence[str], declared: Sequence[Trait], outcome: Outcome, reads: str = SCORE
    ) -> None:
        """`reads` is the column that it learns from, or shows."""
        self.outcome = outcome
        names = [trait.name for trait in declared]
        self.uses, self._places = tuple(uses), [names.index(name) for name in uses]
        self.traits, self.reads = [declared[place] for place in self._places], reads
        self.key = "_".join(uses) or "everyone"  # in the wording file and the survey's data

    @abstractmethod
    def describe(self, column: str) -> str:
        """What its number really is, for researchers. `column` names what it reads."""

    @abstractmethod
    def predict(
        self,
        known: Iterable[Values],
        labels: Iterable[Sequence[float]],
        cases: Iterable[Values],
        counts: Sequence[float] | None = None,
    ) -> list[list[float]]:
        """For each column of labels, what it would say of the cases if it had learnt from that.

        A column has a label for each known row, which may stand for `counts` people. The result is
        linear in the labels. NaN is for a case that the known rows say nothing of.
        """

    def numbers(self, training: Rows, cases: Rows) -> list[float]:
        """What it says of the cases, however few people stand behind that."""
        [numbers] = self.predict(training.values, [training.columns[self.reads]], cases.values)
        return numbers

    @abstractmethod
    def advise(self, training: Rows, profiles: Rows) -> list[Advice]:
        """Raises StudyError if too few people stand behind a profile's number."""


class GroupMean(Assistant):
    """The mean of the training rows that share some of a profile's traits."""

    kind = "mean"
    sees_exact_numbers = False

    def groups(self, people: Iterable[Values]) -> list[tuple[str, ...]]:
        """Each one's levels or ranges of the traits that it uses."""

        @cache
        def group(values: Values) -> tuple[str, ...]:
            return tuple(
                t.group(values[at]) for t, at in zip(self.traits, self._places, strict=True)
            )

        return list(map(group, people))

    def describe(self, column: str) -> str:
        same = in_words(f"{t.noun} range" if t.is_number else t.noun for t in self.traits)
        others = f"other {self.outcome.people}"
        people = f"{others} of the same {same}" if same else f"all {others}"
        return f"the mean of {column} among {people}"

    def predict(
        self,
        known: Iterable[Values],
        labels: Iterable[Sequence[float]],
        cases: Iterable[Values],
        counts: Sequence[float] | None = None,
    ) -> list[list[float]]:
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

    def advise(self, training: Rows, profiles: Rows) -> list[Advice]:
        sizes, groups = Counter(self.groups(training.values)), self.groups(profiles.values)
        if thin := sorted(group for group in groups if sizes[group] < MIN_GROUP):
            traits, people = f" (by {', '.join(self.uses)})" * bool(self.uses), self.outcome.people
            raise StudyError(
                f"The assistant's group '{', '.join(thin[0]) or 'everyone'}' has "
                f"{sizes[thin[0]]} {people} once the panel is held out, and needs "
                f"{MIN_GROUP}. Add {people} to that group{traits}, merge levels under "
                "[population], or let the arm use fewer traits."
            )
        means = self.numbers(training, profiles)
        return [Advice(mean, sizes[group]) for mean, group in zip(means, groups, strict=True)]

    def shortages(self, training: Iterable[Values]) -> Iterator[tuple[tuple[str, ...], int]]:
        """Each group that is too small, with the number of people that it lacks."""
        sizes = Counter(self.groups(training))
        for group in product(*(trait.groups for trait in self.traits)):
            if sizes[group] < MIN_GROUP:
                yield group, MIN_GROUP - sizes[group]


class LinearModel(Assistant):
    """Least squares on a constant, a dummy for each level, and each number as it is."""

    kind = "linear"

    def describe(self, column: str) -> str:
        traits = in_words(trait.noun for trait in self.traits) or "a constant"
        others = f"other {self.outcome.people}"
        return f"a linear model's prediction of {column} from {traits}, fitted to {others}"

    def predict(
        self,
        known: Iterable[Values],
        labels: Iterable[Sequence[float]],
        cases: Iterable[Values],
        counts: Sequence[float] | None = None,
    ) -> list[list[float]]:
        parts = self._parts(list(known), list(labels), list(cases), counts)
        predictions: list[list[float]] = parts.sum(axis=-1).tolist()
        return predictions

    def advise(self, training: Rows, profiles: Rows) -> list[Advice]:
        self._refuse_thin(training.values, profiles.values)
        [parts] = self._parts(training.values, [training.columns[self.reads]], profiles.values)
        return [
            Advice(self.outcome.clipped(math.fsum(own)), len(training.values), tuple(own))
            for own in parts.tolist()
        ]

    def _parts(
        self,
        known: Sequence[Values],
        labels: Sequence[Sequence[float]],
        cases: Sequence[Values],
        counts: Sequence[float] | None = None,
    ) -> "NDArray[np.float64]":
        """By column of labels and case: the labels' mean, and each trait's term less its mean."""
        import numpy as np

        terms, y = self._terms(known), np.array(labels, float).T
        x, weights = self._table(known, terms), np.array(counts or [1.0] * len(known))
        centre, start = (np.average(each, axis=0, weights=weights) for each in (x, y))
        root = np.sqrt(weights)[:, None]
        # On one scale, so that an amount in millions does not drown a ratio beside it.
        sizes = np.abs(x).max(axis=0, initial=1)
        slopes = (
            np.linalg.lstsq((x - centre) * root / sizes, (y - start) * root)[0] / sizes[:, None]
        )
        parts = np.zeros((len(labels), len(cases), 1 + len(self.traits)))
        parts[..., 0] = start[:, None]
        for (at, _), column, slope in zip(
            terms, (self._table(cases, terms) - centre).T, slopes, strict=True
        ):
            parts[..., 1 + self._places.index(at)] += np.outer(slope, column)
        return parts

    def _terms(self, known: Sequence[Values]) -> list[tuple[int, Any]]:
        """Each trait's place, with None for a number, or with each level but the first."""
        return [
            (at, level)
            for at, trait in zip(self._places, self.traits, strict=True)
            for level in ([None] if trait.is_number else sorted({row[at] for row in known})[1:])
        ]

    @staticmethod
    def _table(people: Sequence[Values], terms: list[tuple[int, Any]]) -> "NDArray[np.float64]":
        import numpy as np

        table = np.zeros((len(people), len(terms)))
        for place, (at, level) in enumerate(terms):
            table[:, place] = [row[at] if level is None else row[at] == level for row in people]
        return table

    def _refuse_thin(self, training: Sequence[Values], profiles: Sequence[Values]) -> None:
        import numpy as np

        model, terms = f"The linear model on {', '.join(self.uses)}", self._terms(training)
        people = self.outcome.people
        remedy = (
            f"Add {people}, merge levels under [population], or let it use fewer traits. With "
            "`task.pool`, a smaller one holds fewer out."
        )
        if len(training) < (needed := MIN_GROUP * (len(terms) + 1)):
            raise StudyError(
                f"{model} has too few rows to fit: {len(training)} once the panel is held out, "
                f"where it needs {needed}, which is {MIN_GROUP} for each coefficient. {remedy}"
            )
        for at, trait in zip(self._places, self.traits, strict=True):
            sizes = Counter(row[at] for row in training)
            levels = [] if trait.is_number else sorted({row[at] for row in profiles})
            if thin := [level for level in levels if sizes[level] < MIN_GROUP]:
                raise StudyError(
                    f"{model} has too few rows to fit: {sizes[thin[0]]} with {trait.name} "
                    f"'{thin[0]}' once the panel is held out, where it needs {MIN_GROUP}. {remedy}"
                )
        x = self._table(list(set(training)), terms)
        if terms and np.linalg.matrix_rank((x - x[0]) / np.abs(x).max(axis=0, initial=1)) < len(
            terms
        ):
            raise StudyError(
                f"{model} cannot be fitted, since among the {people} outside the panel one of "
                "those traits never varies, or follows from the others. Let it use fewer traits."
            )


class Column(Assistant):
    """Predictions from anywhere. `uses` is what the researcher says that their maker knew."""

    kind = "column"

    def __init__(
        self, uses: Sequence[str], declared: Sequence[Trait], outcome: Outcome, reads: str
    ) -> None:
        super().__init__(uses, declared, outcome, reads)
        known = [trait.name for trait in self.traits or declared if not trait.text]
        self._stand_in = LinearModel(known, declared, outcome)

    def describe(self, column: str) -> str:
        return f"the column {column}"

    def predict(
        self,
        known: Iterable[Values],
        labels: Iterable[Sequence[float]],
        cases: Iterable[Values],
        counts: Sequence[float] | None = None,
    ) -> list[list[float]]:
        """How it was made is not known, so a linear model of what it knew stands in for it."""
        return self._stand_in.predict(known, labels, cases, counts)

    def numbers(self, training: Rows, cases: Rows) -> list[float]:
        return list(cases.columns[self.reads])

    def advise(self, training: Rows, profiles: Rows) -> list[Advice]:
        return list(map(Advice, self.numbers(training, profiles)))
