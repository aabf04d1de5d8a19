"""Adding the second app to a project, as a researcher would."""

import asyncio
import html
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from websockets.legacy.client import connect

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


def think(server, page, seconds, meanwhile=lambda: None, again=lambda: False):
    """Send the offer page's live method a message, and do something while it waits.

    Returns how many were sent.
    """
    [address] = re.findall(r'/live\?[^"\']+', page.text)

    async def exchange():
        async with connect(server.url.replace("http", "ws") + html.unescape(address)) as socket:
            sent = 0
            while sent == 0 or again():
                await socket.send(json.dumps({"seconds": seconds}))
                sent += 1
                assert "thinking" in await socket.recv()
                await asyncio.to_thread(meanwhile)
                assert "done" in await socket.recv()
            return sent

    with ThreadPoolExecutor(1) as pool:  # Playwright may be running an event loop in this thread
        return pool.submit(asyncio.run, asyncio.wait_for(exchange(), 60)).result()
