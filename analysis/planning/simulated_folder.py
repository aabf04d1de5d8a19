"""A simulated crowd as the files that a real export holds."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from analysis.planning.simulation import Crowd, Simulator, survey_numbers
from study_design.declaration.behaviour import Behaviour
from study_design.design.design import Design
from study_design.experiment.experiment import FINAL, FIRST, FIRST_ROUND, Step
from study_design.experiment.questions import Whole
from study_design.experiment.responses import YES_KEY
from study_design.experiment.survey import SCALES, UNSURE, believed, own_question, survey_in
from study_design.experiment.traits import ANOTHER, Trait
from study_design.formats.columns import AUTOMATED
from study_design.formats.data_folder import SIMULATED, Row, csv_text, design_files, population_csv
from study_design.people import Status
from study_design.test_takers.takers import Population

TYPICAL_RESPONSE_MS = 6000
ROUND_TRIP_MS = 150
KNOWS_THE_ARM = 0.7
ANOTHER_SHARE = 0.02
OLDEST = 75
INATTENTIVE_SHARE = 0.04  # who answer the attention checks as they do any other question
BEGAN = "2000-01-01T00:00:00Z"


class Visit(NamedTuple):
    row: int  # of the crowd
    arm: str | None  # None for someone who left in a first round
    answered: dict[Step, int]  # how many profiles


def simulated_folder(
    design: Design,
    population: Population,
    behaviour: Behaviour,
    people: int,
    seed: int,
    yes_text: str = "",
) -> dict[str, str]:
    rng = np.random.default_rng(seed)
    crowd = Simulator(design, population, behaviour).crowd(rng, people)
    session, participants, guesses = f"sim-{seed}", [], []
    for person, own_guesses in _people(design, behaviour, crowd, rng, session):
        participants.append(person)
        guesses += own_guesses
    files = design_files(design, SIMULATED)
    if yes_text:
        text = {"session": session, "wording_key": YES_KEY, "wording_text": yes_text}
        files["wording.csv"] = csv_text("wording.csv", [text], design.experiment)
    return files | {
        "population.csv": population_csv(population, design.experiment),
        "guesses.csv": csv_text("guesses.csv", guesses, design.experiment),
        "participants.csv": csv_text("participants.csv", participants, design.experiment),
    }


def _people(
    design: Design, behaviour: Behaviour, crowd: Crowd, rng: np.random.Generator, session: str
) -> Iterator[tuple[Row, list[Row]]]:
    experiment, panel = design.experiment, list(design.profiles.values())
    points_each = experiment.response.points_each
    answers = {step: points // points_each for step, points in crowd.points.items()}
    times = {
        step: (TYPICAL_RESPONSE_MS * rng.lognormal(0, 0.5, crowd.made.shape)).astype(int)
        for step in experiment.steps
    }
    for number, (row, dealt, answered) in enumerate(_visits(crowd, behaviour, rng), 1):
        arm, finished = dealt or FIRST_ROUND, answered[FINAL] == design.task.profiles
        survey = _survey(design, dealt, behaviour, rng) if dealt else {}
        survey |= zip(believed(experiment), crowd.believed[row].astype(int), strict=True)
        shared = {
            "participant": f"{session}-{number:05}",
            "condition": dealt,
            "session": session,
            "design_id": design.design_id,
            "pilot": "no",
        }
        guesses: list[Row] = []
        scored = []
        for at, place in enumerate(crowd.profile[row][: max(answered.values())]):
            profile = panel[place]
            guess = {
                **shared,
                **profile.record(experiment),
                "position": at + 1,
                "profile_id": profile.id,
                "assistant": design.shown(arm, profile.id) if at < answered[FINAL] else None,
                "source": SIMULATED,
            }
            if experiment.own_column and finished:
                guess[experiment.own_column] = survey[experiment.protected]
            for step in (step for step in experiment.steps_in(arm) if at < answered[step]):
                guess[experiment.answer_column(step)] = answer = int(answers[step][row, at])
                guess[f"{step.prefix}response_ms"] = times[step][row, at]
                guess[f"{step.prefix}server_ms"] = times[step][row, at] + ROUND_TRIP_MS
                scored.append((answer, profile.score))
            guesses.append(guess)
        person = {
            **shared,
            **(survey if finished else {}),
            "status": Status.FINISHED if finished else Status.GUESSING,
            "guesses": answered[FINAL],
            "bonus": design.scoring(arm).bonus(scored),
            "currency": design.bonus.currency,
            "check_tries": 1,
            experiment.free_name(AUTOMATED): "no",
        }
        if experiment.has_round:  # where a blank arm does not say whether someone began
            person["assigned_at"] = BEGAN
        yield person, guesses


def _visits(crowd: Crowd, behaviour: Behaviour, rng: np.random.Generator) -> Iterator[Visit]:
    """In order of arrival.

    Those who leave in a first round take the crowd's last rows, of which only the first answers are
    used. So the others are dealt their arms in whole blocks.
    """
    experiment, (people, profiles) = crowd.experiment, crowd.made.shape
    rows, early = deque(range(people)), behaviour.dropout_in_round(experiment)
    for _ in range(people):
        if early and rng.random() < early:
            yield Visit(rows.pop(), None, {FIRST: int(rng.integers(profiles)), FINAL: 0})
            continue
        row = rows.popleft()
        arm, finals = experiment.arm_names[crowd.condition[row]], int(crowd.made[row].sum())
        yield Visit(row, arm, {FIRST: profiles if experiment.has_round else finals, FINAL: finals})


def _survey(
    design: Design, arm: str, behaviour: Behaviour, rng: np.random.Generator
) -> dict[str, object]:
    """Mostly at random, and with no free text but that of an attention check."""
    experiment = design.experiment
    assistant = experiment.assistant(arm)
    reliance = behaviour.reliance_by_arm(experiment)
    own = reliance.get(arm, max(reliance.values(), default=0))
    survey: dict[str, object] = {
        **{name: survey_numbers(rng, name, experiment, own) for name in SCALES},
        "averaged": assistant.key if rng.random() < KNOWS_THE_ARM and assistant else UNSURE,
        **{trait.name: _own_trait(trait, design, rng) for trait in experiment.asked_traits},
    }
    for declared in experiment.survey:
        if not declared.text:
            number = survey_numbers(rng, declared.name, experiment, own)
            survey[declared.name] = declared.choices[number - 1] if declared.choices else number
    if experiment.attention_checks and rng.random() >= INATTENTIVE_SHARE:
        survey |= {q.name: q.question.parse(q.correct or "") for q in experiment.attention_checks}
    asked = survey_in(arm, experiment)
    return {name: answer for name, answer in survey.items() if name in asked}


def _own_trait(trait: Trait, design: Design, rng: np.random.Generator) -> object:
    question, levels = own_question(trait), sorted(trait.levels)
    if isinstance(question, Whole) and trait.number and not trait.in_years:
        like = design.panel[rng.integers(len(design.panel))].taker
        return round(float(design.experiment.value(trait.name, like.values)))
    if isinstance(question, Whole):
        highest = OLDEST if trait.in_years else 2 * trait.public_bands.cuts[-1]
        return rng.integers(question.low, min(highest, question.high) + 1)
    if not trait.another:
        return rng.choice(levels)
    shares = [(1 - ANOTHER_SHARE) / len(levels)] * len(levels)
    return rng.choice([*levels, ANOTHER], p=[*shares, ANOTHER_SHARE])
