"""What is stored. Changing a column needs a step in storage/migrations.py."""

from typing import Any, Protocol

from otree.api import BaseConstants, BaseGroup, BasePlayer, BaseSubsession, ExtraModel, models
from sqlalchemy import Column, ForeignKey, Integer, UniqueConstraint


class C(BaseConstants):
    NAME_IN_URL = "study"
    PLAYERS_PER_GROUP = None
    NUM_ROUNDS = 1


class Subsession(BaseSubsession):
    pass


class Group(BaseGroup):
    pass


class Player(BasePlayer):
    kind = models.StringField(doc="A study_design.people.Kind. Empty while the slot is unused.")
    status = models.StringField(doc="A study_design.people.Status.")
    withdrawn = models.BooleanField(initial=False, doc="Whether the answers were erased.")
    pseudonym = models.StringField(doc="Stands for the person in the data folder.")
    prolific_id = models.StringField(doc="The id or code that the person came with, in lower case.")
    prolific_study = models.StringField(doc="STUDY_ID from the link.")
    prolific_submission = models.StringField(doc="SESSION_ID from the link.")
    id_as_sent = models.StringField(doc="prolific_id in its own case, to send back.")
    browser_key = models.StringField(doc="The browser that may resume, or a lab computer's visit.")
    verified = models.StringField(doc="A study_design.people.Verified. Empty if unchecked.")
    verified_if_real = models.StringField(
        doc="Set while the researcher has the person marked as not real: what undoing it restores."
    )
    marked_at = models.FloatField(doc="Unix time of setting or undoing that mark.")
    prolific_status = models.StringField(doc="The submission's status, when last seen.")
    survey_sender = models.StringField(doc="The page that sent the survey, and may correct it.")

    consent = models.StringField(doc="yes or no.")
    check_task = models.StringField(doc="The last answer to the check's first question.")
    check_bonus = models.StringField(doc="The last answer to the check's second question.")
    check_tries = models.IntegerField(initial=0, doc="Complete tries at the check.")

    condition = models.StringField(doc="Dealt on passing the check, or after a first round.")
    profile_ids = models.StringField(doc="The profiles in the order shown, separated by spaces.")
    guesses_made = models.IntegerField(initial=0, doc="Profiles or test questions completed.")
    earned = models.StringField(initial="0", doc="The bonus so far, as an unrounded decimal.")

    seems_automated = models.BooleanField(doc="See storage/flags.py. Empty if unchecked.")

    answers = models.LongStringField(
        doc="The survey and any test, as JSON by question. The session declares them."
    )

    arrived_at = models.FloatField(doc="Unix time of claiming the slot.")
    consented_at = models.FloatField(doc="Unix time of consent.")
    assigned_at = models.FloatField(doc="Unix time of passing the check, or of starting the test.")
    intro_read_at = models.FloatField(doc="Unix time of going on from the arm's intro.")
    ended_at = models.FloatField(doc="Unix time of reaching an ending.")
    seen_at = models.FloatField(doc="Unix time of the last step.")
    code_version = models.StringField(doc="The code that was serving when the person began.")


class ProgressRow(Protocol):
    """The columns of a used slot that the Report tab reads. Only mypy uses these row types."""

    id: int
    pseudonym: str
    status: str
    withdrawn: bool
    verified: str | None
    verified_if_real: str | None
    condition: str | None
    guesses_made: int
    earned: str
    seems_automated: bool | None
    answers: str | None
    arrived_at: float
    ended_at: float | None
    seen_at: float


class PersonRow(ProgressRow, Protocol):
    """A used slot's whole row, from plain SQL, which is much faster than loading a Player."""

    session_id: int
    prolific_id: str | None
    prolific_study: str | None
    prolific_submission: str | None
    prolific_status: str | None
    id_as_sent: str | None
    marked_at: float | None
    check_tries: int

    def __getitem__(self, column: str) -> Any: ...


# What tells who someone is, or opens their record. No table of answers may show these.
PRIVATE_FIELDS = (
    "prolific_id",
    "prolific_study",
    "prolific_submission",
    "prolific_status",
    "verified_if_real",
    "marked_at",
    "id_as_sent",
    "browser_key",
    "survey_sender",
)


class Guess(ExtraModel):
    # An explicit key, because a models.Link cannot be part of a constraint.
    player_id = Column(Integer, ForeignKey(Player.id, ondelete="CASCADE"), nullable=False)
    position = models.IntegerField(null=False, doc="From 1.")
    profile_id = models.IntegerField(null=False, doc="The test-taker shown.")
    assistant = models.IntegerField(doc="The number as shown. Empty if there was none.")
    guess = models.IntegerField(doc="A number, or 1 or 0. Empty between the two answers.")
    response_ms = models.IntegerField(doc="As the browser measured it.")
    first_guess = models.IntegerField(doc="As `guess`, before the assistant. Empty if not asked.")
    first_response_ms = models.IntegerField(doc="As the browser measured it.")
    answered_at = models.FloatField(doc="Unix time of storing `guess`, by the server's clock.")
    first_answered_at = models.FloatField(doc="The same for `first_guess`.")
    feedback_read_at = models.FloatField(doc="Unix time of going on from the true score.")

    __table_args__ = (UniqueConstraint("player_id", "position"),)


class SessionRow(ExtraModel):
    """One for each session: its kind, and the state of entry."""

    __tablename__ = "assistant_study_fielding"  # as stored databases have it

    session_id = Column(Integer, ForeignKey("otree_session.id", ondelete="CASCADE"), unique=True)
    code = models.StringField(doc="The session's code.")
    kind = models.StringField(doc="The kind of the people who enter it, previews aside.")
    stage = models.StringField(doc="A study_design.people.Stage.")
    is_pilot = models.BooleanField(initial=False, doc="Paid, but left out of the analysis.")
    places = models.IntegerField(doc="Entry ends when this many have finished.")
    finished = models.IntegerField(initial=0, doc="Finishers, less previews and the unreal.")
    entry_open = models.BooleanField(initial=True, doc="Whether newcomers are let in.")
    block = models.StringField(initial="", doc="The conditions left in the current block.")
    payments_known = models.BooleanField(initial=True, doc="Whether the record has all its pay.")


class FrozenRow(ExtraModel):
    """The study as it stood at a session's creation.

    It can be megabytes, and SQLite rewrites a whole row to change any of it. So nothing that
    changes is kept beside it.
    """

    __tablename__ = "assistant_study_frozen"

    session_id = Column(Integer, ForeignKey("otree_session.id", ondelete="CASCADE"), unique=True)
    script = models.LongStringField(doc="A FrozenStudy or a FrozenTest, as JSON.")
    population = models.LongStringField(doc="population.csv. Empty in the test stage.")
