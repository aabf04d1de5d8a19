"""The kinds of people in a session, and how far each has come."""

from enum import StrEnum


class Kind(StrEnum):
    PAID = "paid"
    PRACTICE = "practice"  # in a demo or rehearsal: dealt from that session's own blocks
    PREVIEW = "preview"  # in no block, export or payment
    BOT = "bot"


class Status(StrEnum):
    ARRIVED = "arrived"
    CONSENTED = "consented"
    GUESSING = "guessing"
    GUESSED = "guessed"
    FINISHED = "finished"
    DECLINED = "declined"
    FAILED_CHECK = "failed_check"
    WITHDRAWN = "withdrawn"


class Verified(StrEnum):
    """Whether the recruiter knows the person. Nothing is stored for someone unchecked."""

    YES = "yes"
    NO = "no"


# Each has its own completion code.
ENDINGS = (Status.FINISHED, Status.DECLINED, Status.FAILED_CHECK)
