"""Who is real, by Prolific's lists and the researcher's marks. Anyone else holds no place."""

from assistant_study.models import ProgressRow
from assistant_study.patches.transactions import sql
from assistant_study.storage.records import players_with
from assistant_study.storage.slots import update_player
from study_design.fieldwork.payment_record import Mark, Verdicts
from study_design.people import Kind, Status, Verified

UNCHECKED = ""  # in verified_if_real, where NULL means that there is no mark


def is_marked(person: ProgressRow) -> bool:
    return person.verified_if_real is not None


def without_mark(person: ProgressRow) -> Verified | None:
    said = person.verified_if_real if is_marked(person) else person.verified
    return Verified(said) if said else None


def store_verdicts(verdicts: Verdicts) -> None:
    """One list can lack a person whom another has, so whoever was once on a list stays real."""
    people = players_with(verdicts.people)
    for participant, listed in verdicts.people.items():
        person = people[participant]
        if listed is None and person.prolific_status:
            continue
        column = "verified_if_real" if is_marked(person) else "verified"  # no list lifts a mark
        update_player(
            person.id,
            **{column: (Verified.YES if listed else Verified.NO).value},
            prolific_status=listed and listed.status,
            prolific_study=(listed and listed.study) or person.prolific_study,
            prolific_submission=(listed and listed.submission) or person.prolific_submission,
        )
    for session_id in {person.session_id for person in people.values()}:
        _count_finishers(session_id)


def set_mark(mark: Mark) -> None:
    """Asking twice changes nothing, so a second tab cannot lose what the mark replaced."""
    [person] = players_with([mark.participant]).values()
    if_real = str(without_mark(person) or UNCHECKED)
    update_player(
        person.id,
        verified=Verified.NO.value if mark.is_marked else if_real or None,
        verified_if_real=if_real if mark.is_marked else None,
        marked_at=mark.at,
    )
    _count_finishers(person.session_id)


def _count_finishers(session_id: int) -> None:
    sql(
        "UPDATE assistant_study_fielding SET finished = (SELECT count(*) FROM "
        "assistant_study_player WHERE session_id = :id AND status = :finished AND "
        "kind <> :preview AND coalesce(verified, '') <> :no) WHERE session_id = :id",
        id=session_id,
        finished=Status.FINISHED.value,
        preview=Kind.PREVIEW.value,
        no=Verified.NO.value,
    )
