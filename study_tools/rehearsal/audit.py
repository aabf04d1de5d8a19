"""Comparing what people were told with what the server stored."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal

from study_design.data_folder.writing import as_text
from study_design.declaration.experiment import Experiment
from study_design.wording.frozen_study import FrozenStudy
from study_tools.downloading import Rows
from study_tools.rehearsal.crowd import Person
from study_tools.rehearsal.visitor import Step


def arm_sizes(tables: Mapping[str, Rows], experiment: Experiment) -> list[int]:
    assigned = Counter(row["condition"] for row in tables["participants"])
    return [assigned[name] for name in experiment.arm_names]


def stored_answers(guesses: Rows, experiment: Experiment) -> list[tuple[Step, int, float]]:
    """Each with its step, and the score that it is paid against."""
    return [
        ((int(row["position"]), stage), int(answer), float(row["score"]))
        for row in guesses
        for stage in experiment.stages
        if (answer := row[experiment.answer_column(stage)])
    ]


def audit(
    people: Sequence[Person], tables: Mapping[str, Rows], frozen: FrozenStudy
) -> dict[str, int]:
    """A count for each kind of failure. All are zero when the server kept its word."""
    accounts = {row["prolific_id"].lower(): row for row in tables["payments"]}
    surveys = {row["participant"]: row for row in tables["participants"]}
    guesses = defaultdict(list)
    for row in tables["guesses"]:
        guesses[row["participant"]].append(row)
    lost = twice = unasked = surveys_lost = mispaid = 0
    for person in people:
        account = accounts.get(person.prolific_id, {})
        rows = stored_answers(guesses[account.get("participant", "")], frozen.experiment)
        stored = {step: answer for step, answer, _ in rows}
        lost += len(person.guesses.items() - stored.items())
        twice += len(rows) - len(stored)
        unasked += len(stored.keys() - person.guesses.keys())
        answers = surveys.get(account.get("participant", ""), {})
        surveys_lost += any(
            answers.get(name) not in (said, as_text(said)) for name, said in person.survey.items()
        )
        due = frozen.design.scoring.bonus((answer, score) for _, answer, score in rows)
        is_told = person.survey and frozen.pays_bonus
        shown = not is_told or frozen.money(due) in person.bonus_shown
        mispaid += not (shown and due == Decimal(account.get("bonus", 0)))
    sizes = arm_sizes(tables, frozen.experiment)
    return {
        "Acknowledged guesses lost or changed": lost,
        "Guesses stored twice": twice,
        "Guesses stored but never acknowledged": unasked,
        "Acknowledged surveys lost": surveys_lost,
        "People with no record or with two": abs(len(people) - len(tables["payments"]))
        + len(tables["payments"])
        - len(accounts),
        "People who persisted but got no ending": sum(not (p.ended or p.quit) for p in people),
        "Wrong bonuses": mispaid,
        "Imbalance of arms beyond one": max(max(sizes) - min(sizes) - 1, 0),
    }
