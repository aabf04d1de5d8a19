"""Adding the second app to a project, as a researcher would."""

import re
import shutil
from pathlib import Path

CONFIGS = [
    {"name": name, "app_sequence": ["bargain"], "num_demo_participants": 2, "seconds": seconds}
    for name, seconds in (("bargain", 600), ("hurried", 1))
]
ROOMS = [{"name": "lab", "display_name": "Lab", "participant_label_file": "seats.txt"}]


def add_setting(folder, line):
    with (folder / "settings.py").open("a") as settings:
        settings.write(line + "\n")


def add_neighbour(folder):
    shutil.copytree(Path(__file__).with_name("bargain"), folder / "bargain")
    (folder / "seats.txt").write_text("seat1\nseat2\n")
    add_setting(folder, f"SESSION_CONFIGS[:0] = {CONFIGS}\nROOMS = {ROOMS}")


def start_links(admin, session):
    page = admin.http.get(f"/SessionStartLinks/{session}").text
    return list(dict.fromkeys(re.findall(r"/InitializeParticipant/\w+", page)))
