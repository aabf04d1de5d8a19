"""Who becomes a profile, and who is dealt which arm and which profiles."""

import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, ClassVar, NamedTuple, Self

from pydantic import PlainSerializer, PlainValidator

from study_design.declaration.study_file import TaskRules
from study_design.design.matching import draw_pairs
from study_design.design.weights import HeadCounts, Weighting
from study_design.errors import StudyError
from study_design.experiment.assistants import MIN_GROUP
from study_design.experiment.experiment import Experiment
from study_design.test_takers.takers import Taker

if TYPE_CHECKING:  # so that a command which deals nothing does not load it
    import numpy as np
    from numpy.typing import NDArray

Drawn = list[tuple[Taker, int | None]]  # each with the number of their pair


class Profile(NamedTuple):
    taker: Annotated[Taker, PlainValidator(Taker), PlainSerializer(list)]
    group: str  # its level of the protected trait
    pair: int | None  # from 1, and None in a pool
    # The share of its group in the population that it stands for. Sessions before 0.8.0 kept none.
    weight: float | None = None


@dataclass(frozen=True)
class Sampler(ABC):
    experiment: Experiment
    task: TaskRules
    panel: list[Profile]

    size_key: ClassVar[str]  # under [task]

    @classmethod
    def draw(cls, experiment: Experiment, task: TaskRules, takers: Sequence[Taker]) -> Self:
        # Only random() is used: Python promises its sequence, so the panel holds in any version.
        draw, population = random.Random(task.panel_seed).random, Counter(t.values for t in takers)
        drawn = cls._choose(sorted(takers, key=lambda _: draw()), population, experiment, task)
        weighting = Weighting(population, [taker.values for taker, _ in drawn], experiment)
        panel = [
            Profile(taker, experiment.level(taker.values), number, weight)
            for (taker, number), weight in zip(drawn, weighting.by_name()["weighted"], strict=True)
        ]
        return cls(experiment, task, panel)

    @staticmethod
    @abstractmethod
    def _choose(
        shuffled: list[Taker], population: HeadCounts, experiment: Experiment, task: TaskRules
    ) -> Drawn:
        """Raises StudyError if the people are too few."""

    @property
    @abstractmethod
    def summary(self) -> str:
        """For researchers: what the panel is, and what each participant sees of it."""

    @cached_property
    def rows(self) -> list[list[int]]:
        """Places in the panel, in rows that have one for each of `experiment.groups`."""
        places = sorted(range(len(self.panel)), key=lambda place: self.panel[place].pair or 0)
        by_group = (
            [place for place in places if self.panel[place].group == group]
            for group in self.experiment.groups
        )
        return list(map(list, zip(*by_group, strict=True)))

    @abstractmethod
    def deal(self, rng: "np.random.Generator", people: int) -> "NDArray[np.int64]":
        """A row of places in the panel for each person: as many of each group, in random order."""

    def preview(self) -> list[int]:
        """Profiles from the top of the panel, with the groups in turn."""
        groups = len(self.experiment.groups)
        turns = range(self.task.profiles)
        return [self.rows[self._previewed_row(turn)][turn % groups] for turn in turns]

    def _previewed_row(self, turn: int) -> int:
        return turn


class MatchedPairs(Sampler):
    """Pairs who differ in the protected trait alone. Nobody sees both members of one."""

    size_key = "pairs"

    @staticmethod
    def _choose(
        shuffled: list[Taker], population: HeadCounts, experiment: Experiment, task: TaskRules
    ) -> Drawn:
        pairs = draw_pairs(shuffled, population, experiment, max(task.pairs, task.profiles))
        return [(taker, number) for number, pair in enumerate(pairs, 1) for taker in pair]

    @property
    def summary(self) -> str:
        return (
            f"The panel is {len(self.rows)} matched pairs, and each participant sees one member of "
            f"{self.task.profiles} of them."
        )

    def deal(self, rng: "np.random.Generator", people: int) -> "NDArray[np.int64]":
        import numpy as np

        pairs, count = np.array(self.rows), self.task.profiles
        drawn = rng.permuted(np.tile(np.arange(len(pairs)), (people, 1)), axis=1)[:, :count]
        members = rng.permuted(np.tile([0, 1], (people, count // 2)), axis=1)
        return np.asarray(pairs[drawn, members])


class Pool(Sampler):
    """As many from each group, drawn at random. The panel has one group after another."""

    size_key = "pool"

    @staticmethod
    def _choose(
        shuffled: list[Taker], population: HeadCounts, experiment: Experiment, task: TaskRules
    ) -> Drawn:
        size, people = task.pool or 0, experiment.outcome.people
        members: dict[str, list[Taker]] = {group: [] for group in sorted(experiment.groups)}
        for taker in shuffled:
            members[experiment.level(taker.values)].append(taker)
        each, smallest = size // len(members), min(members, key=lambda group: len(members[group]))
        if (has := len(members[smallest])) < each:
            raise StudyError(
                f"A pool of {size:,} takes {each:,} {people} from each group, and {smallest!r} has "
                f"only {has:,}. Set `task.pool` to at most {has * len(members)}, and lower if an "
                f"assistant must learn from that group. Or merge levels under [population], or "
                f"add {people}."
            )
        if len(shuffled) - size < MIN_GROUP:
            raise StudyError(
                f"A pool of {size:,} leaves {len(shuffled) - size} of the {people} outside it. "
                "Participants are told the average of those, and any assistant learns from them, "
                f"so it needs at least {MIN_GROUP}. Lower `task.pool`, or add {people}."
            )
        return [(taker, None) for group in members.values() for taker in group[:each]]

    @property
    def summary(self) -> str:
        return (
            f"The panel is a pool of {len(self.panel):,} profiles, with {len(self.rows):,} from "
            f"each group, and each participant sees {self.task.profiles} of them."
        )

    def deal(self, rng: "np.random.Generator", people: int) -> "NDArray[np.int64]":
        """By Floyd's algorithm, whose cost does not grow with the pool."""
        import numpy as np

        groups = len(self.experiment.groups)
        size, count = len(self.panel) // groups, self.task.profiles // groups
        tops = np.arange(size - count, size)
        drawn = rng.integers(0, tops[:, None, None], (count, people, groups), endpoint=True)
        for turn in range(1, count):
            drawn[turn][(drawn[:turn] == drawn[turn]).any(axis=0)] = tops[turn]
        places = (drawn + size * np.arange(groups)).transpose(1, 0, 2)
        return rng.permuted(places.reshape(people, self.task.profiles), axis=1)

    def _previewed_row(self, turn: int) -> int:
        return turn // len(self.experiment.groups)


def sampler_of(experiment: Experiment) -> type[Sampler]:
    return Pool if experiment.has_pool else MatchedPairs


def shuffled_blocks(rng: "np.random.Generator", blocks: int, arms: int) -> "NDArray[np.int64]":
    """Arms in the order dealt, as places in `arm_names`. Each block holds each arm once."""
    return rng.permuted([list(range(arms))] * blocks, axis=1).ravel()
