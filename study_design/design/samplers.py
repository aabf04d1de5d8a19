"""Which test-takers become profiles, and who is dealt which arm and which profiles."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, NamedTuple, Self

from pydantic import PlainSerializer, PlainValidator

from study_design.declaration.study_file import TaskRules
from study_design.design.matched_pairs import draw_pairs
from study_design.design.weights import Weighting
from study_design.experiment.experiment import Experiment
from study_design.test_takers.takers import Taker

if TYPE_CHECKING:  # so that a command which deals nothing does not load it
    import numpy as np
    from numpy.typing import NDArray


class Profile(NamedTuple):
    taker: Annotated[Taker, PlainValidator(Taker), PlainSerializer(list)]
    group: str  # its level of the protected trait
    pair: int  # from 1
    # The share of its group in the population that it stands for. Sessions before 0.8.0 kept none.
    weight: float | None = None


class MatchedPairs(NamedTuple):
    """Pairs who differ in the protected trait alone. Nobody sees both members of one."""

    experiment: Experiment
    task: TaskRules
    panel: list[Profile]

    @classmethod
    def draw(cls, experiment: Experiment, task: TaskRules, takers: Sequence[Taker]) -> Self:
        population = Counter(taker.values for taker in takers)
        pairs = draw_pairs(takers, population, experiment, task)
        drawn = [(taker, number) for number, pair in enumerate(pairs, 1) for taker in pair]
        weighting = Weighting(population, [taker.values for taker, _ in drawn], experiment)
        panel = [
            Profile(taker, experiment.level(taker.values), number, weight)
            for (taker, number), weight in zip(drawn, weighting.by_name()["weighted"], strict=True)
        ]
        return cls(experiment, task, panel)

    @property
    def pairs(self) -> list[list[int]]:
        """Places in the panel, with each pair's members in the order of the gap."""
        places = {(each.pair, each.group): place for place, each in enumerate(self.panel)}
        numbers = sorted({each.pair for each in self.panel})
        return [[places[number, group] for group in self.experiment.gap] for number in numbers]

    def deal(self, rng: "np.random.Generator", people: int) -> "NDArray[np.int64]":
        """A row of places in the panel for each person: half from each group, in random order."""
        import numpy as np

        pairs, count = np.array(self.pairs), self.task.profiles
        drawn = rng.permuted(np.tile(np.arange(len(pairs)), (people, 1)), axis=1)[:, :count]
        members = rng.permuted(np.tile([0, 1], (people, count // 2)), axis=1)
        return np.asarray(pairs[drawn, members])

    def preview(self) -> list[int]:
        """The panel's first pairs, with the two groups in turn."""
        return [pair[turn % 2] for turn, pair in enumerate(self.pairs[: self.task.profiles])]


Sampler = MatchedPairs  # the only kind so far


def shuffled_blocks(rng: "np.random.Generator", blocks: int, arms: int) -> "NDArray[np.int64]":
    """Arms in the order dealt, as places in `arm_names`. Each block holds each arm once."""
    return rng.permuted([list(range(arms))] * blocks, axis=1).ravel()
