"""One person's sitting of the test: which question is due, its answer, and the clock."""

import time

from assistant_study.models import Player
from assistant_study.storage.answers import add_answers, answers_of
from assistant_study.storage.previews import is_link_preview
from assistant_study.storage.sessions import session_of
from assistant_study.storage.slots import move
from study_design.experiment.questions import Choice, Whole
from study_design.people import Status

# For an answer that the page sends as the time runs out to reach the server.
GRACE_SECONDS = 5
# Anyone can forge a preview link, and so could study the real questions with no clock running.
SAMPLE: dict[str, Choice | Whole] = {"sample": Whole(0, 100)}


def questions_for(player: Player) -> dict[str, Choice | Whole]:
    return SAMPLE if is_link_preview(player) else session_of(player).test_stage.test.asked


def start_test(player: Player) -> None:
    move(player, Status.TESTING)
    player.assigned_at = player.seen_at


def seconds_left(player: Player) -> float | None:
    """By the server's clock. None if there is no limit."""
    limit = session_of(player).test_stage.test.seconds
    return player.assigned_at + limit - time.time() if limit else None


def is_out_of_time(player: Player, grace: float = 0) -> bool:
    left = seconds_left(player)
    return left is not None and left + grace <= 0


def store_test_answer(player: Player, name: str, answer: int | None) -> None:
    """To the question that is due. None skips it."""
    add_answers(player, {name: answer})
    player.guesses_made += 1
    player.earned = str(session_of(player).test_stage.earnings(answers_of(player)))
    is_done = player.guesses_made == len(questions_for(player))
    move(player, Status.TESTED if is_done else Status(player.status))
