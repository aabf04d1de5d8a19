"""Every command as a whole process: `python -m benchmarks.commands`.

Name `alone` or `fielding` after it, for only the commands without a live server, or with one.
`cases` times `analyze` on pools, beside the paper's study.
"""

import shutil
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from benchmarks.researcher import Cost, Researcher
from benchmarks.sizes import SIZES, USUAL, Size, fill
from study_design.declaration.study_file import MAX_POOL, MAX_PROFILES
from study_tools.rehearsal.postgres import Cluster
from tests.pools import write_largest
from tests.prolific_stand_in import StandIn
from tests.servers import query
from tests.studies import SHARED

TURNS, REHEARSED = 3, 36


def alone(researcher: Researcher, size: Size) -> None:
    run = researcher.run
    run("upgrade", "upgrade")
    run("design", "design", "--out", "design")
    researcher.start_and_stop("demo, until it serves", researcher.server(""), "demo")
    run("simulate", "simulate", "--participants", 12, "--out", "pilot")
    run("simulate", "simulate", "--participants", size.people, "--out", "simulated")
    run("power", "power")
    run("packet", "packet", "--out", "packet")
    run("rehearse", "rehearse", "--participants", REHEARSED * size.times)
    run("analyze", "analyze", "simulated", "--out", "report")
    run("analyze, twelve people", "analyze", "pilot", "--out", "pilot-report")
    run("theory", "theory")


def fielding(cluster: Cluster, filled: str, researcher: Researcher, size: Size) -> None:
    server = researcher.server(cluster.new_database(template=filled))
    with StandIn(balance=10**9, lag=0) as prolific, server:
        secrets = {name: v for name, v in server.environment.items() if name.startswith("OTREE")}
        researcher.settings |= secrets | prolific.settings
        researcher.settings["DATABASE_URL"] = server.environment["DATABASE_URL"]

        def run(name: str, *more: str) -> None:
            researcher.run(name, *name.split(), *more, "--url", server.url)

        researcher.run("check", "check", "--no-git")
        run("prolific draft")
        run("prolific publish", "--yes")
        [study] = prolific.studies
        adopt = (
            "UPDATE assistant_study_player SET prolific_study = %s WHERE prolific_id IS NOT NULL "
            "RETURNING prolific_id, prolific_submission"
        )
        for person, submission in query(server, adopt, study):
            prolific.submit(prolific.reserve(study, person, submission), "FINISH77")
        run("prolific status")
        run("export", "--out", "data", "--payments", "payments.csv")
        run("export --public", "--out", "public")
        run("payments", "--out", "pasted")
        run("settle", "bonus-001")
        query(server, "DELETE FROM assistant_study_payment; DELETE FROM assistant_study_batch")
        shutil.rmtree(researcher.folder / "pay", ignore_errors=True)  # or they come back
        run("prolific pay", "--yes")
    researcher.start_and_stop("serve, until it serves", server, "serve", "--host", "127.0.0.1")


def cases(scratch: Path) -> None:
    """Dressel and Farid's folder should take at most twice as long as the paper's study."""
    researcher = new_researcher(SIZES[0], scratch)
    (folder := scratch / "pool").mkdir()
    pool = write_largest(folder, MAX_POOL, MAX_PROFILES)
    for study, out in ((researcher.folder / "study.toml", "paper"), (pool, "pool")):
        researcher.run("", "simulate", "--participants", USUAL, "--study", study, "--out", out)
    analysed: dict[str, list[object]] = {
        f"The paper's study, {USUAL:,} people": ["paper"],
        f"A pool of {MAX_POOL:,}, {USUAL:,} people with {MAX_PROFILES} each": [
            "pool",
            "--study",
            pool,
        ],
    }
    if (dressel := SHARED / "humans/dressel").exists():
        analysed["Dressel and Farid"] = [
            dressel.resolve(),
            "--study",
            dressel.resolve() / "study.toml",
        ]
    turns: dict[str, list[Cost]] = {name: [] for name in analysed}
    for _ in range(TURNS):
        for number, (name, arguments) in enumerate(analysed.items()):
            researcher.run(name, "analyze", *arguments, "--out", f"report-{number}")
            turns[name].append(researcher.costs[name])
    costs = {name: Cost.median(each) for name, each in turns.items()}
    papers = next(iter(costs.values())).cpu
    print("| `analyze` | CPU s | Ratio to the paper's | Elapsed s | MB |")
    for name, (cpu, elapsed, megabytes) in costs.items():
        print(f"| {name} | {cpu:.1f} | {cpu / papers:.2f} | {elapsed:.1f} | {megabytes:.0f} |")


def measure(work: Callable[[Researcher, Size], None], size: Size, scratch: Path) -> None:
    """Each figure is the median of its turns. Long runs need only one."""
    turns = []
    for _ in range(TURNS if size.times == 1 else 1):
        researcher = new_researcher(size, scratch)
        work(researcher, size)
        turns.append(researcher.costs)
    for name in turns[0]:
        cpu, elapsed, megabytes = Cost.median(costs[name] for costs in turns)
        print(f"| {name} | {size.name} | {cpu:.1f} | {elapsed:.1f} | {megabytes:.0f} |", flush=True)


def new_researcher(size: Size, scratch: Path) -> Researcher:
    researcher = Researcher(Path(tempfile.mkdtemp(dir=scratch), "study"))
    size.write_study(researcher.folder)
    return researcher


def main(parts: Sequence[str], scratch: Path, cluster: Cluster) -> None:
    print("| Command | Size | CPU s | Elapsed s | MB |")
    for size in SIZES:
        if "alone" in parts:
            measure(alone, size, scratch)
        if "fielding" in parts:
            filled = cluster.new_database()
            with new_researcher(size, scratch).server(filled) as server:
                fill(server, size)
            measure(partial(fielding, cluster, filled), size, scratch)


if __name__ == "__main__":
    chosen = sys.argv[1:] or ["alone", "fielding", "cases"]
    with tempfile.TemporaryDirectory() as temporary:
        if chosen != ["cases"]:
            with Cluster() as running:
                main(chosen, Path(temporary), running)
        if "cases" in chosen:
            cases(Path(temporary))
