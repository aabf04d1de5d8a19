"""The bundled population: invented people who match what the paper says of its test-takers.

The paper gives 189 women and 207 men, six questions, women scoring higher while holding a degree
less often, and older women with a degree doing especially well. Every other number here is ours.
"""

import random
from functools import cache

from study_design.population.takers import OLDER_FROM, Population, Taker, as_score

SEED = 10416
QUESTIONS = 6
YOUNGEST, OLDEST = 19, 76

# (gender, 45 and over, education): people, share of questions answered correctly
GROUPS = {
    ("female", False, "no_degree"): (72, 0.46),
    ("female", False, "degree"): (38, 0.56),
    ("female", True, "no_degree"): (53, 0.48),
    ("female", True, "degree"): (26, 0.70),
    ("male", False, "no_degree"): (54, 0.42),
    ("male", False, "degree"): (68, 0.48),
    ("male", True, "no_degree"): (38, 0.44),
    ("male", True, "degree"): (47, 0.47),
}


@cache
def simulated_population() -> Population:
    # Only random() is used: Python promises its sequence, so the design id holds in any version.
    draw = random.Random(SEED).random
    people = []
    for (gender, older, education), (size, share) in GROUPS.items():
        low, high = (OLDER_FROM, OLDEST) if older else (YOUNGEST, OLDER_FROM - 1)
        abilities = [draw() for _ in range(size)]
        attempts = sorted(
            (0.3 * abilities[person] + 0.7 * draw(), person)
            for person in range(size)
            for _ in range(QUESTIONS)
        )
        # The group's best attempts succeed, which fixes its mean and leaves each score to chance.
        successes = [person for _, person in attempts[-round(share * len(attempts)) :]]
        for person in range(size):
            age = low + int(draw() * (high - low + 1))
            score = as_score(100 * successes.count(person) / QUESTIONS)
            people.append((draw(), gender, age, education, score))
    takers = [Taker(number, *person[1:]) for number, person in enumerate(sorted(people), 1)]
    return Population(takers, simulated=True, questions=QUESTIONS)
