"""A bounded load driver: simulated participants take the study on a loopback server.

Like a browser, each participant follows redirects and opens the websockets that a page
declares. Static files are fetched only with ``--static`` (once per participant).
"""

import argparse
import asyncio
import html
import json
import random
import re
import secrets
import time
from dataclasses import dataclass, field

import aiohttp

MAX_PARTICIPANTS = 10_000
MAX_PAGES = 30
GUESSES = 12
ANSWERS: dict[str, dict[str, str]] = {
    "Consent": {"consent": "y"},
    "Comprehension": {"quiz": "accuracy"},
    "Survey": {
        "confidence": "3",
        "reliance": "4",
        "gender": "female",
        "age": "30",
        "college": "True",
    },
}


@dataclass
class Tally:
    completed: int = 0
    received: int = 0
    errors: list[str] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)  # seconds from a click to the next screen

    def summary(self) -> dict[str, object]:
        waits = sorted(self.waits) or [0.0]
        return dict(
            completed=self.completed,
            failed=len(self.errors),
            errors=sorted(set(self.errors))[:3],
            bytes_each=self.received // max(self.completed, 1),
            **{f"p{q}_ms": round(1000 * waits[len(waits) * q // 100]) for q in (50, 95, 99)},
        )


class Visitor:
    def __init__(self, http: aiohttp.ClientSession, tally: Tally, think: float, static: bool):
        self.http, self.tally, self.think, self.static = http, tally, think, static
        self.path = self.page = ""
        self.cached: set[str] = set()
        self.sockets: dict[str, aiohttp.ClientWebSocketResponse] = {}

    async def fetch(self, path: str, data: dict[str, str] | None = None) -> tuple[str, str]:
        async with self.http.request("GET" if data is None else "POST", path, data=data) as reply:
            body = await reply.read()
            self.tally.received += len(body)
            return reply.url.path, body.decode(errors="replace")

    async def navigate(self, path: str, data: dict[str, str] | None = None) -> None:
        start = time.perf_counter()
        self.path, self.page = await self.fetch(path, data)
        self.tally.waits.append(time.perf_counter() - start)
        await self.close_sockets()
        if self.static:
            for url in set(re.findall(r'(?:src|href)="(/static/[^"]+)', self.page)) - self.cached:
                self.cached.add(url)
                await self.fetch(url)
        for url in re.findall(r'data-socket-url="(/[^"]+)', self.page):
            self.sockets[url.split("?")[0]] = await self.http.ws_connect(html.unescape(url))

    async def close_sockets(self) -> None:
        while self.sockets:
            await self.sockets.popitem()[1].close()

    async def pause(self) -> None:
        await asyncio.sleep(self.think * random.uniform(0.5, 1.5))

    async def answer_page(self, name: str) -> dict[str, str]:
        """The form to submit. Override this to drive a design that saves within a page."""
        await self.pause()
        return {"guess": str(random.randint(0, 100))} if name == "Guess" else ANSWERS.get(name, {})

    async def take_study(self) -> None:
        label = secrets.token_hex(12)
        link = f"/room/prolific?participant_label={label}"
        await self.pause()
        await self.navigate(link)
        async with self.http.post("/room/prolific", json={"participant_label": label}) as reply:
            await reply.read()
        await self.navigate(link + "&welcome_page_ok=1")
        for _ in range(MAX_PAGES):
            name = self.path.split("/")[-2]
            if name == "Results":
                return
            await self.navigate(self.path, await self.answer_page(name))
        raise RuntimeError(f"stuck on {name}")


async def drive(
    port: int,
    participants: int,
    at_once: int,
    think: float = 0.0,
    static: bool = False,
    limit: float = 300.0,
    visitor: type[Visitor] = Visitor,
) -> dict[str, object]:
    if not 0 < participants <= MAX_PARTICIPANTS:
        raise ValueError(f"participants must be between 1 and {MAX_PARTICIPANTS}")
    tally, gate = Tally(), asyncio.Semaphore(at_once)

    async def one() -> None:
        async with (
            gate,
            aiohttp.ClientSession(
                f"http://127.0.0.1:{port}",
                raise_for_status=True,
                timeout=aiohttp.ClientTimeout(total=30),  # Heroku's router gives up here
                connector=aiohttp.TCPConnector(keepalive_timeout=2),  # the server's is 5 s
            ) as http,
        ):
            person = visitor(http, tally, think, static)
            try:
                await person.take_study()
                await person.close_sockets()
                tally.completed += 1
            except (aiohttp.ClientError, TimeoutError, RuntimeError) as error:
                tally.errors.append(f"{type(error).__name__} {getattr(error, 'status', '')}")

    start = time.perf_counter()
    tasks = [asyncio.create_task(one()) for _ in range(participants)]
    _, unfinished = await asyncio.wait(tasks, timeout=limit)
    for task in unfinished:
        task.cancel()
    await asyncio.gather(*unfinished, return_exceptions=True)
    for task in set(tasks) - unfinished:
        task.result()
    wall = round(time.perf_counter() - start, 1)
    return dict(tally.summary(), unfinished=len(unfinished), waits=len(tally.waits), wall_s=wall)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("port", type=int)
    parser.add_argument("--participants", type=int, default=20)
    parser.add_argument("--at-once", type=int, default=5)
    parser.add_argument("--think", type=float, default=0.0, help="mean seconds per screen")
    parser.add_argument("--static", action="store_true")
    parser.add_argument("--limit", type=float, default=300.0, help="seconds before giving up")
    print(json.dumps(asyncio.run(drive(**vars(parser.parse_args())))))
