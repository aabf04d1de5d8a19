"""The docs' own commands, run as a newcomer would run them."""

import os
import random
import re
import shlex
import shutil
import sys
from contextlib import ExitStack
from decimal import Decimal

import pandas as pd
import pytest

from study_design.launch.building import BuiltStudy
from study_design.launch.readiness import study_problems
from study_design.release.layout import CODE, PACKAGES, RELEASED
from study_design.release.record import running_release
from study_tools.rehearsal.visitor import Visitor
from tests import processes
from tests.analysis.simulated import publishable, write_simulated
from tests.collecting import take_test
from tests.deploying import commit, install
from tests.fieldwork import Fieldwork, lines_for
from tests.formats.stored import FIRST, snapshot, unpack_folder
from tests.prolific_stand_in import StandIn
from tests.servers import SERVE, Server, live_server, walk
from tests.studies import (
    ASSISTANT_STUDY,
    FIELDS,
    command,
    made_up_takers,
    real_population,
    write_ready_study,
    write_rows,
)

pytestmark = pytest.mark.slow

CLEAN = {
    name: value
    for name, value in os.environ.items()
    if not re.match("PYTHONPATH|OTREE|DATAB", name)
}


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (CODE / "docs" / page).read_text("utf-8"))


def commands(page):
    return [shlex.split(line) for block in blocks(page, "sh") for line in block.splitlines()]


def run(folder, *words):
    done = processes.run(words, folder, CLEAN)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def installed_files(environment):
    [libraries] = environment.glob("lib/*/site-packages")
    return {package: snapshot(libraries / package) for package in PACKAGES}


@pytest.mark.shared_files
def test_the_tutorial_from_a_clean_install_which_is_the_same_from_a_wheel_and_from_git(tmp_path):
    takers, repository = real_population("wsc_original.csv"), tmp_path / "repository"
    repository.mkdir()
    for name in (*RELEASED, "study.toml", "pyproject.toml", "hatch_build.py", "README.md"):
        (shutil.copytree if (CODE / name).is_dir() else shutil.copy)(CODE / name, repository / name)
    commit(repository)
    run(repository, sys.executable, "-m", "build", "--outdir", tmp_path)
    install(tmp_path / "env", *tmp_path.glob("*.whl"))
    from_the_wheel = installed_files(tmp_path / "env")
    install(tmp_path / "env", "--force-reinstall", "--no-deps", f"git+{repository.as_uri()}")
    assert installed_files(tmp_path / "env") == from_the_wheel
    shutil.rmtree(repository)

    program, folder = str(tmp_path / "env/bin/assistant-study"), tmp_path
    with ExitStack() as running:
        for name, *arguments in commands("tutorial.md"):
            if name == "cd":
                folder /= arguments[0]
            elif arguments == ["demo"]:
                demo = Server(folder, folder / "study.toml", {"PYTHONPATH": ""}, [program, "demo"])
                with running.enter_context(demo).client() as http:
                    assert "Your bonus" in walk(http).html
            else:
                if arguments[0] == "design":
                    shutil.copy(takers, folder / "takers.csv")
                    (folder / "study.toml").write_text(*blocks("tutorial.md", "toml"))
                run(folder, program, *arguments)
    assert "12 guesses by 1 participant" in (folder / "trial-report/report.html").read_text("utf-8")
    assert "assistant raised guesses" in (folder / "report/report.html").read_text("utf-8")

    # Outside a study folder, the installed copy has all that it needs.
    (tmp_path / "study.toml").touch()
    run(tmp_path, program, "rehearse", "--participants", "6")
    # It is the release that it made the folder from, and can upgrade an older one to.
    released = run(tmp_path, program, "--version")
    run(unpack_folder(FIRST, tmp_path / "old"), program, "upgrade")
    assert (
        run(folder, program, "--version") == run(tmp_path / "old", program, "--version") == released
    )
    assert released == running_release().name + "\n"
    # Inside one, the folder's code runs and the installed copy does not.
    rules = folder / "study_design/experiment/assistants.py"
    rules.write_text(rules.read_text().replace("MIN_GROUP = 5", "MIN_GROUP = 5000"))
    with pytest.raises(AssertionError, match="needs 5000"):
        run(tmp_path, program, "design", "--out", "d", "--study", folder / "study.toml")


def test_the_field_guide_from_check_to_everyone_paid(tmp_path, cluster):
    command(tmp_path, "init", ".")
    study = write_ready_study(tmp_path)
    study.write_text(
        blocks("field-guide.md", "toml")[0].replace("REPLACE", "C1AB23")
        + '[population]\nfile = "takers.csv"'
    )
    with ExitStack() as running:
        prolific = running.enter_context(StandIn())
        server = Server(
            tmp_path, study, {"DATABASE_URL": cluster.new_database(), **prolific.settings}, SERVE
        )
        settings = {name: v for name, v in server.environment.items() if CLEAN.get(name) != v}

        def follow(arguments):
            own = [word.replace("https://YOUR-SERVER", server.url) for word in arguments]
            return command(tmp_path, *own, typed="yes", **settings)

        for _, *arguments in commands("field-guide.md"):
            if arguments == ["serve"]:
                field = Fieldwork(tmp_path, running.enter_context(server), server.client())
                field.open(1241)
                continue
            follow(arguments)
            if "publish" in arguments:
                links = [prolific.reserve(*prolific.studies) for _ in range(19)]
                field.leave_early(links.pop())
                people = [
                    walk(
                        field.http,
                        visitor=field.arrive(link),
                        guess=5 * n,
                        survey={"purpose": "private"},
                    )
                    for n, link in enumerate(links)
                ]
                for link in links:
                    prolific.submit(link, "C1AB231")

        shown = {p.prolific_id: Decimal(p.find(r"bonus is <strong>\$([\d.]+)")) for p in people}
        assert prolific.received("bonus") == {who: [100 * due] for who, due in shown.items()}
        late = field.finish(prolific.reserve(*prolific.studies))
        field.prolific_file("prolific.csv", [(v.link, "APPROVED") for v in (*people, late)])
        for _, *arguments in commands("paying.md") + commands("without-prolific.md"):
            follow(arguments)
        assert field.bonus_lines("pay/**/bonus-*") == lines_for(late)

    command(tmp_path, "analyze", "replication", "--out", "again")
    full, public = (pd.read_csv(tmp_path / d / "estimates.csv") for d in ("results", "again"))
    pd.testing.assert_frame_equal(publishable(full), public)
    assert "private" not in (tmp_path / "replication/participants.csv").read_text()
    assert "already holds guesses" in command(tmp_path, "simulate", "--out", "data", fails=True)

    run(tmp_path, "git", "init")
    tracked = run(tmp_path, "git", "ls-files", "--others", "--exclude-standard").split()
    assert {"study.takers.jsonl", "Procfile", "study_design/design/design.py"} < set(tracked)
    assert "takers.csv" not in tracked
    private = [*shown, *pd.read_csv(tmp_path / "data/participants.csv")["participant"], "C1AB231"]
    leaks = [f for f in tracked if any(s.encode() in (tmp_path / f).read_bytes() for s in private)]
    assert leaks == ["study.toml"], "which holds only the completion code"


def test_the_readmes_first_report_and_its_figure(tmp_path):
    folder, (installing, *steps) = tmp_path, commands("../README.md")[:5]
    assert installing == ["pip", "install", "."], "as the tutorial's test does"
    for name, *arguments in steps:
        if name == "cd":
            folder /= arguments[0]
        else:
            command(folder, *arguments)
    gaps = pd.read_csv(folder / "report/estimates.csv").query(
        "weighting == 'within' and series == 'guess' and participants == 'all'"
    )
    gaps = gaps.set_index("arm")["estimate"]
    assert all(gaps[f"{level}-"] < 0 < gaps[f"{level}+"] for level in "012"), "as its text says"


def test_the_page_on_collecting_from_the_test_to_a_design(tmp_path, cluster):
    command(tmp_path, "init", ".")
    questions, terms, population = blocks("collecting.md", "toml")
    study = write_ready_study(tmp_path)
    (tmp_path / "takers.csv").unlink()
    (tmp_path / "questions.toml").write_text(questions)
    study.write_text('contact = "lab@example.org"\n' + terms.replace("REPLACE", "C1AB23"))
    with StandIn() as prolific, live_server(tmp_path / "run", study, cluster) as server:
        field = Fieldwork(tmp_path, server, server.client())
        field.settings |= prolific.settings | {
            name: value
            for name, value in server.environment.items()
            if name.startswith(("OTREE", "DATAB"))
        }
        field.open(400, "collect")
        for _, *arguments in commands("collecting.md"):
            if arguments[0] == "demo":
                with Server(tmp_path, study, command=[*ASSISTANT_STUDY, *arguments]) as demo:
                    visitor = Visitor(demo.client())
                    visitor.enter()
                    take_test(visitor, [108, 2])
                    assert "so they count as simulated" in field.run(
                        "export", "--takers", "trial.csv"
                    )
                continue
            if arguments[0] == "design":
                study.write_text(study.read_text() + population)
            own = [word.replace("https://YOUR-SERVER", server.url) for word in arguments]
            said = field.run(*own, typed="yes")
            if "publish" in arguments:
                for taker in made_up_takers(130):
                    link = prolific.reserve(*prolific.studies)
                    about = dict(zip(FIELDS[1:4], map(str, taker.values), strict=True))
                    take_test(field.arrive(link), [108, 1 + taker.id % 2], about)
                    prolific.submit(link, "C1AB234")
    assert "130 test-takers of a math test with 2 questions" in said
    assert sorted(prolific.received("bonus").values()) == [[10]] * 65 + [[20]] * 65
    assert len(field.rows("answers.csv")) == 130

    takers = tmp_path / "takers.csv"
    takers.write_text(takers.read_text().replace(",paid", ",practice"))
    assert "The population is simulated" in field.run("check", fails=True)


def test_the_other_pages_examples_run(tmp_path):
    for recruiting in blocks("without-prolific.md", "toml"):
        assert (
            study_problems(
                BuiltStudy.load(write_ready_study(tmp_path, recruiting=recruiting)).freeze()
            )
            == []
        )
    write_simulated(tmp_path / "simulated", 60)
    for _, *arguments in commands("model.md"):
        command(tmp_path, *arguments)
    for code in blocks("analysing.md", "python") + blocks("model.md", "python"):
        run(tmp_path, sys.executable, "-c", code)


def test_the_blocks_on_arms_add_up_to_a_study(tmp_path):
    (tmp_path / "study.toml").write_text("\n".join(blocks("arms.md", "toml")), "utf-8")
    command(tmp_path, "simulate", "--participants", "90", "--out", "simulated")
    assert "squared" in command(tmp_path, "analyze", "simulated", "--out", "report")


def test_the_page_on_cases_runs_and_its_blocks_add_up_to_a_study(tmp_path):
    init, _, *steps = (arguments for _, *arguments in commands("cases.md"))
    command(tmp_path, *init)
    for step in steps:
        said = command(tmp_path / "loans", *step)
    assert "Black borrowers" in said
    rng, header = random.Random(1), ["race", "priors_count", "charge", "two_year_recid", "decile"]
    rows = [
        [rng.randint(1, 3), rng.randint(0, 9), rng.choice("AB"), *map(rng.randint, (0, 1), (1, 10))]
        for _ in range(600)
    ]
    write_rows(tmp_path / "defendants.csv", [header, *rows])
    (tmp_path / "study.toml").write_text("\n".join(blocks("cases.md", "toml")), "utf-8")
    for step in steps:
        said = command(tmp_path, *step)
    assert "false-positive rate" in said


def test_the_page_on_designing_runs_and_its_blocks_add_up_to_a_study(tmp_path):
    folder = tmp_path
    for name, *arguments in commands("designing.md"):
        if name == "cd":
            folder /= arguments[0]
            continue
        command(folder, *arguments)
    assert "The five rules" in (folder / "report/report.html").read_text("utf-8")
    write_ready_study(folder).write_text("\n".join(blocks("designing.md", "toml")), "utf-8")
    for _, *arguments in commands("designing.md")[2:]:
        said = command(folder, *arguments)
    assert "age-aware assistant raised guesses about people of 50 or older" in said
