"""The test stage's two files: the test-takers, ready for a study, and all that anyone answered."""

from collections.abc import Iterable, Sequence

from study_design.experiment.traits import Trait, Value
from study_design.fieldwork.frozen_test import FrozenTest
from study_design.formats.columns import (
    BLANK,
    BONUS,
    ORIGIN,
    PARTICIPANT,
    PAYMENTS,
    VERIFIED,
    Meanings,
    own_trait,
)
from study_design.formats.data_folder import Row, as_csv, table_of
from study_design.people import Stage, Status, Verified, statuses
from study_design.test_takers.collected import QUESTIONS, SOURCE
from study_design.test_takers.takers import Taker, as_score

TAKERS, ANSWERS = "takers.csv", "answers.csv"
SESSION = {"session": ORIGIN["session"], "test_id": "The same for one test and one set of traits."}
FROM = {SOURCE: "paid, practice or bot. Only the first may be shown to paid participants."}


def columns(frozen: FrozenTest) -> dict[str, Meanings]:
    """What each column means, by file."""
    traits = {trait.name: own_trait(trait) + BLANK for trait in frozen.experiment.traits}
    items = frozen.test.items
    return {
        TAKERS: {
            **{
                trait.name: own_trait(trait, trait.levels) + " Blank for any other answer, or none."
                for trait in frozen.experiment.traits
            },
            "score": "The share of right answers, as a percent with its sign.",
            **{name: f"1 if right, and otherwise 0: {item.text}" for name, item in items.items()},
            **PARTICIPANT,
            **SESSION,
            QUESTIONS: "The number of questions, which participants are told.",
            **FROM,
        },
        ANSWERS: {
            **PARTICIPANT,
            "status": f"How far the person came: {', '.join(statuses(Stage.COLLECT))}.",
            **traits,
            **{
                name: ("The place of the choice, from 1" if item.choices else "The number typed")
                + ". Blank if skipped or not reached."
                for name, item in items.items()
            },
            "answered": "The number of questions answered or skipped in time.",
            **BONUS,
            "arrived_at": "When the person began, in UTC.",
            "consented_at": "When the person gave consent, in UTC.",
            "assigned_at": "When the person started the test, in UTC.",
            "ended_at": "When the person reached an ending, in UTC.",
            **SESSION,
            **VERIFIED,
            **FROM,
        },
        "payments.csv": PAYMENTS,
    }


def answers_csv(frozen: FrozenTest, people: Iterable[Row]) -> str:
    rows = ({**person, "answered": person["guesses"]} for person in people)
    return as_csv(table_of(columns(frozen)[ANSWERS], rows))


def takers_csv(frozen: FrozenTest, people: Iterable[Row]) -> str:
    rows = [row | {"score": f"{row['score']:.15g}%"} for row in finishers(frozen, people)]
    return as_csv(table_of(columns(frozen)[TAKERS], rows))


def finishers(frozen: FrozenTest, people: Iterable[Row]) -> list[dict[str, object]]:
    """The finishers are sorted by their random ids, which tell nothing of who came when."""
    rows = []
    for person in sorted(people, key=lambda person: str(person["participant"])):
        if person["status"] == Status.FINISHED and person["verified"] != Verified.NO:
            marks = frozen.test.marks(person)
            traits = {t.name: _in_file(t, person.get(t.name)) for t in frozen.experiment.traits}
            score = as_score(100 * sum(marks.values()) / len(marks))
            rows.append({**person, **traits, **marks, "score": score, QUESTIONS: len(marks)})
    return rows


def usable(frozen: FrozenTest, rows: Sequence[Row]) -> list[Taker]:
    """The finishers whom a study that reads the file will use, under the same ids."""
    names = [*frozen.experiment.trait_names, "score"]
    complete = [row for row in rows if all(row[name] is not None for name in names)]
    return [Taker((n, *(row[name] for name in names))) for n, row in enumerate(complete, 1)]


def _in_file(trait: Trait, answer: object) -> Value | None:
    """Someone who is in none of a trait's levels fits no cell."""
    if trait.is_number:
        return answer if isinstance(answer, int) else None
    return str(answer) if answer in trait.levels else None
