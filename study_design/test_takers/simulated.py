"""The bundled population for a score: invented people who are like the paper's test-takers.

The paper gives 189 women and 207 men, six questions, women scoring higher while holding a degree
less often, and older women with a degree doing especially well. Every other number here is ours.
"""

import random
from bisect import bisect_right
from functools import cache
from typing import Any

from study_design.experiment.traits import Value
from study_design.test_takers.takers import as_score

SEED = 10416
QUESTIONS = 6
YOUNGEST, OLDER_FROM, OLDEST = 19, 45, 76
# The paper has no `part_time`: it goes with gender, to try a proxy with.
TRAITS: dict[str, set[str] | str] = {
    "gender": {"female", "male"},
    "age": "a number",
    "education": {"degree", "no_degree"},
    "part_time": {"yes", "no"},
}
PART_TIME = {"female": 0.75, "male": 0.25}
RATED_LOWER = 15  # the points by which the invented teachers underrate women
REASONS = (
    "Did worse than most on a practice test.",
    "Did about as well as most on a practice test.",
    "Did better than most on a practice test.",
)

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
def simulated_columns() -> dict[str, list[Any]]:
    """What a file might hold besides: a model's prediction with its reason, and a biased label."""
    draw, rows = random.Random(SEED + 1).random, []
    for traits, score in people():
        practice = score + 70 * (draw() - 0.5)
        reason = REASONS[bisect_right((35, 65), practice)]
        rating = score + 30 * (draw() - 0.5) - RATED_LOWER * (traits["gender"] == "female")
        rows.append((float(round(20 + 0.6 * practice)), reason, float(round(rating))))
    predicted, reasons, ratings = zip(*rows, strict=True)
    return {
        "predicted": [min(max(each, 0.0), 100.0) for each in predicted],
        "explanation": list(reasons),
        "teacher_rating": [min(max(each, 0.0), 100.0) for each in ratings],
    }


@cache
def people() -> list[tuple[dict[str, Value], float]]:
    # Only random() is used: Python promises its sequence, so the design id holds in any version.
    draw = random.Random(SEED).random
    drawn = []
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
            drawn.append((draw(), gender, age, education, score))
    everyone: list[tuple[dict[str, Value], float]] = []
    for _, gender, age, education, score in sorted(drawn):
        part_time = "yes" if draw() < PART_TIME[gender] else "no"
        everyone.append(
            (dict(zip(TRAITS, (gender, age, education, part_time), strict=True)), score)
        )
    return everyone
