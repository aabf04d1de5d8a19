"""Holds one commit's results to another's. Each is a checkout with its own .venv.

python -m benchmarks.same_results keep OLD_CHECKOUT FOLDER
python -m benchmarks.same_results compare NEW_CHECKOUT FOLDER [--cases paper random-03]
"""

import argparse
import csv
import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from study_design.launch.building import load_stage
from study_design.people import Stage
from study_tools.downloading import data_files
from study_tools.rehearsal.admin import Admin
from study_tools.rehearsal.roles import Guesser
from study_tools.rehearsal.server import Server
from tests.declarations import EXAMPLES, example, write_random_study, write_study
from tests.studies import command_environment

TOLERANCE = 1e-9
SHOWN_PER_FILE = 4
SERVED_PEOPLE = 14
SEEDS = {f"random-{seed:02}": seed for seed in range(20)}
CASES = [*EXAMPLES, *SEEDS]
COMMANDS = Path(__file__).with_name("seeded_commands.py")
DECIMAL = re.compile(r"-?\d+(\.\d+|(\.\d+)?e[-+]?\d+)")
# Images, code versions and hashes.
IGNORED = re.compile(
    r"data:image/[^\"]+|\d+\.\d+\.\d+(\+|&#x2b;)[0-9a-f]{12}|\b[0-9a-f]{64}\b", re.IGNORECASE
)
# In a real server's export, these hold random codes and times. Only whether one is blank counts.
UNREPEATABLE = re.compile(r"session|seconds|.*_at|.*server_ms")


def write_case(case: str, folder: Path) -> int:
    """Write the study file, and return how many participants to simulate."""
    if case in EXAMPLES:
        shutil.copy(example(case), folder / "study.toml")
        return 300
    seed = SEEDS[case]
    response = "decision" if seed % 3 == 0 else "guess"
    settings = write_random_study(folder, seed, response=response, first_guess=seed % 4 < 2)
    settings["analysis"] = {
        "estimator": "within" if seed % 2 else "plain",
        "alternative": ["greater", "two-sided", "less"][seed // 3 % 3],
        "exclude": ["constant", "copied", "fast"] if seed % 5 < 2 else [],
    }
    if response == "guess" and seed % 7 < 3:
        settings["bonus"] = {"zero_at": 40}
    write_study(folder, settings)
    return 12 + 4 * (seed // 5) if seed % 5 == 3 else 150


def record(checkout: Path, out: Path, cases: list[str]) -> None:
    python = [str(checkout / ".venv/bin/python"), "-P", str(COMMANDS)]
    settings = {"PYTHONPATH": str(checkout), "PYTHONDONTWRITEBYTECODE": "1"}
    orders = []
    for case in cases:
        folder = out / case
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        people = write_case(case, folder)
        orders.append(f"{folder},{people},{'packet' if case in EXAMPLES else ''}")
        if case in EXAMPLES:
            record_server([*python, "demo"], settings, folder)
    subprocess.run([*python, *orders], env=command_environment(**settings), check=True)


def record_server(command: list[str], settings: dict[str, str], folder: Path) -> None:
    """The export after seeded people took the study, one at a time."""
    frozen = load_stage(folder / "study.toml", Stage.GUESS)
    with tempfile.TemporaryDirectory() as scratch:
        study = Path(shutil.copy(folder / "study.toml", scratch))
        with Server(study.parent, study, settings, command) as server:
            session = Admin(server).create_session("practice", SERVED_PEOPLE)
            for seed in range(SERVED_PEOPLE):
                person = Guesser(random.Random(seed), frozen)
                person.take_study(server)
                assert not person.trouble, person.trouble
            files = data_files(server.url, [session], server.rest_key)
    (folder / "served").mkdir()
    ids: dict[bytes, bytes] = {}
    for name, content in files.items():
        numbered = re.sub(
            rb"\bp-[0-9a-f]{12}", lambda id: ids.setdefault(id[0], b"p-%d" % len(ids)), content
        )
        (folder / "served" / name).write_bytes(numbered)


def values_in(path: Path) -> dict[str, str]:
    """Each cell, key or line of a file, by where it is."""
    if path.suffix in (".png", ".pdf", ".zip"):
        return {}
    if path.suffix == ".dta":
        with pd.read_stata(path, iterator=True) as stata:
            text = stata.read().to_csv() + "\n".join(stata.variable_labels().values())
    else:
        text = IGNORED.sub("...", path.read_bytes().decode())
    if path.suffix == ".json":
        return dict(flattened(json.loads(text), ""))
    if path.suffix not in (".csv", ".dta"):
        return {f"line {number}": line for number, line in enumerate(text.split("\n"), 1)}
    header, *rows = list(csv.reader(text.splitlines(keepends=True))) or [[]]
    cells = {"header": ",".join(header)}
    for place, name in enumerate(header):
        varies = path.parent.name == "served" and UNREPEATABLE.fullmatch(name)
        for number, row in enumerate(rows, 2):
            cell = row[place] if place < len(row) else ""
            cells[f"row {number}, column {place + 1} ({name})"] = "..." if varies and cell else cell
    return cells


def flattened(value: object, where: str) -> Iterator[tuple[str, str]]:
    if not isinstance(value, dict | list):
        yield where, json.dumps(value)
        return
    parts = value if isinstance(value, dict) else dict(enumerate(value))
    yield f"{where} keys", str(list(parts))
    for key, part in parts.items():
        yield from flattened(part, f"{where}.{key}")


def compare(kept: Path, made: Path, cases: list[str]) -> int:
    """Print the differences, and return their number."""
    compared, different, largest = 0, 0, 0.0
    for case in cases:
        old_files, new_files = (files_in(side / case) for side in (kept, made))
        for name in sorted(old_files ^ new_files):
            print(f"{case}/{name}: only {'before' if name in old_files else 'now'}")
            different += 1
        for name in sorted(old_files & new_files):
            old, new = (values_in(side / case / name) for side in (kept, made))
            found = []
            for where in old | new:
                before, now = old.get(where, "(none)"), new.get(where, "(none)")
                if before != now and DECIMAL.fullmatch(before) and DECIMAL.fullmatch(now):
                    distance = abs(float(before) - float(now))
                    largest = max(largest, distance)
                    if distance <= TOLERANCE:
                        continue
                if before != now:
                    found.append(f"{case}/{name}, {where}: {briefly(before, now)}")
            compared, different = compared + len(old | new), different + len(found)
            for line in found[:SHOWN_PER_FILE]:
                print(line)
            if len(found) > SHOWN_PER_FILE:
                print(f"{case}/{name}: and {len(found) - SHOWN_PER_FILE:,} more")
    print(
        f"{different:,} of {compared:,} values differ, in {len(cases)} cases. "
        f"The largest difference between numbers is {largest:.3g}."
    )
    return different


def files_in(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def briefly(before: str, now: str) -> str:
    """Both, from a little before their first difference."""
    pairs = enumerate(zip(before, now, strict=False))
    first = next((place for place, (a, b) in pairs if a != b), min(len(before), len(now)))
    start = max(first - 30, 0)
    return f"{before[start : start + 90]!r} is now {now[start : start + 90]!r}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["keep", "compare"])
    parser.add_argument("checkout", type=Path)
    parser.add_argument("folder", type=Path, help="where the old results are kept")
    parser.add_argument("--cases", nargs="+", choices=CASES, default=CASES)
    given = parser.parse_args()
    checkout, kept = given.checkout.resolve(), given.folder.resolve()
    if given.step == "keep":
        record(checkout, kept, given.cases)
        return
    made = Path(tempfile.mkdtemp(prefix="same-results-"))
    record(checkout, made, given.cases)
    if compare(kept, made, given.cases):
        sys.exit(f"The new results are in {made}")
    shutil.rmtree(made)


if __name__ == "__main__":
    main()
