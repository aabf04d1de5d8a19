"""`rehearse`."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from rich.progress import MofNCompleteColumn, Progress

from study_design.building import BuiltStudy
from study_design.errors import StudyError
from study_tools.options import STUDY, People, SeedOption, StudyFile
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.audit import arm_sizes, audit, stored_answers
from study_tools.rehearsal.crowd import Person
from study_tools.rehearsal.faults import Fault, busy_researcher, one_off_faults, relayed_database
from study_tools.rehearsal.server import Server, throwaway
from study_tools.terminal import console, say, show_table

AT_ONCE = 12


def rehearse(
    *,
    participants: People = 36,
    faults: bool = False,
    postgres: bool = False,
    seed: SeedOption = 1,
    study: StudyFile = STUDY,
) -> None:
    """
    Parameters
    ----------
    faults
        Also export, create a session, and kill and restart the server. With --postgres, also crash
        the database and silence its connection.
    postgres
        Use a throwaway PostgreSQL cluster in place of SQLite.
    """
    frozen = BuiltStudy.load(study).freeze()
    design = frozen.design
    people = [
        Person(random.Random(f"{seed}:{number}"), frozen.recruiter, design.experiment)
        for number in range(participants)
    ]
    started = time.monotonic()
    with ExitStack() as stack:
        database = stack.enter_context(relayed_database()) if postgres else None
        server = stack.enter_context(throwaway(study, database.url if database else ""))
        admin = Admin(server)
        session = admin.create_session("practice", participants)
        with ExitStack() as playing:
            admin_work = (
                playing.enter_context(busy_researcher(server, session)) if faults else Counter()
            )
            mishaps = one_off_faults(server, admin, database, admin_work) if faults else {}
            _play(
                server,
                people,
                mishaps,
                steps_each=design.task.profiles * len(design.experiment.stages),
            )
        tables = admin.tables(session)
    stored, sizes = (
        stored_answers(tables["guesses"], design.experiment),
        arm_sizes(tables, design.experiment),
    )
    failures = audit(people, tables, frozen)
    if faults:
        say("Meanwhile: " + ", ".join(f"{name} {n:,}" for name, n in admin_work.items()) + ".")
        failures["Kinds of admin work that never succeeded"] = sum(
            n == 0 for n in admin_work.values()
        )
    say(
        f"{participants:,} simulated people on {'PostgreSQL' if postgres else 'SQLite'}, in "
        f"{time.monotonic() - started:.0f} s: {sum(bool(p.survey) for p in people):,} finished and "
        f"{sum(p.quit for p in people):,} quit. Arms: {', '.join(map(str, sizes))}.\n"
        f"{sum(len(p.guesses) for p in people):,} guesses were acknowledged and "
        f"{len(stored):,} are stored."
    )
    show_table(["Check", "Count"], failures.items())
    if any(failures.values()):
        troubles = Counter(person.trouble for person in people if person.trouble).most_common(3)
        raise StudyError("\n".join(["The rehearsal failed.", *(f"{n}: {t}" for t, n in troubles)]))
    say("Every acknowledged answer is stored once.")


def _play(server: Server, people: list[Person], faults: dict[str, Fault], steps_each: int) -> None:
    """Faults are spread by the crowd's progress, so each finds people in mid-task."""
    spacing = len(people) * steps_each / (len(faults) + 1)
    due = [(spacing * number, name) for number, name in enumerate(faults, 1)]
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console) as bar, ThreadPoolExecutor(AT_ONCE) as pool:
        task = bar.add_task("Rehearsing", total=len(people))
        visits = [pool.submit(person.take_study, server) for person in people]
        try:
            while (left := sum(person.left for person in people)) < len(people) or due:
                if due and (sum(p.steps for p in people) >= due[0][0] or left == len(people)):
                    _, name = due.pop(0)
                    inside = sum(bool(p.prolific_id) and not p.left for p in people)
                    say(f"Fault: {name}, with {inside} people inside.")
                    faults[name]()
                bar.update(task, completed=left)
                time.sleep(0.02)
        except BaseException:
            for person in people:
                person.call_off()
            raise
        bar.update(task, completed=len(people))
        for visit in visits:
            visit.result()
