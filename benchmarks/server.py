"""The server against a textbook oTree app: `python -m benchmarks.server [PART ...]`.

The parts are cost, size, pool and crowd.
"""

import re
import resource
import sys
import time
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.contenders import NAMES, POOLS, VISITORS, Contender, contender
from study_tools.rehearsal.faults import GUESSES
from study_tools.rehearsal.postgres import Cluster

SLOTS = 1241
ROUNDS, BATCH, AT_ONCE = 5, 40, 8
RUNG, FEWEST_TURNS, MOST_TURNS = 2**0.25, 6, 12
SCREENS, THINK_SECONDS, WINDOW_SECONDS = 17, 5, 30


def row(measure: str, first: float, second: float, unit: str, ratio: float) -> None:
    print(f"| {measure} | {first:,.4g} {unit} | {second:,.4g} {unit} | {ratio:.2f} |", flush=True)


def batch(one: Contender, people: int = BATCH) -> dict[str, Any]:
    result = one.play(people, AT_ONCE)
    if result["completed"] != people:
        raise RuntimeError(f"{one.name}: {result}")
    return result


def cost(cluster: Cluster) -> dict[str, float]:
    """Alternating batches, so that both meet the same machine. Returns the CPU of each."""
    with ExitStack() as running:
        servers = [running.enter_context(contender(name, cluster)) for name in VISITORS]
        created = [one.create(SLOTS) for one in servers]
        runs = [[batch(one) for one in servers] for _ in range(ROUNDS)]
    cpu, size = (
        [median(run[i][key] for run in runs) for i in range(len(servers))]
        for key in ("cpu_ms", "bytes_each")
    )
    row("Web CPU per finisher", cpu[0], cpu[1], "ms", cpu[0] / cpu[1])
    row("The same, with the advice example", cpu[0], cpu[2], "ms", cpu[0] / cpu[2])
    row("The same, with notes and feedback", cpu[0], cpu[3], "ms", cpu[0] / cpu[3])
    row("Downloaded per participant", size[0] / 1000, size[1] / 1000, "KB", size[0] / size[1])
    row(f"Creating {SLOTS:,} slots", created[0], created[1], "s", created[0] / created[1])
    return dict(zip(NAMES, cpu[:2], strict=True))


def size(cluster: Cluster) -> None:
    """Our server alone. The large session is filled first, and measured on its last places."""
    with contender("ours", cluster) as small, contender("ours", cluster) as large:
        small.create(SLOTS)
        large.create(10 * SLOTS)
        for _ in range(9):
            batch(large, SLOTS)
        batch(large, SLOTS - ROUNDS * 2 * BATCH)
        runs = [[batch(one, 2 * BATCH)["cpu_ms"] for one in (small, large)] for _ in range(ROUNDS)]
        few, many = (median(cpu) for cpu in zip(*runs, strict=True))
        row(
            f"Our CPU per finisher, {SLOTS:,} then {10 * SLOTS:,} slots",
            few,
            many,
            "ms",
            many / few,
        )
        _export_all(large, f"{10 * SLOTS:,} finishers")


def pool(cluster: Cluster) -> None:
    """Our server alone, with sixty profiles each, of twenty traits. The large one fills first."""
    with ExitStack() as running:
        small, large = (running.enter_context(contender(name, cluster)) for name in POOLS)
        for one in (small, large):
            one.create(SLOTS)
        for _ in range(3):  # since the driver gives up on a batch after five minutes
            batch(large, (SLOTS - ROUNDS * BATCH) // 3)
        runs = [[batch(one) for one in (small, large)] for _ in range(ROUNDS)]
        sizes = " then ".join(f"{size:,}" for size in POOLS.values())
        for key, what, unit in (("cpu_ms", "Our CPU", "ms"), ("bytes_each", "Downloaded", "bytes")):
            few, many = (median(each[key] for each in own) for own in zip(*runs, strict=True))
            row(f"{what} per finisher, with a pool of {sizes}", few, many, unit, many / few)
        _export_all(large, f"{SLOTS:,} finishers in the large pool")


def _export_all(one: Contender, who: str) -> None:
    for page in ("/AdminReport/{}", "/download/data.zip", "/api/export_wide", "/session_data/{}"):
        start = time.perf_counter()
        one.admin.http.get(page.format(one.session)).raise_for_status()
        print(f"{page}: {time.perf_counter() - start:.2f} s")
    one.admin.over_socket("/export", GUESSES)
    status = Path(f"/proc/{one.server.process.pid}/status").read_text()
    [peak] = re.findall(r"VmHWM:\s+(\d+)", status)
    print(f"Peak memory, {who} and those exports: {int(peak) / 1024:.0f} MB")


def holds(name: str, people: int, cluster: Cluster) -> bool:
    with contender(name, cluster) as one:
        one.create(max(people, SLOTS))
        result = one.play(people, people, WINDOW_SECONDS, think=THINK_SECONDS, limit=200)
    print(
        f"{name}, {people:,} at once: {result['completed']:,} finished, p95 {result['p95_ms']} ms",
        flush=True,
    )
    return bool(result["completed"] == people and result["p95_ms"] < 1000)


def crowd(cluster: Cluster, cpu_ms: dict[str, float]) -> None:
    """Each steps up after a size that it holds and down after one that it does not.

    They take turns to the end, so that the machine's drift meets both.
    """
    start = {name: 0.6 * SCREENS * THINK_SECONDS * 1000 / cpu_ms[name] for name in NAMES}
    rung = dict.fromkeys(NAMES, 0)
    trials: dict[str, list[tuple[int, bool]]] = {name: [] for name in NAMES}
    for turn in range(1, MOST_TURNS + 1):
        for name in NAMES:
            people = round(start[name] * RUNG ** rung[name])
            trials[name].append((people, held := holds(name, people, cluster)))
            rung[name] += 1 if held else -1
        theirs, ours = (limits(trials[name]) for name in NAMES)
        if turn >= FEWEST_TURNS and theirs and ours:
            print(
                f"| Held at once with p95 under 1 s | {min(theirs)} to {max(theirs)} | {min(ours)} "
                f"to {max(ours)} | {min(ours) / max(theirs):.1f} to {max(ours) / min(theirs):.1f} |"
            )
            return
    raise RuntimeError(f"A limit was not found: {trials}")


def limits(trials: list[tuple[int, bool]]) -> list[int]:
    """Each size that was held just before or after the next one up was not."""
    return [min(a, b) for (a, a_held), (b, b_held) in pairwise(trials) if a_held != b_held]


def main(parts: list[str]) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    with Cluster() as cluster:
        cpu_ms = cost(cluster) if {"cost", "crowd"} & set(parts) else {}
        if "size" in parts:
            size(cluster)
        if "pool" in parts:
            pool(cluster)
        if "crowd" in parts:
            crowd(cluster, cpu_ms)


if __name__ == "__main__":
    main(sys.argv[1:] or ["cost", "size", "pool", "crowd"])
