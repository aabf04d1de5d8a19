"""A simulated crowd as the files that a real export holds."""

from collections.abc import Iterator

import numpy as np

from analysis.planning.simulation import Crowd, Simulator
from study_design.data_folder.columns import COLUMNS
from study_design.data_folder.writing import (
    SIMULATED,
    Record,
    csv_text,
    design_files,
    population_csv,
)
from study_design.declaration.conditions import CONDITIONS
from study_design.declaration.study_file import Behaviour
from study_design.design import Design
from study_design.pay.bonus import bonus
from study_design.people import Status
from study_design.population.takers import EDUCATIONS, GENDERS, Population

TYPICAL_RESPONSE_MS = 6000
KNOWS_THE_ARM = 0.7


def simulated_folder(
    design: Design, population: Population, behaviour: Behaviour, people: int, seed: int
) -> dict[str, str]:
    rng = np.random.default_rng(seed)
    crowd = Simulator(design, population.takers, behaviour).crowd(rng, people)
    participants, guesses = [], []
    for person, own_guesses in _people(design, behaviour, crowd, rng, f"sim-{seed}"):
        participants.append(person)
        guesses += own_guesses
    return design_files(design, SIMULATED) | {
        "population.csv": population_csv(population.takers),
        "guesses.csv": csv_text("guesses.csv", guesses),
        "participants.csv": csv_text("participants.csv", participants),
    }


def _people(
    design: Design, behaviour: Behaviour, crowd: Crowd, rng: np.random.Generator, session: str
) -> Iterator[tuple[Record, list[Record]]]:
    panel, conditions = list(design.profiles.values()), list(CONDITIONS.values())
    times = (TYPICAL_RESPONSE_MS * rng.lognormal(0, 0.5, crowd.guess.shape)).astype(int)
    for row, made in enumerate(crowd.made):
        condition, finished = conditions[crowd.condition[row]], made.all()
        survey = {
            "confidence": rng.integers(1, 6),
            "reliance": 1 + rng.binomial(4, behaviour.reliance),
            "averaged": condition.key if rng.random() < KNOWS_THE_ARM else "unsure",
            "believed_women": int(crowd.believed[row, 0]),
            "believed_men": int(crowd.believed[row, 1]),
            "gender": rng.choice([*GENDERS, "other"], p=[0.49, 0.49, 0.02]),
            "age": rng.integers(18, 76),
            "education": rng.choice(EDUCATIONS),
        }
        shared = {
            "participant": f"{session}-{row + 1:05}",
            "condition": condition.name,
            "session": session,
            "design_id": design.design_id,
            "verified": None,
        }
        answers = [
            (int(guess), panel[place])
            for guess, place in zip(crowd.guess[row][made], crowd.profile[row][made], strict=True)
        ]
        guesses: list[Record] = [
            {
                **shared,
                **profile._asdict(),
                "position": position,
                "profile_id": profile.id,
                "assistant": design.assistants[condition.name][profile.id].shown,
                "guess": guess,
                "participant_gender": survey["gender"] if finished else None,
                "response_ms": times[row, position - 1],
                "source": SIMULATED,
            }
            for position, (guess, profile) in enumerate(answers, 1)
        ]
        person = {
            **dict.fromkeys(COLUMNS["participants.csv"]),
            **shared,
            **(survey if finished else {}),
            "status": Status.FINISHED if finished else Status.GUESSING,
            "guesses": len(answers),
            "bonus": bonus(design.bonus, [(guess, profile.score) for guess, profile in answers]),
            "currency": design.bonus.currency,
            "check_tries": 1,
        }
        yield person, guesses
