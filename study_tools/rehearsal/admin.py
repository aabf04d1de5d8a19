"""What a researcher does in oTree's admin, done over HTTP."""

import asyncio
import json
import re
from typing import Any

import httpx
from websockets.legacy.client import connect

from study_design.errors import StudyError
from study_design.fieldwork.test_stage_files import ANSWERS, TAKERS
from study_design.people import Stage
from study_tools.downloading import Rows, csv_rows, data_files, download
from study_tools.rehearsal.server import Server


class Admin:
    def __init__(self, server: Server) -> None:
        self.server, self.http = server, server.client()
        self.http.headers["otree-rest-key"] = server.rest_key
        [self.token] = re.findall(r'name="csrftoken" value="(\d+)"', self.http.get("/login").text)
        self.post("/login", username="admin", password=server.password).raise_for_status()

    def post(self, path: str, **form: str) -> httpx.Response:
        return self.http.post(path, data={"csrftoken": self.token, **form})

    def create_session(self, config: str, places: int) -> str:
        order = {"session_config_name": config, "num_participants": places}
        reply = self.http.post("/api/sessions", json=order, timeout=300)
        if reply.is_error:
            raise StudyError(reply.text)
        return str(reply.json()["code"])

    def over_socket(self, path: str, message: object) -> Any:
        """Send one message as the admin's pages do, and return the final answer."""

        async def exchange() -> Any:
            cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
            address = self.server.url.replace("http", "ws") + path
            async with connect(address, extra_headers={"cookie": cookie}, max_size=None) as socket:
                await socket.send(json.dumps(message))
                while "progress" in (answer := json.loads(await socket.recv())):
                    pass
                return answer

        return asyncio.run(asyncio.wait_for(exchange(), 120))

    def tables(self, *sessions: str, stage: Stage = Stage.GUESS) -> dict[str, Rows]:
        """The stage's tables and payments.csv, as `export` gets them."""
        url, key = self.server.url, self.server.rest_key
        if stage == Stage.COLLECT:
            files = {name: download(url, name, sessions, key) for name in (TAKERS, ANSWERS)}
        else:
            files = data_files(url, sessions, key)
        files["payments.csv"] = download(url, "payments.csv", sessions, key)
        return {name[:-4]: csv_rows(files[name]) for name in files if name.endswith(".csv")}
