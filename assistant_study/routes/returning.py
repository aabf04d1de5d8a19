"""An id that the server has seen: whether it may resume or start afresh, and why not."""

import secrets
from typing import NamedTuple

from assistant_study.patches.transactions import sql
from assistant_study.storage.batches import payments_of
from assistant_study.storage.sessions import RunningSession
from study_design.fieldwork.recruiters.recruiter import Arrival
from study_design.people import ENDINGS, Kind, Stage, Status


class EarlierEntry(NamedTuple):
    code: str
    player_id: int
    session_id: int
    stage: str
    status: str
    withdrawn: bool
    study: str | None
    submission: str | None
    browser_key: str | None
    assigned_at: float | None
    marked_at: float | None

    def may_resume(self, arrival: Arrival, browser: str, session: RunningSession) -> bool:
        """Others can know or guess an id. The submission's id and the browser's key are secret."""
        if self._is_other_study(arrival):  # whose code must not be had for work done in the first
            return False
        if self.status in session.frozen.recruiter.no_resuming_at:
            return False
        if arrival.submission and secrets.compare_digest(self.submission or "", arrival.submission):
            return True
        if self.stage != session.frozen.stage and self.status in ENDINGS:
            return False  # the link is the same for both, and they would take that ending for this
        return self.has_browser_key(browser) and not self.may_start_afresh(session)

    def has_browser_key(self, browser: str) -> bool:
        return secrets.compare_digest(self.browser_key or "", browser)

    def may_start_afresh(self, session: RunningSession) -> bool:
        """Someone who never began the test may take the study, unless they were paid or marked."""
        is_from_test = (self.stage, session.frozen.stage) == (Stage.COLLECT, Stage.GUESS)
        if not is_from_test or session.frozen.recruiter.prints_codes:  # each stage has its own
            return False
        return not (self.assigned_at or self.marked_at or payments_of(self.player_id))

    def why_not_again(self, arrival: Arrival, session: RunningSession) -> str:
        """A key under [turned_away] in the wording."""
        if self.stage != session.frozen.stage:
            return "other_stage"
        if self.session_id != session.id or self._is_other_study(arrival):
            return "opened" if self.status in (Status.ARRIVED, Status.DECLINED) else "taken_part"
        return session.frozen.recruiter.why_not_resumed(self.status, withdrawn=self.withdrawn)

    def _is_other_study(self, arrival: Arrival) -> bool:
        return bool(arrival.study and self.study and arrival.study != self.study)


def earlier_entry(arrival: Arrival, session: RunningSession) -> EarlierEntry | None:
    """A practice session remembers its own people, and those who practised the other stage."""
    row = sql(
        "SELECT pp.code, p.id, p.session_id, f.stage, p.status, p.withdrawn, p.prolific_study, "
        "p.prolific_submission, p.browser_key, p.assigned_at, p.marked_at "
        "FROM assistant_study_player p JOIN otree_participant pp ON pp.id = p.participant_id "
        "JOIN assistant_study_fielding f ON f.session_id = p.session_id "
        "WHERE p.prolific_id = :person AND (p.kind = :paid OR p.session_id = :session "
        "OR (p.kind = :kind AND f.stage <> :stage)) ORDER BY p.session_id = :session DESC",
        person=arrival.person,
        paid=Kind.PAID.value,
        session=session.id,
        kind=session.kind.value,
        stage=session.frozen.stage.value,
    ).first()
    return EarlierEntry(*row) if row else None
