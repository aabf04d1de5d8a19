"""Runs commands for same_results.py, in one process and with every random draw seeded.

It runs in another commit's interpreter, so it uses only the command line and the documented API.
"""

import os
import random
import secrets
import shutil
import sys
import threading
from contextlib import redirect_stderr, redirect_stdout
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import numpy as np

from study_tools.__main__ import main


class Downloads(SimpleHTTPRequestHandler):
    """Stands in for a study's server, so that `export` can make a package of a folder."""

    def end_headers(self) -> None:
        self.send_header("content-disposition", "attachment")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


def run(name: str, command: str) -> None:
    sys.argv[1:] = command.split()
    printed = Path(f"{name}.txt")
    with printed.open("w") as file, redirect_stdout(file), redirect_stderr(file):
        try:
            main()
        except SystemExit as stop:
            print(f"Stopped: {stop}")
            print(f"{Path.cwd().name}: {name} stopped: {stop}", file=sys.__stderr__)


def use_api() -> None:
    from analysis import estimate_gaps, load_data, profile_weights, randomisation_test

    data = load_data(Path("simulated"))
    frames = data.population, data.profiles, data.guesses
    profile_weights(*frames[:2]).to_csv("api-weights.csv")
    estimate_gaps(*frames, alternative="less").to_csv("api-gaps.csv")
    Path("api-test.csv").write_text(f"p\n{randomisation_test(*frames, draws=500, seed=1)}\n")


def run_case(url: str, people: str, packet: str) -> None:
    run("design", "design --out design")
    run("simulate", f"simulate --participants {people} --seed 7 --out simulated")
    run("analyze", "analyze simulated --out report")
    use_api()
    run("power", "power --studies 20 --participants 60 200 --out power")
    run("power-pilot", "power --studies 20 --participants 100 --pilot simulated --out power-pilot")
    shutil.make_archive("download/data", "zip", "simulated")
    run("export", f"export --url {url} --public --scores-are-public --out public")
    run("analyze-public", "analyze public --out public-report")
    if packet:
        run("packet", "packet --out packet")


def run_cases(cases: list[str]) -> None:
    """Each is FOLDER,PEOPLE,PACKET, where PACKET is empty for a case without one."""
    secrets.SystemRandom = lambda: random.Random(0)  # which shuffles a package's ids
    server = HTTPServer(("127.0.0.1", 0), Downloads)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    for case in cases:
        folder, people, packet = case.rsplit(",", 2)
        os.chdir(folder)
        run_case(f"http://127.0.0.1:{server.server_port}", people, packet)


def run_demo() -> None:
    unseeded, shared = np.random.default_rng, np.random.default_rng(0)
    np.random.default_rng = lambda seed=shared: unseeded(seed)  # which deals arms and profiles
    main()


if __name__ == "__main__":
    if sys.argv[1] == "demo":
        run_demo()
    else:
        run_cases(sys.argv[1:])
