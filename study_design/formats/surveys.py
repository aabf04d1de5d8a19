"""The surveys of designs that share one participants.csv, and the column that each answer has."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count
from typing import Self

from pydantic import BaseModel, RootModel

from study_design.errors import in_words
from study_design.experiment.experiment import Experiment
from study_design.experiment.keys import ColumnName
from study_design.experiment.questions import DeclaredQuestion

LONGEST_STEM = 26  # which leaves room for a version within the limit on a column's name


class Survey(BaseModel, frozen=True):
    """The part of it that a study file declares."""

    questions: dict[ColumnName, DeclaredQuestion]  # by column
    traits: tuple[str, ...]  # which participants are asked of themselves

    @classmethod
    def of(cls, experiment: Experiment) -> Self:
        return cls(
            questions={question.name: question for question in experiment.survey},
            traits=tuple(trait.name for trait in experiment.asked_traits),
        )

    @property
    def columns(self) -> dict[str, str]:
        """By each question's name."""
        return {question.name: column for column, question in self.questions.items()}


class Surveys(RootModel[dict[str, Survey]]):
    """By design id. Only questions that are alike in every key share a column."""

    @classmethod
    def joined(cls, surveys: Mapping[str, Survey], experiment: Experiment) -> Self:
        """The first version of a question keeps its name, and the next is NAME_v2."""
        declared = [each for survey in surveys.values() for each in survey.questions.values()]
        taken = {*experiment.trait_names, *(question.name for question in declared)}
        columns: dict[DeclaredQuestion, str] = {}
        for question in dict.fromkeys(declared):
            column = question.name
            if column in columns.values():
                versions = (f"{question.name[:LONGEST_STEM]}_v{n}" for n in count(2))
                column = next(name for name in versions if name not in taken)
                taken.add(column)
            columns[question] = column
        return cls(
            {
                design_id: Survey(
                    questions={columns[each]: each for each in survey.questions.values()},
                    traits=survey.traits,
                )
                for design_id, survey in surveys.items()
            }
        )

    def only(self, design_ids: Collection[str], experiment: Experiment) -> Self:
        """As if there had been no others."""
        return self.joined({d: own for d, own in self.root.items() if d in design_ids}, experiment)

    @property
    def design_ids(self) -> list[str]:
        return list(self.root)

    @property
    def questions(self) -> dict[str, DeclaredQuestion]:
        """Everyone's, by column."""
        return {c: each for survey in self.root.values() for c, each in survey.questions.items()}

    @property
    def traits(self) -> list[str]:
        return list(dict.fromkeys(name for survey in self.root.values() for name in survey.traits))

    def versions(self, name: str) -> dict[str, DeclaredQuestion]:
        """Of the question with this name, by column."""
        return {column: each for column, each in self.questions.items() if each.name == name}

    def asking(self, column: str) -> list[str]:
        return [d for d, own in self.root.items() if column in (*own.questions, *own.traits)]

    def lacking(self, column: str) -> list[str]:
        """The designs that did not ask a question which another did."""
        asking = self.asking(column)
        return [design_id for design_id in self.root if asking and design_id not in asking]

    def applied_to(self, experiment: Experiment) -> Experiment:
        """With all that anyone was asked as its survey, and each question named as its column."""
        if not self.root:
            return experiment
        keys, asked = experiment.model_dump(), Survey.of(experiment).traits
        keys["survey"] = [each.model_dump() | {"name": c} for c, each in self.questions.items()]
        for trait in keys["traits"]:
            if (trait["name"] in asked) != (trait["name"] in self.traits):
                trait["ask"] = trait["name"] in self.traits
        return type(experiment).model_validate(keys)

    def differences(self) -> list[str]:
        """A sentence for each column that not everyone was asked."""
        told = []
        for column, question in self.questions.items():
            if not self.lacking(column):
                continue
            text = f"Only {in_words(self.asking(column))} asked `{column}` (“{question.label}”)."
            if column != question.name:
                keys = unlike_keys(self.questions[question.name], question)
                text += (
                    f" It is `{question.name}` with another {keys}, so its answers are kept apart."
                )
            told.append(text)
        return told + [
            f"Only {in_words(self.asking(name))} asked participants their own `{name}`."
            for name in self.traits
            if self.lacking(name)
        ]


def why_pooled(design_ids: Sequence[str], differences: Sequence[str]) -> str:
    return (
        f"Designs {in_words(design_ids)} are pooled, since they differ only in the survey, which "
        f"comes after the task. {' '.join(differences) or 'They asked the same questions.'}"
    )


def unlike_keys(one: DeclaredQuestion, other: DeclaredQuestion) -> str:
    return in_words(f"`{key}`" for key, value in one if getattr(other, key) != value)
