"""`rehearse`."""

import random
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

from study_design.errors import StudyError
from study_design.launch.apps import PRACTICE_CONFIGS
from study_design.launch.building import load_stage
from study_tools.options import STUDY, Collect, People, SeedOption, StudyFile, stage_of
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.audit import arm_sizes, audit
from study_tools.rehearsal.crowd import Person
from study_tools.rehearsal.faults import Fault, busy_researcher, one_off_faults, relayed_database
from study_tools.rehearsal.roles import Guesser, TestTaker, stored_guessers, stored_test_takers
from study_tools.rehearsal.server import Server, throwaway
from study_tools.terminal import counting, say, show_table

AT_ONCE = 12


def rehearse(
    *,
    participants: People = 36,
    faults: bool = False,
    postgres: bool = False,
    seed: SeedOption = 1,
    collect: Collect = False,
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
    frozen: Any = load_stage(study, stage_of(collect))
    role, read_stored = (TestTaker, stored_test_takers) if collect else (Guesser, stored_guessers)
    answers = "answers" if collect else "guesses"
    config = PRACTICE_CONFIGS[frozen.stage]
    people = [role(random.Random(f"{seed}:{number}"), frozen) for number in range(participants)]
    started = time.monotonic()
    with ExitStack() as stack:
        database = stack.enter_context(relayed_database()) if postgres else None
        database_url = database.url if database else ""
        server = stack.enter_context(throwaway(study, database_url, frozen.stage))
        admin = Admin(server)
        session = admin.create_session(config, participants)
        if faults:
            with busy_researcher(server, session) as admin_work:
                _play(server, people, one_off_faults(server, admin, database, admin_work, config))
        else:
            _play(server, people, {})
        tables = admin.tables(session, stage=frozen.stage)
    stored = read_stored(frozen, tables)
    failures, arms = audit(people, stored, tables["payments"], answers), ""
    if not collect:
        sizes = arm_sizes(tables["participants"], frozen.experiment)
        failures["Imbalance of arms beyond one"] = max(max(sizes) - min(sizes) - 1, 0)
        arms = f" Arms: {', '.join(map(str, sizes))}."
    if faults:
        say("Meanwhile: " + ", ".join(f"{name} {n:,}" for name, n in admin_work.items()) + ".")
        failures["Kinds of admin work that never succeeded"] = list(admin_work.values()).count(0)
    say(
        f"{participants:,} simulated people on {'PostgreSQL' if postgres else 'SQLite'}, in "
        f"{time.monotonic() - started:.0f} s: {sum(bool(p.survey) for p in people):,} finished and "
        f"{sum(p.quit for p in people):,} quit.{arms}\n"
        f"{sum(len(p.answers) for p in people):,} {answers} were acknowledged and "
        f"{sum(len(own.answers) for own in stored.values()):,} are stored."
    )
    show_table(["Check", "Count"], failures.items())
    if any(failures.values()):
        troubles = Counter(person.trouble for person in people if person.trouble).most_common(3)
        raise StudyError("\n".join(["The rehearsal failed.", *(f"{n}: {t}" for t, n in troubles)]))
    say("Every acknowledged answer is stored once.")


def _play(server: Server, people: Sequence[Person[Any]], faults: dict[str, Fault]) -> None:
    """Faults are spread by the crowd's progress, so each finds people in mid-task."""
    spacing = sum(person.task_steps for person in people) / (len(faults) + 1)
    due = [(spacing * number, name) for number, name in enumerate(faults, 1)]
    advance = counting("Rehearsing", len(people))
    with ThreadPoolExecutor(AT_ONCE) as pool:
        visits = [pool.submit(person.take_study, server) for person in people]
        for visit in visits:
            visit.add_done_callback(lambda _: advance(1))
        try:
            while (left := sum(person.left for person in people)) < len(people) or due:
                if due and (sum(p.steps for p in people) >= due[0][0] or left == len(people)):
                    _, name = due.pop(0)
                    inside = sum(bool(p.prolific_id) and not p.left for p in people)
                    say(f"Fault: {name}, with {inside} people inside.")
                    faults[name]()
                time.sleep(0.02)
        except BaseException:
            for person in people:
                person.call_off()
            raise
        for visit in visits:
            visit.result()
