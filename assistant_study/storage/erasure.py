"""Erasing the answers of someone who withdraws."""

from collections import Counter
from collections.abc import Callable

from assistant_study.models import PersonRow
from assistant_study.patches.transactions import sql
from assistant_study.storage.records import bonus_of, default_sessions, people, takers
from assistant_study.storage.sessions import RunningSession
from assistant_study.storage.slots import update_player
from study_design.experiment.questions import CHECK
from study_design.fieldwork.test_stage_files import finishers, usable
from study_design.people import Kind, Stage, Status
from study_design.test_takers.collected import fingerprint
from study_design.test_takers.takers import Population, Taker


def erase(session: RunningSession, person: PersonRow) -> None:
    """The id, status and rounded bonus stay for payment, and the arm for the count of dropouts."""
    blanks = dict.fromkeys(("answers", *CHECK, "profile_ids", "seems_automated"))
    earned = str(bonus_of(session, person))
    sql("DELETE FROM assistant_study_guess WHERE player_id = :id", id=person.id)
    update_player(person.id, **blanks, guesses_made=0, check_tries=0, earned=earned, withdrawn=True)


def erased_takers_problem(population: Population) -> str:
    """Why these test-takers must not be shown, if one of them has been erased on this server."""
    erased, remaining = set(), []
    for session in default_sessions(Stage.COLLECT):
        if session.kind == Kind.PAID:
            frozen = session.test_stage
            remaining += usable(frozen, finishers(frozen, takers([session])))
            erased |= {
                fingerprint(person.pseudonym)
                for _, person in people([session])
                if person.withdrawn and person.status == Status.FINISHED
            }
    if erased & population.fingerprints:
        return (
            "The test-taker file holds someone whose answers have since been erased. Run `export "
            "--takers` and `check` again, and deploy."
        )
    if (
        erased
        and not population.fingerprints
        and _match_own_takers(population, remaining, len(erased))
    ):
        return (
            "Some test-takers' answers have since been erased, and without the random ids in "
            "`participant` the server cannot tell whether the test-taker file holds them. Run "
            "`check` on the file as `export --takers` wrote it, and deploy."
        )
    return ""


def _match_own_takers(population: Population, remaining: list[Taker], erased: int) -> bool:
    """Whether the test-takers are this server's own, apart from as many as were erased.

    A study may score the test in its own way. But traits alone can match another source's in full.
    """

    def strangers(by: Callable[[Taker], object]) -> int:
        return (Counter(map(by, population.takers)) - Counter(map(by, remaining))).total()

    by_traits = strangers(lambda taker: taker.values)
    return 0 < by_traits <= erased or strangers(lambda taker: (taker.values, taker.score)) <= erased
