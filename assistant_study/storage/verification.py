"""Whom Prolific lists. Someone whom it does not list holds no place."""

from assistant_study.patches.transactions import sql
from assistant_study.storage.records import players_with
from study_design.pay.record import Verdicts
from study_design.people import Kind, Status, Verified


def store_verdicts(verdicts: Verdicts) -> None:
    """One list can lack a person whom another has, so whoever was once on a list stays real."""
    people = players_with(verdicts.people)
    for participant, listed in verdicts.people.items():
        person = people[participant]
        if listed is None and person.prolific_status:
            continue
        sql(
            "UPDATE assistant_study_player SET verified = :verified, prolific_status = :status, "
            "prolific_study = :study, prolific_submission = :submission WHERE id = :id",
            verified=(Verified.YES if listed else Verified.NO).value,
            status=listed and listed.status,
            study=(listed and listed.study) or person.prolific_study,
            submission=(listed and listed.submission) or person.prolific_submission,
            id=person.id,
        )
    for session_id in {person.session_id for person in people.values()}:
        sql(
            "UPDATE assistant_study_fielding SET finished = (SELECT count(*) FROM "
            "assistant_study_player WHERE session_id = :id AND status = :finished AND "
            "kind <> :preview AND coalesce(verified, '') <> :no) WHERE session_id = :id",
            id=session_id,
            finished=Status.FINISHED.value,
            preview=Kind.PREVIEW.value,
            no=Verified.NO.value,
        )
