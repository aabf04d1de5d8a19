"""The kinds of people in a session, how far each has come, and the two stages."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    PAID = "paid"
    PRACTICE = "practice"  # in a demo or rehearsal: dealt from that session's own blocks
    PREVIEW = "preview"  # in no block, export or payment
    BOT = "bot"


class Stage(StrEnum):
    """What a session asks of its people."""

    COLLECT = "collect"  # to take the test, and so become test-takers
    GUESS = "guess"  # to judge test-takers

    @property
    def spec(self) -> "StageSpec":
        return STAGES[self]


class Status(StrEnum):
    ARRIVED = "arrived"
    CONSENTED = "consented"
    GUESSING = "guessing"
    GUESSED = "guessed"
    TESTING = "testing"
    TESTED = "tested"
    FINISHED = "finished"
    DECLINED = "declined"
    FAILED_CHECK = "failed_check"
    WITHDRAWN = "withdrawn"


class Verified(StrEnum):
    """Whether the person is real. Nothing is stored for someone unchecked."""

    YES = "yes"
    NO = "no"


# The flags that are about the person, and so take no number of answers.
VERDICTS = {
    "inattentive": "they finished the survey, but failed or skipped an attention check",
    "automated": "the browser said that a program drove it, or an answer came with no sign of "
    "typing, pointing, touch or dictation",
}
# Each has its own completion code.
ENDINGS = (Status.FINISHED, Status.DECLINED, Status.FAILED_CHECK)


class StageSpec(NamedTuple):
    """What differs between the stages, whatever the study. The rest is in their FrozenStage."""

    title: str
    id_name: str  # what the id of its frozen session stands for
    steps_name: str  # what `guesses_made` counts
    bonus_key: str
    skipped_statuses: tuple[Status, ...]
    section: str = ""  # of the study file, if it overrides the recruiter's
    option: str = ""  # which chooses it in a command
    conflicts: tuple[str, ...] = ("consent", "check", "guess", "survey")  # what can come too late


STAGES = {
    Stage.GUESS: StageSpec(
        "Study", "Design", "Guesses", "bonus.max_per_guess", (Status.TESTING, Status.TESTED)
    ),
    Stage.COLLECT: StageSpec(
        title="Test stage",
        id_name="Test",
        steps_name="Test questions",
        bonus_key="collect.per_right",
        skipped_statuses=(Status.GUESSING, Status.GUESSED, Status.FAILED_CHECK),
        section="collect",
        option=" --collect",
        conflicts=("consent", "check", "guess", "survey", "time"),
    ),
}


def statuses(stage: Stage) -> list[Status]:
    return [status for status in Status if status not in stage.spec.skipped_statuses]


def endings(stage: Stage) -> list[Status]:
    return [ending for ending in ENDINGS if ending in statuses(stage)]
