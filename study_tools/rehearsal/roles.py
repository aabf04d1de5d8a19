"""What a simulated person does in each stage, and where the export then holds it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from statistics import fmean
from typing import NamedTuple

from study_design.experiment.experiment import FINAL, FIRST_ROUND
from study_design.fieldwork.frozen_study import FrozenStudy
from study_design.fieldwork.frozen_test import FrozenTest
from study_tools.downloading import Rows
from study_tools.rehearsal.crowd import CLICKS_TWICE, Person
from study_tools.rehearsal.visitor import Place, Visitor

GETS_IT_RIGHT = 0.6


class Stored(NamedTuple):
    """What the export holds of one person."""

    answers: Sequence[tuple[Place, int]]
    row: dict[str, str]  # with their survey
    due: Decimal  # for those answers


class Guesser(Person[FrozenStudy]):
    @property
    def task_steps(self) -> int:
        experiment = self.frozen.experiment
        return int(fmean(len(self.frozen.cards[arm].order) for arm in experiment.arms))

    def answer_task(self, visitor: Visitor, step: Place) -> Place | None:
        position, stage = step
        options = self.frozen.experiment.response.answers
        guess = self.rng.choice(options)
        answer = visitor.guess(position, guess, stage).raise_for_status().json()
        if answer["stored"] and stage in self.frozen.experiment.steps:
            self.answers[step] = guess
        if self.rng.random() < CLICKS_TWICE:  # as from a second tab, with another answer
            visitor.guess(position, options[options.index(guess) - 1], stage).raise_for_status()
        if answer["next"] is None:
            visitor.reload()
            return None
        return int(answer["next"]["position"]), answer["next"]["stage"]


def stored_guessers(frozen: FrozenStudy, tables: Mapping[str, Rows]) -> dict[str, Stored]:
    """By participant."""
    experiment, answers, scored = frozen.experiment, defaultdict(list), defaultdict(list)
    for row in tables["guesses"]:
        for stage in experiment.steps:
            if answer := row[experiment.answer_column(stage)]:
                answers[row["participant"]].append(((int(row["position"]), stage), int(answer)))
                scored[row["participant"]].append((int(answer), float(row["score"])))
    stored = {}
    for row in tables["participants"]:
        name, scoring = row["participant"], frozen.design.scoring(row["condition"] or FIRST_ROUND)
        stored[name] = Stored(answers[name], row, scoring.bonus(scored[name]))
    return stored


class TestTaker(Person[FrozenTest]):
    @property
    def task_steps(self) -> int:
        return len(self.frozen.test.questions)

    def answer_task(self, visitor: Visitor, step: Place) -> None:
        position, page = step[0], visitor.path
        name, item = list(self.frozen.test.items.items())[position - 1]
        right, wrong = item.key, 2 if item.key == 1 else 1
        answer, other = (right, wrong) if self.rng.random() < GETS_IT_RIGHT else (wrong, right)
        visitor.submit({"position": str(position), name: str(answer)})
        if visitor.page != "Entry":  # or else it was told that the time was up
            self.answers[step] = answer
        if self.rng.random() < CLICKS_TWICE:
            visitor.submit({"position": str(position), name: str(other)}, page)
        if visitor.page == "Entry":
            visitor.path = page
            visitor.reload()


def stored_test_takers(frozen: FrozenTest, tables: Mapping[str, Rows]) -> dict[str, Stored]:
    stored = {}
    for row in tables["answers"]:
        given = {name: int(row[name]) for name in frozen.test.items if row[name]}
        answers = [
            ((position, FINAL), given[name])
            for position, name in enumerate(frozen.test.items, 1)
            if name in given
        ]
        due = frozen.payable(frozen.earnings(given))
        stored[row["participant"]] = Stored(answers, row, due)
    return stored
