"""Each command in an interpreter of its own, as the installed program starts it."""

import sys
from pathlib import Path

from study_tools.cli import GROUPS
from study_tools.commands.prolific import prolific as prolific_commands
from tests import processes
from tests.fieldwork import Fieldwork, lines_for
from tests.prolific_stand_in import StandIn
from tests.servers import Server, walk
from tests.studies import command, command_environment, write_ready_study

PROGRAM = Path(sys.executable).with_name("assistant-study")


def test_each_runs_afresh_and_prints_no_progress_into_a_pipe(tmp_path, cluster):
    study, ran, settings = write_ready_study(tmp_path), set(), {"FORCE_COLOR": "1"}

    def run(line, *more):
        words, environment = line.split(), command_environment(**settings)
        done = processes.run([PROGRAM, *words, *more], tmp_path, environment)
        assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
        assert not any(mark in done.stdout for mark in ("\x1b[2K", "━", "Working"))
        ran.update(words[:2])

    run("init folder")
    run("upgrade --study folder/study.toml")
    run("design --out design")
    run("simulate --participants 30 --out simulated")
    run("power --participants 30 --studies 20")
    run("packet --out packet")
    run("rehearse --participants 2")
    run("theory")
    run("analyze simulated --out report")
    command(tmp_path, "analyze", "simulated", "--out", "again")
    for made in (tmp_path / "report").glob("*.csv"):
        assert made.read_bytes() == (tmp_path / "again" / made.name).read_bytes(), made.name

    with Server(tmp_path, study, command=[PROGRAM, "demo"]) as demo, demo.client() as http:
        assert "Your bonus" in walk(http).html
    serve = [PROGRAM, "serve", "--host", "127.0.0.1"]
    server = Server(tmp_path, study, {"DATABASE_URL": cluster.new_database()}, serve)
    with StandIn(lag=0) as prolific, server, server.client() as http:
        settings |= dict(server.environment.items() - command_environment().items())
        settings |= prolific.settings
        field, at = Fieldwork(tmp_path, server, http), ("--url", server.url)
        field.open(1241)
        run("check --no-git")
        run("prolific draft", *at)
        run("prolific publish --yes", *at)
        first, second = (field.finish(prolific.reserve(*prolific.studies), n) for n in (20, 70))
        prolific.submit(first.link, "FINISH77")
        run("prolific status", *at)
        run("prolific pay --yes", *at)
        prolific.submit(second.link, "FINISH77")
        run("prolific status", *at)
        run("payments", *at)
        run("settle bonus-002 --paid", *at)
        run("export --out public --public", *at)
    assert (list(prolific.received("bonus")), field.bonus_lines()) == (
        [first.prolific_id],
        lines_for(second),
    )
    names = {name for stage in GROUPS.values() for name in stage} | set(prolific_commands)
    assert {name for name in names if not name.startswith("-")} - ran == {"demo", "serve"}
